// A view's named timers. Setting a timer again replaces it, and all are cancelled when the view closes.

/** @typedef {"silence" | "retry" | "poll" | "changed" | "frame" | "say" | "remind" | "reveal" | "step" | "guard" | "typing" | "stamp"} TimerName */

export class Timers {
  /** @type {Map<TimerName, number>} */
  #running = new Map();

  /**
   * @param {TimerName} name
   * @param {number} ms
   * @param {() => void} action
   */
  set(name, ms, action) {
    this.clear(name);
    this.#running.set(name, setTimeout(action, ms));
  }

  /** @param {TimerName} name */
  clear(name) {
    clearTimeout(this.#running.get(name));
  }

  close() {
    for (const timer of this.#running.values()) clearTimeout(timer);
  }
}
