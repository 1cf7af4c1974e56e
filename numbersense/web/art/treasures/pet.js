import { eye } from "../bodies.js";
import { crayon, flat, line, mirrored, oval } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("pet", {
  layer: "front",
  usualColour: "pink",
  draw: (colour) => [
    mirrored(344, flat(oval(163, 146, 5, 13), colour, 3)),
    crayon(oval(172, 172, 22, 19), colour),
    eye(164, 168, 5),
    eye(180, 168, 5),
    line("M167 179q5 5 10 0", 2),
  ],
});
