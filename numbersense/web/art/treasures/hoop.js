import { line } from "../pen.js";
import { addTreasure } from "../treasure.js";

const HOOP = "M56 144C30 158 66 170 104 168C140 166 168 148 144 138";

addTreasure("hoop", {
  layer: "front",
  usualColour: "pink",
  draw: (colour) => [
    line(HOOP, 11),
    line(HOOP, 6, colour),
    line(HOOP, 6, colour === "pink" ? "blue" : "orange", { "stroke-dasharray": "9 15", "stroke-linecap": "butt" }),
  ],
});
