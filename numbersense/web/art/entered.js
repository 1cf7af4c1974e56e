// Drawings of the answer that a child is building or placing. They are patched in place, so only a new piece animates.
/** @import { Shape } from "./pen.js" */
import { ICONS } from "./icons.js";
import { at, disc, flat, group, INK, label, line, rectangle, squares, svg, times } from "./pen.js";

export const RAIL = { start: 24, length: 312 };
const CUBE = 8;
const FRAME_CELL = 40;

/** @type {(x: number, y: number, across: number, down: number) => Shape} */
const cubes = (x, y, across, down) => squares({ x, y, across, down, side: CUBE }, "blue", 1.6, 0.5);

/** @type {(x: number, y: number, scale: number) => Shape} */
const pointingHand = (x, y, scale) =>
  group({ key: "hand" }, at(x - 44 * scale, y, scale, group({ class: "hand" }, ...ICONS.hand())));

/**
 * Rods and ones stand in fives, and hundreds overlap like a hand of cards.
 * @type {Record<number, (index: number, count: number) => Shape>}
 */
const PILED = {
  100: (i, count) => cubes(15 + 3 * (i - (count - 1) / 2), 6 + i * Math.min(84, 88 / Math.max(count - 1, 1)), 10, 10),
  10: (i, count) => {
    const across = count > 10 ? 10 : 5;
    const place = i % across;
    const x = count > 10 ? 3 + 10.2 * place + (place > 4 ? 4 : 0) : 13 + 19 * place;
    return cubes(x, 6 + 88 * Math.floor(i / across), 1, 10);
  },
  1: (i) => disc(17 + 19 * (i % 5), 14 + 16 * Math.floor(i / 5) + (i > 9 ? 10 : 0), CUBE / 2, "blue", 1.2),
};

/** @type {(worth: number, count: number) => Shape} */
export const pileArt = (worth, count) =>
  svg(
    "0 0 110 180",
    "pile",
    ...times(count, (i) => group({ class: "piece", "data-piece": worth }, PILED[worth](i, count))),
  );

/**
 * @param {number} first the number of its first cell
 * @param {number[]} filled
 */
export function frameArt(first, filled) {
  const cells = times(10, (i) => {
    const [x, y] = [FRAME_CELL * (i % 5), FRAME_CELL * Math.floor(i / 5)];
    const counter = group({ class: "piece" }, disc(x + FRAME_CELL / 2, y + FRAME_CELL / 2, 15.5, "blue", 2));
    const cell = flat(rectangle(x, y, FRAME_CELL), "#fffaf0", 1.4);
    return group({ "data-cell": first + i }, cell, ...(filled.includes(first + i) ? [counter] : []));
  });
  const hand = first || filled.length ? [] : [pointingHand(20, 22, 0.42)];
  return svg("-2 -2 204 84", "frame", ...cells, ...hand);
}

export const sampleArt = () => svg("-42 -42 84 84", "sample", disc(0, 0, 34, "blue", 5));

/** @param {{ top: number, marked: number, name: string, ball?: number, missed?: number }} rail */
export function railArt({ top, marked, name, ball, missed }) {
  /** @param {number} place */
  const x = (place) => RAIL.start + (RAIL.length * Math.min(place, top)) / top;
  const marks = [
    line(`M${x(0)} 58H${x(top)}M${x(0)} 45v26M${x(top)} 45v26`, 5),
    ...times(marked, (i) => line(`M${x((top * i) / marked)} 50v16`, 3)),
    label(0, x(0), 88, 26),
    label(top, x(top) - 7 * Math.max(0, String(top).length - 2), 88, 26),
  ];
  if (missed !== undefined) {
    marks.push(line(`M${x(missed) - 7} 51l14 14m0-14l-14 14`, 4, "#a0937f"));
    if (top % 2 === 0) marks.push(line(`M${x(top / 2)} 45v26`, 5), label(top / 2, x(top / 2), 88, 26));
  }
  const pin =
    ball === undefined
      ? group({ key: "sweeps", class: "sweeps" }, at(160, 58, 0.45, ...ICONS.hand()))
      : group(
          { transform: `translate(${x(ball)} 0)` },
          flat("M-9 38L0 58L9 38Z", INK, 2),
          disc(0, 22, 21, "yellow"),
          label(name, 0, 22, name.length > 2 ? 19 : 25),
        );
  return svg("0 -2 360 106", "rail", group({}, ...marks), pin);
}
