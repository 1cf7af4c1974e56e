import { disc, flat, line, starShape } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("medal", {
  layer: "front",
  usualColour: "grey",
  draw: (colour) => [
    line("M80 116L100 142L120 116", 7, "red"),
    disc(100, 148, 15, colour),
    flat(starShape(100, 149, 9), "white", 1.5),
  ],
});
