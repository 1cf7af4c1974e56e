// A table has a fixed size, designed for English. This shrinks text in other languages until it fits.

const SIZES = [1, 0.9, 0.8, 0.7, 0.6];
const X_HEIGHT = 0.508; // of our typeface, in em
const TOLERANCE_PX = 1;
const LABELS = "button, p, h2, th, td, .name, .asked";
const SCROLLS = ".tiles, .options";

/**
 * Uses offsets and not bounding boxes, because offsets are not affected by running animations.
 * @param {HTMLElement} child
 * @param {HTMLElement} box
 */
function sticksOut(child, box) {
  if (!child.offsetParent || getComputedStyle(child).position === "absolute") return false;
  const top = child.offsetTop - (child.offsetParent === box ? 0 : box.offsetTop);
  const beyond = [-top, top + child.offsetHeight - box.offsetHeight, child.offsetWidth - box.offsetWidth];
  return Math.max(...beyond) > TOLERANCE_PX;
}

/** @param {HTMLElement} box */
function overflows(box) {
  if (box.matches(LABELS) && box.scrollWidth > box.clientWidth) return true;
  if (box.matches(SCROLLS) || box.closest("table") || !box.clientWidth) return false;
  const blocks = [...box.children].filter((child) => child instanceof HTMLElement && child.clientWidth);
  return blocks.some((child) => sticksOut(/** @type {HTMLElement} */ (child), box));
}

export class TextFitter {
  #container;
  /** @type {Map<HTMLElement, number>} The boxes that have been shrunk, each with its index in SIZES. */
  #steps = new Map();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  fit() {
    for (const box of this.#steps.keys()) {
      box.style.removeProperty("font-size-adjust");
      box.style.removeProperty("--fit");
    }
    this.#steps.clear();
    if (this.#container.matches(":lang(en)") && !this.#container.querySelector(".table [lang]")) return;
    const all = /** @type {HTMLElement[]} */ ([
      ...this.#container.querySelectorAll(".table, .table :not(svg, svg *, .mat, .mat *)"),
    ]);
    const boxes = all.filter((box) => /\p{L}/u.test(box.textContent ?? ""));
    for (let round = 1; round < SIZES.length; round++) {
      const overflowing = boxes.filter(overflows);
      if (!overflowing.length) return;
      this.#shrink(overflowing, round);
    }
  }

  /**
   * font-size-adjust changes the letters alone, where font-size would change every length in em.
   * @param {HTMLElement[]} overflowing
   * @param {number} step
   */
  #shrink(overflowing, step) {
    const within = [...this.#steps.keys()].filter((inner) => overflowing.some((box) => box.contains(inner)));
    for (const box of [...overflowing, ...within]) {
      this.#steps.set(box, step);
      box.style.setProperty("font-size-adjust", String(X_HEIGHT * SIZES[step]));
      box.style.setProperty("--fit", String(SIZES[step]));
    }
  }
}
