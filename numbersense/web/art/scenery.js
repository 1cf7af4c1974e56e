// What the jobs' scenes share. A scene is 300 by 220, and its sky and ground run on past that to fill any box.
/** @import { Design } from "../protocol.js" */
/** @import { Child, Shape, Theme } from "./pen.js" */
import { characterArt } from "./character.js";
import { at, block, crayon, DARK, disc, flat, group, INK, label, line, rectangle, times } from "./pen.js";
import { thingArt } from "./props.js";

/**
 * @typedef {object} Result
 * @property {number | string} given
 * @property {boolean} isRight
 * @property {number} things how many there are
 * @property {number} places how many there is room for
 */
/**
 * @typedef {object} Setting
 * @property {string} place
 * @property {Design} host
 * @property {string} [skill]
 * @property {number[]} [numbers]
 * @property {string} [thing]
 * @property {Theme} [theme]
 * @property {Result} [result]
 */

const IN_ONES = 20;
const MOST_SPILT = 10;
const MOST_MISSING = 30;

/** @type {(top: number, colour: string, height?: number) => Shape} */
export const band = (top, colour, height = 900) => flat(rectangle(-900, top, 2100, height), colour, 0);
/** @type {(x: number, y: number, scale?: number) => Shape} */
export const cloud = (x, y, scale = 1) =>
  at(x, y, scale, flat("M0 20a11 11 0 0 1 2-22a15 15 0 0 1 28-6a12 12 0 0 1 18 10a9 9 0 0 1 0 18Z", "#fffc", 0));
/** @type {(x: number, y: number, scale?: number, fruit?: number) => Shape} */
export const tree = (x, y, scale = 1, fruit = 0) =>
  at(
    x,
    y,
    scale,
    crayon("M-8 0L-6-44H6L8 0Z", "brown", 3),
    crayon("M-30-38a20 20 0 0 1-6-36a24 24 0 0 1 36-20a24 24 0 0 1 36 20a20 20 0 0 1-6 36Z", "#4fae5a", 3),
    ...times(fruit, (i) => disc([-20, 16, -2, 26, -24, 4][i], [-54, -76, -56, -52, -74, -82][i], 6, "red", 2)),
  );

/**
 * @param {string} sky
 * @param {string} grass
 * @param {number} horizon
 */
export const landscape = (sky, grass = "#b5e29a", horizon = 150) => [
  band(-900, sky, 2000),
  ...[-230, -80, 40, 215, 360, 500].map((x, i) => cloud(x, [20, 44, -30, 14, 50, 16][i])),
  flat(`M-900 ${horizon}${"q110-70 220 0t200-6".repeat(5)}v40H-900Z`, "#d3edbd", 0),
  band(horizon, grass),
  ...[-330, -190, -80, 385, 480, 630].map((x, i) => tree(x, horizon + 8 + 9 * (i % 2), 0.75 + 0.2 * (i % 2))),
];

/**
 * The friend, standing with their feet at that point. scenes.css acts out how they take the result.
 * @type {(setting: Setting, x: number, y: number, size?: number) => Shape}
 */
export function friend({ host, result, theme }, x, y, size = 90) {
  const [, , ...parts] = characterArt({ design: host, theme });
  const mood = result ? (result.isRight ? "is-glad" : "is-puzzled") : "is-waiting";
  const tear = mood === "is-puzzled" && flat("M168 30q-20 30 0 34q20-4 0-34Z", "ice", 4);
  return at(x - size / 2, y - size, size / 200, group({ class: `host ${mood}` }, ...parts, tear));
}

/** @type {(words: string | number, x: number, y: number, colour?: string, size?: number) => Shape} */
export function tag(words, x, y, colour = "white", size = 24) {
  const wide = size * (0.7 + 0.58 * String(words).length);
  return group(
    {},
    flat(block(x - wide / 2, y - size * 0.68, wide, size * 1.36, 7), colour, 2.5),
    label(words, x, y, size),
  );
}
/** @type {(result: Result, x: number, y: number) => Shape} The child's own number. */
export const givenTag = ({ given, isRight }, x, y) => tag(given, x, y, isRight ? "#d6f2d3" : "#ffe68c");
/** @type {(d: string) => Shape} The outline of something that is missing. */
export const missing = (d) => line(d, 2.5, DARK.red, { "stroke-dasharray": "4 5", fill: "#fff8", class: "is-missing" });
/** @type {(...parts: Child[]) => Shape} */
export const arriving = (...parts) => group({ class: "arriving" }, ...parts);

