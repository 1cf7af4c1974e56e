// Children double-tap, and so do adults. The second half of a double tap must do nothing, whatever it lands on.
/** @import { Timers } from "../view/timers.js" */

export const DOUBLE_TAP_MS = 500;
const STEPPER_MS = 300; // + and − buttons are meant to be tapped repeatedly
export const FINGER_PX = 32;

/** @typedef {{ until: number, button: Element | null, point?: { x: number, y: number } }} LastTap */

export class TapGuard {
  /** While slow work lasts, nothing can be tapped. */
  isBusy = false;
  #pausedUntil = 0;
  /** @type {LastTap} */
  #last = { until: 0, button: null };
  #container;
  #timers;

  /**
   * @param {HTMLElement} container holds the scene
   * @param {Timers} timers
   */
  constructor(container, timers) {
    this.#container = container;
    this.#timers = timers;
  }

  get isPaused() {
    return performance.now() < this.#pausedUntil;
  }

  /** Disables every move for a moment. A tool is disabled only if it is under the finger. */
  pause() {
    this.#pausedUntil = performance.now() + DOUBLE_TAP_MS;
  }

  /**
   * @param {MouseEvent} event
   * @param {HTMLElement | null} button
   */
  note(event, button) {
    const repeats = button?.dataset.repeats !== undefined;
    const point = event.detail ? { x: event.clientX, y: event.clientY } : undefined;
    const until = performance.now() + (repeats ? STEPPER_MS : DOUBLE_TAP_MS);
    this.#last = { until: repeats && !point ? 0 : until, button, point };
    if (!button?.dataset.move) this.apply();
  }

  /**
   * Whether this is too soon after the last tap, and too near it, to be meant.
   * @param {MouseEvent} event
   */
  isEcho({ clientX, clientY }) {
    const { until, point } = this.#last;
    return (
      performance.now() < until && point !== undefined && Math.hypot(clientX - point.x, clientY - point.y) < FINGER_PX
    );
  }

  /**
   * @param {MouseEvent} event
   * @param {Element | null} button
   */
  stops(event, button) {
    if (this.isBusy) return true;
    const { until, point, button: last } = this.#last;
    if (performance.now() >= until) return false;
    if (!event.detail) return button !== null && button === last && !point;
    return this.isEcho(event) || (button !== null && button === last);
  }

  /** Disables or enables the moves. It reads no layout, so it does not delay a tap that is being sent. */
  applyToMoves() {
    const now = performance.now();
    for (const move of this.#container.querySelectorAll("[data-move], [data-main]"))
      move.toggleAttribute("disabled", now < this.#pausedUntil);
    this.#timers.clear("guard");
    const ends = [this.#pausedUntil, this.#last.until].filter((end) => end > now);
    if (ends.length) this.#timers.set("guard", Math.min(...ends) - now + 1, () => this.apply());
  }

  /** Disables or enables the moves and tools. Tools get `aria-disabled`, which keeps their focus and their look. */
  apply() {
    const now = performance.now();
    this.applyToMoves();
    // Measuring forces a layout, so all the measuring is done together, after the changes above.
    const tools = [...this.#container.querySelectorAll("[data-tool]")];
    const off = tools.map((tool) => this.isBusy || (now < this.#last.until && this.#isUnderFinger(tool)));
    tools.forEach((tool, index) => {
      if (off[index]) tool.setAttribute("aria-disabled", "true");
      else tool.removeAttribute("aria-disabled");
    });
  }

  /** @param {Element} tool */
  #isUnderFinger(tool) {
    const { point, button } = this.#last;
    if (tool === button || !point) return tool === button;
    const box = tool.getBoundingClientRect();
    const across = Math.max(box.left - point.x, point.x - box.right, 0);
    const down = Math.max(box.top - point.y, point.y - box.bottom, 0);
    return Math.hypot(across, down) < FINGER_PX;
  }
}
