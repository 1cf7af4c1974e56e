// The child's map, the homes that grow on it, and the egg.
/** @import { Shape } from "./pen.js" */
import { block, crayon, disc, flat, group, line, mirrored, oval, starShape, svg, times } from "./pen.js";

const ROOFS = ["red", "blue", "orange", "purple", "pink", "yellow", "green"];

/** @type {(x: number, y: number, w: number, h: number) => Shape} */
const doorway = (x, y, w, h) =>
  flat(`M${x - w / 2} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y}Z`, "brown", 2.5);
/** @type {(x: number, y: number) => Shape} */
const pane = (x, y) => flat(block(x - 5, y - 5, 10, 10, 2), "yellow", 2.2);
/** @type {(x: number, y: number, colour: string) => Shape} */
const pennant = (x, y, colour) =>
  group({}, line(`M${x} ${y}v-15`, 2.5), flat(`M${x} ${y - 16}l15 5l-15 5Z`, colour, 2.2));
/** @type {(x: number, top: number, w: number, colour: string) => Shape} */
const turret = (x, top, w, colour) =>
  group(
    {},
    crayon(`M${x - w / 2} 92V${top}h${w}V92Z`, "grey", 3),
    crayon(`M${x - w / 2 - 4} ${top}L${x} ${top - w}L${x + w / 2 + 4} ${top}Z`, colour, 3),
  );

/** @type {((colour: string) => Shape[])[]} A cloud, a tent, a hut, a house, a tower and a castle. */
const DWELLINGS = [
  () => [
    group(
      { opacity: 0.85 },
      line("M24 90a15 15 0 0 1-1-30a19 19 0 0 1 35-11a15 15 0 0 1 22 13a14 14 0 0 1-3 28Z", 2.5, "#8fa9bb", {
        fill: "#fff",
      }),
    ),
  ],
  (colour) => [
    crayon("M18 92L50 48L82 92Z", colour, 3),
    flat("M40 92L50 66L60 92Z", "black", 2),
    line("M45 41L55 55M55 41L45 55", 3),
  ],
  (colour) => [
    crayon("M27 92V62H73V92Z", "#f3d9a4", 3),
    crayon("M18 64Q38 56 50 34Q62 56 82 64Z", colour, 3),
    doorway(50, 92, 15, 21),
  ],
  (colour) => [
    flat("M66 24h10v22h-10Z", "brown", 2.5),
    crayon("M18 92V52H82V92Z", "white", 3),
    crayon("M9 54L50 20L91 54Z", colour, 3),
    doorway(50, 92, 16, 26),
    mirrored(100, pane(30, 68)),
  ],
  (colour) => [
    crayon("M50 92V64H88V92Z", "white", 3),
    crayon("M50 66V50H82L94 66Z", colour, 3),
    pennant(36, 18, "yellow"),
    turret(36, 44, 30, colour),
    doorway(36, 92, 14, 22),
    pane(36, 56),
    pane(70, 78),
  ],
  (colour) => [
    pennant(50, 16, "yellow"),
    turret(50, 36, 24, colour),
    crayon("M20 92V54h10v7h8v-7h8v7h8v-7h8v7h8v-7h10V92Z", "white", 3),
    mirrored(100, turret(15, 46, 20, colour), pane(15, 60)),
    doorway(50, 92, 20, 25),
    flat(starShape(50, 45, 7), "yellow", 1.5),
  ],
];

const SHELL_TOP = "M18 62C18 34 34 8 50 8S82 34 82 62";
const SHELL_BOTTOM = "C82 83 68 94 50 94S18 83 18 62Z";
const CRACKS = ["M46 9l6 13l-9 8l8 10", "M19 56l13-8l9 11l10-12l10 12l9-10l11 7"];
const STRAW = "M4 80Q50 100 96 80Q90 108 50 108T4 80Z";

