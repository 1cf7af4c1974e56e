// Follows a hint's steps. It judges each move that the child makes, and knows the tutor's own next move.
/** @import { MatDetails, Move, Step } from "./types.js" */
import { Track } from "./track.js";
import { TOUCH, Trays } from "./trays.js";

/** @typedef {{ miss: string, number?: number }} Miss `miss` names the tutor's line about it. */

export class Guide {
  #details;
  #index = 0;
  /** @type {number[]} How many pieces of each of the step's carries have been moved. */
  #carried = [];

  /** @param {MatDetails} details */
  constructor(details) {
    this.#details = details;
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.#details.steps[this.#index];
  }

  get carriesToGo() {
    return this.step?.carries.filter(([, , pieces], i) => (this.#carried[i] ?? 0) < pieces) ?? [];
  }

  /**
   * Returns what is wrong with the move, or the move to make, which may be tidier than the child's.
   * @param {Trays | Track} model before the move
   * @param {Move} move
   * @returns {Miss | Move}
   */
  judge(model, move) {
    const { step } = this;
    if (!step) return move;
    return model instanceof Track ? this.#judgeJump(step, model, move) : this.#judgeCarry(step, model, move);
  }

  /**
   * A jump may stop short, since any way of splitting it gets there.
   * @param {Step} step
   * @param {Track} track
   * @param {Move} move
   */
  #judgeJump({ to, near }, { place = 0 }, [number]) {
    const goal = Number(to);
    if (Math.abs(number - goal) <= near) return [goal];
    if (!this.#details.track?.steps.length) return { miss: number > goal ? "far" : "short", number };
    if (Math.sign(number - place) !== Math.sign(goal - place)) return { miss: "way" };
    return Math.abs(number - place) > Math.abs(goal - place) ? { miss: "far", number } : [number];
  }

  /**
   * @param {Step} step
   * @param {Trays} trays
   * @param {Move} move
   */
  #judgeCarry({ carries }, trays, move) {
    const [source, target, , ...picked] = move;
    const { name, face, worth } = this.#details.trays[source];
    const index = this.#carryOf(move);
    if (source === target) return move;
    if (index >= 0 && target === TOUCH) return this.#fresh(trays, move) ? move : { miss: "again" };
    if (index >= 0) return picked.length > carries[index][2] - (this.#carried[index] ?? 0) ? { miss: "many" } : move;
    const to = this.#details.trays[target]?.name;
    if (carries.some(([sources, own]) => own === name && sources.includes(to))) return { miss: "way" };
    if (carries.some(([sources]) => sources.includes(name))) return { miss: "place" };
    const isWantedSize = this.#details.trays.some((tray) => tray.worth === worth && carries[0][0].includes(tray.name));
    return { miss: ["cube", "rod", "flat"].includes(face) && !isWantedSize ? `piece-${worth}` : "piece" };
  }

  /** @param {Move} move */
  #carryOf([source, target]) {
    const [from, to] = [this.#details.trays[source].name, this.#details.trays[target]?.name ?? ""];
    return this.step?.carries.findIndex(([sources, own]) => sources.includes(from) && own === to) ?? -1;
  }

  /**
   * How many pieces the move takes, leaving out any that a touch has counted already.
   * @param {Trays} trays
   * @param {Move} move
   */
  #fresh(trays, [source, target, , ...picked]) {
    const pieces = picked.flatMap((place) => trays.places[source][place] ?? []);
    return pieces.filter((piece) => target !== TOUCH || !trays.touched.has(piece)).length;
  }

  /**
   * Makes a move that has been judged right, and goes on to the next step if it has finished this one.
   * @param {Trays | Track} model
   * @param {Move} move
   */
  make(model, move) {
    const { step } = this;
    const index = model instanceof Trays ? this.#carryOf(move) : -1;
    if (model instanceof Trays && index >= 0)
      this.#carried[index] = (this.#carried[index] ?? 0) + this.#fresh(model, move);
    model.apply(move);
    if (!step) return;
    const isTaken = model instanceof Track ? model.place === step.to : !this.carriesToGo.length;
    if (isTaken) [this.#index, this.#carried] = [this.#index + 1, []];
  }

  /**
   * Makes the tutor's next moves, which are seen as one, and returns them.
   * @param {Trays | Track} model
   * @returns {Move[]}
   */
  demonstrate(model) {
    const { step } = this;
    if (!step) return [];
    if (model instanceof Track) {
      const [place, goal] = [model.place ?? 0, Number(step.to)];
      const move = [step.unit ? place + Math.sign(goal - place) * Math.min(step.unit, Math.abs(goal - place)) : goal];
      this.make(model, move);
      return [move];
    }
    const left = step.carries.map(([, , pieces], i) => pieces - (this.#carried[i] ?? 0));
    return step.carries.flatMap(([sources, target], i) => {
      let wanted = Math.min(step.unit || Infinity, left[i]);
      return sources.flatMap((name) => {
        const move = wanted > 0 ? this.#moveOf(model, name, target, wanted) : undefined;
        if (!move) return [];
        wanted -= move.length - 3;
        this.make(model, move);
        return [move];
      });
    });
  }

  /**
   * The tutor touches pieces from the first on, and carries them from the last back.
   * @param {Trays} trays
   * @param {string} from
   * @param {string} to "" for a touch
   * @param {number} count
   */
  #moveOf(trays, from, to, count) {
    const [source, target] = [from, to].map((name) => this.#details.trays.findIndex((tray) => tray.name === name));
    if (source < 0) return undefined;
    if (to) return trays.moveFor(source, trays.movable(source).reverse().slice(0, count), target);
    const uncounted = trays.filled(source).filter((place) => this.#fresh(trays, [source, TOUCH, 0, place]));
    return uncounted.length ? [source, TOUCH, 0, ...uncounted.slice(0, count)] : undefined;
  }
}
