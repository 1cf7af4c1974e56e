import { disc, flat, mirrored } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("skateboard", {
  layer: "behind",
  usualColour: "green",
  draw: (colour) => [
    mirrored(200, disc(62, 196, 6, "white")),
    flat("M30 178q8 8 22 8h96q14 0 22-8q0 15-22 15H52q-22 0-22-15Z", colour, 3),
  ],
});
