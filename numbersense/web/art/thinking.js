// What only the thinking games draw.
/** @import { Shape } from "./pen.js" */
import { block, crayon, disc, flat, line, oval, rectangle, squares, starShape, svg, times } from "./pen.js";

/** @type {Record<string, () => Shape[]>} */
export const FIELD_ICONS = {
  spring: () => [
    line("M24 94h52L26 79l48-9L26 55l48-9L50 30", 8, "#25702c"),
    crayon(block(12, 8, 76, 22, 10), "red", 5),
  ],
  puddle: () => [
    crayon("M8 68q-2-20 24-18q16-14 34-3q30-2 27 20q-2 20-30 17q-18 10-34 0q-19 0-21-16Z", "blue", 5),
    line("M30 66q10-6 20 0t20 0", 4, "white"),
    ...[24, 50, 76].map((x, i) => flat(oval(x, i === 1 ? 16 : 28, 6, 9), "sky", 3)),
  ],
  finish: () => [
    line("M20 96V6", 7),
    flat(rectangle(20, 8, 66, 44), "white", 4),
    ...times(3, (i) => flat(rectangle(20 + 22 * i, 8 + 22 * (i % 2), 22), "black", 0)),
  ],
  shield: () => [
    crayon("M12 16q30 0 38-12q8 12 38 12q4 60-38 80Q8 76 12 16Z", "grey", 5),
    flat(starShape(50, 46, 22), "blue", 3),
  ],
  brick: () => [block(4, 54, 44, 32), block(52, 54, 44, 32), block(28, 18, 44, 32)].map((d) => crayon(d, "orange")),
};

/** @type {Record<number, (index: number, count: number) => Shape>} */
const BLOCKS = {
  1: (i, count) =>
    squares(
      { x: 50 - 8 * Math.min(count, 5) + 2 + 16 * (i % 5), y: i < 5 ? 50 : 34, across: 1, down: 1, side: 12 },
      "orange",
      2,
    ),
  10: (i, count) => squares({ x: 50 - 5.5 * count + 2 + 11 * i, y: 2, across: 1, down: 10, side: 6 }, "blue", 1.6, 0.7),
  100: (i, count) =>
    squares(
      { x: 50 - 16 * Math.min(count, 3) + 2 + 32 * (i % 3), y: i < 3 ? 34 : 2, across: 10, down: 10, side: 2.8 },
      "green",
      1.6,
      0.4,
    ),
};

export const THINKING_ART = {
  /**
   * Dots two by two, so that an odd number shows the one that is left over.
   * @param {{ count: number }} details
   */
  pairs: ({ count }) => {
    const left = 30 - 5 * Math.ceil(count / 2);
    const dots = times(count, (i) => disc(left + 5 + 10 * Math.floor(i / 2), i % 2 ? 5 : 15, 4, "black", 0));
    return svg("0 0 60 20", "pairs", ...dots);
  },
  /** @param {{ worth: number, count: number }} details */
  blocks: ({ worth, count }) => svg("0 0 100 64", "blocks", ...times(count, (i) => BLOCKS[worth](i, count))),
  /** Joins three dice, so that each plus sign lies between two of them. */
  triangle: () => svg("0 0 240 120", "triangle", line("M28 92L120 28L212 92Z", 3, "#dccda6")),
};
