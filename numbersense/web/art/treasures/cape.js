import { crayon } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("cape", {
  layer: "behind",
  usualColour: "red",
  draw: (colour) => [crayon("M68 104H132L172 184Q100 170 28 184Z", colour)],
});
