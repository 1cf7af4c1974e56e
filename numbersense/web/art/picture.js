// Draws the tutor's pictures from their marks.
/** @import { Shape, Theme } from "./pen.js" */
import { at, block, CRAYONS, DARK, disc, fitted, flat, group, INK, label, line, rectangle, svg, times } from "./pen.js";
import { ICONS } from "./icons.js";
import { dieFace, heartFace } from "./pieces.js";
import { PROPS } from "./props.js";

/**
 * One shape in a picture. Apart from its position and size, a mark has only the fields that its kind uses.
 * @typedef {object} Mark
 * @property {string} kind
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {string} colour
 * @property {string} text
 * @property {string} count
 * @property {number} of which of the question's numbers it shows
 * @property {number} worth how much of that number
 * @property {[x: number, y: number]} to
 * @property {number} height of a box
 * @property {number} [rise] of a hop
 * @property {boolean} [pips]
 * @property {boolean} [faint]
 * @property {[x: number, y: number]} [from] where it slides from
 * @property {number} [until] the step at which it goes
 */

/**
 * @typedef {object} Picture
 * @property {Mark[]} marks
 * @property {Mark[][]} steps what each touch adds
 * @property {string[]} counts what is said at each touch
 * @property {boolean} ordered
 * @property {number} height
 * @property {"still" | "touch" | "play" | "done"} mode "touch" waits for fingers, and "play" works itself out
 * @property {Theme} [theme]
 */

const WIDTH = 360;
const FAINT = { "stroke-dasharray": "3 6" };
const LIT = { rx: 8, fill: CRAYONS.yellow, "fill-opacity": 0.16, stroke: DARK.green, "stroke-width": 3 };

/**
 * An arc with an arrowhead that follows it. A negative size goes left.
 * @param {Mark} hop
 */
function hopPath({ x, y, size, rise = 23 }) {
  const half = size / 2 - Math.sign(size) * Math.min(4, Math.abs(size) * 0.06);
  const back = Math.atan2(-2 * rise, -half);
  /** @param {number} turn */
  const barb = (turn) => `M${x + half} ${y}l${10 * Math.cos(back + turn)} ${10 * Math.sin(back + turn)}`;
  return `M${x - half} ${y}q${half} ${-2 * rise} ${2 * half} 0${barb(0.5)}${barb(-0.5)}`;
}

/** @type {Record<string, (mark: Mark, theme?: Theme) => Shape>} */
const MARKS = {
  ...PROPS,
  text: (m) => label(m.text, m.x, m.y, m.size, DARK[m.colour] ?? INK),
  // The first number's counters are round and the second's square, so that colour is not the only difference.
  dot: ({ x, y, size, of, colour }) => {
    const ink = size > 16 ? 2.5 : 1;
    return of % 2
      ? flat(block(x - size * 0.46, y - size * 0.46, size * 0.92, size * 0.92, size * 0.33), colour, ink)
      : disc(x, y, size / 2, colour, ink);
  },
  cell: (m) => flat(rectangle(m.x - m.size / 2, m.y - m.size / 2, m.size), m.colour ?? "#fffaf0", 1),
  rod: (m) =>
    group({}, ...times(10, (i) => MARKS.cell({ ...m, y: m.y + (m.size / 10) * (i - 4.5), size: m.size / 10 }))),
  flat: (m) =>
    group(
      {},
      MARKS.cell(m),
      fitted(m, line(times(9, (i) => `M${10 * i + 10} 0v100M0 ${10 * i + 10}h100`).join(""), 0.7)),
      // A strong edge, so that squares which overlap can be counted.
      fitted(m, line("M0 0h100v100h-100Z", 3.5)),
    ),
  die: (m) => fitted(m, dieFace(m.worth, m.pips, m.colour)),
  heart: (m, theme) => fitted(m, heartFace({ value: m.worth, dotted: m.pips, theme })),
  token: (m, theme) => fitted({ ...m, size: m.size * 1.25 }, heartFace({ value: "", theme })),
  cross: (m) => fitted(m, line("M4 4L96 96M96 4L4 96", 13)),
  line: (m) => line(`M${m.x} ${m.y}L${m.to}`, m.size),
  tag: (m) =>
    group({ class: "tag" }, disc(m.x, m.y, m.size / 2, "yellow", 2.5), label(m.count, m.x, m.y, m.size * 0.66)),
  stone: (m) =>
    group(
      {},
      disc(m.x, m.y, m.size / 2, m.colour || "white", 2.5),
      label(m.text, m.x, m.y, m.size * Math.min(0.6, 1.32 / m.text.length)),
    ),
  hop: (m) => line(hopPath(m), m.faint ? 2 : 4, m.faint ? INK : DARK.green, m.faint ? FAINT : {}),
  box: (m) => ["rect", { x: m.x - m.size / 2, y: m.y - m.height / 2, width: m.size, height: m.height, ...LIT }],
  dashes: (m) => line(`M${m.x} ${m.y - m.size / 2}v${m.size}`, 3, INK, FAINT),
  link: (m) => line(`M${m.x} ${m.y - m.size / 2}v${m.size}`, 7, DARK.green),
  ring: (m) =>
    line(
      block(m.x - m.size / 2, m.y - m.size, m.size, m.size * 2, m.size * 0.45),
      m.faint || m.size < 24 ? 2 : 4.5,
      m.faint ? INK : DARK.green,
      m.faint ? FAINT : {},
    ),
};

/** @param {Picture} picture */
export function pictureArt({ marks, steps, counts, ordered, height, mode, theme }) {
  /** @param {Mark} mark */
  const draw = (mark) => {
    const { from, until, x, y } = mark;
    let shape = MARKS[mark.kind](mark, theme);
    if (from && mode !== "done")
      shape = group({ class: "slides", style: `--from:${from[0] - x}px ${from[1] - y}px` }, shape);
    return until === undefined ? shape : mode !== "done" && group({ "data-until": until }, shape);
  };
  const stepTrees =
    mode === "still"
      ? []
      : steps.map((step, i) =>
          group(
            { class: mode === "done" ? "step on" : "step", "data-x": step[0].x, "data-y": step[0].y },
            ...step.map((mark) => draw({ ...mark, count: mode === "done" ? counts[i] : "" })),
          ),
        );
  // The hand goes in its own margin, where it cannot hide a number or point at an answer. A cover draws its own hand.
  const hand =
    mode === "touch" &&
    steps.length > 0 &&
    !marks.some((mark) => mark.kind === "cover") &&
    at(WIDTH + 2, height - 40, 0.36, group({ class: "hand" }, ...ICONS.hand()));
  const tree = svg(`0 0 ${WIDTH + (hand ? 37 : 0)} ${height}`, "picture", ...marks.map(draw), ...stepTrees, hand);
  Object.assign(tree[1], { "data-mode": mode, "data-counts": counts.join(" "), "data-ordered": ordered });
  return tree;
}
