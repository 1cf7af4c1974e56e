// The strip above a scene that shows news, warnings and errors.
/** @import { Scene } from "../protocol.js" */

export class Notice {
  #strip;

  /** @param {Element} strip */
  constructor(strip) {
    this.#strip = strip;
  }

  /** @param {Scene} scene */
  showFor(scene) {
    const trouble = scene.problem || scene.warning;
    if (scene.busy) this.#show(scene.busy, true);
    else if (trouble) this.#show(trouble, false);
    else this.#show(scene.news || scene.aside || "", true);
  }

  /** @param {string} words */
  warn(words) {
    this.#show(words, false);
  }

  /**
   * Unchanged text is not set again, because a screen reader would repeat it.
   * @param {string} words
   * @param {boolean} isGood
   */
  #show(words, isGood) {
    this.#strip.classList.toggle("good", isGood);
    if (this.#strip.textContent !== words) this.#strip.textContent = words;
  }
}
