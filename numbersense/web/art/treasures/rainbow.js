import { line } from "../pen.js";
import { addTreasure } from "../treasure.js";

addTreasure("rainbow", {
  layer: "behind",
  usualColour: "red",
  draw: (colour) =>
    (colour === "red" ? [colour, "yellow", "green", "blue"] : [colour, "orange", colour, "orange"]).map((band, i) =>
      line(`M${8 + 8 * i} 104a${92 - 8 * i} ${96 - 8 * i} 0 0 1 ${184 - 16 * i} 0`, 8.5, band),
    ),
});
