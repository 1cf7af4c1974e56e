// Handles the keyboard, and a presenter's clicker, which sends PageUp and PageDown.
/** @import { Timers } from "../view/timers.js" */

const TYPING_MS = 700;
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageUp: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * The number of buttons by which a key moves the focus. Left and right are swapped in a right-to-left row.
 * @param {string} key
 * @param {HTMLElement} button
 */
function stepOf(key, button) {
  const step = STEPS[key] ?? 0;
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  const isMirrored = getComputedStyle(button.parentElement ?? button).direction === "rtl";
  return isSideways && isMirrored ? -step : step;
}

export class Keyboard {
  #root;
  #timers;
  #skip;
  #enter;
  /** The digits typed so far of a number that may not be complete. */
  #digits = "";
  #isStale = false;
  #isWaiting = false;
  /** @type {string[]} Letters that were typed before the last tap's scene had come. */
  #held = [];

  /**
   * @param {HTMLElement} root
   * @param {Timers} timers
   * @param {() => boolean} skip ends an animation, and says whether there was one
   * @param {(event: KeyboardEvent) => boolean} enter offers a key to an answer that is being entered
   */
  constructor(root, timers, skip, enter) {
    this.#root = root;
    this.#timers = timers;
    this.#skip = skip;
    this.#enter = enter;
  }

  waitForAnswer() {
    this.#isWaiting = true;
  }

  answered() {
    this.#isWaiting = false;
    while (this.#held.length && !this.#isWaiting) this.#button("[data-tool]", this.#held.shift() ?? "")?.click();
  }

  /** Discards a half-typed number, so that the 4 of a 14 cannot answer the next question. */
  frameChanged() {
    this.#isStale = Boolean(this.#digits);
  }

  /** Submits the digits typed so far, without waiting for more. */
  finishNumber() {
    if (!this.#digits) return;
    const button = this.#isStale ? undefined : (this.#button("", this.#digits) ?? this.#otherAnswerButton());
    this.#timers.clear("typing");
    this.#digits = "";
    this.#isStale = false;
    // While the answers are disabled a right number cannot be entered, so a wrong one must not be entered either.
    if (!this.#all("[data-move]:disabled").length) button?.click();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    event.stopPropagation();
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("input, textarea, select")) {
      if (key === "Enter" && target.dataset.enter && !event.isComposing)
        this.#all(`[data-tool="${target.dataset.enter}"]`)[0]?.click();
      return;
    }
    if (key === "Escape") return this.#all(".page [data-tool=back]")[0]?.click();
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#root.querySelector(".table")) return;
    if (this.#enter(event)) return event.preventDefault();
    if (event.repeat && key !== "Tab") return event.preventDefault();
    if (/^\d$/.test(key)) return this.#digit(key);
    if (/^[a-z]$/i.test(key)) return this.#letter(key.toLowerCase());
    // Where a screen is a series of steps, a clicker's Back goes back, as it does in a slide show.
    const back = key === "PageUp" && this.#all("[data-back]")[0];
    if (back) {
      event.preventDefault();
      return back.click();
    }
    const confirms = key === "PageDown" || ((key === "Enter" || key === " ") && !target.matches("button, summary"));
    if (!confirms && !(key in STEPS)) return;
    event.preventDefault();
    if (this.#digits && confirms) return this.finishNumber();
    if (this.#skip()) return;
    const buttons = this.#all("[data-move], [data-main], [data-put]");
    const index = buttons.indexOf(target);
    const obvious = buttons.length === 1 ? buttons[0] : this.#all("[data-default]")[0];
    if (confirms && (index >= 0 || obvious)) (buttons[index] ?? obvious)?.click();
    // Space and Enter never move the focus. If they did, a child who pressed one twice would answer by accident.
    else if (!confirms || key === "PageDown")
      buttons.at(index < 0 ? 0 : (index + stepOf(key, target)) % buttons.length)?.focus();
  }

  /** @param {string} key */
  #digit(key) {
    this.#timers.clear("typing");
    this.#digits += key;
    const exact = this.#button("", this.#digits);
    // "1" may be the start of "12", and the "4" of a "14" that is not offered must not count as 4.
    const mayGoOn = this.#all("[data-key]").some(
      (other) => other !== exact && other.dataset.key?.startsWith(this.#digits),
    );
    if (!exact || mayGoOn || (this.#otherAnswerButton() && this.#digits.length === 1))
      this.#timers.set("typing", TYPING_MS, () => this.finishNumber());
    else this.finishNumber();
  }

  /**
   * A teacher types whatever the child said. A number that is not on screen presses this button, and counts as wrong.
   */
  #otherAnswerButton() {
    return this.#all('[data-tool="other"]')[0];
  }

  /** @param {string} key */
  #letter(key) {
    this.finishNumber();
    if (!this.#isWaiting) this.#button("", key)?.click();
    else if (this.#held.at(-1) !== key) this.#held.push(key);
  }

  /**
   * @param {string} kind a selector
   * @param {string} key
   */
  #button(kind, key) {
    return this.#all(`${kind}[data-key]`).find((button) => button.dataset.key?.split(" ").includes(key));
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
