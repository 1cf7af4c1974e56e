import { crayon, disc } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("crown", {
  layer: "front",
  usualColour: "blue",
  draw: (colour) => [crayon("M72 50L66 14L86 30L100 6L114 30L134 14L128 50Z", colour), disc(100, 38, 5, "red", 2)],
});
