// Toy soldiers, or skittles, on an 80 by 100 card with their score.
/** @import { Shape, Theme } from "./pen.js" */
import { at, block, disc, flat, group, label, line, oval, starShape, svg } from "./pen.js";

const OUTLINE = 2.5;
/** @type {Record<string, () => Shape[]>} */
const HATS = {
  shako: () => [flat(block(26, 4, 20, 17, 4), "black", OUTLINE)],
  plume: () => [
    flat(oval(36, 5, 4, 7), "white", 2),
    flat(block(26, 9, 20, 12, 3), "black", OUTLINE),
    line("M27 18h18", 2.5, "yellow"),
  ],
  cap: () => [flat("M25 21q0-13 11-13t11 13Z", "green", OUTLINE)],
  cocked: () => [flat("M14 21Q36-8 58 21Z", "black", OUTLINE), flat(starShape(36, 13, 6), "yellow", 0)],
};
/** @type {Record<string, () => Shape[]>} */
const KIT = {
  rifle: () => [line("M17 66V22", 4.5, "brown"), line("M17 22V10", 2)],
  cannon: () => [line("M4 58L26 70", 11), disc(20, 80, 11, "brown", OUTLINE), line("M20 70v20M10 80h20", 2)],
  sabre: () => [
    line("M19 52Q8 34 12 16", 4.5),
    line("M19 50Q8 34 12 17", 2, "white"),
    line("M13 52l10-4", 3, "#dd9a00"),
  ],
  drum: () => [flat(block(12, 54, 24, 18, 4), "yellow", OUTLINE), line("M14 57l5 12l5-12l5 12l5-12M12 42l9 11", 1.8)],
  stripes: () => [line("M28 46l8 6l8-6M28 54l8 6l8-6", 3.2, "yellow")],
  flag: () => [line("M20 88V4", 3), flat("M20 4H0l5 10l-5 10h20Z", "yellow", OUTLINE)],
  trumpet: () => [flat("M32 31L10 29L2 22V40L10 34Z", "yellow", 2)],
  letter: () => [flat("M4 26h20v14H4Z", "white", 2), line("M4 26l10 8l10-8", 1.6)],
  medal: () => [line("M26 42L46 64", 4, "yellow"), flat(starShape(18, 44, 10), "yellow", 2)],
};
/** @type {Record<string, [hat: string, kit: string[], mounted?: boolean]>} */
const KINDS = {
  infantry: ["shako", ["rifle"]],
  artillery: ["cap", ["cannon"]],
  cavalry: ["shako", [], true],
  officer: ["plume", ["sabre"]],
  "artillery-officer": ["plume", ["cannon"]],
  musician: ["shako", ["drum"]],
  sergeant: ["shako", ["stripes"]],
  flag: ["shako", ["flag"]],
  "cavalry-officer": ["plume", ["sabre"], true],
  "cavalry-musician": ["shako", ["trumpet"], true],
  "aide-de-camp": ["cap", ["letter"], true],
  general: ["cocked", ["medal"]],
};
/** @type {typeof HATS} */
const GENTLE_HATS = {
  ...HATS,
  shako: () => [],
  cap: () => [],
  cocked: () => [flat("M25 21V6l6 6l5-9l5 9l6-6v15Z", "yellow", OUTLINE)],
};
/** @type {typeof KIT} */
const GENTLE_KIT = {
  ...KIT,
  rifle: () => [],
  sabre: () => [],
  cannon: () => [disc(30, 66, 4, "white", 0), disc(40, 78, 4, "white", 0)],
};

const horse = () => [
  line("M18 76v18M28 76v18M48 76v18", 5, "brown"),
  flat(oval(36, 70, 23, 11), "brown", OUTLINE),
  flat("M22 66L15 44L2 54l2 7l8-2l3 14Z", "brown", OUTLINE),
  disc(11, 52, 1.6, "black", 0),
];
const face = () => [
  disc(36, 28, 10, "#ffe0c2", OUTLINE),
  disc(32, 27, 1.5, "black", 0),
  disc(40, 27, 1.5, "black", 0),
  line("M32 32q4 3 8 0", 1.5),
];

/**
 * @param {string} kind
 * @param {number} side
 * @param {Theme} theme
 */
export function soldierFigure(kind, side, theme) {
  const [hat, kit, mounted] = KINDS[kind];
  const coat = side ? "red" : "blue";
  const gentle = theme === "gentle";
  const body = gentle
    ? [
        flat("M30 36Q32 46 24 58Q16 76 27 94H45Q56 76 48 58Q40 46 42 36Z", coat, OUTLINE),
        ...(mounted ? horse().slice(2) : []),
      ]
    : [
        ...(mounted ? horse() : [line("M30 66v26h-3M42 66v26h3", 7)]),
        flat(block(24, 38, 24, 30, 6), coat, OUTLINE),
        line("M26 62h20", 2.5, "white"),
      ];
  const hats = gentle ? GENTLE_HATS : HATS;
  const kits = gentle ? GENTLE_KIT : KIT;
  return group({}, ...body, ...face(), ...hats[hat](), ...kit.flatMap((item) => kits[item]()));
}

/** @param {{ kind: string, score?: number | null, side: number, theme: Theme }} details */
export const soldierArt = ({ kind, score, side, theme }) =>
  svg(
    "0 0 80 100",
    "soldier",
    at(score ? -3 : 4, 0, 1, soldierFigure(kind, side, theme)),
    score && group({}, disc(61, 81, 17, "white", OUTLINE), label(score, 61, 81, 32)),
  );
