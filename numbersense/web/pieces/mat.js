// A mat on the page: its pieces, the sentence that follows them, and the buttons for jumps. No move waits for Python.
/** @import { Attributes, Tree } from "../protocol.js" */
/** @import { Change } from "./coach.js" */
/** @import { Host, MatDetails, Move, View } from "./types.js" */
import { inThisTab } from "../storage.js";
import { build, LIVE_DRAWINGS, patch } from "../view/dom.js";
import { filledIn } from "./cloth.js";
import { Coach } from "./coach.js";
import { fitFor, stretched } from "./fitting.js";
import { listenToHands } from "./hands.js";
import { amountOn, sentenceFor } from "./sentence.js";
import { TrackHandling } from "./track-handling.js";
import { TraysHandling } from "./trays-handling.js";

/** Sent up from a mat after each change, with the lines to say as its `detail`. */
export const MOVED = "numbersense-moved";
/** Sent up with words for a screen reader alone, as its `detail`. */
export const DESCRIBED = "numbersense-described";
const KEPT = "numbersense-moves";
const MATS_KEPT = 4;
const MOST_MOVES = 1000; // as in pieces/mat.py

/** @type {WeakMap<Element, Mat>} */
const mats = new WeakMap();

/** @param {Element | null | undefined} element */
export const matOf = (element) => (element ? mats.get(element) : undefined);

/** @returns {[key: string, moves: Move[]][]} */
const kept = () => JSON.parse(inThisTab.get(KEPT) ?? "[]");

export class Mat {
  element;
  details;
  #coach;
  #handling;
  #view;
  #fit;
  #parts;

