// A mat's moves so far, and the tutor's part in them: it asks for each step, answers a wrong move, and shows the right one.
/** @import { MatDetails, Move } from "./types.js" */
import { filledIn } from "./cloth.js";
import { Guide } from "./guide.js";
import { amountOn } from "./sentence.js";
import { Track } from "./track.js";
import { Trays } from "./trays.js";

const SEEN_MS = 1100; // how long a wrong move stays before it is taken back
const READ_MS = 3000; // how much longer the line about it stays
const SHOWING_MS = 750;
const MISSES_BEFORE_SHOWING = 2;

/** @typedef {{ say?: string[], move?: Move }} Change */

export class Coach {
  /** @type {Move[]} */
  moves = [];
  /** The tutor's latest line, or "" while the screen's own line stands. */
  told = "";
  hasBegun = false;
  isRevealed = false;
  /** @type {Trays | Track} */
  model;
  #guide;
  #details;
  #changed;
  #misses = 0;
  /** @type {{ timer: number, finish: () => void } | undefined} What the tutor is in the middle of doing. */
  #busy;

  /**
   * @param {MatDetails} details
   * @param {(change: Change) => void} changed
   */
  constructor(details, changed) {
    this.#details = details;
    this.#changed = changed;
    [this.model, this.#guide] = this.#fresh();
  }

  /** @returns {[Trays | Track, Guide]} */
  #fresh() {
    const details = this.#details;
    return [details.track ? new Track(details.track) : new Trays(details), new Guide(details)];
  }

  get #isGuiding() {
    return this.#details.mode === "guided" || this.#details.mode === "performed";
  }

  get step() {
    return this.#isGuiding ? this.#guide.step : undefined;
  }

  /** The step, without any of its carries that are over. */
  get stepToGo() {
    return this.step && { ...this.step, carries: this.#guide.carriesToGo };
  }

  /** A hint's pieces stay as its last step has left them. */
  get isOpen() {
    return this.#details.mode === "free" || Boolean(this.step);
  }

  /** @param {Move[]} moves */
  replay(moves) {
    [this.model, this.#guide] = this.#fresh();
    for (const move of moves) this.#apply(move);
    this.moves = [...moves];
    this.hasBegun ||= moves.length > 0;
    if (this.#isGuiding && moves.length) this.#noteTheStep();
  }

  /** @param {Move} move */
  #apply(move) {
    if (this.#details.mode === "free") this.model.apply(move);
    else this.#guide.make(this.model, move);
  }

  #noteTheStep() {
    const { step } = this;
    this.told = step ? step.ask : (this.#details.afterwards ?? "");
    this.isRevealed = !step && this.#details.mode === "performed";
  }

  /** Ends whatever the tutor is doing at once, because the child has reached for the pieces. */
  interrupt() {
    while (this.#busy) {
      const { timer, finish } = this.#busy;
      clearTimeout(timer);
      this.#busy = undefined;
      finish();
    }
  }

  /**
   * @param {number} ms
   * @param {() => void} finish
   */
  #after(ms, finish) {
    const timer = setTimeout(() => {
      this.#busy = undefined;
      finish();
    }, ms);
    this.#busy = { timer, finish };
  }

  /**
   * The child's own move. A wrong one is made too, so that they see what it does.
   * @param {Move} made
   */
  take(made) {
    this.interrupt();
    const [step, judged] = [this.step, this.step ? this.#guide.judge(this.model, made) : made];
    if (!this.isOpen) return;
    this.hasBegun = true;
    if (Array.isArray(judged)) {
      this.#apply(judged);
      this.moves.push(judged);
      this.told = step ? step.ask : (this.#details.afterwards ?? "");
      return this.#changed({ move: judged, say: step ? this.#saidAfter(step) : [] });
    }
    const line = filledIn(this.#details.words[`miss-${judged.miss}`], { number: judged.number });
    if (judged.miss === "again") return this.#changed({ say: [line] });
    const isStuck = ++this.#misses >= MISSES_BEFORE_SHOWING;
    const say = [line, isStuck ? this.#details.words["miss-watch"] : (step?.ask ?? "")];
    this.told = say.join(" ").trim();
    this.model.apply(made);
    this.#changed({ move: made, say });
    this.#after(SEEN_MS, () => {
      const { told } = this;
      this.replay(this.moves);
      [this.told, this.hasBegun] = [told, isStuck];
      this.#changed({});
      if (isStuck) this.#after(SEEN_MS, () => this.#show());
      else this.#after(READ_MS, () => this.#askAgain());
    });
  }

  #askAgain() {
    this.#noteTheStep();
    this.#changed({});
  }

  /**
   * The count that a move in this step has made, and then the next step if this one is over.
   * @param {import("./types.js").Step} step
   */
  #saidAfter(step) {
    const count = step.says ? String(amountOn(this.model, step.says)) : "";
    if (step === this.#guide.step) return [count];
    [this.#misses, this.hasBegun] = [0, false];
    this.#noteTheStep();
    return [count, this.told];
  }

  /** The tutor takes the rest of this step, and leaves the next to the child. */
  #show() {
    const { step } = this;
    if (!step) return;
    const moves = this.#guide.demonstrate(this.model);
    this.moves.push(...moves);
    this.#changed({ move: moves.at(-1), say: this.#saidAfter(step) });
    if (step === this.step && moves.length) this.#after(SHOWING_MS, () => this.#show());
  }

  /**
   * Takes the next beat of a worked example, and returns what to count aloud for it. The answer is shown with the last
   * move if that move says it, and otherwise has a beat of its own.
   */
  beat() {
    const [{ step }, { sentence, compares }] = [this.#guide, this.#details];
    this.moves.push(...this.#guide.demonstrate(this.model));
    const count = step?.says ? String(amountOn(this.model, step.says)) : "";
    const answer = compares || !sentence.length ? "" : String(amountOn(this.model, sentence[sentence.length - 1]));
    this.isRevealed = !this.#guide.step && (!step || !this.#details.isSecret || (count === answer && !compares));
    return step || !this.#details.isSecret ? count : answer;
  }

  /** What a worked example has still to count aloud, beat by beat. */
  countsToCome() {
    const rehearsal = new Coach(this.#details, () => {});
    rehearsal.replay(this.moves);
    rehearsal.isRevealed = this.isRevealed;
    /** @type {string[]} */
    const counts = [];
    while (!rehearsal.isRevealed) counts.push(rehearsal.beat());
    return counts;
  }
}