export const MAP_ART = {
  /** @returns {Shape} */
  island: () => [
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", class: "art-island", "aria-hidden": "true" },
    flat("M3 10Q8 0 30 2T70 1T98 12Q101 40 98 62T94 94Q76 100 50 98T6 95Q0 80 2 52T3 10Z", "#f7e3ab", 0),
    flat("M5 11Q10 3 30 5T70 4T96 13Q99 40 96 60T92 84Q76 88 50 86T7 85Q2 76 4 52T5 11Z", "#cdebb4", 0),
    line("M14 78H84Q97 68 84 58H16Q3 48 16 38H84Q97 28 84 18H14", 4, "#f0d9a0"),
  ],
  /** @param {{ size: number, number: number }} details */
  dwelling: ({ size, number }) => svg("0 0 100 96", "dwelling", ...DWELLINGS[size](ROOFS[number % ROOFS.length])),
  /** @param {{ cracks?: number, number: number, isOpen?: boolean }} details */
  egg: ({ cracks = 0, number, isOpen }) => {
    const spots = [oval(37, 74, 7), oval(66, 72, 6), ...(isOpen ? [] : [oval(63, 33, 6), oval(34, 40, 5)])];
    return svg(
      "0 0 100 112",
      "egg",
      group(
        { class: "shell" },
        crayon(
          isOpen ? `M18 62l11 8l10-9l11 10l11-10l10 9l11-8${SHELL_BOTTOM}` : SHELL_TOP + SHELL_BOTTOM,
          "#fffaf0",
          3,
        ),
        ...spots.map((spot) => flat(spot, ROOFS[number % ROOFS.length], 0)),
        ...CRACKS.slice(0, cracks).map((crack) => line(crack, 3)),
      ),
      crayon(STRAW, "brown", 3),
      line("M16 92l16 7M40 96l18 5M64 99l18-8", 2, "#7a5230"),
    );
  },
};

/** @type {Record<string, () => Shape[]>} */
export const DAY_ICONS = {
  sun: () => [
    ...times(8, (i) => line("M50 5V16", 7, "#dd9a00", { transform: `rotate(${i * 45} 50 50)` })),
    crayon(oval(50, 50, 27), "yellow"),
    mirrored(100, disc(41, 45, 3.2, "black", 0)),
    line("M39 56q11 11 22 0", 3.5),
  ],
  bulb: () => [
    crayon("M38 72C38 58 22 54 22 36a28 28 0 0 1 56 0C78 54 62 58 62 72Z", "yellow"),
    flat(block(37, 72, 26, 20, 6), "grey"),
    line("M46 70V48l-7-8M54 70V48l7-8", 3),
  ],
  die: () => [
    flat(block(10, 10, 80, 80, 16), "white"),
    ...times(3, (i) => disc(30 + 20 * i, 70 - 20 * i, 8, "black", 0)),
  ],
  egg: () => [
    crayon(SHELL_TOP + SHELL_BOTTOM, "#fffaf0"),
    flat(oval(40, 70, 8), "red", 0),
    flat(oval(60, 40, 7), "red", 0),
  ],
  lens: () => [line("M62 62L90 90", 14, "brown"), disc(40, 40, 33, "ice", 7), flat(starShape(40, 42, 20), "yellow", 3)],
  shrug: () => [
    disc(50, 50, 45, "purple", 5),
    line("M35 38a15 15 0 1 1 22 13q-7 4-7 11", 9, "white"),
    disc(50, 77, 6, "white", 0),
  ],
  wave: () => [
    flat(
      "M30 56L22 26q-1-8 7-8q4 0 6 6l6 20l-1-30q0-8 7-8t7 8l1 29l7-24q2-7 8-5t4 9l-5 33l9-10q6-5 10-1t0 10L72 82q-8 12-22 12q-18 0-22-20L16 48q-2-8 4-9q5-1 7 6Z",
      "white",
    ),
    line("M6 30q1-12 9-20M94 34q0-10-6-18", 4),
  ],
};
