// Handles taps and keys while an answer is being entered. None of them is sent to Python.
/** @import { Entry } from "./entry.js" */
/** @import { TapGuard } from "../input/double-tap.js" */
/** @import { Narrator } from "../voice/narrator.js" */
/** @import { Renderer } from "../view/renderer.js" */
import { RAIL } from "../art/entered.js";
import { isDragging, pointIn } from "../input/pointer.js";
import { ENTRY_KINDS, piecesOf } from "./entry-kinds.js";

const MOST_KEY_PRESSES = 50; // to move the ball from one end of the line to the other
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

export class EntryInput {
  #root;
  #parts;

  /**
   * @param {HTMLElement} root
   * @param {{ entry: Entry, guard: TapGuard, narrator: Narrator, renderer: Renderer }} parts
   */
  constructor(root, parts) {
    this.#root = root;
    this.#parts = parts;
  }

  showChoices() {
    this.#parts.entry.wantsChoices = true;
    this.#parts.renderer.drawAgain();
  }

  /**
   * Adds a digit or a piece. There is no double-tap guard, because a number such as 100 repeats a key.
   * @param {string} what
   */
  put(what) {
    const { entry } = this.#parts;
    if (what === "rub") return this.#enter(entry.entered.slice(0, -1), entry.entered.at(-1));
    const most = (this.#find(`[data-worth="${what}"]`) ?? this.#find("[data-most]"))?.dataset.most;
    this.#enter(ENTRY_KINDS[entry.kind].put(entry.entered, what, Number(most)), Number(what));
  }

  /**
   * A tap on a piece takes it out, and a tap beside it puts one in.
   * @param {HTMLElement} tray
   * @param {MouseEvent} event
   */
  trayTapped(tray, event) {
    const { entry, guard } = this.#parts;
    const target = /** @type {Element} */ (event.target);
    const found = target.closest("[data-cell], [data-piece]");
    const { worth } = tray.dataset;
    if (!found) return this.put(worth ?? "counter");
    const piece = Number(worth ?? found.getAttribute("data-cell"));
    const index = entry.entered.lastIndexOf(piece);
    // A double tap on a cell would put a counter in and take it out again.
    if (!worth) guard.noteOnly(found);
    this.#enter(index < 0 ? [...entry.entered, piece] : entry.entered.filter((_, i) => i !== index), piece);
  }

  /**
   * The ball follows a finger that comes down on the line.
   * @param {PointerEvent} event
   */
  pointed(event) {
    /** @type {HTMLElement | null} */
    const rail = /** @type {Element} */ (event.target).closest(".rail");
    if (!rail || this.#parts.guard.isPaused || !isDragging(rail, event)) return;
    const { x } = pointIn(rail.querySelector("svg"), event);
    this.put(String((Number(rail.dataset.most) * (x - RAIL.start)) / RAIL.length));
  }

  /**
   * Says whether the key was for the entry.
   * @param {KeyboardEvent} event
   */
  keyPressed(event) {
    const { key, target } = event;
    const rail = this.#find(".rail");
    if (rail && key in ARROW_STEPS && !(target instanceof HTMLButtonElement)) {
      const [top, [ball]] = [Number(rail.dataset.most), this.#parts.entry.entered];
      this.put(String(ball === undefined ? 0 : ball + ARROW_STEPS[key] * Math.ceil(top / MOST_KEY_PRESSES)));
      return true;
    }
    const digit = /^\d$/.test(key) ? this.#find(`.digit[data-put="${key}"]`) : null;
    const button = key === "Backspace" || key === "Delete" ? this.#find(".rub") : digit;
    if (!button) return false;
    if (!event.repeat) button.click();
    this.#root.focus({ preventScroll: true }); // so that Enter presses the tick, and not the key that had the focus
    return true;
  }

  /**
   * @param {number[]} entered
   * @param {number} [piece] that was added or removed
   */
  #enter(entered, piece) {
    const { entry, narrator, renderer } = this.#parts;
    entry.entered = entered;
    renderer.drawAgain();
    // To say how many counters there are, or where the ball is, would give the answer away.
    const says = this.#find(`[data-worth="${piece}"]`)?.dataset.says;
    if (says) narrator.count(says.split("|")[piecesOf(entered, piece)]);
    else if (entry.kind === "keypad") narrator.count(entry.number);
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.#root.querySelector(`.entry ${selector}`);
  }
}
