// Handles taps, keys and moved pieces while an answer is being entered. Only free play's moves are sent to Python.
/** @import { Entry } from "./entry.js" */
/** @import { Link } from "../transport/link.js" */
/** @import { Narrator } from "../voice/narrator.js" */
/** @import { Renderer } from "../view/renderer.js" */

export class EntryInput {
  #root;
  #parts;

  /**
   * @param {HTMLElement} root
   * @param {{ entry: Entry, link: Link, narrator: Narrator, renderer: Renderer }} parts
   */
  constructor(root, parts) {
    this.#root = root;
    this.#parts = parts;
  }

  get moves() {
    return this.#parts.entry.moves;
  }

  showChoices() {
    this.#parts.entry.wantsChoices = true;
    this.#parts.renderer.drawAgain();
  }

  /**
   * There is no double-tap guard, because a number such as 100 repeats a key.
   * @param {string} what a digit, "rub", "pieces", or "tick" where there is no answer yet
   */
  put(what) {
    const { entry, narrator, renderer } = this.#parts;
    if (what === "tick") return narrator.tell([entry.mat?.details.answer?.notYet ?? ""]);
    if (what === "rub" && entry.kind === "hands") return entry.mat?.undo();
    const most = Number(this.#find("[data-most]")?.dataset.most);
    if (what === "pieces") entry.wantsPieces = true;
    else if (what === "rub") entry.digits = entry.digits.slice(0, -1);
    else entry.digits = String(Number(entry.digits + what)).slice(0, most);
    renderer.drawAgain();
    if (what !== "pieces") narrator.count(entry.digits);
  }

  /** @param {string[]} lines what the tutor says of the move */
  piecesMoved(lines) {
    const { entry, link, narrator, renderer } = this.#parts;
    const { mat } = entry;
    renderer.drawAgain();
    narrator.tell(lines, mat?.told);
    // These carry no revision, so that each of a quick series counts even though the scene has changed.
    if (mat?.details.isFollowed) link.send({ act: "pieces", value: mat.details.key, fields: { moves: mat.moves } });
  }

  /**
   * Says whether the key was for the entry.
   * @param {KeyboardEvent} event
   */
  keyPressed(event) {
    const { key, target } = event;
    const { entry } = this.#parts;
    const isForPieces = (entry.kind === "hands" && !entry.wantsChoices) || entry.mat?.details.isFollowed;
    if (isForPieces && key.startsWith("Arrow") && target === this.#root) {
      entry.mat?.focus();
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
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.#root.querySelector(`.entry ${selector}`);
  }
}
