// Pictures for buttons, each on a 100 by 100 square, so that no choice depends on reading.
/** @import { Shape } from "./pen.js" */
import { DEVICE_ICONS } from "./devices.js";
import { DAY_ICONS } from "./island.js";
import {
  block,
  crayon,
  disc,
  flat,
  group,
  label,
  line,
  mirrored,
  oval,
  squares,
  starShape,
  svg,
  times,
} from "./pen.js";
import { FIELD_ICONS } from "./thinking.js";

/** @type {(blue: number, red: number) => Shape[]} */
const towers = (blue, red) => [
  crayon(block(10, 94 - blue, 35, blue, 5), "blue"),
  crayon(block(55, 94 - red, 35, red, 5), "red"),
];
/**
 * The icon for odd or even shows just one pair, so that it never looks like the dots in the question.
 * @param {Shape} partner
 */
const couple = (partner) => [flat(block(3, 26, 94, 48, 23), "white", 4), disc(28, 50, 16, "blue"), partner];
/** @param {string} d */
const thick = (d) => [line(d, 11)];

/** @type {Record<string, () => Shape[]>} */
export const ICONS = {
  ...DAY_ICONS,
  ...DEVICE_ICONS,
  ...FIELD_ICONS,
  higher: () => towers(88, 34),
  same: () => towers(60, 60),
  lower: () => towers(34, 88),
  even: () => couple(disc(72, 50, 16, "blue")),
  odd: () => couple(line(oval(72, 50, 15), 3, "black", { "stroke-dasharray": "4 7.8" })),
  cross: () => thick("M22 22L78 78M78 22L22 78"),
  "side-by-side": () => [flat(block(5, 22, 40, 56), "rose"), flat(block(55, 22, 40, 56), "sky")],
  hand: () => [
    flat(
      "M36 12q0-9 8-9t8 9v27q12-6 15 4q11-4 13 6q11-2 11 10v14q0 23-24 23h-10q-13 0-21-12L15 58q-4-8 3-11q6-2 11 4l7 8Z",
      "white",
    ),
    line("M52 40v14M67 44v12M80 50v9", 3),
  ],
  grip: () => [
    line("M50 10V90M10 50H90M38 22L50 10L62 22M38 78L50 90L62 78M22 38L10 50L22 62M78 38L90 50L78 62", 8, "#64553f"),
  ],
  pieces: () => [disc(30, 66, 25, "blue", 5), disc(70, 66, 25, "red", 5), disc(50, 31, 25, "blue", 5)],
  "pieces-frames": () => [
    squares({ x: 2, y: 18, across: 3, down: 2, side: 32 }, "white", 4),
    ...times(4, (i) => disc(18 + 32 * (i % 3), 34 + 32 * Math.floor(i / 3), 11, i < 3 ? "blue" : "red", 2.5)),
  ],
  "pieces-beads": () => [
    line("M2 30h96M2 70h96", 5),
    ...[6, 27, 72].map((x, i) => flat(block(x, 14, 20, 32, 9), i < 2 ? "red" : "white", 3)),
    ...[6, 51, 72].map((x, i) => flat(block(x, 54, 20, 32, 9), i < 2 ? "red" : "white", 3)),
  ],
  "pieces-blocks": () => [
    ...times(2, (i) => squares({ x: 10 + 27 * i, y: 5, across: 1, down: 5, side: 18 }, "blue", 3)),
    ...times(2, (i) => squares({ x: 70, y: 77 - 27 * i, across: 1, down: 1, side: 18 }, "blue", 3)),
  ],
  "pieces-line": () => [
    line("M4 72h92M14 62v20M58 62v20M86 62v20", 5),
    line("M14 58Q36 0 58 58Q72 26 86 58", 5, "#25702c"),
  ],
  "pieces-square": () => [
    squares({ x: 6, y: 6, across: 4, down: 4, side: 22 }, "cream", 4),
    disc(61, 39, 13, "yellow", 3),
  ],
  secret: () => [label("?", 50, 50, 100)],
  cover: () => [crayon(block(8, 18, 84, 64, 12), "purple", 5), line("M24 46q10 12 20 0M56 46q10 12 20 0", 5)],
  arrow: () => [line("M50 94V14M24 40L50 10L76 40", 13, "#1f7fd1")],
  left: () => thick("M84 50H20M46 22L18 50L46 78"),
  play: () => [flat("M24 10L88 50L24 90Z", "white", 7)],
  tick: () => thick("M16 54L40 78L86 24"),
  plus: () => thick("M50 18V82M18 50H82"),
  minus: () => thick("M18 50H82"),
  again: () => thick("M80 34A34 34 0 1 0 84 60M84 12V37H59"),
  swap: () => [line("M16 34H82M64 16L84 34L64 52M84 70H18M36 52L16 70L36 88", 9)],
  fullscreen: () => [line("M16 38V16H38M62 16H84V38M84 62V84H62M38 84H16V62", 10)],
  star: () => [crayon(starShape(50, 53, 47), "yellow", 5)],
  clover: () => [
    line("M50 50q4 30 22 44", 5),
    ...times(4, (i) =>
      group({ transform: `rotate(${i * 90} 50 46)` }, crayon("M50 46C20 26 34-2 50 13C66-2 80 26 50 46Z", "green", 3)),
    ),
  ],
  trophy: () => [
    mirrored(100, line("M26 18H9q0 28 24 32", 5)),
    crayon("M43 60h14v20h-14Z", "yellow"),
    crayon("M24 8H76q2 52-26 56Q22 60 24 8Z", "yellow"),
    crayon(block(28, 78, 44, 16, 4), "brown"),
    flat(starShape(50, 32, 14), "white", 2),
  ],
  heads: () => [
    crayon(oval(50, 50, 46), "yellow"),
    disc(50, 54, 24, "#ffe9a0"),
    flat("M30 36l-2-20l12 9l10-14l10 14l12-9l-2 20Z", "orange", 3),
    disc(41, 52, 3, "black", 0),
    disc(59, 52, 3, "black", 0),
    line("M40 63q10 9 20 0", 3),
  ],
  tails: () => [
    crayon(oval(50, 50, 46), "grey"),
    crayon("M26 76Q22 42 48 40Q60 38 58 18Q88 34 74 60Q64 78 44 68Q36 68 26 76Z", "orange", 3),
    flat("M58 18Q74 27 77 40l-10-3l-3 7l-8-9Q60 28 58 18Z", "white", 3),
  ],
  ball: () => [
    flat("M20 20L46 6L74 14L94 40L88 72L62 94L30 88L8 58Z", "white"),
    line("M20 20L42 38L46 6M42 38L70 44L74 14M70 44L88 72M70 44L54 66L62 94M54 66L30 60L42 38M30 60L8 58", 2),
  ],
  bolt: () => [flat("M58 2L22 56H46L36 98L78 38H52Z", "yellow")],
  undo: () => thick("M18 38H60a23 23 0 0 1 0 46H40M38 16L16 38L38 60"),
  pause: () => [line("M34 20V80M66 20V80", 16)],
  forward: () => thick("M22 52L50 24L78 52M22 80L50 52L78 80"),
  line: () => times(4, (i) => disc(11 + 26 * i, 50, 11, "black", 0)),
  column: () => times(6, (i) => disc(35 + 30 * (i % 2), 20 + 30 * (i >> 1), 11, "black", 0)),
  wedge: () => times(5, (i) => disc(10 + 20 * i, 26 + 24 * Math.abs(i - 2), 11, "black", 0)),
  download: () => [line("M50 10V64M28 44L50 66L72 44M14 88H86", 10)],
  upload: () => [line("M50 68V12M28 34L50 12L72 34M14 88H86", 10)],
  page: () => [flat("M20 6H62L82 26V94H20Z", "white", 5), line("M62 6V26H82", 5)],
  eraser: () => [flat("M8 64L56 14L90 46L48 88H32Z", "pink", 5), line("M30 42L64 72", 5)],
  "tab-body": () => [
    crayon(oval(50, 52, 42), "green", 5),
    disc(36, 44, 10, "white"),
    disc(64, 44, 10, "white"),
    disc(37, 45, 4, "black", 0),
    disc(65, 45, 4, "black", 0),
    line("M32 66q18 16 36 0", 5),
  ],
  "tab-parts": () => [
    crayon("M24 78L56 4L76 78Z", "purple", 5),
    crayon(oval(50, 82, 44, 10), "purple", 5),
    flat(starShape(53, 52, 14), "yellow", 2),
  ],
  "tab-draw": () => [
    flat("M68 6L94 32L42 84L8 92L16 58Z", "orange", 5),
    flat("M16 58L42 84L8 92Z", "white", 5),
    line("M58 16L84 42", 5),
  ],
  "tab-photo": () => [
    flat("M30 28l8-14h24l8 14Z", "grey", 5),
    crayon(block(6, 26, 88, 62, 10), "blue", 5),
    disc(50, 57, 19, "white", 5),
    disc(50, 57, 8, "black", 0),
  ],
  "tab-name": () => [flat("M8 14H92V68H48L26 90V68H8Z", "white", 5), line("M24 32H76M24 50H60", 6)],
  globe: () => [disc(50, 50, 42, "blue"), line("M50 8C22 30 22 70 50 92C78 70 78 30 50 8M11 36H89M11 64H89", 5)],
  replay: () => [flat("M8 38H28L52 16V84L28 62H8Z", "black"), line("M66 36q10 14 0 28M79 22q22 28 0 56", 8)],
  mute: () => [
    line("M38 74V20L80 10V64", 9),
    disc(25, 76, 14, "black"),
    disc(67, 66, 14, "black"),
    line("M8 8L92 92", 12, "#b92b27", { class: "slash" }),
  ],
  lessons: () => [
    mirrored(100, flat("M50 24Q30 10 6 18V82Q30 74 50 88Z", "sky", 5), line("M18 36q12-2 22 4M18 54q12-2 22 4", 4)),
  ],
  classroom: () =>
    [
      { colour: "orange", x: 20 },
      { colour: "green", x: 80 },
      { colour: "purple", x: 50 },
    ].flatMap(({ colour, x }) => [flat(`M${x - 19} 88q0-32 19-32t19 32Z`, colour), disc(x, 38, 15, colour, 4)]),
  progress: () =>
    ["red", "yellow", "green"].map((colour, i) => flat(block(8 + 30 * i, 62 - 26 * i, 24, 30 + 26 * i, 4), colour)),
  eye: () => [flat(oval(50, 50, 42, 26), "white", 6), disc(50, 50, 14, "black")],
};

/** @param {{ name: string }} details */
export const iconArt = ({ name }) => svg("0 0 100 100", `icon icon-${name}`, ...ICONS[name]());
