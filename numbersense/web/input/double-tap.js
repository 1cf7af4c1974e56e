// Children double-tap, and so do adults. The second half of a double tap must do nothing, whatever it lands on.

export const DOUBLE_TAP_MS = 500;
const STEPPER_MS = 300; // + and − are meant to be tapped in a run
export const FINGER_PX = 32;

/** @typedef {{ until: number, button: Element | null, point?: { x: number, y: number } }} LastTap */

export class TapGuard {
  /** While slow work lasts, nothing can be tapped. */
  isBusy = false;
  #pausedUntil = 0;
  /** @type {LastTap} */
  #last = { until: 0, button: null };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #container;

  /** @param {HTMLElement} container holds the scene */
  constructor(container) {
    this.#container = container;
  }

  get isPaused() {
    return performance.now() < this.#pausedUntil;
  }

  /** Turns every move off for a moment. Tools are only turned off under the finger. */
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
   * For a thing whose neighbours are tapped in a quick run.
   * @param {Element} thing
   */
  noteOnly(thing) {
    this.#last = { until: performance.now() + DOUBLE_TAP_MS, button: thing };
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
    const isNear = point && Math.hypot(event.clientX - point.x, event.clientY - point.y) < FINGER_PX;
    return Boolean(isNear) || (button !== null && button === last);
  }

  /** Measures nothing, so it does not hold up a tap that is on its way out. */
  applyToMoves() {
    const now = performance.now();
    for (const move of this.#container.querySelectorAll("[data-move], [data-main]"))
      move.toggleAttribute("disabled", now < this.#pausedUntil);
    clearTimeout(this.#timer);
    const ends = [this.#pausedUntil, this.#last.until].filter((end) => end > now);
    if (ends.length) this.#timer = setTimeout(() => this.apply(), Math.min(...ends) - now + 1);
  }

  /** Shows what is off. `aria-disabled`, unlike `disabled`, leaves a tool its focus and its look. */
  apply() {
    const now = performance.now();
    this.applyToMoves();
    // Measuring lays the page out, which the paint is about to do anyway, so it comes after all that writes.
    const tools = [...this.#container.querySelectorAll("[data-tool]")];
    const off = tools.map((tool) => this.isBusy || (now < this.#last.until && this.#isUnderFinger(tool)));
    tools.forEach((tool, index) => {
      if (off[index]) tool.setAttribute("aria-disabled", "true");
      else tool.removeAttribute("aria-disabled");
    });
  }

  close() {
    clearTimeout(this.#timer);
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
