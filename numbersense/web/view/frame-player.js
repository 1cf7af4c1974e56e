// Plays a scene's frames in turn. Each stays for at least its hold time, and until its speech has ended or its
// longest time is up.
/** @import { TapGuard } from "../input/double-tap.js" */
/** @import { Keyboard } from "../input/keyboard.js" */
/** @import { Narrator } from "../voice/narrator.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Frame } from "../protocol.js" */
/** @import { Timers } from "./timers.js" */

const LISTEN_MS = 100;

export class FramePlayer {
  #parts;
  /** @type {Frame[]} */
  #toCome = [];

  /** @param {{ guard: TapGuard, keys: Keyboard, narrator: Narrator, renderer: Renderer, timers: Timers }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Frame[]} frames */
  play(frames) {
    this.#toCome = frames;
    this.#showNext();
  }

  /**
   * Updates the scene's last frame, without interrupting the frames before it.
   * @param {Frame} frame
   */
  replaceLast(frame) {
    if (this.#toCome.length) this.#toCome[this.#toCome.length - 1] = frame;
    else this.#parts.renderer.draw(frame);
  }

  /**
   * Goes on to the next frame, and says whether there was one.
   * @param {MouseEvent} [click]
   */
  skip(click) {
    const { guard } = this.#parts;
    if (!this.#toCome.length) return false;
    if (!guard.isPaused) {
      guard.pause();
      if (click) guard.note(click, null);
      this.#parts.narrator.tapped();
      this.#showNext();
    }
    return true;
  }

  #showNext() {
    const { keys, narrator, renderer, timers } = this.#parts;
    timers.clear("frame");
    const frame = this.#toCome.shift();
    if (!frame) return;
    keys.frameChanged();
    renderer.draw(frame);
    narrator.frameShown(frame);
    const patience = frame.longest ? frame.longest - frame.hold : Number.POSITIVE_INFINITY;
    if (this.#toCome.length) timers.set("frame", frame.hold, () => this.#showNextWhenQuiet(patience));
  }

  /** @param {number} patience in milliseconds */
  #showNextWhenQuiet(patience) {
    const { narrator, timers } = this.#parts;
    if (!narrator.isBusy || patience < LISTEN_MS) return this.#showNext();
    timers.set("frame", LISTEN_MS, () => this.#showNextWhenQuiet(patience - LISTEN_MS));
  }
}
