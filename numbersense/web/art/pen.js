// The basic shapes, in the style of ink and crayon. A drawing is a tree of [tag, attributes, ...children].
/** @import { Attributes } from "../protocol.js" */

/**
 * @typedef {[tag: string, attributes: Attributes, ...children: Child[]]} Shape
 * @typedef {Shape | string | false | 0 | null | undefined} Child One that is not a shape or text is left out.
 * @typedef {"battle" | "gentle"} Theme
 */

export const INK = "#33281f";
/** @type {Record<string, string>} */
export const CRAYONS = {
  red: "#f4706b",
  orange: "#ffa34d",
  yellow: "#ffd23e",
  green: "#6cc671",
  blue: "#55aaea",
  purple: "#b08ae6",
  pink: "#ffb3cf",
  brown: "#b98455",
  grey: "#ccd6de",
  white: "#ffffff",
  black: INK,
  sky: "#a9d6f7",
  rose: "#fbb9b6",
  ice: "#b8f1fb",
  band: "#e3f1fc",
  mint: "#e2f5df",
  cream: "#fff3cf",
  straw: "#f0d9a0",
  lilac: "#d9c8f5",
};
/** @type {Record<string, string>} */
export const DARK = {
  blue: "#1560a8",
  red: "#b92b27",
  green: "#25702c",
  purple: "#6a3cb0",
  orange: "#9a4d00",
  faint: "#dccda6",
};

const LINE = { stroke: INK, "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @type {(box: string, name: string, ...parts: Child[]) => Shape} */
export const svg = (box, name, ...parts) => [
  "svg",
  { viewBox: box, class: `art-${name}`, "aria-hidden": "true" },
  ...parts,
];
/** @type {(attributes: Attributes, ...parts: Child[]) => Shape} */
export const group = (attributes, ...parts) => ["g", attributes, ...parts];
/** @type {(x: number, y: number, scale: number, ...parts: Child[]) => Shape} */
export const at = (x, y, scale, ...parts) => group({ transform: `translate(${x} ${y}) scale(${scale})` }, ...parts);
/** @type {(width: number, ...parts: Child[]) => Shape} */
export const mirrored = (width, ...parts) =>
  group({}, ...parts, group({ transform: `translate(${width} 0) scale(-1 1)` }, ...parts));
/** @type {<Made>(count: number, make: (index: number) => Made) => Made[]} */
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @type {(d: string, width?: number, colour?: string, more?: Attributes) => Shape} */
export const line = (d, width = 4, colour = INK, more = {}) => [
  "path",
  { d, fill: "none", ...LINE, stroke: CRAYONS[colour] ?? colour, "stroke-width": width, ...more },
];
/** @type {(d: string, colour: string, width?: number) => Shape} */
export const flat = (d, colour, width = 4) => [
  "path",
  { d, fill: CRAYONS[colour] ?? colour, ...LINE, "stroke-width": width },
];
/**
 * A shape with a crayon texture. The texture is a pattern, because SVG filters are slow to paint.
 * @type {(d: string, colour: string, width?: number) => Shape}
 */
export const crayon = (d, colour, width = 4) =>
  group({}, flat(d, colour, 0), flat(d, "url(#numbersense-grain)", width));
/** @type {(x: number, y: number, r: number, colour: string, width?: number) => Shape} */
export const disc = (x, y, r, colour, width = 3) => [
  "circle",
  { cx: x, cy: y, r, fill: CRAYONS[colour] ?? colour, ...LINE, "stroke-width": width },
];
/** @type {(words: string | number, x: number, y: number, size: number, colour?: string) => Shape} */
export const label = (words, x, y, size, colour = INK) => [
  "text",
  { x, y: y + size * 0.35, "font-size": size, "font-weight": 700, "text-anchor": "middle", fill: colour },
  String(words),
];

/**
 * Places a square drawing, whose own side is `side`, at a mark's centre and scales it to the mark's size.
 * @type {(mark: { x: number, y: number, size: number }, drawing: Shape, side?: number) => Shape}
 */
export const fitted = ({ x, y, size }, drawing, side = 100) => at(x - size / 2, y - size / 2, size / side, drawing);
/**
 * A rectangle ruled into squares, such as a ten-frame or a rod of ten.
 * @param {{ x: number, y: number, across: number, down: number, side: number }} grid
 * @param {string} colour
 * @param {number} edgeWidth
 * @param {number} ruleWidth
 */
export function squares({ x, y, across, down, side }, colour, edgeWidth, ruleWidth = edgeWidth / 2) {
  const [width, height] = [across * side, down * side];
  const rules = [
    ...times(across - 1, (i) => `M${x + side * (i + 1)} ${y}v${height}`),
    ...times(down - 1, (i) => `M${x} ${y + side * (i + 1)}h${width}`),
  ];
  return group({}, flat(rectangle(x, y, width, height), colour, edgeWidth), line(rules.join(""), ruleWidth));
}

/** @type {(x: number, y: number, w: number, h?: number) => string} */
export const rectangle = (x, y, w, h = w) => `M${x} ${y}h${w}v${h}h${-w}Z`;
/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
/**
 * A box whose sides bow a little, as if drawn without a ruler.
 * @type {(x: number, y: number, w: number, h: number, r?: number) => string}
 */
export const block = (x, y, w, h, r = 6) =>
  `M${x + r} ${y}q${w / 2 - r} -1.5 ${w - 2 * r} .5q${r} 0 ${r} ${r}q1.5 ${h / 2 - r} -.5 ${h - 2 * r}q0 ${r} ${-r} ${r}` +
  `q${r - w / 2} 1 ${2 * r - w} -.5q${-r} 0 ${-r} ${-r}q-1 ${r - h / 2} .5 ${2 * r - h}q0 ${-r} ${r} ${-r}Z`;
/** @type {(x: number, y: number, r: number) => string} */
export const starShape = (x, y, r) =>
  `M${times(10, (i) => {
    const [reach, angle] = [i % 2 ? r * 0.5 : r, (i * Math.PI) / 5];
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  }).join("L")}Z`;

/** @type {Shape} */
export const GRAIN = [
  "defs",
  {},
  [
    "pattern",
    { id: "numbersense-grain", width: 34, height: 21, patternUnits: "userSpaceOnUse", patternTransform: "rotate(-28)" },
    line("M1 2h13M19 4h9M7 8h7M22 11h11M1 13h9M13 17h14M3 19h4", 1.1, "white", { opacity: 0.36 }),
  ],
];
