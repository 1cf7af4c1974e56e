import { crayon, disc, flat, line, oval } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("ice-cream", {
  layer: "front",
  usualColour: "pink",
  draw: (colour) => [
    flat("M160 102L170 136L188 106Z", "#e8b76f", 3),
    line("M166 110l12 10M180 110l-12 12", 1.5),
    crayon(oval(175, 97, 15, 12), colour, 3),
    crayon(oval(177, 82, 12, 10), colour === "pink" ? "ice" : colour, 3),
    disc(179, 70, 4.5, "red", 2),
  ],
});
