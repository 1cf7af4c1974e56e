// What a job's counters look like, each on a 100 by 100 square. A red one has a mark, as a red counter has its ring.
/** @import { Shape } from "./pen.js" */
import { block, crayon, disc, flat, group, line, oval, starShape, times } from "./pen.js";

/** @type {(colour: string, y?: number) => Shape | false} */
const ring = (colour, y = 52) => colour === "red" && line(oval(50, y, 15), 7, "white");

/** @type {Record<string, (colour: string) => Shape>} */
export const COUNTERS = {
  eggs: (colour) =>
    group(
      {},
      crayon(
        "M14 62C14 32 32 3 50 3S86 32 86 62C86 86 70 97 50 97S14 86 14 62Z",
        colour === "red" ? "#f0b27a" : "#fffaf0",
        5,
      ),
      ring(colour, 60),
    ),
  coins: () =>
    group(
      {},
      disc(50, 50, 47, "yellow", 5),
      line(oval(50, 50, 35), 3, "#b8860b"),
      flat(starShape(50, 52, 20), "orange", 0),
    ),
  planks: (colour) =>
    group(
      {},
      crayon(block(2, 14, 96, 72, 8), colour === "red" ? "orange" : "brown", 5),
      colour === "red" ? ring(colour, 50) : line("M18 38h44M36 62h46", 4, "#7a5230"),
    ),
  flowers: (colour) =>
    group(
      {},
      ...times(5, (i) =>
        disc(50 + 28 * Math.sin(i * 1.257), 52 - 28 * Math.cos(i * 1.257), 20, colour === "red" ? "red" : "pink", 4),
      ),
      disc(50, 52, 16, colour === "red" ? "white" : "yellow", 4),
    ),
  buns: (colour) =>
    group(
      {},
      flat("M18 56L26 96H74L82 56Z", colour === "red" ? "red" : "sky", 5),
      crayon("M10 58Q4 18 50 16Q96 18 90 58Z", "#f3c98b", 5),
      disc(50, 15, 11, "red", 4),
    ),
  weights: (colour) => group({}, line(oval(50, 20, 14), 8), crayon("M24 30H76L92 95H8Z", colour, 5), ring(colour, 66)),
};
