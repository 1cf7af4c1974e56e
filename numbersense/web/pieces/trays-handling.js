// Picking pieces up and putting them down: by dragging, by two taps, or with the keys.
/** @import { Handle } from "./trays-drawing.js" */
/** @import { Piece, Trays } from "./trays.js" */
/** @import { Gesture, Host, Move, Spot } from "./types.js" */
import { focusedNear } from "../view/dom.js";
import { DOUBLE_TAP_MS } from "../input/double-tap.js";
import { distanceTo, nearest } from "./cloth.js";
import { FLIP, TOUCH } from "./trays.js";
import { TraysDrawing } from "./trays-drawing.js";

const BESIDE_A_TRAY = 34; // how far outside a tray a piece may be let go
const LEAST_SLIDE = 20;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @typedef {{ tray: number, pieces: Piece[] }} Handful Pieces are known by themselves, as another finger may shift them. */

export class TraysHandling {
  #host;
  #drawing;
  /** @type {Handful | undefined} What a first tap has picked up. */
  #held;
  #heldAt = 0;
  /** @type {Set<Piece>} The pieces that fingers are dragging. */
  #lifted = new Set();
  #focus = "";
  /** @type {number | undefined} The bowl that the last piece came from. */
  #lastBowl;

  /** @param {Host<Trays>} host */
  constructor(host) {
    this.#host = host;
    this.#drawing = new TraysDrawing(host);
  }

