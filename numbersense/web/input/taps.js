// Turns clicks, strokes, keys and typing into taps for Python. A few tools, such as mute, are handled in the browser.
/** @import { EntryInput } from "../answers/entry-input.js" */
/** @import { TapGuard } from "./double-tap.js" */
/** @import { Keyboard } from "./keyboard.js" */
/** @import { Link } from "../transport/link.js" */
/** @import { Narrator } from "../voice/narrator.js" */
/** @import { Notice } from "../view/notice.js" */
/** @import { FramePlayer } from "../view/frame-player.js" */
/** @import { Renderer } from "../view/renderer.js" */
/** @import { Stamp } from "../answers/stamp.js" */
/** @import { FormValues, Tap } from "../protocol.js" */
/** @import { ViewState } from "../view/view.js" */
import { savePng, traceStroke } from "../studio/drawing.js";
import { SHOW_CHOICES } from "../answers/entry.js";
import { sendFile } from "../files/files.js";
import { applyFullScreenRequest, toggleFullScreen } from "../view/full-screen.js";
import { DESCRIBED, MOVED } from "../pieces/mat.js";
import { whenQuiet } from "../voice/speaker.js";
import { isMuted, setMuted, setVoiceChoice } from "../voice/settings.js";

/**
 * @typedef {object} TapParts
 * @property {ViewState} state
 * @property {EntryInput} entryInput
 * @property {TapGuard} guard
 * @property {Keyboard} keys
 * @property {Link} link
 * @property {Narrator} narrator
 * @property {Notice} notice
 * @property {FramePlayer} player
 * @property {Renderer} renderer
 * @property {Stamp} stamp
 */

