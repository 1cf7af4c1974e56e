// The verdict on an answer, stamped on the button that gave it. It comes ahead of the praise or the hint.
/** @import { Timers } from "../view/timers.js" */
/** @import { Verdict } from "../protocol.js" */
import { build } from "../view/dom.js";

const STAYS_MS = 500;

export class Stamp {
  #root;
  #timers;
  /** @type {string | undefined} */
  #move;
  #element = /** @type {HTMLElement} */ (
    build([
      "div",
      { class: "stamp", "aria-hidden": "true" },
      ["@icon", { name: "tick" }],
      ["@icon", { name: "secret" }],
    ])
  );

  /**
   * @param {HTMLElement} root
   * @param {Timers} timers
   */
  constructor(root, timers) {
    this.#root = root;
    this.#timers = timers;
    root.append(this.#element);
  }

  /**
   * Measures while the answer is on its way, so that the verdict needs no layout.
   * @param {HTMLElement} button
   */
  aimAt(button) {
    this.#hide();
    this.#move = button.dataset.move;
    this.#placeOver(button);
  }

  /** @param {Verdict["verdict"]} verdict */
  show(verdict) {
    this.#element.dataset.stamped = verdict;
  }

  /**
   * The stamp waits for its scene, however slow the network is. It then follows the answer that was tried, or goes to
   * the star, because where it was may now be among the pieces.
   */
  sceneShown() {
    if (!this.#element.dataset.stamped) return;
    const tried = [...this.#root.querySelectorAll(".tried")].find(
      (each) => each.getAttribute("data-move") === this.#move,
    );
    const resting = tried?.clientWidth ? tried : this.#root.querySelector(".answers > *");
    if (!resting) return this.#hide();
    this.#placeOver(resting);
    this.#timers.set("stamp", STAYS_MS, () => this.#hide());
  }

  /** @param {Element} element */
  #placeOver(element) {
    const [own, all] = [element.getBoundingClientRect(), this.#root.getBoundingClientRect()];
    const size = Math.min(all.width, all.height) / 11;
    const x = own.right - all.left - size * 0.55; // over the gap, it could be the next button's
    const y = own.top - all.top + this.#root.scrollTop - size * 0.2;
    this.#element.style.cssText = `left: 0; font-size: ${size}px; translate: calc(${x}px - 50%) calc(${y}px - 50%)`;
  }

  #hide() {
    this.#timers.clear("stamp");
    delete this.#element.dataset.stamped;
  }
}
