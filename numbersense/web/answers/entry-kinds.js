// How each way of entering an answer grows, and what it comes to. What is entered is a list, so rubbing out is alike.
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
  // Digits, where a leading zero gives way to the next.
  keypad: {
    put: (digits, digit, most) => [...(digits[0] ? digits : []), Number(digit)].slice(0, most),
    number: (digits) => Number(digits.join("")),
  },
  // The cells that are filled.
  counters: {
    put: (cells, _, most) => [
      ...cells,
      ...times(most, (i) => i)
        .filter((cell) => !cells.includes(cell))
        .slice(0, 1),
    ],
    number: (cells) => cells.length,
  },
  // Each block's worth.
  blocks: {
    put: (blocks, worth, most) => (piecesOf(blocks, worth) < most ? [...blocks, Number(worth)] : blocks),
    number: (blocks) => blocks.reduce((sum, worth) => sum + worth, 0),
  },
  // The ball's place.
  line: {
    put: (_, place, top) => [Math.max(0, Math.min(top, Math.round(Number(place))))],
    number: ([place]) => place,
  },
};

/** @param {unknown} shape one of art/entered.js, which leaves no gaps among its children */
const asTree = (shape) => /** @type {Tree} */ (shape);

/**
 * By `data-part`: the attributes to add, and the children.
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
