// Decides when sightings of a card amount to an answer. A card that goes out of view keeps its answer.
/** @import { Sighting } from "./types.js" */

const SIGHTINGS_TO_READ = 2;
const SIGHTINGS_TO_CHANGE = 4;
const HOLD_TO_CHANGE_MS = 1000;
const MOST_LOOKS_BETWEEN_SIGHTINGS = 6;
const LOOKS_TO_IGNORE_DUPLICATES = 15; // if a card is seen twice, one copy may be missed in the next few pictures
const LOOKS_TO_BE_LOWERED = 10; // a distant card can be missed in a few pictures without being lowered

/**
 * Consecutive sightings of one card with the same edge on top.
 * @typedef {object} Streak
 * @property {Sighting} first
 * @property {number} since in milliseconds
 * @property {number} count
 * @property {number} lastLook
 */

export class CardReadings {
  /** @type {Map<number, number>} the edge that is on top, by card */
  sides = new Map();
  /** @type {Map<number, Streak>} */
  #streaks = new Map();
  /** @type {Map<number, number>} */
  #ignoredUntil = new Map();
  #looks = 0;
  /** @type {Map<number, { side: number, lastLook: number }>} cards that may not have moved since they last answered */
  #unmoved;

  /** @param {Iterable<[number, number]>} earlier the edge that each card last answered with */
  constructor(earlier = []) {
    this.#unmoved = new Map([...earlier].map(([pattern, side]) => [pattern, { side, lastLook: 0 }]));
  }

  /** The cards that are seen still showing their last answer. */
  get keptUp() {
    return [...this.#unmoved].flatMap(([pattern, { lastLook }]) => (lastLook ? [pattern] : []));
  }

  /**
   * Takes one picture's sightings. Returns whether any answer, or the set of cards kept up, has changed.
   * @param {Sighting[]} sightings all from one picture
   * @param {number} at
   */
  note(sightings, at) {
    this.#looks += 1;
    let hasChanged = this.#followUnmoved(sightings);
    for (const sighting of sightings) {
      const { pattern, side } = sighting;
      const hasDuplicate = sightings.some((other) => other !== sighting && other.pattern === pattern);
      if (hasDuplicate) this.#ignoredUntil.set(pattern, this.#looks + LOOKS_TO_IGNORE_DUPLICATES);
      if (this.#looks <= (this.#ignoredUntil.get(pattern) ?? 0)) continue;
      const { count, since } = this.#extendStreak(sighting, at);
      if (this.#unmoved.get(pattern)?.side === side) continue;
      const isSure = this.#isAChange(pattern)
        ? count >= SIGHTINGS_TO_CHANGE && at - since >= HOLD_TO_CHANGE_MS
        : count >= SIGHTINGS_TO_READ;
      if (isSure && this.sides.get(pattern) !== side) {
        this.sides.set(pattern, side);
        this.#unmoved.delete(pattern);
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  /**
   * A card that stays out of view has been lowered, and may then give the same answer again.
   * @param {Sighting[]} sightings
   */
  #followUnmoved(sightings) {
    const before = this.keptUp.join();
    for (const [pattern, card] of this.#unmoved) {
      const side = sightings.find((sighting) => sighting.pattern === pattern)?.side;
      if (side === card.side) card.lastLook = this.#looks;
      else if (side === undefined && this.#looks - card.lastLook >= LOOKS_TO_BE_LOWERED) this.#unmoved.delete(pattern);
    }
    return this.keptUp.join() !== before;
  }

  /** @param {number} pattern */
  #isAChange(pattern) {
    return this.sides.has(pattern) || Boolean(this.#unmoved.get(pattern)?.lastLook);
  }

  /**
   * @param {Sighting} sighting
   * @param {number} at
   */
  #extendStreak(sighting, at) {
    const before = this.#streaks.get(sighting.pattern);
    const streak = before && this.#continues(before, sighting) ? before : { first: sighting, since: at, count: 0 };
    const extended = { ...streak, count: streak.count + 1, lastLook: this.#looks };
    this.#streaks.set(sighting.pattern, extended);
    return extended;
  }

  /**
   * A card that is being lowered often turns as it goes, so a change counts only while the card stays in one place.
   * @param {Streak} streak
   * @param {Sighting} sighting
   */
  #continues({ first, lastLook }, { pattern, side, x, y, size }) {
    if (side !== first.side || this.#looks - lastLook > MOST_LOOKS_BETWEEN_SIGHTINGS) return false;
    return !this.#isAChange(pattern) || Math.hypot(x - first.x, y - first.y) < size;
  }
}