export class Taps {
  #root;
  #container;
  #parts;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} container
   * @param {TapParts} parts
   */
  constructor(root, container, parts) {
    this.#root = root;
    this.#container = container;
    this.#parts = parts;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const root = this.#root;
    root.addEventListener("click", (event) => this.#clicked(event), { signal });
    root.addEventListener("change", (event) => this.#changed(event), { signal });
    root.addEventListener("input", (event) => this.#typed(event), { signal });
    root.addEventListener("pointerdown", (event) => this.#pointerDown(event), { signal });
    root.addEventListener("pointerdown", (event) => this.#guardPieces(event), { signal, capture: true });
    root.addEventListener(MOVED, (event) => this.#piecesMoved(/** @type {CustomEvent} */ (event)), { signal });
    root.addEventListener(
      DESCRIBED,
      (event) => this.#parts.narrator.describe(/** @type {CustomEvent} */ (event).detail),
      { signal },
    );
    root.addEventListener("keydown", (event) => this.#parts.keys.pressed(event), { signal });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const { state, guard, player } = this.#parts;
    const target = /** @type {Element} */ (event.target);
    /** @type {HTMLElement | null} */
    const button = target.closest("[data-move], [data-tool], [data-put]");
    state.isTouched = true;
    if (guard.stops(event, button)) event.preventDefault();
    else if (button) this.#press(button, event);
    else player.skip(event);
  }

  /**
   * @param {HTMLElement} button
   * @param {MouseEvent} event
   */
  #press(button, event) {
    const { move, put, tool = "" } = button.dataset;
    if (move === SHOW_CHOICES) return this.#showChoices(button, event);
    if (move) return this.#sendMove(button, move, event);
    // If the clicked button kept the focus, Space would press it again when it should roll the die.
    if (event.detail && button.closest(".table")) this.#root.focus({ preventScroll: true });
    if (put) return this.#parts.entryInput.put(put);
    if (tool === "peek") return void button.classList.toggle("again"); // props.css lifts the cover each time
    this.#parts.guard.note(event, button);
    if (tool === "mute") return this.#setMuted(button, !isMuted());
    if (tool === "replay") return this.#setMuted(button, false);
    if (tool === "voice") return this.#chooseVoice(button);
    if (tool === "listen") return this.#playSample(button);
    if (tool === "fullscreen") return toggleFullScreen(this.#root);
    if (tool === "save-png") return this.#savePng(button);
    applyFullScreenRequest(this.#root, button);
    const { value, from } = button.dataset;
    this.#sendTap({ act: tool, value, fields: { ...this.#formValues(), ...(from && { carried: from }) } });
  }

  /**
   * @param {HTMLElement} button
   * @param {string} move
   * @param {MouseEvent} event
   */
  #sendMove(button, move, event) {
    const { entryInput, guard, narrator, renderer, stamp } = this.#parts;
    const { then } = button.dataset;
    const fields = {
      then,
      seconds: narrator.secondsSinceHeard,
      chosen: button.classList.contains("choice"), // a child on a keypad can bring up the choices
      moves: entryInput.moves,
      offset: -new Date().getTimezoneOffset(),
    };
    this.#sendTap({ act: "move", value: move, fields });
    // The tap is sent first, so that Python can work on it while the rest of this runs.
    stamp.aimAt(button);
    guard.note(event, button);
    applyFullScreenRequest(this.#root, button);
    // The button looks pressed at once, however long Python takes.
    renderer.showPressed(button);
    narrator.moveMade();
    this.#root.focus({ preventScroll: true });
    guard.applyToMoves();
  }

  /**
   * @param {HTMLElement} button
   * @param {MouseEvent} event
   */
  #showChoices(button, event) {
    const { entryInput, guard } = this.#parts;
    guard.note(event, button);
    guard.pause();
    entryInput.showChoices();
  }

  /** @param {Tap} tap */
  #sendTap(tap) {
    const { state, guard, keys, link, narrator } = this.#parts;
    keys.waitForAnswer();
    link.send({ ...tap, revision: state.scene?.revision });
    narrator.tapped();
    guard.pause();
  }

  /**
   * The second half of a double tap on an answer must not pick up a piece of the next question.
   * @param {PointerEvent} event
   */
  #guardPieces(event) {
    const isOnAMat = /** @type {Element} */ (event.target).closest(".mat .room");
    if (isOnAMat && this.#parts.guard.isEcho(event)) event.stopPropagation();
  }

  /** @param {CustomEvent<string[]>} event */
  #piecesMoved({ detail }) {
    this.#parts.state.isTouched = true;
    this.#parts.entryInput.piecesMoved(detail);
  }

  /**
   * @param {HTMLElement} button
   * @param {boolean} muted
   */
  #setMuted(button, muted) {
    const { narrator, notice, renderer } = this.#parts;
    setMuted(muted);
    renderer.showSoundChoices();
    narrator.repeat();
    if (!narrator.hasVoice() && button.dataset.noVoice) notice.warn(button.dataset.noVoice);
  }

  /** @param {HTMLElement} button */
  #chooseVoice(button) {
    setVoiceChoice(button.dataset.value ?? "");
    this.#parts.renderer.showSoundChoices();
  }

  /** @param {HTMLElement} button */
  #playSample(button) {
    const { narrator, notice, renderer } = this.#parts;
    const { value: language = "", line = "", noVoice = "" } = button.dataset;
    setMuted(false);
    if (narrator.hasVoice(language)) narrator.sample(line, language);
    else notice.warn(noVoice);
    whenQuiet(() => renderer.showSoundChoices()); // the clips may have proved unplayable
  }

  /**
   * The name and power are taken from the form if it is showing, because it is newer than the button's data.
   * @param {HTMLElement} button
   */
  #savePng(button) {
    const { title = "", power = "", fileName = "" } = button.dataset;
    const typed = this.#formValues();
    const character = this.#container.querySelector(".easel > svg");
    if (character) savePng(character, String(typed.name || title), String(typed.power ?? power), fileName);
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const { keys, link } = this.#parts;
    traceStroke(event, (points) => link.send({ act: "stroke", fields: { points } }));
    keys.finishNumber();
  }

  /** @param {Event} event */
  #typed(event) {
    const act = /** @type {HTMLElement} */ (event.target).dataset.input;
    if (act) this.#parts.link.send({ act, fields: this.#formValues() });
  }

  /** @param {Event} event */
  #changed(event) {
    const { state, link } = this.#parts;
    const input = /** @type {HTMLInputElement} */ (event.target);
    const { upload, change } = input.dataset;
    state.isTouched = true;
    if (upload) sendFile(input, { act: upload, fields: this.#formValues() }, (message) => link.send(message));
    if (change) link.send({ act: change, value: input.value, fields: this.#formValues() });
  }

  /** @returns {FormValues} */
  #formValues() {
    const inputs = /** @type {HTMLInputElement[]} */ ([...this.#container.querySelectorAll("[name]")]);
    return Object.fromEntries(
      inputs.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]),
    );
  }
}
