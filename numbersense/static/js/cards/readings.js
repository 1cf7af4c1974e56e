// Decides when sightings of a card amount to an answer. A card that goes out of view keeps its answer.
/** @import { Sighting } from "./types.js" */

const SIGHTINGS_TO_READ = 2;
const SIGHTINGS_TO_CHANGE = 4;
const HOLD_TO_CHANGE_MS = 1000;
const MOST_LOOKS_BETWEEN_SIGHTINGS = 6;
const LOOKS_TO_DOUBT_TWINS = 15; // one of the two may be missed in the next few pictures

/**
 * Sightings of one card that agree.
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
  #doubtedUntil = new Map();
  #looks = 0;

  /**
   * Says whether any answer has changed.
   * @param {Sighting[]} sightings all from one picture
   * @param {number} at
   */
  note(sightings, at) {
    this.#looks += 1;
    let hasChanged = false;
    for (const sighting of sightings) {
      const { number, side } = sighting;
      const hasTwin = sightings.some((other) => other !== sighting && other.number === number);
      if (hasTwin) this.#doubtedUntil.set(number, this.#looks + LOOKS_TO_DOUBT_TWINS);
      if (this.#looks <= (this.#doubtedUntil.get(number) ?? 0)) continue;
      const { count, since } = this.#extendStreak(sighting, at);
      const isSure = this.sides.has(number)
        ? count >= SIGHTINGS_TO_CHANGE && at - since >= HOLD_TO_CHANGE_MS
        : count >= SIGHTINGS_TO_READ;
      if (isSure && this.sides.get(number) !== side) {
        this.sides.set(number, side);
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  /**
   * @param {Sighting} sighting
   * @param {number} at
   */
  #extendStreak(sighting, at) {
    const before = this.#streaks.get(sighting.number);
    const streak = before && this.#continues(before, sighting) ? before : { first: sighting, since: at, count: 0 };
    const extended = { ...streak, count: streak.count + 1, lastLook: this.#looks };
    this.#streaks.set(sighting.number, extended);
    return extended;
  }

  /**
   * A card that is being lowered often turns as it goes, so a change counts only while the card stays in one place.
   * @param {Streak} streak
   * @param {Sighting} sighting
   */
  #continues({ first, lastLook }, { number, side, x, y, size }) {
    if (side !== first.side || this.#looks - lastLook > MOST_LOOKS_BETWEEN_SIGHTINGS) return false;
    return !this.sides.has(number) || Math.hypot(x - first.x, y - first.y) < size;
  }
}
