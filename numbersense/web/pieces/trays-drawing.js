// Draws trays and their pieces on a mat's cloth.
/** @import { Attributes, Tree } from "../protocol.js" */
/** @import { Piece, Trays } from "./trays.js" */
/** @import { Host, Rect, Spot } from "./types.js" */
import { patch } from "../view/dom.js";
import { filledIn, placed, slideFrom } from "./cloth.js";
import { COLOURS } from "./trays.js";

export const GRIP = 40;
const COUNTER = 50; // a piece this wide has room for its count
const NAMED = ["dot", "bead", "cube", "rod", "flat"];

/**
 * Something that a hand can take hold of.
 * @typedef {object} Handle
 * @property {string} id the `data-id` of its element
 * @property {number} tray
 * @property {number[]} places of the pieces that it takes
 * @property {Rect} rect
 */

/** @typedef {{ held: Piece[], lifted: Set<Piece>, targets: number[], focus: string }} Grasp */

export class TraysDrawing {
  #host;
  /** @type {Map<number, Spot>} Where each piece was last seen, by its id. */
  #seen = new Map();
  /** @type {Handle[]} */
  handles = [];

  /** @param {Host<Trays>} host */
  constructor(host) {
    this.#host = host;
  }

  /** Whether a tap counts a piece, and nothing is to be carried. */
  get isCounting() {
    const step = this.#host.step();
    return Boolean(step && !step.carries[0][1]);
  }

  /**
   * Notes where a dragged piece was let go, so that it slides from there.
   * @param {Piece} piece
   * @param {Spot} by
   */
  letGo({ id }, by) {
    const was = this.#seen.get(id);
    if (was) this.#seen.set(id, { x: was.x + by.x, y: was.y + by.y });
  }

  forget() {
    this.#seen.clear();
  }

