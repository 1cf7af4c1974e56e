// Reads a marker's cells, or refuses to: a wrong answer in a child's record is far worse than a missing one.

export const CELLS = 4;
export const ACROSS = CELLS + 2; // with the black border
const WITH_PAPER = ACROSS + 2;
const SAMPLES = 6; // across a cell. Only the middle two count, since blur mixes the rest with the neighbours.
const LEAST_CONTRAST = 14; // of 255
const MOST_BLACK = 0.36; // on a scale from the border's black to the paper's white
const LEAST_WHITE = 0.6;
const MOST_COVERED_PAPER = 6; // cells of the 28 around the marker, for fingers
const MOST_OFF_GRID = 0.28; // of a cell, for paper that curls
const USUAL_OFF_GRID = 0.09; // as a root mean square

const flatSize = WITH_PAPER * SAMPLES;
const flat = { width: flatSize, height: flatSize, data: new Uint8Array(flatSize * flatSize) };

/**
 * Fills `flat` with the marker and one ring of the paper around it.
 * @param {CV.Image} grey
 * @param {CV.Point[]} corners
 */
function flatten(grey, corners) {
  const m = CV.square2quad(corners);
  const place = (/** @type {number} */ u, /** @type {number} */ v) => {
    const depth = m[6] * u + m[7] * v + m[8];
    return { x: (m[0] * u + m[1] * v + m[2]) / depth, y: (m[3] * u + m[4] * v + m[5]) / depth };
  };
  // The library's warp takes its first sample one step in from the first corner, and its last one step past the last.
  const [near, far] = [(-1 - 0.5 / SAMPLES) / ACROSS, (ACROSS + 1 - 1.5 / SAMPLES) / ACROSS];
  CV.warp(grey, flat, [place(near, near), place(far, near), place(far, far), place(near, far)], flatSize);
}

/**
 * The mean brightness of a patch of `flat`. Its middle is counted in cells, and its size in samples.
 * @param {number} row
 * @param {number} column
 */
function patchAt(row, column, height = 2, width = 2) {
  const first = ((row + 0.5) * SAMPLES - height / 2) * flatSize + (column + 0.5) * SAMPLES - width / 2;
  let sum = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) sum += flat.data[first + y * flatSize + x];
  return sum / (height * width);
}

/**
 * Whether black meets white only where cells meet. A crossword on the wall can match a card at every cell's middle.
 * @param {number[][]} rows
 * @param {number} contrast
 */
function isOnGrid(rows, contrast) {
  const slips = [];
  for (let lane = 2; lane < 2 + CELLS; lane++) {
    for (let step = 1; step < ACROSS; step++) {
      const across = patchAt(lane, step + 0.5, 2, SAMPLES) - (rows[lane][step] + rows[lane][step + 1]) / 2;
      const down = patchAt(step + 0.5, lane, SAMPLES, 2) - (rows[step][lane] + rows[step + 1][lane]) / 2;
      slips.push(Math.abs(across) / contrast, Math.abs(down) / contrast);
    }
  }
  return Math.max(...slips) <= MOST_OFF_GRID && Math.hypot(...slips) / Math.sqrt(slips.length) <= USUAL_OFF_GRID;
}

/**
 * @param {number[][]} rows
 * @param {number} depth 0 for the outermost
 */
function ring(rows, depth) {
  const last = rows.length - 1;
  return rows.flatMap((row, y) => row.filter((_, x) => Math.min(x, y, last - x, last - y) === depth));
}

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * The pattern in rows, with 1 for white, if it has a whole border on clear paper and no cell is in doubt.
 * @param {CV.Image} grey
 * @param {CV.Point[]} corners clockwise from the top left
 */
export function readCells(grey, corners) {
  flatten(grey, corners);
  const places = [...Array(WITH_PAPER).keys()];
  const rows = places.map((row) => places.map((column) => patchAt(row, column)));
  const [paper, border] = [ring(rows, 0), ring(rows, 1)];
  const [white, black] = [median(paper), median(border)];
  const isBlack = (/** @type {number} */ value) => value <= black + MOST_BLACK * (white - black);
  const isWhite = (/** @type {number} */ value) => value >= black + LEAST_WHITE * (white - black);
  const pattern = rows.slice(2, -2).map((row) => row.slice(2, -2));
  const isClear =
    white - black >= LEAST_CONTRAST &&
    border.every(isBlack) &&
    paper.filter((value) => !isWhite(value)).length <= MOST_COVERED_PAPER &&
    pattern.flat().every((value) => isBlack(value) || isWhite(value)) &&
    isOnGrid(rows, white - black);
  return isClear ? pattern.map((row) => row.map((value) => Number(isWhite(value)))) : undefined;
}
