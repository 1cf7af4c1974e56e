// The island's land and sea, its egg, and Today's icons.
/** @import { Shape } from "./pen.js" */
import { block, crayon, disc, flat, group, line, mirrored, oval, starShape, svg, times } from "./pen.js";

export const ROOFS = ["red", "blue", "orange", "purple", "pink", "yellow", "green"];

const SEAS = ["#8fd0f5", "#7fdcd8", "#a3c0f7", "#b3e6f7", "#6fb8ea"];
const BOATS = [
  [5, 95],
  [95, 9],
  [95, 95],
  [5, 9],
  [24, 99],
  [76, 99],
];

const SHELL_TOP = "M18 62C18 34 34 8 50 8S82 34 82 62";
const SHELL_BOTTOM = "C82 83 68 94 50 94S18 83 18 62Z";
const CRACKS = ["M46 9l6 13l-9 8l8 10", "M19 56l13-8l9 11l10-12l10 12l9-10l11 7"];
const STRAW = "M4 80Q50 100 96 80Q90 108 50 108T4 80Z";

export const MAP_ART = {
  /** @param {{ weather: number, boats: number }} details */
  island: ({ weather, boats }) => {
    /** @type {Shape} The land stretches to its box, and the boats keep their shape. */
    const land = [
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      flat("M0 0H100V100H0Z", SEAS[weather % SEAS.length], 0),
      flat("M12 10Q30 2 52 6T90 12Q100 22 98 52T88 92Q70 99 48 96T10 91Q0 78 2 50T12 10Z", "#f7e3ab", 0),
      flat("M14 14Q30 7 52 10T88 16Q97 26 95 52T85 86Q70 91 48 88T13 85Q3 76 5 50T14 14Z", "#c4e8a8", 0),
      flat("M20 30Q34 20 44 32T30 48T20 30ZM60 58Q76 48 86 62T70 78T60 58Z", "#b4e096", 0),
    ];
    const boat = [flat("M-15 0H15L8 9H-8Z", "white", 1.5), flat("M-7 0L0-15L7 0Z", "white", 1.5)];
    /** @type {(at: number[]) => Shape} */
    const sailing = ([x, y]) => ["svg", { x: `${x}%`, y: `${y - 3}%`, overflow: "visible" }, ...boat];
    return /** @type {Shape} */ ([
      "svg",
      { class: "art-island", "aria-hidden": "true" },
      land,
      ...BOATS.slice(0, boats).map(sailing),
    ]);
  },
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
  spade: () => [
    line("M78 12L46 56", 9, "brown"),
    line("M68 6L90 22", 9, "brown"),
    crayon("M32 40L66 64Q48 96 12 94Q6 64 32 40Z", "green"),
  ],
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
