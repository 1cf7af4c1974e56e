// An answer that is being typed, or made with the pieces. Python hears nothing until the tick, so it is one move.
/** @import { Mat } from "../pieces/mat.js" */
/** @import { ElementTree, Tree } from "../protocol.js" */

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
  digits = "";
  wantsChoices = false;
  wantsPieces = false;
  /** "keypad", "hands", or "" while there is nothing to enter. */
  kind = "";
  /** @type {Mat | undefined} The mat that is on screen. */
  mat;
  /** Identifies the current try at the current question. */
  #attempt = "";
  #fromTheMat = { answer: "", told: "", hasMoves: false };

  /** @returns {string} "" until there is an answer to send */
  get answer() {
    return this.kind === "hands" ? this.#fromTheMat.answer : this.digits;
  }

  /** The moves that go with an answer. Those of a hint do not. */
  get moves() {
    return this.mat?.details.isSent ? this.mat.moves : undefined;
  }

  /**
   * Notes the state of the mat that has just been drawn, and says whether the frame must be drawn again to show it.
   * @param {Mat | undefined} mat
   */
  follow(mat) {
    const before = JSON.stringify(this.#fromTheMat);
    this.mat = mat;
    this.#fromTheMat = { answer: mat?.answer ?? "", told: mat?.told ?? "", hasMoves: Boolean(mat?.moves.length) };
    return JSON.stringify(this.#fromTheMat) !== before;
  }

  /**
   * Returns the frame's tree with the entry filled in. The entry is cleared when the question or the try changes.
   * @param {Tree} tree
   */
  applyTo(tree) {
    const { told } = this.#fromTheMat;
    this.kind = "";
    let [shown] = rewritten(tree, "data-entry", (found) => this.#entryOrChoices(found));
    if (!this.kind) this.#attempt = "";
    [shown] = rewritten(shown, "data-has-pieces", (found) => this.#pictureOrPieces(found));
    return told ? rewritten(shown, "data-told", ([tag, attributes]) => [[tag, attributes, told]])[0] : shown;
  }

  /**
   * @param {ElementTree} all a picture, the button that asks for pieces, and the pieces
   * @returns {Tree[]}
   */
  #pictureOrPieces([tag, attributes, picture, button, pieces]) {
    if (this.wantsPieces) return [[tag, { ...attributes, class: "maths with-pieces" }, pieces]];
    return [[tag, attributes, picture, button]];
  }

  /** @param {ElementTree} both */
  #entryOrChoices([, attributes, entry, choices]) {
    if (attributes["data-attempt"] !== this.#attempt) {
      this.#attempt = String(attributes["data-attempt"]);
      this.digits = "";
      this.wantsChoices = this.wantsPieces = false;
    }
    this.kind = String(attributes["data-entry"]);
    return this.wantsChoices ? [choices] : rewritten(entry, "data-part", (part) => this.#part(part));
  }

  /**
   * The button for choices gives its place to the eraser as soon as there is something to rub out.
   * @param {ElementTree} part
   * @returns {Tree[]}
   */
  #part([tag, given, ...face]) {
    const { answer } = this;
    const canRub = this.kind === "hands" ? this.#fromTheMat.hasMoves : Boolean(answer);
    switch (given["data-part"]) {
      case "slot":
        return [[tag, { ...given, "data-digits": answer.length }, answer || "?"]];
      case "offer":
        return answer ? [] : [[tag, { ...given, "data-move": SHOW_CHOICES }, ...face]];
      case "rub":
        return canRub ? [[tag, given, ...face]] : [];
      default:
        if (!answer) return [[tag, { ...given, key: "idle", class: "tick idle", "data-put": "tick" }, ...face]];
        return [[tag, { ...given, "data-move": `answer ${answer}`, "data-default": true }, ...face]];
    }
  }
}
