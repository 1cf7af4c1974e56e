// Puts one frame on the page, and keeps the focus and the buttons' looks right.
/** @import { Fitter } from "./fitter.js" */
/** @import { TapGuard } from "./guard.js" */
/** @import { Frame } from "./protocol.js" */
/** @import { Refresher } from "./refresher.js" */
/** @import { Timers } from "./timers.js" */
/** @import { ViewState } from "./view.js" */
import { patch } from "./dom.js";
import { workOut } from "./hints.js";
import { isMuted } from "./voice.js";

const REVEAL_MS = 60;

export class Painter {
  #root;
  #container;
  #parts;
  /** @type {WeakRef<HTMLElement> | undefined} */
  #pressed;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} container
   * @param {{ state: ViewState, fitter: Fitter, guard: TapGuard, refresher: Refresher, timers: Timers }} parts
   */
  constructor(root, container, parts) {
    this.#root = root;
    this.#container = container;
    this.#parts = parts;
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { state, fitter, guard, refresher } = this.#parts;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#pressed?.deref()?.removeAttribute("data-pressed");
    patch(this.#container, [["div", { key: state.scene?.screen ?? "" }, frame.tree]]);
    this.showMuted();
    refresher.pollIfAsked();
    if (hadFocus && !this.#hasUsableFocus()) this.#root.focus({ preventScroll: true });
    for (const picture of this.#container.querySelectorAll('svg[data-mode="play"]'))
      workOut(/** @type {SVGSVGElement} */ (picture));
    fitter.fit();
    guard.apply();
  }

  /**
   * Until the next frame is drawn.
   * @param {HTMLElement} button
   */
  showPressed(button) {
    this.#pressed = new WeakRef(button);
    button.dataset.pressed = "";
  }

  showMuted() {
    this.#container.querySelector('[data-tool="mute"]')?.setAttribute("aria-pressed", String(isMuted()));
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

  #hasUsableFocus() {
    const focused = document.activeElement;
    return this.#root.contains(focused) && !focused?.hasAttribute("disabled");
  }
}