/** @type {(count: number, inOnes: boolean) => number[]} The worth of each thing or bundle that makes up a number. */
const bundles = (count, inOnes) =>
  inOnes
    ? times(count, () => 1)
    : [100, 10, 1].flatMap((worth) => times(Math.floor(count / worth) % (worth === 100 ? 100 : 10), () => worth));

/** @type {(setting: Setting, worth: number) => Shape} One thing, or a box of ten or a hundred, on a 100 square. */
export function bundle({ thing = "apples", theme }, worth) {
  if (worth === 1) return thingArt(thing, "blue", theme);
  const size = worth === 10 ? 62 : 46;
  return group({}, crayon(block(3, 10, 94, 82, 8), worth === 10 ? "straw" : "orange", 6), label(worth, 50, 51, size));
}

/**
 * A box with a place for each thing. Places that stay empty are outlined, and things with no place lie under it.
 * @param {Setting} setting
 * @param {Result} result
 * @param {{ x: number, y: number, wide: number, tall: number, colour: string }} box
 */
export function matched(setting, { things, places }, { x, y, wide, tall, colour }) {
  const inOnes = Math.max(things, places) <= IN_ONES;
  const filled = bundles(Math.min(things, places), inOnes);
  const empty = bundles(Math.max(0, places - things), inOnes).slice(0, MOST_MISSING);
  const spilt = bundles(Math.max(0, things - places), inOnes).slice(0, MOST_SPILT);
  const count = Math.max(1, filled.length + empty.length);
  const across = Math.min(count, count > IN_ONES ? 8 : 5);
  const down = Math.ceil(count / across);
  const side = Math.min(44, (wide - 10) / across, (tall - 10) / down);
  const [left, top] = [x - (across * side) / 2, y - (down * side) / 2];
  /** @type {(i: number, ...parts: Child[]) => Shape} */
  const inPlace = (i, ...parts) =>
    at(left + side * ((i % across) + 0.08), top + side * (Math.floor(i / across) + 0.08), side * 0.0084, ...parts);
  const pitch = Math.min(30, wide / Math.max(1, spilt.length));
  return group(
    {},
    ...times(filled.length + empty.length, (i) =>
      crayon(block(left + side * (i % across), top + side * Math.floor(i / across), side, side, side / 8), colour, 2),
    ),
    arriving(...filled.map((worth, i) => inPlace(i, bundle(setting, worth)))),
    ...empty.map((worth, i) =>
      inPlace(
        filled.length + i,
        line(block(4, 4, 92, 92, worth > 1 ? 8 : 44), 8, DARK.red, { "stroke-dasharray": "10 16", fill: "#fffc" }),
        worth > 1 && label(worth, 50, 51, worth === 10 ? 56 : 42, DARK.red),
      ),
    ),
    group(
      { class: "spilling" },
      ...spilt.map((worth, i) =>
        group(
          {
            transform: `translate(${x + pitch * (i - spilt.length / 2)} ${186 + 4 * (i % 2)}) rotate(${i % 2 ? -7 : 7})`,
          },
          at(0, 0, 0.26, bundle(setting, worth)),
        ),
      ),
    ),
  );
}

/** @type {(x: number, y: number, scale?: number) => Shape} */
export const hen = (x, y, scale = 1) =>
  at(
    x,
    y,
    scale,
    flat("M10-46q2-10 7-4q4-7 7 1Z", "red", 2),
    crayon("M-28-34Q-14-24 4-26Q4-46 18-46Q30-44 28-28Q34 0 0 0Q-30 0-28-34Z", "white", 3),
    flat("M28-38l10 4l-10 4Z", "orange", 2),
    disc(21, -37, 2, INK, 0),
    line("M-14-16q10 10 22-2", 2.5),
  );
/** @type {(x: number, y: number, colour: string, scale?: number) => Shape} */
export const kite = (x, y, colour, scale = 1) =>
  at(x, y, scale, line("M0 36q-12 8 0 14t-4 14", 2.5), crayon("M0-30L32-2L0 38L-32-2Z", colour, 3));
/** @type {(x: number, y: number, wide?: number) => Shape} */
export const awning = (x, y, wide = 120) =>
  group(
    {},
    line(`M${x + 6} ${y + 20}v${wide * 0.7}M${x + wide - 6} ${y + 20}v${wide * 0.7}`, wide / 24, "#7a5230"),
    ...times(6, (i) =>
      flat(
        `M${x + (i * wide) / 6} ${y}h${wide / 6}v${wide / 6}a${wide / 12} ${wide / 12} 0 0 1 ${-wide / 6} 0Z`,
        i % 2 ? "white" : "red",
        2.5,
      ),
    ),
  );
