import { disc, flat, line, mirrored, starShape } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("glasses", {
  layer: "front",
  usualColour: "pink",
  draw: (colour) => [
    mirrored(200, flat(starShape(80, 79, 23), colour, 3), disc(80, 80, 8, "black", 0)),
    line("M96 76h8"),
  ],
});