  /** @param {MatDetails} details */
  constructor(details) {
    this.details = details;
    this.#view = details.views[0];
    this.#fit = { view: this.#view, across: 1, down: 1 };
    this.#coach = new Coach(details, (change) => this.#changed(change));
    const parts = ["sentence", "room", "jumps"].map((name) => /** @type {Tree} */ (["div", { class: name }]));
    const own = { class: "mat", role: "group", "aria-label": details.words.mat, "data-mode": details.mode };
    if (details.across && details.views[0].height > details.views[0].width / 2) own.class += " is-square";
    this.element = /** @type {HTMLElement} */ (build(["div", own, ...parts]));
    const [sentence, room, jumps] = /** @type {HTMLElement[]} */ ([...this.element.children]);
    const cloth = room.appendChild(/** @type {HTMLElement} */ (build(["div", { class: "cloth" }])));
    this.#parts = { sentence, room, jumps, cloth };
    const host = /** @type {Host<never>} */ (this.#host());
    this.#handling = details.track ? new TrackHandling(host, details.track) : new TraysHandling(host);
    mats.set(this.element, this);
    if (details.mode === "done") while (this.hasBeatsLeft) this.#coach.beat();
    if (this.#coach.isOpen) this.#open();
    this.#draw(true);
  }

  #host() {
    return {
      details: this.details,
      cloth: this.#parts.cloth,
      model: () => this.#coach.model,
      view: () => this.#view,
      isSecret: () => this.#isSecret,
      isOpen: () => this.#coach.isOpen,
      hasBegun: () => this.#coach.hasBegun,
      step: () => this.#coach.stepToGo,
      make: (/** @type {Move} */ move) => (this.moves.length < MOST_MOVES ? this.#coach.take(move) : this.#draw()),
      draw: () => this.#draw(),
      /** @type {Host<never>["announce"]} */
      announce: (name, values = {}) => {
        const detail = `${filledIn(this.details.words[name], values)} ${this.#parts.sentence.textContent}`.trim();
        this.element.dispatchEvent(new CustomEvent(DESCRIBED, { bubbles: true, detail }));
      },
    };
  }

  #open() {
    const { room, cloth, jumps } = this.#parts;
    const handling = () => {
      this.#coach.interrupt();
      return this.#coach.isOpen ? this.#handling : undefined;
    };
    listenToHands(room, cloth, { view: () => this.#view, handling });
    jumps.addEventListener("click", ({ target }) => {
      const by = /** @type {Element} */ (target).closest("[data-jump]")?.getAttribute("data-jump");
      const track = handling();
      if (by === "undo") this.undo();
      else if (by && track instanceof TrackHandling) track.jump(Number(by));
    });
    this.#coach.replay(this.details.moves ?? kept().find(([key]) => key === this.details.key)?.[1] ?? []);
  }

  get moves() {
    return this.#coach.moves;
  }

  get told() {
    return this.#coach.told;
  }

  get #isSecret() {
    return this.details.isSecret && !this.#coach.isRevealed;
  }

  /** The answer that the pieces make, or "" if they are not ready to be one. */
  get answer() {
    const { answer } = this.details;
    const amount = (/** @type {string} */ name) => amountOn(this.#coach.model, name);
    if (!answer || !this.moves.length || !answer.needsSome.every(amount) || answer.needsNone.some(amount)) return "";
    return answer.word || String(amount(answer.reads));
  }

  /**
   * Takes Python's word for a mat that it follows. Moves that it has not yet heard of are kept.
   * @param {MatDetails} details
   */
  update({ isSecret, moves = [] }) {
    const isBehind = String(this.moves.slice(0, moves.length)) === String(moves);
    if (isBehind && isSecret === this.details.isSecret) return;
    this.details.isSecret = isSecret;
    if (!isBehind) this.#coach.replay(moves);
    this.#draw();
  }

  undo() {
    this.#coach.replay(this.moves.slice(0, -1));
    this.#changed({});
  }

  /** Gives the pieces the keyboard. */
  focus() {
    /** @type {HTMLElement | null} */ (this.element.querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
  }

  /** Fills the room that the mat now has. */
  fit() {
    const { sentence, jumps } = this.#parts;
    const { clientWidth: wide, clientHeight } = this.element;
    if (!wide) return;
    const room = { wide, tall: clientHeight - sentence.offsetHeight - jumps.offsetHeight };
    const [was, fit] = [this.#fit, fitFor(this.details, room, this.moves.length ? this.#fit.view : undefined)];
    if (fit.view === was.view && fit.across === was.across && fit.down === was.down) return;
    [this.#fit, this.#view] = [fit, stretched(this.details, fit)];
    this.#draw(true);
  }

  get hasBeatsLeft() {
    return !this.#coach.isRevealed;
  }

  beat() {
    this.#coach.beat();
    this.#draw();
  }

  countsToCome() {
    return this.#coach.countsToCome();
  }

  startAgain() {
    this.#coach = new Coach(this.details, (change) => this.#changed(change));
    this.#draw(true);
  }

  /** @param {Change} change */
  #changed({ say = [], move }) {
    const { key, isFollowed } = this.details;
    this.#draw();
    if (move) this.#handling.describe(move);
    const others = kept().filter(([other]) => other !== key);
    if (key && !isFollowed) inThisTab.set(KEPT, JSON.stringify([[key, this.moves], ...others].slice(0, MATS_KEPT)));
    this.element.dispatchEvent(new CustomEvent(MOVED, { bubbles: true, detail: say.filter(Boolean) }));
  }

  /** @param {boolean} [isAfresh] */
  #draw(isAfresh = false) {
    const { sentence, jumps } = this.#parts;
    const { sides, sign, lean } = sentenceFor(this.#coach.model, this.details, this.#isSecret);
    const parts = sides.flatMap((side, i) => [...(i ? [sign] : []), side]);
    patch(
      sentence,
      parts.map((part, i) => ["span", { class: part === "?" ? "to-find" : "" }, `${i ? " " : ""}${part}`]),
    );
    sentence.hidden = !this.details.sentence.length;
    sentence.dataset.compares = this.details.compares;
    sentence.style.cssText = `--lean:${lean};--letters:${Math.max(12, parts.join(" ").length)}`;
    this.element.style.cssText = `--wide:${this.#view.width};--tall:${this.#view.height}`;
    const { mode, afterwards } = this.details;
    this.element.toggleAttribute(
      "data-settled",
      mode !== "performed" && Boolean(afterwards) && this.told === afterwards,
    );
    patch(jumps, this.#jumpButtons());
    this.#handling.draw(isAfresh);
  }

  /** @returns {Tree[]} */
  #jumpButtons() {
    const { track, words, mode, answer, isFollowed } = this.details;
    if (!track?.steps.length || !words["jump-on"]) return [];
    /** @type {Attributes} */
    const off = this.#coach.isOpen ? {} : { disabled: true };
    /** @type {(by: number) => Tree} */
    const button = (by) => {
      const label = filledIn(words[by > 0 ? "jump-on" : "jump-back"], { count: Math.abs(by) });
      const own = { type: "button", class: by > 0 ? "on" : "back", "data-jump": by, "aria-label": label, ...off };
      return ["button", own, `${by > 0 ? "+" : "−"}${Math.abs(by)}`];
    };
    /** @type {Tree} */
    const undo = [
      "button",
      { type: "button", class: "round", "data-jump": "undo", "aria-label": words.undo },
      ["@icon", { name: "undo" }],
    ];
    const jumps = [...track.steps.map((step) => -step).reverse(), ...track.steps].map(button);
    return mode === "free" && !answer && !isFollowed ? [...jumps, undo] : jumps;
  }
}

LIVE_DRAWINGS.mat = (/** @type {MatDetails} */ details) => new Mat({ ...details });
