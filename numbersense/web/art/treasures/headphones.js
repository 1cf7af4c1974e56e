import { block, crayon, line, mirrored } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("headphones", {
  layer: "front",
  usualColour: "red",
  draw: (colour) => [
    line("M50 72C48 26 152 26 150 72", 10),
    line("M50 72C48 26 152 26 150 72", 5, colour),
    mirrored(200, crayon(block(40, 66, 18, 32, 8), colour, 3), line("M48 75v14", 3, "white")),
  ],
});
