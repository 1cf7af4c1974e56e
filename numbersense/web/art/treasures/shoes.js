import { crayon, flat, mirrored } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("shoes", {
  layer: "front",
  usualColour: "blue",
  draw: (colour) => [
    mirrored(
      200,
      crayon("M74 172h21v18H58q-1-11 16-12Z", colour, 3),
      flat("M57 187h39v5H57Z", "white", 2),
      flat("M91 173l-14 7h6l-9 6l16-5h-6Z", colour === "blue" ? "yellow" : "white", 1),
    ),
  ],
});
