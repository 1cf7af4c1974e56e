// An answer that is being typed, built or placed. Python hears nothing until the tick is pressed, so it is one move.
/** @import { ElementTree, Tree } from "../protocol.js" */
import { ENTRY_KINDS, filledIn } from "./entry-kinds.js";

/**
 * The button that swaps an entry for choices. It is marked as a move, though it never reaches Python, so that a script
 * which presses only moves can always continue.
 */
export const SHOW_CHOICES = "choices";

/**
 * Returns the tree with each element that has the attribute replaced by the trees that `change` returns.
 * @param {Tree} tree
 * @param {string} attribute
 * @param {(found: ElementTree) => Tree[]} change
 * @returns {Tree[]}
 */
function rewritten(tree, attribute, change) {
  if (typeof tree === "string" || tree[0][0] === "@") return [tree];
  const element = /** @type {ElementTree} */ (tree);
  const [tag, attributes, ...children] = element;
  if (attribute in attributes) return change(element);
  return [[tag, attributes, ...children.flatMap((child) => rewritten(child, attribute, change))]];
}

export class Entry {
  /** @type {number[]} */
  entered = [];
  wantsChoices = false;
  /** A name in ENTRY_KINDS, or "" while there is nothing to enter. */
  kind = "";
  /** Identifies the current try at the current question. */
  #attempt = "";

  /** Whether to show choices when room is short. That helps only for a keypad, and only before anything is typed. */
  get canSwapForChoices() {
    return this.kind === "keypad" && !this.wantsChoices && !this.entered.length;
  }

  /** @returns {string} "" until something is entered */
  get number() {
    return this.entered.length ? String(ENTRY_KINDS[this.kind].number(this.entered)) : "";
  }

  /**
   * Returns the frame's tree with the entry filled in. The entry is cleared when the question or the try changes.
   * @param {Tree} tree
   */
  applyTo(tree) {
    this.kind = "";
    const [shown] = rewritten(tree, "data-entry", (found) => this.#entryOrChoices(found));
    if (!this.kind) this.#attempt = "";
    return shown;
  }

  /** @param {ElementTree} both */
  #entryOrChoices([, attributes, entry, choices]) {
    if (attributes["data-attempt"] !== this.#attempt) {
      this.#attempt = String(attributes["data-attempt"]);
      this.entered = [];
      this.wantsChoices = false;
    }
    this.kind = String(attributes["data-entry"]);
    return this.wantsChoices ? [choices] : rewritten(entry, "data-part", (part) => this.#part(part));
  }

  /**
   * @param {ElementTree} part
   * @returns {Tree[]}
   */
  #part(part) {
    const [tag, given, ...face] = part;
    const { number } = this;
    if (given["data-part"] === "offer") return number ? [] : [[tag, { ...given, "data-move": SHOW_CHOICES }, ...face]];
    if (given["data-part"] !== "tick") return [filledIn(part, this.entered)];
    if (!number) return [[tag, { ...given, key: "idle", "aria-disabled": "true" }, ...face]];
    return [[tag, { ...given, "data-move": `answer ${number}`, "data-default": true }, ...face]];
  }
}
