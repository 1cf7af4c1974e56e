// The ways to enter an answer. Each stores its input as a list of numbers, so rubbing out always removes the last.
/** @import { Attributes, ElementTree, Tree } from "../protocol.js" */
import { frameArt, pileArt, railArt, sampleArt } from "../art/entered.js";
import { times } from "../art/pen.js";

/**
 * @typedef {object} EntryKind
 * @property {(entered: number[], what: string, most: number) => number[]} put
 * @property {(entered: number[]) => number} number
 */

/** @type {(entered: number[], worth: unknown) => number} */
export const piecesOf = (entered, worth) => entered.filter((piece) => piece === Number(worth)).length;

/** @type {Record<string, EntryKind>} */
export const ENTRY_KINDS = {
  // The list holds the digits. A leading zero is replaced by the next digit.
  keypad: {
    put: (digits, digit, most) => [...(digits[0] ? digits : []), Number(digit)].slice(0, most),
    number: (digits) => Number(digits.join("")),
  },
  // The list holds the ten-frames' filled cells.
  counters: {
    put: (cells, _, most) => [
      ...cells,
      ...times(most, (i) => i)
        .filter((cell) => !cells.includes(cell))
        .slice(0, 1),
    ],
    number: (cells) => cells.length,
  },
  // The list holds the value of each block.
  blocks: {
    put: (blocks, worth, most) => (piecesOf(blocks, worth) < most ? [...blocks, Number(worth)] : blocks),
    number: (blocks) => blocks.reduce((sum, worth) => sum + worth, 0),
  },
  // The list holds only the ball's position.
  line: {
    put: (_, place, top) => [Math.max(0, Math.min(top, Math.round(Number(place))))],
    number: ([place]) => place,
  },
};

/** @param {unknown} shape a drawing from art/entered.js, whose children are never empty values */
const asTree = (shape) => /** @type {Tree} */ (shape);

/**
 * For each `data-part`, a function that returns the attributes to add to that element, and its children.
 * @type {Record<string, (given: Attributes, entered: number[]) => [Attributes, ...Tree[]]>}
 */
const ENTRY_PARTS = {
  slot: (_, digits) => [{ "data-digits": digits.length }, digits.join("") || "?"],
  sample: () => [{}, asTree(sampleArt())],
  frames: (given, cells) => [
    { "aria-label": `${given["aria-label"]} ${cells.map(() => given["data-each"]).join(", ")}` },
    ...times(Number(given["data-most"]) / 10, (i) => asTree(frameArt(10 * i, cells))),
  ],
  pile: (given, blocks) => {
    const count = piecesOf(blocks, given["data-worth"]);
    const name = String(given["data-says"]).split("|")[count];
    return [{ "aria-label": name }, asTree(pileArt(Number(given["data-worth"]), count))];
  },
  rail: (given, [ball]) => {
    const [top, marked] = [Number(given["data-most"]), Number(given["data-marked"])];
    const missed = "data-missed" in given ? Number(given["data-missed"]) : undefined;
    return [
      { "aria-valuenow": Math.round((100 * (ball ?? 0)) / top) },
      asTree(railArt({ top, marked, name: String(given["data-ball"]), ball, missed })),
    ];
  },
};

/**
 * @param {ElementTree} part
 * @param {number[]} entered
 * @returns {ElementTree}
 */
export function filledIn([tag, given], entered) {
  const [more, ...children] = ENTRY_PARTS[String(given["data-part"])](given, entered);
  return [tag, { ...given, ...more }, ...children];
}
