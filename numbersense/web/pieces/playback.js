// Plays a worked example on its mat: by the clock, or in step with the voice while that holds it.
/** @import { Mat } from "./mat.js" */

const BEAT_MS = 700;
// An example with few beats changes more at each, which needs time to be seen.
const LONG_BEAT_MS = 1300;
const FEW_BEATS = 3;
/** @type {WeakMap<Mat, { timer: number, ms: number }>} */
const playing = new WeakMap();
/** @type {WeakSet<Mat>} */
const held = new WeakSet();

/**
 * Starts the clock, unless it has already been started.
 * @param {Mat} mat
 */
export function autoplay(mat) {
  if (playing.has(mat)) return;
  const ms = mat.countsToCome().length > FEW_BEATS ? BEAT_MS : LONG_BEAT_MS;
  const timer = setInterval(() => {
    if (!mat.element.isConnected || !mat.hasBeatsLeft) clearInterval(timer);
    else if (!held.has(mat)) mat.beat();
  }, ms);
  playing.set(mat, { timer, ms });
}

/** @param {Mat} mat */
export const beatMs = (mat) => playing.get(mat)?.ms ?? BEAT_MS;

/** @param {Mat} mat */
export function startAgain(mat) {
  clearInterval(playing.get(mat)?.timer);
  playing.delete(mat);
  mat.startAgain();
  autoplay(mat);
}

/**
 * The numeral to say at each remaining beat. The list is empty if none of them is counted.
 * @param {Mat} mat
 */
export function numeralsToCome(mat) {
  const counts = mat.countsToCome();
  return counts.some(Boolean) ? counts : [];
}

/** @param {Mat} mat */
export function hold(mat) {
  held.add(mat);
}

/** @param {Mat} mat */
export function release(mat) {
  held.delete(mat);
}
