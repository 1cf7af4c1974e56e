// The verdict on an answer, stamped over the button that gave it. It comes ahead of the praise or the hint.
/** @import { Timers } from "../view/timers.js" */
/** @import { Verdict } from "../protocol.js" */
import { build } from "../view/dom.js";

const STAYS_MS = 500;

export class Stamp {
  #root;
  #timers;
  #element = /** @type {HTMLElement} */ (
    build(["div", { class: "stamp", "aria-hidden": "true" }, ["@icon", { name: "tick" }], ["@icon", { name: "again" }]])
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
    const [own, all] = [button.getBoundingClientRect(), this.#root.getBoundingClientRect()];
    const size = Math.min(Math.max(own.height, 56), all.height / 7);
    const [x, y] = [
      own.left + own.width / 2 - all.left + this.#root.scrollLeft,
      own.top - all.top + this.#root.scrollTop,
    ];
    this.#hide();
    this.#element.style.cssText = `left: ${x}px; top: ${y}px; font-size: ${size}px`;
  }

  /** @param {Verdict["verdict"]} verdict */
  show(verdict) {
    this.#element.dataset.stamped = verdict;
  }

  /** Called when the scene has come. Until then the stamp stays, however slow the network is. */
  fade() {
    if (this.#element.dataset.stamped) this.#timers.set("stamp", STAYS_MS, () => this.#hide());
  }

  #hide() {
    this.#timers.clear("stamp");
    delete this.#element.dataset.stamped;
  }
}
