import { crayon, line, starShape } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("wand", {
  layer: "front",
  usualColour: "purple",
  draw: (colour) => [line("M40 118L22 62", 6), crayon(starShape(20, 50, 19), colour, 3)],
});
