import { eye } from "../bodies.js";
import { crayon, flat, line, mirrored, oval } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("dragon", {
  layer: "front",
  usualColour: "green",
  draw: (colour) => [
    mirrored(56, flat("M18 174L1 158L3 180L9 178L14 186Z", "purple", 2.5), flat("M16 148L14 134L24 143Z", "orange", 2)),
    crayon(oval(28, 180, 14, 14), colour, 3),
    flat(oval(28, 184, 7, 7), "#ffffffaa", 0),
    crayon(oval(28, 157, 18, 15), colour, 3),
    eye(21, 154, 5),
    eye(35, 154, 5),
    line("M21 163q7 6 14 0", 2),
    mirrored(56, flat(oval(18, 193, 6, 4), colour, 2)),
  ],
});
