import { crayon, disc, mirrored } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("bow", {
  layer: "front",
  usualColour: "red",
  draw: (colour) => [mirrored(200, crayon("M100 124L72 110V140Z", colour, 3)), disc(100, 124, 7, colour)],
});
