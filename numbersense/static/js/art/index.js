import { characterArt } from "./character.js";
import { iconArt } from "./icons.js";
import { pictureArt } from "./picture.js";
import { PIECES } from "./pieces.js";

export const DRAWINGS = { ...PIECES, character: characterArt, icon: iconArt, picture: pictureArt };
