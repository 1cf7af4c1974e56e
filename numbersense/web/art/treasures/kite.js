import { crayon, flat, line } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("kite", {
  layer: "front",
  usualColour: "green",
  draw: (colour) => [
    line("M172 50Q156 76 162 106", 1.8),
    line("M172 52q10 4 14 12t10 8", 2),
    flat("M178 62l12-7l-1 12l-9-13Z", "red", 1.5),
    crayon("M182 2L198 26L172 54L160 18Z", colour, 3),
    flat("M182 2L178 22L160 18ZM178 22L198 26L172 54Z", "orange", 2),
  ],
});
