// The rules for counters, beads and blocks, as in pieces/trays.py, which checks every move that counts.
/** @import { MatDetails, Move } from "./types.js" */

export const TOUCH = -1;
export const FLIP = -2;
/** @type {Record<string, string>} */
export const COLOURS = { a: "blue", b: "red", c: "green", d: "purple", e: "orange", w: "white" };

/**
 * @typedef {object} Piece
 * @property {number} id
 * @property {string} letter its colour
 * @property {boolean} isFixed
 * @property {number} [madeFrom] the id of the block that was traded for it
 */

export class Trays {
  /** @type {(Piece | undefined)[][]} */
  places;
  /** @type {Map<Piece, number>} The pieces that have been counted, each with the count that it made. */
  touched = new Map();
  #trays;
  #lastId = 0;

  /** @param {MatDetails} details */
  constructor({ trays }) {
    this.#trays = trays;
    this.places = trays.map(({ pieces }) => [...pieces].map((letter) => this.#piece(letter)));
  }

  /**
   * @param {string} letter
   * @returns {Piece | undefined}
   */
  #piece(letter) {
    if (letter === ".") return undefined;
    return { id: ++this.#lastId, letter: letter.toLowerCase(), isFixed: letter !== letter.toLowerCase() };
  }

  /** @param {number} tray */
  filled(tray) {
    return this.places[tray].flatMap((piece, place) => (piece ? [place] : []));
  }

  /** @param {number} tray */
  free(tray) {
    return this.places[tray].flatMap((piece, place) => (piece ? [] : [place]));
  }

  /** @param {number} tray */
  movable(tray) {
    return this.#trays[tray].isClosed ? [] : this.filled(tray).filter((place) => !this.places[tray][place]?.isFixed);
  }

  /** @param {string} name */
  value(name) {
    if (name === "touched") return Math.max(0, ...this.touched.values());
    return this.#trays.reduce((sum, tray, index) => {
      const pieces = this.places[index].filter((piece) => piece && (!(name in COLOURS) || piece.letter === name));
      const counts = name in COLOURS ? !tray.colour : tray.name === name || tray.name.startsWith(`${name}.`);
      return sum + (counts ? tray.worth * pieces.length : 0);
    }, 0);
  }

  /**
   * The places of the pieces that a hand takes up with this one.
   * @param {number} tray
   * @param {number} place
   */
  takenWith(tray, place) {
    const filled = this.filled(tray);
    const { takes } = this.#trays[tray];
    if (takes === "all") return filled;
    if (takes === "slide") return filled.filter((other) => other >= place).reverse();
    if (takes === "one") return [place];
    const [partner] = filled.filter((other) => other !== place).sort((a, b) => (a ^ place) - (b ^ place));
    return partner === undefined ? [place] : [place, partner];
  }

  /**
   * The move that brings as many of those pieces as will go. One small block brings the rest of its ten to a trade.
   * @param {number} source
   * @param {number[]} picked
   * @param {number} target
   * @param {number} [place]
   * @returns {Move | undefined}
   */
  moveFor(source, picked, target, place = this.free(target)[0]) {
    if (!this.#trays[source].to.includes(target) || place === undefined) return undefined;
    const [ratio, movable] = [this.#trays[source].worth / this.#trays[target].worth, this.movable(source)];
    if (ratio < 1) {
      const ten = [...new Set([...picked, ...movable.reverse()])].slice(0, 10);
      return ten.length === 10 ? [source, target, place, ...ten] : undefined;
    }
    const room = Math.floor(this.free(target).length / ratio);
    const own = picked.filter((each) => movable.includes(each));
    const going = own.slice(Math.max(0, own.length - room));
    return going.length ? [source, target, place, ...going] : undefined;
  }

  /** @param {Move} move */
  apply([source, target, first, ...picked]) {
    const pieces = picked.flatMap((place) => this.places[source][place] ?? []);
    if (target === TOUCH) {
      const fresh = pieces.filter((piece) => !this.touched.has(piece));
      const count = this.value("touched") + fresh.length * this.#trays[source].worth;
      for (const piece of fresh) this.touched.set(piece, count);
      return;
    }
    this.touched.clear();
    if (target === FLIP) {
      pieces[0].letter = pieces[0].letter === "a" ? "b" : "a";
      return;
    }
    for (const place of picked) this.places[source][place] = undefined;
    this.#pack(source);
    const free = this.free(target);
    const order = [...free.filter((place) => place >= first), ...free.filter((place) => place < first)];
    this.#traded(pieces, this.#trays[source].worth / this.#trays[target].worth).forEach((piece, i) => {
      piece.letter = this.#trays[target].colour || piece.letter;
      this.places[target][order[i]] = piece;
    });
    this.#pack(target);
  }

  /**
   * @param {Piece[]} pieces
   * @param {number} ratio how many new blocks each is worth
   * @returns {Piece[]}
   */
  #traded(pieces, ratio) {
    if (ratio === 1) return pieces;
    const [{ id, letter }] = pieces;
    const length = Math.round(pieces.length * ratio);
    return Array.from({ length }, () => ({ id: ++this.#lastId, letter, isFixed: false, madeFrom: id }));
  }

  /** @param {number} tray */
  #pack(tray) {
    if (!this.#trays[tray].packs) return;
    const pieces = this.places[tray].filter(Boolean);
    this.places[tray] = this.places[tray].map((_, place) => pieces[place]);
  }
}
