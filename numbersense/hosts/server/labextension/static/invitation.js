// The big Carry on button, which takes the place of a screen whose kernel has gone.
/** @import { State } from "./cell-runner.js" */
import { element, setText } from "./element.js";
import { languageProperties, wording } from "./words.js";

/** The picture is chosen in style.css, by the state. */
export const picture = () => element("span", { className: "numbersense-picture" });

export class Invitation {
  #picture = picture();
  #label = element("span", { className: "numbersense-go" });
  #note = element("span", { className: "numbersense-note" });

  /** @param {() => void} accept */
  constructor(accept) {
    const properties = { className: "numbersense-invitation", onclick: accept, ...languageProperties() };
    this.node = element("button", properties, this.#picture, this.#label, this.#note);
  }

  /**
   * @param {State} state
   * @param {boolean} inLesson
   * @param {unknown} still the output's own picture in SVG, which takes the place of the usual one
   */
  show(state, inLesson, still) {
    // As a background, an SVG from an untrusted notebook can neither run a script nor fetch anything.
    const image = still ? `url("data:image/svg+xml,${encodeURIComponent(String(still))}")` : "";
    this.#picture.style.backgroundImage = image;
    this.#picture.classList.toggle("numbersense-still", Boolean(still));
    if (this.node.dataset.state !== state) this.node.dataset.state = state;
    setText(this.#label, state === "starting" ? wording("starting") : wording("carry-on"));
    if (state === "stopped" || state === "refused") setText(this.#note, wording(state));
    else setText(this.#note, inLesson ? "" : wording("runs-cells"));
  }
}
