// A browser clicks only for one finger that is quick and still. A child's may slide, linger, or have a thumb beside it.
// So on a child's screen a finger clicks what it came down on, when it lifts. An adult's page is left to the browser.
import { DOUBLE_TAP_MS, FINGER_PX } from "./double-tap.js";

const FOR_CHILDREN = ".table, .component, .nav";
const TAPPED = "button, .tray";
const BROWSERS_OWN = "input, textarea, select, label, summary, a";
const COASTING_MS = 100;

/**
 * @typedef {object} Landing
 * @property {Touch} touch
 * @property {number} at
 * @property {DOMRect} box
 * @property {string} meaning
 */

/** @param {Element} thing */
const isOff = (thing) => thing.matches(":disabled, [aria-disabled]");

/** @type {(touch: Touch, box: DOMRect) => boolean} */
const isInside = ({ clientX: x, clientY: y }, box) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @type {(touch: Touch, other: Touch) => boolean} */
const isNear = (touch, other) => Math.hypot(touch.clientX - other.clientX, touch.clientY - other.clientY) < FINGER_PX;

/** @param {Touch} touch */
function clickWhere({ target, clientX, clientY }) {
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

/** @param {EventTarget | null} target */
function childsPart(target) {
  const isChilds = target instanceof Element && target.closest(FOR_CHILDREN) && !target.closest(BROWSERS_OWN);
  return isChilds ? (target.closest(TAPPED) ?? target) : undefined;
}

export class TouchInput {
  #root;
  /** @type {Map<number, Landing>} Those that may still click. */
  #down = new Map();
  #scrolledAt = -Infinity;
  #isMouse = true;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const [root, quietly] = [this.#root, { signal, capture: true, passive: true }];
    root.addEventListener("touchstart", (event) => this.#landed(event), quietly);
    root.addEventListener("touchend", (event) => this.#lifted(event), { signal });
    root.addEventListener("scroll", (event) => (this.#scrolledAt = event.timeStamp), quietly);
    root.addEventListener("pointerdown", (event) => (this.#isMouse = event.pointerType === "mouse"), quietly);
    root.addEventListener("contextmenu", (event) => this.#refuseMenu(event), { signal });
    // A table cannot be zoomed, but somebody who comes to it zoomed in must be able to get out.
    const noteZoom = () => root.toggleAttribute("data-zoomed", (visualViewport?.scale ?? 1) > 1.01);
    visualViewport?.addEventListener("resize", noteZoom, { signal });
  }

  /**
   * A button stays on the page from one question to the next, and a tile can become another child's.
   * @param {Element} thing
   */
  #meaningOf(thing) {
    return thing.matches("[data-move]") ? `${this.#root.dataset.revision}` : `${thing.getAttribute("data-value")}`;
  }

  /** @param {TouchEvent} event */
  #landed({ changedTouches, timeStamp: at }) {
    const stopsAList = at - this.#scrolledAt < COASTING_MS;
    for (const touch of changedTouches) {
      const thing = childsPart(touch.target);
      this.#down.delete(touch.identifier);
      if (thing && !isOff(thing) && !stopsAList)
        this.#down.set(touch.identifier, {
          touch,
          at,
          box: thing.getBoundingClientRect(),
          meaning: this.#meaningOf(thing),
        });
    }
  }

  /** @param {TouchEvent} event */
  #lifted(event) {
    for (const touch of event.changedTouches) {
      const [thing, landing] = [childsPart(touch.target), this.#down.get(touch.identifier)];
      this.#down.delete(touch.identifier);
      if (thing?.matches(TAPPED)) {
        if (event.cancelable) event.preventDefault(); // or the browser might click too
        if (!landing || !this.#isStillOn(thing, landing, touch)) continue;
        this.#down.clear(); // any other finger was part of this tap, or is only resting
        clickWhere(landing.touch);
      } else if (landing && event.touches.length) {
        // A tap on the board. A lone one is left to the browser, which gives a near miss to the button beside it.
        if (event.timeStamp - landing.at < DOUBLE_TAP_MS && isNear(touch, landing.touch)) clickWhere(landing.touch);
      }
    }
  }

  /**
   * @param {Element} thing
   * @param {Landing} landing
   * @param {Touch} touch
   */
  #isStillOn(thing, landing, touch) {
    const hasScrolled = Math.abs(thing.getBoundingClientRect().top - landing.box.top) >= FINGER_PX;
    const isTheSame = !isOff(thing) && this.#meaningOf(thing) === landing.meaning;
    return isTheSame && !hasScrolled && (isInside(touch, landing.box) || isNear(touch, landing.touch));
  }

  /** @param {MouseEvent} event */
  #refuseMenu(event) {
    if (this.#isMouse || !childsPart(event.target)) return;
    event.preventDefault();
    event.stopPropagation(); // JupyterLab has a menu of its own
  }
}
