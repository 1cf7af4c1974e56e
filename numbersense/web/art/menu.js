// A picture for each game, for children who cannot read its name.
/** @import { Shape, Theme } from "./pen.js" */
import { at, svg } from "./pen.js";
import { ICONS } from "./icons.js";
import { dieFace, heartFace } from "./game-pieces.js";
import { soldierFigure } from "./soldiers.js";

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
};

/** @param {{ game: string, theme: Theme }} details */
export const gameArt = ({ game, theme }) => svg("0 0 160 100", "game", ...GAME_PICTURES[game](theme));
