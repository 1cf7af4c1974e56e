// A move's small steps: hops along a path, bricks out of a wall, a die's dots. Each is taken by a touch, or by a
// finger that slides over it. The pieces of a step share a `data-step`, and `data-steps` says who takes them.
/** @import { Narrator } from "../voice/narrator.js" */
/** @import { Timers } from "../view/timers.js" */
import { distanceTo } from "./carrying.js";
import { DOUBLE_TAP_MS, FINGER_PX } from "./double-tap.js";

const STEP_MS = 300;
const SLIDING_PX = 8;
const MARKS = ["data-taken", "data-next"];

export class Steps {
  #container;
  #parts;
  /** @type {HTMLElement | null} The element with `data-steps`. Each move has a new one. */
  #move = null;
  #mode = "";
  /** @type {HTMLElement[][]} */
  #toTake = [];

  /**
   * @param {HTMLElement} container holds the scene
   * @param {{ narrator: Narrator, timers: Timers, finish(): void }} parts `finish` goes on to the next frame
   */
  constructor(container, parts) {
    this.#container = container;
    this.#parts = parts;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const container = this.#container;
    container.addEventListener("pointerdown", (event) => this.#isAimed(event) && this.#touched(), { signal });
    container.addEventListener("pointermove", (event) => this.#isSlidingOver(event) && this.#touched(), { signal });
    // A finger that just misses a stone must not skip the whole move, as a tap elsewhere does.
    container.addEventListener("click", (event) => this.#isOnTheField(event) && event.stopPropagation(), { signal });
  }

  /** Call this after each drawing. Steps that were taken during a question stay taken when it has been answered. */
  follow() {
    /** @type {HTMLElement | null} */
    const move = this.#container.querySelector("[data-steps]");
    const mode = move?.dataset.steps ?? "";
    if (move === this.#move && mode === this.#mode) return;
    this.#parts.timers.clear("step");
    if (move !== this.#move) this.#begin();
    [this.#move, this.#mode] = [move, mode];
    if (mode === "auto") this.#goOn();
  }

  #begin() {
    for (const mark of MARKS) for (const piece of this.#all(`[${mark}]`)) piece.removeAttribute(mark);
    this.#lead(undefined);
    const pieces = this.#all("[data-step]");
    const order = [...new Set(pieces.map((piece) => Number(piece.dataset.step)))].sort((a, b) => a - b);
    this.#toTake = order.map((step) => pieces.filter((piece) => Number(piece.dataset.step) === step));
    this.#markNext();
  }

  #goOn() {
    if (!this.#toTake.length) return;
    this.#parts.timers.set("step", STEP_MS, () => {
      this.#take();
      this.#goOn();
    });
  }

  /**
   * A touch on any step that is still to take, or anywhere on a wall, takes the next.
   * @param {PointerEvent} event
   */
  #isAimed(event) {
    const pieces = [...this.#toTake.flat(), ...this.#all("[data-takes-steps]")];
    return this.#toTake.length > 0 && pieces.some((piece) => distanceTo(piece, event) <= FINGER_PX);
  }

  /** @param {PointerEvent} event */
  #isSlidingOver(event) {
    return event.buttons > 0 && this.#toTake[0]?.some((piece) => distanceTo(piece, event) <= SLIDING_PX);
  }

  #touched() {
    if (this.#mode === "auto") return;
    const said = this.#take();
    if (this.#mode !== "hand") return;
    this.#parts.narrator.count(said);
    if (!this.#toTake.length) this.#parts.timers.set("step", DOUBLE_TAP_MS, this.#parts.finish);
  }

  /** Returns the number to say. */
  #take() {
    const pieces = this.#toTake.shift() ?? [];
    for (const piece of pieces) piece.toggleAttribute("data-taken", true);
    this.#lead(pieces[0]);
    this.#markNext();
    this.#parts.narrator.effect(this.#move?.dataset.stepSound ?? "");
    const { say = "" } = pieces[0].dataset;
    const counter = this.#container.querySelector("[data-counter]")?.firstChild;
    if (counter && this.#mode !== "quiet") counter.nodeValue = say;
    return say;
  }

  #markNext() {
    for (const piece of this.#all("[data-step]"))
      piece.toggleAttribute("data-next", this.#toTake[0]?.includes(piece) ?? false);
  }

  /**
   * Moves the runner to a stone, or back to where Python has put it.
   * @param {HTMLElement | undefined} stone
   */
  #lead(stone) {
    for (const name of ["row", "column"])
      this.#all(".path")[0]?.style.setProperty(`--hopped-${name}`, stone?.style.getPropertyValue(`--${name}`) ?? "");
  }

  /** @param {MouseEvent} event */
  #isOnTheField({ target }) {
    return this.#mode === "hand" && Boolean(this.#move?.parentElement?.contains(/** @type {Node} */ (target)));
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#container.querySelectorAll(selector)]);
  }
}
