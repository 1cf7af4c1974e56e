// A browser clicks only for one finger that is quick and still. A child's may slide, linger, or have a thumb beside it.
// So on a child's screen, lifting a finger clicks the element that it came down on. Adults' pages are left alone.
import { DOUBLE_TAP_MS, FINGER_PX } from "./double-tap.js";

const CHILD_SCREENS = ".table, .component, .nav";
const TAPPABLE = "button";
const NATIVE_CONTROLS = "input, textarea, select, label, summary, a";
const MOMENTUM_SCROLL_MS = 100;

/**
 * @typedef {object} TouchStart
 * @property {Touch} touch
 * @property {number} at
 * @property {DOMRect} box
 * @property {string} meaning
 */

/** @param {Element} element */
const isDisabled = (element) => element.matches(":disabled, [aria-disabled]");

/** @type {(touch: Touch, box: DOMRect) => boolean} */
const isInside = ({ clientX: x, clientY: y }, box) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @type {(touch: Touch, other: Touch) => boolean} */
const isNear = (touch, other) => Math.hypot(touch.clientX - other.clientX, touch.clientY - other.clientY) < FINGER_PX;

/** @param {Touch} touch */
function clickAt({ target, clientX, clientY }) {
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

/** @param {EventTarget | null} target */
function tapTarget(target) {
  const isChilds = target instanceof Element && target.closest(CHILD_SCREENS) && !target.closest(NATIVE_CONTROLS);
  return isChilds ? (target.closest(TAPPABLE) ?? target) : undefined;
}

export class TouchInput {
  #root;
  /** @type {Map<number, TouchStart>} The fingers that are down and may still click, by their ids. */
  #down = new Map();
  #scrolledAt = -Infinity;
  #isMouse = true;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const [root, passive] = [this.#root, { signal, capture: true, passive: true }];
    root.addEventListener("touchstart", (event) => this.#started(event), passive);
    root.addEventListener("touchend", (event) => this.#ended(event), { signal });
    root.addEventListener("scroll", (event) => (this.#scrolledAt = event.timeStamp), passive);
    root.addEventListener("pointerdown", (event) => (this.#isMouse = event.pointerType === "mouse"), passive);
    root.addEventListener("contextmenu", (event) => this.#blockContextMenu(event), { signal });
    // A table blocks pinch-zoom, except when the page is already zoomed in, so that the user can zoom out again.
    const noteZoom = () => root.toggleAttribute("data-zoomed", (visualViewport?.scale ?? 1) > 1.01);
    visualViewport?.addEventListener("resize", noteZoom, { signal });
  }

  /**
   * What pressing the element would mean now. Elements are reused, so this can change while a finger is down.
   * @param {Element} element
   */
  #meaningOf(element) {
    return element.matches("[data-move]") ? `${this.#root.dataset.revision}` : `${element.getAttribute("data-value")}`;
  }

  /** @param {TouchEvent} event */
  #started({ changedTouches, timeStamp: at }) {
    const stopsAScroll = at - this.#scrolledAt < MOMENTUM_SCROLL_MS;
    for (const touch of changedTouches) {
      const element = tapTarget(touch.target);
      this.#down.delete(touch.identifier);
      if (element && !isDisabled(element) && !stopsAScroll)
        this.#down.set(touch.identifier, {
          touch,
          at,
          box: element.getBoundingClientRect(),
          meaning: this.#meaningOf(element),
        });
    }
  }

  /** @param {TouchEvent} event */
  #ended(event) {
    for (const touch of event.changedTouches) {
      const [element, start] = [tapTarget(touch.target), this.#down.get(touch.identifier)];
      this.#down.delete(touch.identifier);
      if (element?.matches(TAPPABLE)) {
        if (event.cancelable) event.preventDefault(); // otherwise the browser might send a second click
        if (!start || !this.#isStillOn(element, start, touch)) continue;
        this.#down.clear(); // any other finger was part of this tap, or is only resting
        clickAt(start.touch);
      } else if (start && event.touches.length) {
        // This is a tap on the board while another finger is down. A single finger is left to the browser, which snaps
        // a near miss to the closest button.
        if (event.timeStamp - start.at < DOUBLE_TAP_MS && isNear(touch, start.touch)) clickAt(start.touch);
      }
    }
  }

  /**
   * @param {Element} element
   * @param {TouchStart} start
   * @param {Touch} touch
   */
  #isStillOn(element, start, touch) {
    const hasScrolled = Math.abs(element.getBoundingClientRect().top - start.box.top) >= FINGER_PX;
    const isTheSame = !isDisabled(element) && this.#meaningOf(element) === start.meaning;
    return isTheSame && !hasScrolled && (isInside(touch, start.box) || isNear(touch, start.touch));
  }

  /** @param {MouseEvent} event */
  #blockContextMenu(event) {
    if (this.#isMouse || !tapTarget(event.target)) return;
    event.preventDefault();
    event.stopPropagation(); // JupyterLab has a menu of its own
  }
}
