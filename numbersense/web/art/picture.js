// Draws marks: a question's picture, the cloth of a mat, and each piece on it.
/** @import { Shape, Theme } from "./pen.js" */
import {
  block,
  CRAYONS,
  crayon,
  DARK,
  disc,
  fitted,
  flat,
  group,
  INK,
  label,
  line,
  oval,
  rectangle,
  squares,
  svg,
} from "./pen.js";
import { dieFace, heartFace } from "./game-pieces.js";
import { PROPS } from "./props.js";

/**
 * One shape. Apart from its position and size, a mark has only the fields that its kind uses.
 * @typedef {object} Mark
 * @property {string} kind
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} tall
 * @property {string} colour
 * @property {string} text
 * @property {string} thing
 * @property {number} worth how much of one of the question's numbers it shows
 * @property {[x: number, y: number]} to
 * @property {boolean} [pips]
 */

const WIDTH = 360;

/** @type {(mark: Mark, across: number, down: number) => Shape} */
const blockOf = ({ x, y, size, colour }, across, down) => {
  const side = size / down;
  const grid = { x: x - (across * side) / 2, y: y - size / 2, across, down, side };
  return squares(grid, colour, side * (across > 1 ? 0.2 : 0.13), side * 0.06);
};

/** @type {Record<string, (mark: Mark, theme?: Theme) => Shape>} */
const MARKS = {
  ...PROPS,
  text: (m) => label(m.text, m.x, m.y, m.size, DARK[m.colour] ?? INK),
  // A counter's red side has a ring, so that colour is not the only difference.
  dot: ({ x, y, size, colour }) =>
    group(
      {},
      disc(x, y, size * 0.48, colour, Math.max(1, size * 0.055)),
      colour === "red" && line(oval(x, y, size * 0.27), size * 0.07, "white"),
      size > 30 &&
        colour !== "red" &&
        line(
          `M${x - size * 0.3} ${y - size * 0.06}q${size * 0.04} ${-size * 0.2} ${size * 0.24} ${-size * 0.24}`,
          size * 0.06,
          "#fff9",
        ),
    ),
  bead: ({ x, y, size, tall = size, colour }) => [
    "rect",
    {
      x: x - size * 0.475,
      y: y - tall * 0.48,
      width: size * 0.95,
      height: tall * 0.96,
      rx: size * 0.475,
      ry: tall * 0.36,
      fill: CRAYONS[colour],
      stroke: INK,
      "stroke-width": 2.5,
    },
  ],
  cube: (m) => blockOf(m, 1, 1),
  rod: (m) => blockOf(m, 1, 10),
  // A white rim keeps each hundred distinct where several overlap.
  flat: (m) =>
    group({}, line(rectangle(m.x - m.size / 2, m.y - m.size / 2, m.size), m.size * 0.09, "white"), blockOf(m, 10, 10)),
  cell: (m) => flat(rectangle(m.x - m.size / 2, m.y - m.size / 2, m.size), "white", Math.max(1, m.size * 0.04)),
  bar: (m) => flat(rectangle(m.x - m.size / 2, m.y - m.tall / 2, m.size, m.tall), INK, 0.5),
  bowl: ({ x, y, size, tall, colour }) =>
    crayon(
      `M${x - size / 2} ${y - tall * 0.2}h${size}q0 ${tall * 0.7} ${-size * 0.22} ${tall * 0.7}h${-size * 0.56}q${-size * 0.22} 0 ${-size * 0.22} ${-tall * 0.7}Z`,
      colour,
      3,
    ),
  rack: ({ x, y, size, tall }) => {
    const edge = block(x - size / 2 + 5, y - tall / 2 + 5, size - 10, tall - 10, 14);
    return group({}, flat(edge, "white", 12), line(edge, 7, "brown"));
  },
  flag: ({ x, y, size }) =>
    group(
      {},
      line(`M${x} ${y}v${-size * 1.3}`, 4),
      flat(`M${x} ${y - size * 1.3}l${size * 0.7} ${size * 0.28}l${-size * 0.7} ${size * 0.28}Z`, "red", 3),
    ),
  die: (m) => group({ class: "thrown-die" }, fitted(m, dieFace(m.worth, m.pips, m.colour))),
  heart: (m, theme) => fitted(m, heartFace({ value: m.worth, dotted: m.pips, theme })),
  token: (m, theme) => fitted({ ...m, size: m.size * 1.15 }, heartFace({ value: "", theme })),
  cross: (m) => fitted(m, line("M4 4L96 96M96 4L4 96", 13)),
  line: (m) => line(`M${m.x} ${m.y}L${m.to}`, m.size),
  stone: (m) =>
    group(
      {},
      disc(m.x, m.y, m.size / 2, m.colour || "white", 2.5),
      label(m.text, m.x, m.y, m.size * Math.min(0.6, 1.32 / m.text.length)),
    ),
  dashes: (m) => line(`M${m.x} ${m.y - m.size / 2}v${m.size}`, 3, INK, { "stroke-dasharray": "3 6" }),
};

/** @type {(marks: Mark[], theme?: Theme) => Shape[]} */
const drawn = (marks, theme) => marks.map((mark) => MARKS[mark.kind](mark, theme));

/** @param {{ marks: Mark[], height: number, theme?: Theme }} picture */
export const pictureArt = ({ marks, height, theme }) =>
  svg(`0 0 ${WIDTH} ${height}`, "picture", ...drawn(marks, theme));

/** @param {{ marks: Mark[], width: number, height: number, theme?: Theme }} view */
export const backdropArt = ({ marks, width, height, theme }) =>
  svg(`0 0 ${width} ${height}`, "cloth", ...drawn(marks, theme));

/** @param {{ shapes: Shape[], width: number, height: number }} view */
export const shapesArt = ({ shapes, width, height }) => svg(`0 0 ${width} ${height}`, "cloth", ...shapes);

/** @param {{ face: string, fills: number, wide: number, tall: number, colour: string, theme?: Theme }} piece */
export function pieceArt({ face, fills, wide, tall, colour, theme }) {
  const sides = face === "bead" ? { size: wide, tall } : { size: Math.max(wide, tall) * fills };
  const mark = { x: wide / 2, y: tall / 2, ...sides, colour, thing: face };
  return svg(`0 0 ${wide} ${tall}`, "piece", (MARKS[face] ?? MARKS.thing)(/** @type {Mark} */ (mark), theme));
}