  /** @param {Grasp} grasp */
  draw(grasp) {
    const { details, cloth } = this.#host;
    const view = this.#host.view();
    const before = this.#seen;
    [this.handles, this.#seen] = [[], new Map()];
    const trays = details.trays.map((_, tray) => tray);
    const pieces = trays.flatMap((tray) => this.#pieces(tray, grasp));
    patch(cloth, [
      ["@backdrop", { marks: view.marks, width: view.width, height: view.height, theme: details.theme }],
      ...trays.flatMap((tray) => [...this.#places(tray, grasp), ...this.#glow(tray, grasp)]),
      ...pieces,
      ...trays.flatMap((tray) => this.#grips(tray, grasp)),
      ...this.#hand(),
    ]);
    this.#slide(before, grasp);
  }

  /**
   * @param {Map<number, Spot>} before
   * @param {Grasp} grasp
   */
  #slide(before, { lifted }) {
    if (!before.size) return;
    const scale = this.#host.cloth.clientWidth / this.#host.view().width;
    for (const piece of this.#host.model().places.flat()) {
      const now = piece && !lifted.has(piece) && this.#seen.get(piece.id);
      const was = now && (before.get(piece.id) ?? before.get(piece.madeFrom ?? 0));
      const element = was && this.#host.cloth.querySelector(`[data-id="${piece.id}"]`);
      if (element) slideFrom(element, { x: scale * (was.x - now.x), y: scale * (was.y - now.y) });
    }
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {Grasp} grasp
   * @returns {Attributes}
   */
  #button(id, label, { focus }) {
    const isFirst = !focus && this.handles[0]?.id === id;
    return { role: "button", "aria-label": label, tabindex: id === focus || isFirst ? 0 : -1 };
  }

  /**
   * In a tray whose places are not drawn, only the next free one is on the page.
   * @param {number} tray
   * @param {Grasp} grasp
   */
  #places(tray, grasp) {
    const { details } = this.#host;
    const [view, model] = [this.#host.view(), this.#host.model()];
    const { look, places } = view.trays[tray];
    const { packs, isClosed, label } = details.trays[tray];
    const [next] = model.free(tray);
    return places.flatMap((rect, place) => {
      const isLive = this.#host.isOpen() && !isClosed;
      const isDrawn = look === "cell" || (look === "spot" && !model.places[tray][place]);
      if (!isDrawn && !(isLive && (!packs || place === next))) return [];
      const id = `place-${tray}-${place}`;
      /** @type {Attributes} */
      const state = isLive ? { "data-place": model.places[tray][place] ? "filled" : "empty", "data-id": id } : {};
      const isOffered = place === next && grasp.targets.includes(tray);
      const offer = isOffered ? this.#button(id, filledIn(details.words.free, { place: label }), grasp) : {};
      return [placed(view, rect, { key: id, class: `spot-${look || "plain"}`, ...state, ...offer })];
    });
  }

  /**
   * The trays that the tutor has asked for are lit, or else those that would take what is held.
   * @param {number} tray
   * @param {Grasp} grasp
   */
  #glow(tray, { targets, held }) {
    const { name, takes } = this.#host.details.trays[tray];
    const [view, step] = [this.#host.view(), this.#host.step()];
    const isWanted = step?.carries.some(([sources, target]) => (target ? target === name : sources.includes(name)));
    const isOwn = this.#host.model().places[tray].includes(held[0]);
    const isLit = step
      ? isWanted && (!this.isCounting || this.#host.details.steps.length > 1)
      : targets.includes(tray) && !isOwn;
    if (!isLit || takes === "slide") return [];
    return view.trays[tray].areas.map((rect, i) => placed(view, rect, { key: `glow-${tray}-${i}`, class: "glow" }));
  }

  /**
   * @param {number} tray
   * @param {Grasp} grasp
   * @returns {Tree[]}
   */
  #pieces(tray, grasp) {
    const { details } = this.#host;
    const [view, model] = [this.#host.view(), this.#host.model()];
    const { face, fills, label, piece: name, colour } = details.trays[tray];
    const [{ places }, filled, movable] = [view.trays[tray], model.filled(tray), model.movable(tray)];
    return filled.flatMap((place) => {
      const [piece, rect] = [/** @type {Piece} */ (model.places[tray][place]), places[place]];
      const above = filled.filter((other) => other > place && String(places[other]) === String(rect)).length;
      this.#seen.set(piece.id, { x: rect[0], y: rect[1] });
      if (colour && details.mode === "done") return []; // what is left in a bowl is no part of the answer
      if (above > 1 && !grasp.held.includes(piece)) return [];
      const [id, count] = [String(piece.id), model.touched.get(piece)];
      const canMove = movable.includes(place) && !this.isCounting;
      const isLive = this.#host.isOpen() && !above && (canMove || (details.touches && !colour));
      if (isLive) this.handles.push({ id, tray, places: model.takenWith(tray, place), rect });
      const called = piece.letter === "b" ? filledIn(details.words.red ?? "", { piece: name }) : name;
      const isHeld = grasp.held.includes(piece);
      /** @type {Attributes} */
      const attributes = {
        key: id,
        "data-id": id,
        class: `piece is-${NAMED.includes(face) ? face : "thing"}${isHeld ? " held-up" : ""}${count ? " is-counted" : ""}`,
        ...(isLive && { ...this.#button(id, `${called}, ${label}`, grasp), "aria-pressed": String(isHeld) }),
        ...(isLive && { [canMove ? "data-piece" : "data-counts"]: details.trays[tray].worth }),
      };
      const drawing = {
        face,
        fills,
        wide: rect[2],
        tall: rect[3],
        colour: COLOURS[piece.letter],
        theme: details.theme,
      };
      const isNumbered =
        count &&
        details.mode !== "free" &&
        details.trays[tray].takes !== "all" &&
        rect[2] >= COUNTER &&
        face !== "flat";
      const tag = /** @type {Tree[]} */ (isNumbered ? [["b", {}, String(count + this.#countedBefore())]] : []);
      return [placed(view, rect, attributes, ["@piece", drawing], ...tag)];
    });
  }

  /** Counting on from a full frame starts at its ten. */
  #countedBefore() {
    const says = this.#host.details.steps.find((step) => step.says.endsWith("+touched"))?.says;
    return says ? this.#host.model().value(says.split("+")[0]) : 0;
  }

  /**
   * @param {number} tray
   * @param {Grasp} grasp
   * @returns {Tree[]}
   */
  #grips(tray, grasp) {
    const { details } = this.#host;
    const [view, model] = [this.#host.view(), this.#host.model()];
    const usable = this.isCounting ? model.filled(tray) : model.movable(tray);
    return view.trays[tray].grips.flatMap(([x, y, first, end, counts]) => {
      const [id, rect] = [`grip-${tray}-${first}`, /** @type {Rect} */ ([x, y, GRIP, GRIP])];
      const places = usable.filter((place) => place >= first && place < end);
      const isLive = this.#host.isOpen() && places.length > (counts ? 0 : 1);
      if (!isLive && !counts) return [];
      if (isLive) this.handles.push({ id, tray, places, rect });
      const label = filledIn(details.words.grip ?? "", { place: details.trays[tray].label });
      const live = isLive ? { "data-id": id, "data-grip": true, ...this.#button(id, label, grasp) } : {};
      /** @type {Tree} */
      const face = counts ? String(model.filled(tray).length) : ["@icon", { name: "grip" }];
      return [placed(view, rect, { key: id, class: "grip", ...live }, face)];
    });
  }

  /**
   * Until the first move of a step, a hand shows a child who cannot read where to begin.
   * @returns {Tree[]}
   */
  #hand() {
    const { details } = this.#host;
    const step = this.#host.step();
    const pieces = this.handles.filter(({ id }) => !id.startsWith("grip"));
    const sources = step?.carries[0][0] ?? [details.trays.findLast((tray) => tray.colour)?.name];
    const wanted = pieces.filter(({ tray }) => sources.includes(details.trays[tray].name));
    const handle = this.isCounting ? wanted[0] : (wanted.at(-1) ?? pieces.at(-1));
    if (!handle || this.#host.hasBegun()) return [];
    const [x, y] = handle.rect;
    return [
      placed(
        this.#host.view(),
        [Math.min(x + 8, this.#host.view().width - 24), y + 30, 48, 48],
        { key: `hand-${step?.ask}`, class: "invites" },
        ["@icon", { name: "hand" }],
      ),
    ];
  }
}
