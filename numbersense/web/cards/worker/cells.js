// Reads a marker's cells, or refuses to: a wrong answer in a child's record is far worse than a missing one.
import { CV } from "js-aruco2/src/cv.js";

const SAMPLES = 6; // per cell and axis. Only the middle two are used, because the rest are blurred.
const LEAST_CONTRAST = 14; // of 255
const MOST_BLACK = 0.36; // on a scale from the border's black to the paper's white
const LEAST_WHITE = 0.6;
const SHARPENING = 0.25; // of a cell's difference from each neighbour
const MOST_COVERED_PAPER = 6; // cells of the surrounding paper that fingers may cover
const MOST_OFF_GRID = 0.047; // of the marker's width, for paper that curls
const USUAL_OFF_GRID = 0.015; // as a root mean square

/**
 * The marker seen square on, with one ring of the paper around it.
 * @param {CV.Image} grey
 * @param {CV.Point[]} corners
 * @param {number} across in cells, with the black border
 */
function flatten(grey, corners, across) {
  const size = (across + 2) * SAMPLES;
  const flat = { width: size, height: size, data: new Uint8Array(size * size) };
  const m = CV.square2quad(corners);
  const place = (/** @type {number} */ u, /** @type {number} */ v) => {
    const depth = m[6] * u + m[7] * v + m[8];
    return { x: (m[0] * u + m[1] * v + m[2]) / depth, y: (m[3] * u + m[4] * v + m[5]) / depth };
  };
  // The library's warp takes its first sample one step in from the first corner, and its last one step past the last.
  const [near, far] = [(-1 - 0.5 / SAMPLES) / across, (across + 1 - 1.5 / SAMPLES) / across];
  return CV.warp(grey, flat, [place(near, near), place(far, near), place(far, far), place(near, far)], size);
}

/**
 * The mean brightness of a patch. Its position is given in cells, and its size in samples.
 * @param {CV.Image} flat
 * @param {number} row
 * @param {number} column
 */
function patchAt(flat, row, column, height = 2, width = 2) {
  const first = ((row + 0.5) * SAMPLES - height / 2) * flat.width + (column + 0.5) * SAMPLES - width / 2;
  let sum = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) sum += flat.data[first + y * flat.width + x];
  return sum / (height * width);
}

/**
 * Whether black meets white only where cells meet. A crossword on the wall can match a card at every cell's middle.
 * @param {CV.Image} flat
 * @param {number[][]} rows
 * @param {number} contrast
 */
function isOnGrid(flat, rows, contrast) {
  const [errors, across] = [/** @type {number[]} */ ([]), rows.length - 2];
  for (let lane = 2; lane < across; lane++) {
    for (let step = 1; step < across; step++) {
      const along = patchAt(flat, lane, step + 0.5, 2, SAMPLES) - (rows[lane][step] + rows[lane][step + 1]) / 2;
      const down = patchAt(flat, step + 0.5, lane, SAMPLES, 2) - (rows[step][lane] + rows[step + 1][lane]) / 2;
      errors.push(Math.abs(along) / contrast / across, Math.abs(down) / contrast / across);
    }
  }
  return Math.max(...errors) <= MOST_OFF_GRID && Math.hypot(...errors) / Math.sqrt(errors.length) <= USUAL_OFF_GRID;
}

/**
 * @param {number[][]} rows
 * @param {number} depth 0 for the outermost
 */
function ring(rows, depth) {
  const last = rows.length - 1;
  return rows.flatMap((row, y) => row.filter((_, x) => Math.min(x, y, last - x, last - y) === depth));
}

/**
 * Blur mixes each of the marker's cells with its neighbours, and this takes some of that out again.
 * @param {number[][]} rows including the ring of paper, which the result leaves out
 */
function sharpened(rows) {
  return rows.slice(1, -1).map((row, y) =>
    row.slice(1, -1).map((value, x) => {
      const neighbours = rows[y][x + 1] + rows[y + 2][x + 1] + row[x] + row[x + 2];
      return value + SHARPENING * (4 * value - neighbours);
    }),
  );
}

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * Returns the pattern in rows, with 1 for white. Returns nothing unless the border, paper and every cell are clear.
 * @param {CV.Image} grey
 * @param {CV.Point[]} corners clockwise from the top left
 * @param {number} across in cells, with the black border
 */
export function readCells(grey, corners, across) {
  const flat = flatten(grey, corners, across);
  const places = [...Array(across + 2).keys()];
  const rows = places.map((row) => places.map((column) => patchAt(flat, row, column)));
  const [paper, marker] = [ring(rows, 0), sharpened(rows)];
  const [white, black] = [median(paper), median(ring(rows, 1))];
  const isBlack = (/** @type {number} */ value) => value <= black + MOST_BLACK * (white - black);
  const isWhite = (/** @type {number} */ value) => value >= black + LEAST_WHITE * (white - black);
  const pattern = marker.slice(1, -1).map((row) => row.slice(1, -1));
  const isClear =
    white - black >= LEAST_CONTRAST &&
    ring(marker, 0).every(isBlack) &&
    paper.filter((value) => !isWhite(value)).length <= MOST_COVERED_PAPER &&
    pattern.flat().every((value) => isBlack(value) || isWhite(value)) &&
    isOnGrid(flat, rows, white - black);
  return isClear ? pattern.map((row) => row.map((value) => Number(isWhite(value)))) : undefined;
}
