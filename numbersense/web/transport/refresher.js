// Asks for the scene again when another window or view may have changed the records.
/** @import { Link } from "./link.js" */
/** @import { Timers } from "../view/timers.js" */
/** @import { ViewState } from "../view/view.js" */
import { DOUBLE_TAP_MS } from "../input/double-tap.js";

const POLL_MS = 3000;
/** Tells the other views on the page, such as a report under a game, that the records may have changed. */
const CHANGED = "numbersense-changed";

export class Refresher {
  #container;
  #state;
  #link;
  #timers;
  #isVisible = false;

  /**
   * @param {HTMLElement} container
   * @param {{ state: ViewState, link: Link, timers: Timers }} parts
   */
  constructor(container, { state, link, timers }) {
    this.#container = container;
    this.#state = state;
    this.#link = link;
    this.#timers = timers;
  }

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  watch(root, signal) {
    window.addEventListener("focus", () => this.#focused(), { signal });
    document.addEventListener(CHANGED, (event) => this.#viewChanged(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
    const observer = new IntersectionObserver((entries) => {
      this.#isVisible = entries[entries.length - 1].isIntersecting;
      this.#refreshIfSeen();
    });
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  tellOtherViews() {
    const announce = () => document.dispatchEvent(new CustomEvent(CHANGED, { detail: this.#state }));
    this.#timers.set("changed", DOUBLE_TAP_MS, announce);
  }

  /** Schedules a refresh if the scene has a `data-poll` attribute, whose value may give the delay in milliseconds. */
  pollIfAsked() {
    const asked = this.#container.querySelector("[data-poll]");
    if (asked)
      this.#timers.set("poll", Number(asked.getAttribute("data-poll")) || POLL_MS, () => this.#refreshIfSeen());
  }

  /** Refreshes a table, because its game may have been continued in another window. */
  #focused() {
    if (this.#isVisible && this.#container.querySelector(".table")) this.#link.refresh();
  }

  /**
   * A report that is out of sight waits for the end of the game, so that it does not slow the taps.
   * @param {ViewState} changed
   */
  #viewChanged(changed) {
    if (changed === this.#state) return;
    if (changed.scene?.phase === "over") this.#refreshIfLive();
    else this.#refreshIfSeen();
  }

  #refreshIfSeen() {
    if (this.#isVisible) this.#refreshIfLive();
  }

  #refreshIfLive() {
    if (this.#container.querySelector("[data-live]")) this.#link.refresh();
  }
}
