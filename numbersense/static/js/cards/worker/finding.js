// From a picture to the cards in it. The library's own `detect` expects large, sharp markers and accepts near matches.
/** @import { CardPattern, Sighting } from "../types.js" */
import { CELLS, readCells } from "./cells.js";
import { fitToEdges, heldUp } from "./corners.js";

// Pictures take these in turn, so a card that one setting misses is soon seen by another.
const THRESHOLDS = [
  { radius: 7, darkerBy: 5 },
  { radius: 4, darkerBy: 3 },
  { radius: 12, darkerBy: 8 },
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

/** @param {CardPattern[]} cards */
function exactDetector(cards) {
  AR.DICTIONARIES.CARDS = { nBits: CELLS * CELLS, tau: 1, codeList: cards.map(({ pattern }) => pattern) };
  return new AR.Detector({ dictionaryName: "CARDS", maxHammingDistance: 0 });
}

/**
 * The rough corners of everything dark with four sides.
 * @param {AR.Detector} detector
 */
function findOutlines(detector) {
  const { grey, smooth, dark, traced } = scratch;
  const { radius, darkerBy } = THRESHOLDS[pictures++ % THRESHOLDS.length];
  CV.stackBoxBlur(grey, smooth, 1); // or the sensor's noise makes thousands of outlines
  CV.adaptiveThreshold(smooth, dark, radius, darkerBy);
  const outsides = CV.findContours(dark, traced).filter(({ hole }) => !hole);
  return detector.clockwiseCorners(detector.findCandidates(outsides, 4 * SHORTEST_EDGE, CORNER_SLACK, SHORTEST_EDGE));
}

/**
 * @param {AR.Detector} detector
 * @param {number[][]} cells as the camera sees them
 */
function identify(detector, cells) {
  for (let side = 0, turned = cells; side < 4; side++, turned = detector.rotate(turned)) {
    const found = detector.dictionary.find(turned);
    if (found) return { index: found.id, side };
  }
}

/**
 * @param {CV.Image} picture in colour
 * @param {CardPattern[]} cards
 * @returns {Sighting[]}
 */
export function findCards(picture, cards) {
  const { width, height } = picture;
  if (scratch.grey.width !== width || scratch.grey.height !== height) scratch = makeScratch(width, height);
  const grey = CV.grayscale(picture, scratch.grey);
  const detector = exactDetector(cards);
  const sightings = findOutlines(detector).flatMap((outline) => {
    const fitted = fitToEdges(grey, outline);
    const corners = fitted && heldUp(fitted);
    const cells = corners && readCells(grey, corners);
    const card = cells && identify(detector, cells);
    if (!card) return [];
    const [x, y] = [(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2];
    return [{ number: cards[card.index].number, side: card.side, x, y, size: CV.perimeter(corners) / 4 }];
  });
  return sightings.filter((sighting, n) => !sightings.slice(0, n).some((other) => isSameSighting(sighting, other)));
}

/**
 * Against a dark background the paper has an outline too, which is fitted to the same marker.
 * @param {Sighting} one
 * @param {Sighting} other
 */
function isSameSighting(one, other) {
  const isInOnePlace = Math.hypot(one.x - other.x, one.y - other.y) < one.size / 2;
  return isInOnePlace && one.number === other.number && one.side === other.side;
}
