// The faces of dice with more than six dots, on a 100 by 100 square: ten-frames, or rods of ten and ones.
/** @import { Shape } from "./pen.js" */
import { at, DARK, disc, label, squares, times } from "./pen.js";

/** @typedef {{ width: number, height: number, parts: Shape[] }} Amount */

const UNIT = 10; // the side of a frame's cell, and of a block

/** @type {(x: number, y: number, across: number, down: number, colour: string, ink: number) => Shape} */
const grid = (x, y, across, down, colour, ink) => squares({ x, y, across, down, side: UNIT }, colour, ink);

/**
 * A full ten and the ones beyond it differ in colour, so that 17 reads as ten and seven.
 * @param {number} value
 * @returns {Amount}
 */
function inFrames(value) {
  const [frames, pitch] = [value > 10 ? 2 : 1, 2.3 * UNIT];
  const counters = times(value, (i) => {
    const [frame, row] = [Math.floor(i / 10), Math.floor((i % 10) / 5)];
    return disc(UNIT * ((i % 5) + 0.5), pitch * frame + UNIT * (row + 0.5), 3.8, frame ? DARK.red : DARK.blue, 0);
  });
  const parts = [...times(frames, (i) => grid(0, pitch * i, 5, 2, "white", 1.1)), ...counters];
  return { width: 5 * UNIT, height: pitch * (frames - 1) + 2 * UNIT, parts };
}

/**
 * Rods stand in fives, and so do the ones, so that neither has to be counted singly. Five ones are half a rod tall.
 * @param {number} value
 * @returns {Amount}
 */
function inBlocks(value) {
  const [tens, ones, pitch, gap] = [Math.floor(value / 10), value % 10, 1.5 * UNIT, 0.6 * UNIT];
  if (!tens) {
    const row = times(ones, (i) => grid(pitch * (i % 5), i < 5 ? 0 : pitch, 1, 1, "yellow", 2));
    return { width: pitch * (Math.min(ones || 1, 5) - 1) + UNIT, height: ones > 5 ? pitch + UNIT : UNIT, parts: row };
  }
  const rodAt = (/** @type {number} */ i) => pitch * i + (i >= 5 ? gap : 0);
  const onesAt = rodAt(tens - 1) + pitch + gap;
  const height = 10 * UNIT;
  const parts = [
    ...times(tens, (i) => grid(rodAt(i), 0, 1, 10, "blue", 2)),
    ...times(ones, (i) => grid(onesAt + (i >= 5 ? pitch : 0), height - UNIT * (1 + (i % 5)), 1, 1, "yellow", 2)),
  ];
  const last = ones ? onesAt + (ones > 5 ? pitch : 0) : rodAt(tens - 1);
  return { width: last + UNIT, height, parts };
}

/** @type {(amount: Amount, y: number, room: number) => Shape} */
function centred({ width, height, parts }, y, room) {
  const scale = Math.min(74 / width, room / height, 1.6);
  return at(50 - (width * scale) / 2, y - (height * scale) / 2, scale, ...parts);
}

/**
 * @param {number} value
 * @param {"frames" | "blocks"} look
 * @param {boolean} [bare] without its numeral
 */
export function amountOnDie(value, look, bare) {
  const amount = look === "frames" ? inFrames(value) : inBlocks(value);
  if (bare) return [centred(amount, 50, 72)];
  return amount.height < 3 * UNIT
    ? [label(value, 50, 31, 48), centred(amount, 70, 30)]
    : [label(value, 50, 24, 37), centred(amount, 65, 48)];
}
