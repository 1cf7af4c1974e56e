// Draws one frame on the page, and then restores the focus and the state of the buttons.
/** @import { CardCamera } from "../cards/camera.js" */
/** @import { Entry } from "../answers/entry.js" */
/** @import { TextFitter } from "./text-fitter.js" */
/** @import { TapGuard } from "../input/double-tap.js" */
/** @import { Frame } from "../protocol.js" */
/** @import { Refresher } from "../transport/refresher.js" */
/** @import { Steps } from "../input/steps.js" */
/** @import { Timers } from "./timers.js" */
/** @import { ViewState } from "./view.js" */
import { canPlayClips } from "../voice/clips.js";
import { focusedNear, patch } from "./dom.js";
import { matOf } from "../pieces/mat.js";
import { autoplay } from "../pieces/playback.js";
import { isMuted, voiceChoice } from "../voice/settings.js";

const REVEAL_MS = 60;

/**
 * @typedef {object} RendererParts
 * @property {ViewState} state
 * @property {CardCamera} camera
 * @property {Entry} entry
 * @property {TextFitter} fitter
 * @property {TapGuard} guard
 * @property {Refresher} refresher
 * @property {Steps} steps
 * @property {Timers} timers
 */

export class Renderer {
  #root;
  #container;
  #parts;
  /** @type {WeakRef<HTMLElement> | undefined} */
  #pressed;
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} container
   * @param {RendererParts} parts
   */
  constructor(root, container, parts) {
    this.#root = root;
    this.#container = container;
    this.#parts = parts;
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { state, camera, entry, guard, refresher, steps } = this.#parts;
    this.#frame = frame;
    this.#setLanguage(frame);
    const hadFocus = this.#root.contains(focusedNear(this.#root));
    this.#pressed?.deref()?.removeAttribute("data-pressed");
    const show = () => patch(this.#container, [["div", { key: state.scene?.screen ?? "" }, entry.applyTo(frame.tree)]]);
    show();
    const mat = matOf(this.#container.querySelector(".maths > .mat"));
    if (entry.follow(mat)) show();
    this.showSoundChoices();
    refresher.pollIfAsked();
    camera.follow();
    steps.follow();
    if (hadFocus && !this.#hasUsableFocus()) this.#root.focus({ preventScroll: true });
    if (mat?.details.mode === "play") autoplay(mat);
    this.fit();
    guard.apply();
  }

  /** @param {AbortSignal} signal */
  watch(signal) {
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.#container);
    document.fonts.addEventListener("loadingdone", () => this.fit(), { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Fits the words and the pieces to the room that they have. */
  fit() {
    this.#parts.fitter.fit();
    this.#parts.entry.mat?.fit();
  }

  /** Redraws the current frame, after a change to the answer that is being entered. */
  drawAgain() {
    if (this.#frame) this.draw(this.#frame);
  }

  /**
   * Makes a button look pressed until the next frame is drawn.
   * @param {HTMLElement} button
   */
  showPressed(button) {
    this.#pressed = new WeakRef(button);
    button.dataset.pressed = "";
  }

  showSoundChoices() {
    this.#container.querySelector('[data-tool="mute"]')?.setAttribute("aria-pressed", String(isMuted()));
    for (const button of this.#container.querySelectorAll('[data-tool="voice"]'))
      button.setAttribute("aria-pressed", String(button.getAttribute("data-value") === voiceChoice()));
    this.#container
      .querySelector('[data-tool="voice"][data-value="built-in"]')
      ?.toggleAttribute("disabled", !canPlayClips());
    this.#container.querySelector(".without-clips")?.toggleAttribute("hidden", canPlayClips());
  }

  /**
   * Keeps the whole table in sight, and starts a new page at its top.
   * @param {boolean} isNewScreen
   */
  reveal(isNewScreen) {
    if (this.#container.querySelector(".table"))
      this.#parts.timers.set("reveal", REVEAL_MS, () => this.#root.scrollIntoView({ block: "nearest" }));
    else if (isNewScreen) this.#root.scrollIntoView({ block: "start" });
  }

  /**
   * Sets `lang` and `dir` only when they change, because setting either restyles everything inside.
   * @param {Frame} frame
   */
  #setLanguage({ language, direction }) {
    this.#parts.state.language = language;
    if (language !== this.#root.lang) this.#root.lang = language;
    if (direction !== this.#root.dir) this.#root.dir = direction;
  }

  #hasUsableFocus() {
    const focused = focusedNear(this.#root);
    return this.#root.contains(focused) && !focused?.hasAttribute("disabled");
  }
}
