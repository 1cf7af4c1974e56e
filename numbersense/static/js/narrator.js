// Chooses when a view speaks, aloud and to a screen reader.
/** @import { Speech } from "./protocol.js" */
/** @import { Timers } from "./timers.js" */
/** @import { ViewState } from "./view.js" */
import { hasVoice, speak } from "./voice.js";

export class Narrator {
  #liveRegion;
  #state;
  #timers;
  /** @type {Speech | undefined} What the frame on show says. */
  #current;
  /** @type {string | undefined} */
  #saidAloud;
  #hasMoved = false;

  /**
   * @param {Element} liveRegion
   * @param {ViewState} state
   * @param {Timers} timers
   */
  constructor(liveRegion, state, timers) {
    this.#liveRegion = liveRegion;
    this.#state = state;
    this.#timers = timers;
  }

  get hasVoice() {
    return hasVoice(this.#state.language);
  }

  moveMade() {
    this.#hasMoved = true;
  }

  /** @param {Speech} frame */
  frameShown({ say, lines }) {
    const speech = { say, lines };
    // A stroke or a + leaves the line as it was, and it is not said again. After a move it is.
    const isNew = this.#hasMoved || say !== this.#current?.say;
    const isUnheard = this.#state.isTouched && say !== this.#saidAloud;
    this.#current = speech;
    this.#hasMoved = false;
    // After the paint: waking the voice and the screen reader would hold up the feedback.
    if (isNew || isUnheard) requestAnimationFrame(() => this.#timers.set("say", 0, () => this.#say(speech)));
  }

  /** @param {string} numeral "" for silence */
  count(numeral) {
    this.#say({ say: numeral, lines: numeral ? [{ key: "", values: {}, text: numeral }] : [] });
  }

  repeat() {
    if (this.#current) speak(this.#current, this.#state.language);
  }

  /** @param {Speech} speech */
  #say(speech) {
    this.#liveRegion.textContent = speech.say;
    // A lesson shows several tables at once, and only the one being played with should talk.
    if (!this.#state.isTouched) return;
    if (speech.say === this.#current?.say) this.#saidAloud = speech.say;
    speak(speech, this.#state.language);
  }
}
