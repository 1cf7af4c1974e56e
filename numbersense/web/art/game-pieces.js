// Drawings of the game pieces: dice, hearts, stars and the rest.
/** @import { Shape, Theme } from "./pen.js" */
import { amountOnDie } from "./dice.js";
import {
  at,
  block,
  crayon,
  DARK,
  disc,
  flat,
  group,
  label,
  line,
  oval,
  starShape,
  svg,
  times,
  CRAYONS,
  INK,
} from "./pen.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const NUMERAL_SIZES = [66, 62, 44]; // by the number of digits
const HEART =
  "M50 91C37 79 7 60 7 35C7 19 20 11 31 12C40 12 47 18 50 26C54 17 62 11 72 12C85 13 94 23 93 37C92 60 63 78 50 91Z";
const CRACK = "L45 70L56 55L43 42Z";
const HALVES = [
  `M50 26C47 18 40 12 31 12C20 11 7 19 7 35C7 60 37 79 50 91${CRACK}`,
  `M50 26C54 17 62 11 72 12C85 13 94 23 93 37C92 60 63 78 50 91${CRACK}`,
];
const BALLOON = "M50 84C30 80 15 62 15 42C15 20 31 6 50 6C70 6 85 21 85 42C85 62 69 80 50 84l6 8H44Z";

/** @type {(value: number, y: number, spread: number, r: number) => Shape[]} */
const pips = (value, y, spread, r) =>
  PIPS[value].map((place) =>
    disc(50 + spread * ((place % 3) - 1), y + spread * (Math.floor(place / 3) - 1), r, "black", 0),
  );

/** @param {number} value */
const hasPips = (value) => value < PIPS.length;

/** @type {(colour: string, ...parts: Shape[]) => Shape} */
const cube = (colour, ...parts) => group({}, flat(block(5, 5, 90, 90, 17), colour), ...parts);

/** @param {number | string} value */
const wholeNumeral = (value) => label(value, 50, 50, NUMERAL_SIZES[String(value).length - 1] ?? 34);

/**
 * A die's face. Like the other faces, it is drawn on a 100 by 100 square.
 * @param {number} value
 */
export const dieFace = (value, dotted = true, colour = "white") =>
  cube(colour, ...(dotted && hasPips(value) ? pips(value, 50, 23, 8.5) : [wholeNumeral(value)]));

/**
 * @typedef {object} Die
 * @property {number | null} value null while it is a secret
 * @property {"dots" | "frames" | "blocks" | "numerals"} [look]
 * @property {boolean} [bare] without its numeral
 * @property {string} [colour]
 */

/** @param {Die} die */
function dieInLook({ value, look = "dots", bare, colour = "white" }) {
  if (value === null) return cube(colour, label("?", 50, 50, 72, DARK.blue));
  // Zero is shown as a numeral, because a blank face would look like a die that has not been drawn yet.
  if (look === "numerals" || (value === 0 && look !== "frames" && !bare)) return dieFace(value, false, colour);
  return look === "dots" ? dieFace(value, true, colour) : cube(colour, ...amountOnDie(value, look, bare));
}

/**
 * Longer numbers are smaller, and sit higher, where a heart is widest.
 * @param {number | ""} value
 */
function heartNumeral(value) {
  const [y, size] = [
    [47, 46],
    [45, 43],
    [43, 33],
  ][Math.max(String(value).length - 1, 0)] ?? [42, 25];
  return label(value, 50, y, size);
}

/** @typedef {{ dotted?: boolean, gold?: boolean, theme?: Theme }} HeartLook */

/** @param {{ value: number | "" } & HeartLook} details */
export function heartFace({ value, dotted, gold, theme }) {
  const rays = times(12, (i) => line("M50 -2v-8", 3.5, "#dd9a00", { transform: `rotate(${i * 30} 50 48)` }));
  const colour = gold ? "yellow" : "red";
  const shape =
    theme === "gentle" ? group({}, line("M50 92q-8 6 2 13", 2.5), crayon(BALLOON, colour)) : crayon(HEART, colour);
  return group(
    {},
    gold && group({ class: "rays" }, ...rays),
    shape,
    ...(dotted && hasPips(Number(value)) ? pips(Number(value), 47, 14.5, 5.8) : [heartNumeral(value)]),
  );
}

/** @param {{ value: number | "" | null, crossed?: boolean } & HeartLook} details null for an empty place */
function heartPiece({ value, crossed, ...look }) {
  const isGentle = look.theme === "gentle";
  if (value === null)
    return [line(isGentle ? BALLOON : HEART, 3, "#9c8a6c", { "stroke-dasharray": "7 8", fill: "#fff8" })];
  if (crossed && isGentle) {
    const burst = times(8, (i) => line("M50 22V8", 4, "red", { transform: `rotate(${i * 45} 50 47)` }));
    return [line("M50 84q-8 10 2 21", 2.5), ...burst, label(value, 50, 47, value && value > 99 ? 24 : 30, "#9c8a6c")];
  }
  if (!crossed) return [heartFace({ value, ...look })];
  const halves = HALVES.map((half, side) =>
    group({ class: `half-${side}` }, crayon(half, look.gold ? "yellow" : "red")),
  );
  const cross = line("M20 20L82 80M80 18L20 82", 5, INK, { class: "scribble", pathLength: 1 });
  return [group({ class: "broken", opacity: 0.3 }, ...halves, heartNumeral(value)), cross];
}

const happyStar = () =>
  group(
    {},
    crayon(starShape(50, 53, 48), "yellow"),
    disc(41, 49, 3.5, "black", 0),
    disc(59, 49, 3.5, "black", 0),
    line("M41 60q9 9 18 0", 3),
  );

const CONFETTI = ["red", "yellow", "green", "blue", "purple", "orange"].map((name) => CRAYONS[name]);

export const PIECES = {
  /** @param {Parameters<typeof heartPiece>[0]} details */
  heart: (details) => svg("-8 -10 116 116", "heart", ...heartPiece(details)),
  /** @param {Die} details */
  die: (details) => svg("0 0 100 100", "die", dieInLook(details)),
  /** @param {{ colour: string }} details */
  swatch: ({ colour }) => svg("0 0 100 100", "swatch", crayon(oval(50, 50, 44), colour, 5)),
  star: () => svg("0 0 100 100", "star", happyStar()),
  /** @param {{ count: number }} details */
  stars: ({ count }) => {
    const across = count > 20 ? 20 : 10;
    return svg(
      `0 0 ${Math.min(count, across) * 24} ${Math.ceil(count / across) * 24}`,
      "stars",
      ...times(count, (i) =>
        flat(starShape(12 + 24 * (i % across), 13 + 24 * Math.floor(i / across), 11), "yellow", 1.6),
      ),
    );
  },
  /** @param {{ count: number }} details */
  dots: ({ count }) =>
    svg(
      `0 0 ${count > 10 ? 106 : 50} 20`,
      "dots",
      ...times(count, (i) => disc(5 + 10 * (i % 5) + 56 * Math.floor(i / 10), i % 10 < 5 ? 5 : 15, 3.9, "black", 0)),
    ),
  confetti: () =>
    svg(
      "0 0 500 300",
      "confetti",
      ...times(46, (i) =>
        at(8 + ((i * 137) % 300), 8 + ((i * 61) % 190), 1, [
          "path",
          {
            d: i % 3 ? "M0 0h7v4h-7Z" : oval(0, 0, 2.6),
            fill: CONFETTI[i % 6],
            style: `rotate:${i * 47}deg;animation-delay:${(i % 7) * 30}ms`,
          },
        ]),
      ),
    ),
};