  /** @param {boolean} [isAfresh] the view has changed, so nothing should slide */
  draw(isAfresh = false) {
    const { cloth } = this.#host;
    if (isAfresh) this.#drawing.forget();
    if (this.#held && !this.#placesOf(this.#held).length) this.#held = undefined;
    const hadFocus = cloth.contains(focusedNear(cloth));
    const grasp = {
      held: this.#held?.pieces ?? [],
      lifted: this.#lifted,
      targets: this.#targets(),
      focus: this.#focus,
    };
    this.#drawing.draw(grasp);
    if (this.#focus && !cloth.querySelector('[tabindex="0"]')) {
      this.#focus = "";
      this.#drawing.draw({ ...grasp, focus: "" });
    }
    if (hadFocus)
      /** @type {HTMLElement | null} */ (cloth.querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
  }

  /**
   * Tells a screen reader of a move that has just been made.
   * @param {Move} move
   */
  describe([source, target, , ...picked]) {
    const { trays } = this.#host.details;
    if (target === TOUCH) this.#host.announce("touched");
    else if (target === FLIP) this.#host.announce("flipped", { piece: trays[source].piece });
    else this.#host.announce("moved", { count: picked.length, place: trays[target].label });
  }

  /** @param {Handful} handful */
  #placesOf({ tray, pieces }) {
    const own = this.#host.model().places[tray];
    return pieces.map((piece) => own.findIndex((other) => other?.id === piece.id)).filter((place) => place >= 0);
  }

  /**
   * @param {Handle} handle
   * @returns {Handful}
   */
  #handful({ tray, places }) {
    return { tray, pieces: places.flatMap((place) => this.#host.model().places[tray][place] ?? []) };
  }

  /** @param {Handful | undefined} handful */
  #targets(handful = this.#held) {
    if (!handful) return [];
    const [model, places] = [this.#host.model(), this.#placesOf(handful)];
    return this.#host.details.trays[handful.tray].to.filter((target) => model.moveFor(handful.tray, places, target));
  }

  /**
   * @param {Spot} point
   * @param {number} tray
   */
  #awayFrom(point, tray) {
    return Math.min(...this.#host.view().trays[tray].areas.map((area) => distanceTo(point, area)));
  }

  /**
   * The move that puts the handful down at that point. A block that lands anywhere on another heap finds its own tray.
   * @param {Handful} handful
   * @param {Spot} point
   * @param {number} within how far from a tray the point may be
   */
  #moveTo(handful, point, within) {
    const { trays } = this.#host.details;
    const [model, targets] = [this.#host.model(), this.#targets(handful)];
    const heapOf = (/** @type {number} */ tray) => trays[tray].name.split(".")[0];
    const inOrder = [...trays.keys()].sort((a, b) => Number(targets.includes(a)) - Number(targets.includes(b)));
    const under = nearest(inOrder, (tray) => this.#awayFrom(point, tray), within);
    if (under === undefined) return undefined;
    const isAway = heapOf(under) !== heapOf(handful.tray);
    const target = targets.includes(under) ? under : targets.find((tray) => isAway && heapOf(tray) === heapOf(under));
    if (target === undefined) return undefined;
    const { places } = this.#host.view().trays[target];
    const picked = this.#placesOf(handful);
    const open = [...model.free(target), ...(target === handful.tray ? picked : [])];
    const place = nearest(open, (each) => Math.hypot(places[each][0] - point.x, places[each][1] - point.y));
    if (target === handful.tray && (picked.length > 1 || place === picked[0])) return undefined;
    return model.moveFor(handful.tray, picked, target, place);
  }

  /** @param {Move | undefined} move */
  #make(move) {
    if (!move) return this.#host.draw();
    if (this.#host.details.trays[move[0]].colour) this.#lastBowl = move[0];
    this.#held = undefined;
    this.#host.make(move);
  }

  /**
   * @param {Spot} point
   * @param {number} reach how far from a small piece a touch may be
   * @returns {Gesture | undefined}
   */
  press(point, reach) {
    const { handle, act } = this.#under(point, reach);
    if (!act) return undefined;
    // Another finger may move pieces before this one lifts, so it looks again then.
    const tap = () => this.#under(point, reach).act?.();
    /** @type {(end: Spot) => void} A small finger often slides as it taps. */
    const tapIfNear = (end) => (Math.hypot(end.x - point.x, end.y - point.y) < 1.5 * reach ? tap() : undefined);
    if (handle && !this.#drawing.isCounting && this.#targets(this.#handful(handle)).length)
      return { ...this.#dragging(handle, point, tapIfNear), tap };
    return { drag() {}, drop: handle ? tap : tapIfNear, tap, cancel() {} };
  }

  /**
   * What a finger would take hold of there, and what a tap would do.
   * @param {Spot} point
   * @param {number} reach
   */
  #under(point, reach) {
    const held = this.#held;
    const handles = this.#drawing.handles.filter(
      (handle) => !this.#handful(handle).pieces.some((piece) => this.#lifted.has(piece)),
    );
    const exact = nearest(handles, ({ rect }) => distanceTo(point, rect), 0);
    const isSmall = (/** @type {Handle} */ { rect }) => Math.min(rect[2], rect[3]) < Math.max(2 * reach, 44);
    const handle = exact ?? nearest(handles.filter(isSmall), ({ rect }) => distanceTo(point, rect), reach);
    const putDown = held && (!exact || this.#landsOn(exact.tray, held)) ? this.#moveTo(held, point, 0) : undefined;
    if (putDown) return { handle, act: () => this.#make(putDown) };
    return { handle, act: handle ? () => this.#tapped(handle) : this.#fromTheBowl(point) };
  }

  /**
   * A tap on another piece picks that one up, unless the held one is going into a bowl or coming out of one.
   * @param {number} tray
   * @param {Handful} held
   */
  #landsOn(tray, held) {
    return tray !== held.tray && [tray, held.tray].some((each) => this.#host.view().trays[each].look === "heaped");
  }

  /**
   * With nothing held, a tap on a free place fills it from the bowl that was used last, or from the only one.
   * @param {Spot} point
   */
  #fromTheBowl(point) {
    const [{ trays }, model] = [this.#host.details, this.#host.model()];
    const under = [...trays.keys()].find((tray) => !trays[tray].colour && !this.#awayFrom(point, tray));
    if (under === undefined || this.#held || this.#drawing.isCounting) return undefined;
    const bowls = [...trays.keys()].filter((tray) => trays[tray].colour && trays[tray].to.includes(under));
    const tray = bowls.length === 1 ? bowls[0] : bowls.find((bowl) => bowl === this.#lastBowl);
    if (tray === undefined) return undefined;
    const handful = this.#handful({ id: "", tray, places: model.movable(tray).slice(-1), rect: [0, 0, 0, 0] });
    return () => this.#make(this.#moveTo(handful, point, 0));
  }

  /**
   * @param {Handle} handle
   * @param {Spot} start
   * @param {(end: Spot) => void} goneNowhere
   * @returns {Omit<Gesture, "tap">}
   */
  #dragging(handle, start, goneNowhere) {
    const { cloth, details } = this.#host;
    const handful = this.#handful(handle);
    const slides = details.trays[handle.tray].takes === "slide";
    const scale = cloth.clientWidth / this.#host.view().width;
    const by = { x: 0, y: 0 };
    /** @type {HTMLElement[]} */
    let elements = [];
    const release = () => {
      for (const piece of handful.pieces) if (this.#lifted.delete(piece)) this.#drawing.letGo(piece, by);
      for (const element of elements) {
        element.style.translate = "";
        element.removeAttribute("data-lifted");
      }
    };
    return {
      drag: (point) => {
        if (!elements.length) {
          for (const piece of handful.pieces) this.#lifted.add(piece);
          elements = handful.pieces.flatMap(
            (piece) => /** @type {HTMLElement | null} */ (cloth.querySelector(`[data-id="${piece.id}"]`)) ?? [],
          );
          for (const element of elements) element.dataset.lifted = "";
        }
        Object.assign(
          by,
          slides
            ? { x: this.#alongTheRod(handful, point.x - start.x), y: 0 }
            : { x: point.x - start.x, y: point.y - start.y },
        );
        for (const element of elements) element.style.translate = `${scale * by.x}px ${scale * by.y}px`;
      },
      drop: (point) => {
        release();
        const move = slides ? this.#slid(handful, by.x) : this.#moveTo(handful, point, BESIDE_A_TRAY);
        this.#make(move);
        if (!move) goneNowhere(point);
      },
      cancel: () => {
        release();
        this.#host.draw();
      },
    };
  }

  /**
   * @param {Handful} beads
   * @param {number} distance
   */
  #slid(beads, distance) {
    if (Math.abs(distance) < LEAST_SLIDE) return undefined;
    return this.#host.model().moveFor(beads.tray, this.#placesOf(beads), this.#targets(beads)[0]);
  }

  /**
   * Beads slide only one way, and only until they meet the others.
   * @param {Handful} handful
   * @param {number} wanted
   */
  #alongTheRod(handful, wanted) {
    const [[target], { trays }] = [this.#targets(handful), this.#host.view()];
    if (target === undefined) return 0;
    const gap =
      trays[target].places[this.#host.model().free(target)[0]][0] -
      trays[handful.tray].places[this.#placesOf(handful)[0]][0];
    return Math.max(Math.min(0, gap), Math.min(Math.max(0, gap), wanted));
  }

  /** @param {Handle} handle */
  #tapped(handle) {
    const { flips, touches, trays } = this.#host.details;
    const handful = this.#handful(handle);
    const touch = [handle.tray, TOUCH, 0, ...handle.places];
    if (this.#drawing.isCounting) return this.#make(touch);
    if (
      String(this.#held && this.#placesOf(this.#held)) === String(handle.places) &&
      this.#held?.tray === handle.tray
    ) {
      if (flips && !trays[handle.tray].colour && handle.places.length === 1)
        return this.#make([handle.tray, FLIP, 0, ...handle.places]);
      if (performance.now() - this.#heldAt > DOUBLE_TAP_MS) this.#held = undefined;
      return this.#host.draw();
    }
    const canMove = this.#targets(handful).length > 0 || flips;
    [this.#held, this.#heldAt] = [canMove ? handful : undefined, performance.now()];
    if (touches && !this.#host.step() && this.#host.view().trays[handle.tray].look !== "heaped") this.#host.make(touch);
    else this.#host.draw();
    if (canMove) this.#host.announce("picked", { count: handle.places.length, piece: trays[handle.tray].piece });
  }

  /** @param {HTMLElement} element */
  activate(element) {
    const id = element.dataset.id ?? "";
    const [held, handle] = [this.#held, this.#drawing.handles.find((each) => each.id === id)];
    if (handle) {
      this.#focus = id;
      this.#tapped(handle);
      const [target] = this.#targets().filter((tray) => tray !== handle.tray);
      if (target !== undefined) this.#focus = `place-${target}-${this.#host.model().free(target)[0]}`;
    } else if (held && id.startsWith("place")) {
      const [, tray, place] = id.split("-").map(Number);
      this.#make(this.#host.model().moveFor(held.tray, this.#placesOf(held), tray, place));
      this.#focus =
        this.#drawing.handles.findLast((each) => each.tray === held.tray && !each.id.startsWith("grip"))?.id ?? "";
    }
    this.#host.draw();
  }

  /**
   * The arrows go round the pieces, or round the places for the one that is held. Enter picks up and puts down.
   * @param {string} key
   * @param {HTMLElement} target
   */
  key(key, target) {
    if (key === "Enter" || key === " ") this.activate(target);
    else if (key === "Escape" && this.#held) {
      [this.#focus, this.#held] = [String(this.#held.pieces[0].id), undefined];
      this.#host.draw();
    } else if (key in ARROWS) {
      const choices = this.#held ? '[role="button"][data-place], [aria-pressed="true"]' : '[role="button"]';
      const stops = /** @type {HTMLElement[]} */ ([...this.#host.cloth.querySelectorAll(choices)]);
      const next = stops.at(stops.includes(target) ? (stops.indexOf(target) + ARROWS[key]) % stops.length : 0);
      this.#focus = next?.dataset.id ?? "";
      next?.focus({ preventScroll: true });
      this.#host.draw();
    } else return false;
    return true;
  }
}
