/** @import { Shape } from "./pen.js" */
import { FIGURES } from "../routines/figures.js";
import { characterArt } from "./character.js";
import { iconArt } from "./icons.js";
import { installingArt } from "./installing.js";
import { MAP_ART } from "./island.js";
import { backdropArt, pictureArt, pieceArt, shapesArt } from "./picture.js";
import { PIECES } from "./game-pieces.js";
import { gameArt } from "./menu.js";
import { sceneArt } from "./scenes.js";
import { SITE_ART } from "./sites.js";
import { soldierArt } from "./soldiers.js";
import { THINKING_ART } from "./thinking.js";

/**
 * Every drawing, by the name that Python uses for it. Each takes its own kind of details.
 * @type {Record<string, (details: never) => Shape>}
 */
export const DRAWINGS = {
  ...FIGURES,
  ...PIECES,
  ...MAP_ART,
  ...SITE_ART,
  ...THINKING_ART,
  character: characterArt,
  icon: iconArt,
  installing: installingArt,
  picture: pictureArt,
  backdrop: backdropArt,
  piece: pieceArt,
  scene: sceneArt,
  shapes: shapesArt,
  game: gameArt,
  soldier: soldierArt,
};
