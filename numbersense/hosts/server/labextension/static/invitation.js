// What stands where a screen was: one big button with a picture.
/** @import { State } from "./starter.js" */
import { element, write } from "./element.js";
import { languageProperties, wording } from "./words.js";

/** The picture is chosen in style.css, by the state. */
export const picture = () => element("span", { className: "numbersense-picture" });

export class Invitation {
  #label = element("span", { className: "numbersense-go" });
  #note = element("span", { className: "numbersense-note" });

  /** @param {() => void} accept */
  constructor(accept) {
    const properties = { className: "numbersense-invitation", onclick: accept, ...languageProperties() };
    this.node = element("button", properties, picture(), this.#label, this.#note);
  }

  /**
   * @param {State} state
   * @param {boolean} inLesson
   */
  show(state, inLesson) {
    if (this.node.dataset.state !== state) this.node.dataset.state = state;
    write(this.#label, state === "starting" ? wording("starting") : wording("carry-on"));
    if (state === "stopped" || state === "refused") write(this.#note, wording(state));
    else write(this.#note, inLesson ? "" : wording("runs-cells"));
  }
}
