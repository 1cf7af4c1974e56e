// The number sentence that follows a mat's pieces. pieces/mat.py says how it is written down.
/** @import { Track } from "./track.js" */
/** @import { Trays } from "./trays.js" */
/** @import { MatDetails } from "./types.js" */

const MOST_JUMPS = 8; // more than this many are added up into one

/**
 * @param {Trays | Track} model
 * @param {string} amount such as "left+right" or "gone-5"
 */
export function amountOn(model, amount) {
  const terms = [...amount.matchAll(/([+-]?)([\w.]+)/g)];
  return terms.reduce(
    (sum, [, sign, name]) => sum + Number(`${sign}${/^\d/.test(name) ? name : model.value(name)}`),
    0,
  );
}

/** @param {number[]} terms */
const total = (terms) => terms.reduce((sum, term) => sum + term, 0);

/**
 * A zero is left out, unless it is one of the question's own numbers.
 * @param {Trays | Track} model
 * @param {string} side
 */
function termsOf(model, side) {
  const terms = side.split(" ").flatMap((amount) => {
    if (amount !== "jumps" || !("jumps" in model))
      return amountOn(model, amount) || (/^-?0$/.test(amount) ? Number(amount) : []);
    const jumps = side === "jumps" && model.jumps[0] < 0 ? model.jumps.map((jump) => -jump) : model.jumps;
    return jumps.length > MOST_JUMPS ? total(jumps) : jumps;
  });
  return terms.length ? terms : [0];
}

/** @param {number[]} terms */
const written = ([first, ...rest]) =>
  [
    first < 0 ? `−${-first}` : first,
    ...rest.map((term) => `${term < 0 || Object.is(term, -0) ? "−" : "+"} ${Math.abs(term)}`),
  ].join(" ");

/**
 * The sentence's sides, and the sign between them. A secret one leaves out any side that would give the answer.
 * @param {Trays | Track} model
 * @param {Pick<MatDetails, "sentence" | "compares" | "mode">} details
 * @param {boolean} isSecret
 */
export function sentenceFor(model, { sentence, compares, mode }, isSecret) {
  const sides = sentence.map((side) => termsOf(model, side));
  if (compares) {
    const lean = Math.sign(total(sides[1]) - total(sides[0]));
    return { sides: sides.map(written), sign: isSecret ? "?" : [">", "=", "<"][lean + 1], lean: isSecret ? 0 : lean };
  }
  const shown = isSecret
    ? [
        ...sides
          .slice(0, -1)
          .filter((terms) => terms.length > 1)
          .map(written),
        "?",
      ]
    : sides.map(written);
  const last = shown.at(-1);
  // Only the first side can be a lone number that is also the last, as in 8 = 5 + 3.
  const kept = shown.filter((side, i) => shown.indexOf(side) === i && (side !== last || !i));
  const whole = last === undefined || kept.includes(last) ? kept : [...kept, last];
  // In a hint that has not begun, a lone number would look like the answer.
  const isIdle = "jumps" in model || (mode === "guided" && sentence.length > 1) || ["?", "0"].includes(whole[0]);
  return { sides: whole.length === 1 && isIdle ? [] : whole, sign: "=", lean: 0 };
}
