// The rules for a marker on a line or a hundred square, as in pieces/track.py, which checks every move that counts.
/** @import { Move, TrackDetails } from "./types.js" */

export class Track {
  #details;

  /** @param {TrackDetails} details */
  constructor(details) {
    this.#details = details;
    this.stops = [...details.stops];
  }

  /** It is undefined while the marker is off the track. */
  get place() {
    return this.stops.at(-1);
  }

  get jumps() {
    return this.stops.slice(1).map((stop, i) => stop - this.stops[i]);
  }

  /** @param {string} name */
  value(name) {
    const [start, place] = [this.stops[0] ?? 0, this.place ?? 0];
    return name === "start" ? start : name === "place" ? place : Math.abs(place - start);
  }

  /** @param {number} place */
  has(place) {
    return place >= this.#details.low && place <= this.#details.high;
  }

  /**
   * The place nearest to that one which a single jump can reach.
   * @param {number} wanted need not be a whole number
   */
  snapped(wanted) {
    const { low, high, onlyEasy } = this.#details;
    const inside = Math.max(low, Math.min(high, wanted));
    if (!onlyEasy || this.place === undefined) return Math.round(inside);
    const jump = inside - this.place;
    const unit = 10 ** (String(Math.round(Math.abs(jump))).length - 1);
    const nearest = this.place + unit * Math.round(jump / unit);
    return this.has(nearest) ? nearest : this.place + unit * Math.trunc(jump / unit);
  }

  /** @param {Move} move */
  apply([place]) {
    this.stops.push(place);
  }
}
