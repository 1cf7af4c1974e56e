import { crayon, disc, flat, group } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("rocket", {
  layer: "front",
  usualColour: "red",
  draw: (colour) => [
    group(
      { transform: "translate(36 17) rotate(-14)" },
      flat("M-18-6L-34-5L-27 0L-35 5L-18 6Z", "orange", 2),
      flat("M-6-8L-22-16L-17 0L-22 16L-6 8Z", colour, 2.5),
      crayon("M-18-7Q8-17 28 0Q8 17-18 7Z", colour === "red" ? "white" : colour, 3),
      flat("M15-8Q22-5 28 0Q22 5 15 8Z", colour, 2.5),
      disc(2, 0, 5.5, "ice", 2.5),
    ),
  ],
});
