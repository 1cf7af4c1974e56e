// Finds the cards in a picture. js-aruco2's `detect` is not used: it needs large markers, and accepts near matches.
/** @import { Sighting } from "../types.js" */
import { AR } from "js-aruco2/src/aruco.js";
import { CV } from "js-aruco2/src/cv.js";
import { readCells } from "./cells.js";
import { fitToEdges, heldUp } from "./corners.js";

// Successive pictures use these settings in turn, so a card that one setting misses is soon found by another.
const THRESHOLDS = [
  { radius: 7, darkerBy: 5 },
  { radius: 4, darkerBy: 3 },
  { radius: 3, darkerBy: 2 },
];
const SHORTEST_EDGE = 12; // pixels
const CORNER_SLACK = 0.05; // of an outline's length

let pictures = 0;
let scratch = makeScratch(0, 0);

/**
 * @param {number} width
 * @param {number} height
 */
function makeScratch(width, height) {
  const image = () => ({ width, height, data: new Uint8Array(width * height) });
  return { grey: image(), smooth: image(), dark: image(), traced: new Int32Array((width + 2) * (height + 2)) };
}

/** The rough corners of everything dark with four sides. */
function findOutlines() {
  const detector = new AR.Detector();
  const { grey, smooth, dark, traced } = scratch;
  const { radius, darkerBy } = THRESHOLDS[pictures++ % THRESHOLDS.length];
  CV.stackBoxBlur(grey, smooth, 1); // otherwise the sensor's noise makes thousands of outlines
  CV.adaptiveThreshold(smooth, dark, radius, darkerBy);
  const outsides = CV.findContours(dark, traced).filter(({ hole }) => !hole);
  return detector.clockwiseCorners(detector.findCandidates(outsides, 4 * SHORTEST_EDGE, CORNER_SLACK, SHORTEST_EDGE));
}

/**
 * A marker's width in cells, including its border. As in core/cards.py, only older cards' patterns fit in 16 bits.
 * @param {number} pattern
 */
const cellsAcross = (pattern) => (pattern > 0xffff ? 7 : 6);

/**
 * Rotates the cells a quarter turn clockwise.
 * @param {number[][]} cells
 */
const quarterTurned = (cells) => cells.map((_, column) => cells.map((row) => row[column]).reverse());

/**
 * @param {number[][]} cells as the camera sees them
 * @param {number[]} patterns
 */
function identify(cells, patterns) {
  for (let side = 0, turned = cells; side < 4; side++, turned = quarterTurned(turned)) {
    const pattern = Number.parseInt(turned.flat().join(""), 2);
    if (patterns.includes(pattern) && cellsAcross(pattern) === cells.length + 2) return { pattern, side };
  }
}

/**
 * @param {CV.Image} grey
 * @param {CV.Point[]} outline
 * @param {number} across
 * @param {number[]} patterns
 * @returns {Sighting | undefined}
 */
function sight(grey, outline, across, patterns) {
  const fitted = fitToEdges(grey, outline, across);
  const corners = fitted && heldUp(fitted);
  const cells = corners && readCells(grey, corners, across);
  const card = cells && identify(cells, patterns);
  if (!card) return undefined;
  const [x, y] = [(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2];
  return { ...card, x, y, size: CV.perimeter(corners) / 4 };
}

/**
 * @param {CV.Image} picture in colour
 * @param {number[]} patterns
 */
export function findCards(picture, patterns) {
  const { width, height } = picture;
  if (scratch.grey.width !== width || scratch.grey.height !== height) scratch = makeScratch(width, height);
  const grey = CV.grayscale(picture, scratch.grey);
  const grids = [...new Set(patterns.map(cellsAcross))];
  const sightings = findOutlines().flatMap((outline) =>
    grids.flatMap((across) => sight(grey, outline, across, patterns) ?? []),
  );
  return sightings.filter((sighting, n) => !sightings.slice(0, n).some((other) => isSameSighting(sighting, other)));
}

/**
 * Against a dark background the paper has an outline too, which is fitted to the same marker.
 * @param {Sighting} one
 * @param {Sighting} other
 */
function isSameSighting(one, other) {
  const isInOnePlace = Math.hypot(one.x - other.x, one.y - other.y) < one.size / 2;
  return isInOnePlace && one.pattern === other.pattern && one.side === other.side;
}
