// A table has a fixed size, drawn for its English words. Where another language's are too long, they are made smaller.

const SIZES = [1, 0.9, 0.8, 0.7, 0.6];
const X_HEIGHT = 0.508; // of our typeface, in em
const SLACK_PX = 1;
const LABELS = "button, p, h2, th, td, .name, .asked";
const SCROLLS = ".tiles, .options";

/**
 * Offsets, because they leave out the animations that are running.
 * @param {HTMLElement} child
 * @param {HTMLElement} box
 */
function sticksOut(child, box) {
  if (!child.offsetParent || getComputedStyle(child).position === "absolute") return false;
  const top = child.offsetTop - (child.offsetParent === box ? 0 : box.offsetTop);
  const beyond = [-top, top + child.offsetHeight - box.offsetHeight, child.offsetWidth - box.offsetWidth];
  return Math.max(...beyond) > SLACK_PX;
}

/** @param {HTMLElement} box */
function isOverfull(box) {
  if (box.matches(LABELS) && box.scrollWidth > box.clientWidth) return true;
  if (box.matches(SCROLLS) || box.closest("table") || !box.clientWidth) return false;
  const blocks = [...box.children].filter((child) => child instanceof HTMLElement && child.clientWidth);
  return blocks.some((child) => sticksOut(/** @type {HTMLElement} */ (child), box));
}

/**
 * What fills a panel gets the room that the teacher's buttons above it leave.
 * @param {HTMLElement} box
 */
const withItsNeighbours = (box) => (box.matches(".panel > div") && box.parentElement) || box;

export class TextFitter {
  #container;
  /** @type {Map<HTMLElement, number>} The boxes whose words are smaller, each with its place in SIZES. */
  #steps = new Map();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  /** @param {AbortSignal} signal */
  watch(signal) {
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.#container);
    document.fonts.addEventListener("loadingdone", () => this.fit(), { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  fit() {
    for (const box of this.#steps.keys()) {
      box.style.removeProperty("font-size-adjust");
      box.style.removeProperty("--fit");
    }
    this.#steps.clear();
    if (this.#container.matches(":lang(en)") && !this.#container.querySelector(".table [lang]")) return;
    const all = /** @type {HTMLElement[]} */ ([...this.#container.querySelectorAll(".table, .table :not(svg, svg *)")]);
    const boxes = all.filter((box) => /\p{L}/u.test(box.textContent ?? ""));
    for (let round = 1; round < SIZES.length; round++) {
      const overfull = boxes.filter(isOverfull).map(withItsNeighbours);
      if (!overfull.length) return;
      this.#shrink(overfull, round);
    }
  }

  /**
   * font-size-adjust changes the letters alone, where font-size would change every length in em.
   * @param {HTMLElement[]} overfull
   * @param {number} step
   */
  #shrink(overfull, step) {
    const within = [...this.#steps.keys()].filter((inner) => overfull.some((box) => box.contains(inner)));
    for (const box of [...overfull, ...within]) {
      this.#steps.set(box, step);
      box.style.setProperty("font-size-adjust", String(X_HEIGHT * SIZES[step]));
      box.style.setProperty("--fit", String(SIZES[step]));
    }
  }
}
