// Parts that are earned, not chosen. Each file in treasures/ adds the one that it is named after.
/** @import { Layer, Part } from "./parts.js" */
import { flat } from "./pen.js";

/** @type {Record<string, Part>} */
export const TREASURES = {};

/**
 * @param {number} x
 * @param {number} y
 */
const sparkle = (x, y) => flat(`M${x} ${y - 9}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9Z`, "yellow", 1.5);

/**
 * Each comes in gold too.
 * @param {string} name
 * @param {{ layer: "behind" | "front", usualColour: string, draw: Layer }} treasure
 */
export function addTreasure(name, { layer, usualColour, draw }) {
  TREASURES[name] = { [layer]: () => draw(usualColour) };
  TREASURES[`gold-${name}`] = { [layer]: () => [...draw("yellow"), sparkle(150, 26), sparkle(48, 42)] };
}
