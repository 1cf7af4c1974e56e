// A picture for each game, for children who cannot read its name.
/** @import { Shape, Theme } from "./pen.js" */
import { at, block, DARK, disc, flat, group, label, line, oval, svg, times } from "./pen.js";
import { ICONS } from "./icons.js";
import { dieFace, heartFace } from "./game-pieces.js";
import { soldierFigure } from "./soldiers.js";

const MORE = ["red", "yellow", "green", "blue", "purple", "orange"];

/** @type {Record<string, (theme: Theme) => Shape[]>} */
const GAME_PICTURES = {
  hearts: (theme) => [at(4, 2, 0.95, heartFace({ value: 3, theme })), at(88, 30, 0.64, dieFace(5))],
  quick: (theme) => [
    at(0, 22, 0.6, dieFace(6)),
    at(80, 10, 0.8, heartFace({ value: 4, theme })),
    at(38, 4, 0.9, ...ICONS.bolt()),
  ],
  coin: (theme) => [at(78, 14, 0.78, heartFace({ value: "", theme })), at(6, 6, 0.88, ...ICONS.heads())],
  tournament: (theme) =>
    [0, 112].map((x) => at(x, 46, 0.48, heartFace({ value: "", theme }))).concat([at(30, 0, 1, ...ICONS.trophy())]),
  "double-trouble": (theme) => [
    at(0, 2, 1, soldierFigure("general", 0, theme)),
    at(62, 4, 0.52, dieFace(4)),
    at(102, 46, 0.52, dieFace(4)),
  ],
  "paper-ball": (theme) => [at(10, 14, 0.62, ...ICONS.ball()), at(84, 2, 1, soldierFigure("infantry", 1, theme))],
  shields: (theme) => [at(2, 4, 0.92, ...ICONS.shield()), at(68, 6, 0.9, heartFace({ value: 8, theme }))],
  race: () => [
    ...[0, 1, 2].map((i) =>
      group({}, flat(block(4 + 40 * i, 62, 36, 34), i === 1 ? "mint" : "white"), label(i + 1, 22 + 40 * i, 79, 26)),
    ),
    line("M20 54Q32 22 48 46", 4, "#1560a8", { "stroke-dasharray": "2 8" }),
    at(40, 12, 0.46, ...ICONS.spring()),
    at(104, 4, 0.7, ...ICONS.finish()),
  ],
  wall: () => [at(4, 30, 0.5, dieFace(4)), at(56, 0, 1.05, ...ICONS.brick())],
  split: (theme) => [
    at(55, 0, 0.5, dieFace(5)),
    line("M58 44L44 52M102 44L116 52", 4),
    at(2, 38, 0.62, heartFace({ value: 2, theme })),
    at(96, 38, 0.62, heartFace({ value: 3, theme })),
  ],
  "big-hearts": (theme) => [at(30, -4, 1.08, heartFace({ value: 52, theme }))],
  "talk-dots": () => [
    flat(oval(46, 50, 42, 44), "#ffdedb", 0),
    line(oval(46, 50, 42, 44), 4, DARK.red),
    flat(oval(126, 50, 30, 42), "mint", 0),
    line(oval(126, 50, 30, 42), 4, DARK.green),
    ...[
      [28, 31],
      [64, 31],
      [46, 50],
      [28, 69],
      [64, 69],
      [118, 29],
      [137, 50],
      [118, 71],
    ].map(([x, y]) => disc(x, y, 10.5, "blue")),
  ],
  "talk-string": () =>
    ["8 + 2", "10 + 3", "8 + 5"].map((sum, i) =>
      at(
        8 + 22 * i,
        3 + 32 * i,
        1,
        flat(block(0, 0, 100, 30, 9), ["sky", "lilac", "yellow"][i], 3),
        label(sum, 50, 15, 24),
      ),
    ),
  "talk-true-or-false": () => [
    flat("M80 70l16 26h-32Z", "brown"),
    line("M8 68H152", 6),
    flat(block(8, 26, 62, 38), "sky", 3),
    label("5 + 2", 39, 45, 22),
    flat(block(104, 26, 42, 38), "rose", 3),
    label(7, 125, 45, 26),
    label("=", 87, 50, 28),
    label("?", 87, 22, 32, DARK.orange),
  ],
  "talk-count": () =>
    times(6, (i) =>
      at(
        8 + 49 * (i % 3),
        5 + 47 * Math.floor(i / 3),
        1,
        flat(block(0, 0, 45, 42, 9), i === 5 ? "yellow" : i % 3 === 1 ? "mint" : "white", 3),
        label(i === 5 ? "?" : 2 * i + 2, 22, 21, 26),
      ),
    ),
  more: () => times(6, (i) => flat(block(17 + 44 * (i % 3), 10 + 44 * Math.floor(i / 3), 38, 36, 9), MORE[i])),
};

/** @param {{ game: string, theme: Theme }} details */
export const gameArt = ({ game, theme }) => svg("0 0 160 100", "game", ...GAME_PICTURES[game](theme));
