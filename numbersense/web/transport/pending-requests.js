// The requests that have had no reply yet. The host replies in order, and ignores a tap whose serial it has seen.
/** @import { Message } from "../protocol.js" */
import { inThisTab } from "../storage.js";

const NOT_TAPS = ["hello", "refresh", "clips"];

/** @typedef {Message & { serial?: number }} Numbered */

export class PendingRequests {
  /** @type {Numbered[]} */
  #waiting = JSON.parse(inThisTab.get("numbersenseMoves") ?? "[]");
  #taps = 0;

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /**
   * @param {Message} message
   * @returns {Numbered} as it is to be sent
   */
  add(message) {
    const isTap = !("act" in message && NOT_TAPS.includes(message.act));
    const numbered = isTap ? { serial: ++this.#taps, ...message } : message;
    this.#keep([...this.#waiting, numbered]);
    return numbered;
  }

  /** @param {string} reply */
  note(reply) {
    if (!JSON.parse(reply).pushed) this.#keep(this.#waiting.slice(1));
  }

  /** Empties the queue, and returns the taps that must be sent again. */
  take() {
    const taps = this.#waiting.filter((message) => message.serial);
    this.#keep([]);
    return taps;
  }

  /**
   * Pending moves are stored so that they survive a reload, which is what people try when the wifi fails.
   * @param {Numbered[]} waiting
   */
  #keep(waiting) {
    this.#waiting = waiting;
    inThisTab.set("numbersenseMoves", JSON.stringify(waiting.filter((each) => "act" in each && each.act === "move")));
  }
}
