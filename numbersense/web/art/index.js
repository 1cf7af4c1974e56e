/** @import { Shape } from "./pen.js" */
import { characterArt } from "./character.js";
import { pileArt } from "./entered.js";
import { iconArt } from "./icons.js";
import { installingArt } from "./installing.js";
import { MAP_ART } from "./island.js";
import { pictureArt } from "./picture.js";
import { PIECES } from "./pieces.js";
import { gameArt } from "./menu.js";
import { soldierArt } from "./soldiers.js";

/**
 * Every drawing, by the name that Python uses for it. Each takes its own kind of details.
 * @type {Record<string, (details: never) => Shape>}
 */
export const DRAWINGS = {
  ...PIECES,
  ...MAP_ART,
  character: characterArt,
  icon: iconArt,
  installing: installingArt,
  picture: pictureArt,
  pile: (/** @type {{ worth: number, count: number }} */ { worth, count }) => pileArt(worth, count),
  game: gameArt,
  soldier: soldierArt,
};
