// The teacher's pen, on a layer over a routine's sheet. It writes, or it rings some of the dots or numbers under it.
/** @import { Link } from "../transport/link.js" */
/** @import { Point } from "../protocol.js" */
import { sketch } from "../view/dom.js";
import { INK_SIDE, inkArt } from "./figures.js";

const LEAST_STEP_PX = 4;
const MOST_POINTS = 600;

/**
 * Whether the stroke goes round the point. It need not be closed, and may go round more than once.
 * @param {Point[]} stroke
 * @param {Point} point
 */
function surrounds(stroke, [x, y]) {
  const angles = stroke.map((each) => Math.atan2(each[1] - y, each[0] - x));
  const turns = angles.map((angle, i) => angle - (angles.at(i - 1) ?? 0));
  const turned = turns.reduce((sum, turn) => sum + Math.atan2(Math.sin(turn), Math.cos(turn)), 0);
  return Math.abs(turned) > Math.PI;
}

/**
 * The indices of the spots that a loop goes round, or else of those that a line or a tap touches.
 * @param {Point[]} stroke
 * @param {{ x: number, y: number, width: number, height: number }[]} boxes
 */
export function ringed(stroke, boxes) {
  const spots = boxes.map(({ x, y, width, height }, index) => {
    /** @type {Point} */
    const middle = [x + width / 2, y + height / 2];
    const isTouched = stroke.some(([left, top]) => Math.hypot(left - middle[0], top - middle[1]) < height / 2);
    return { index, isTouched, isInside: surrounds(stroke, middle) };
  });
  /** @type {(one: Point, other: Point) => number} */
  const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const length = stroke.slice(1).reduce((sum, point, i) => sum + apart(point, stroke[i]), 0);
  const isALoop = apart(stroke[0], stroke[stroke.length - 1]) < length / 2 && spots.some((spot) => spot.isInside);
  return spots.filter((spot) => (isALoop ? spot.isInside : spot.isTouched)).map((spot) => spot.index);
}

export class Pen {
  #container;
  #link;
  /** @type {Map<number, { layer: HTMLElement, stroke: Point[], trail?: Element }>} By pointer. */
  #down = new Map();

  /**
   * @param {HTMLElement} container
   * @param {Link} link
   */
  constructor(container, link) {
    this.#container = container;
    this.#link = link;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    this.#container.addEventListener("pointerdown", (event) => this.#pressed(event), { signal });
    this.#container.addEventListener("pointermove", (event) => this.#moved(event), { signal });
    this.#container.addEventListener("pointerup", (event) => this.#lifted(event), { signal });
    this.#container.addEventListener("pointercancel", (event) => this.#forget(event)?.trail?.remove(), { signal });
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    /** @type {HTMLElement | null} */
    const layer = /** @type {Element} */ (event.target).closest("[data-draws]");
    if (!layer || event.button) return;
    this.#down.set(event.pointerId, { layer, stroke: [] });
    if (event.isTrusted) layer.setPointerCapture(event.pointerId);
    this.#moved(event);
  }

  /** @param {PointerEvent} event */
  #moved({ pointerId, clientX: x, clientY: y }) {
    const own = this.#down.get(pointerId);
    const last = own?.stroke.at(-1);
    if (!own || own.stroke.length >= MOST_POINTS) return;
    if (last && Math.hypot(x - last[0], y - last[1]) < LEAST_STEP_PX) return;
    own.stroke.push([x, y]);
    own.trail?.remove();
    own.trail = own.layer.appendChild(sketch(inkArt({ strokes: [this.#onTheLayer(own.layer, own.stroke)] })));
  }

  /**
   * The trail stays until Python's scene replaces it.
   * @param {PointerEvent} event
   */
  #lifted(event) {
    const own = this.#forget(event);
    if (!own) return;
    const { draws: act, on: value } = own.layer.dataset;
    const boxes = [...this.#container.querySelectorAll("[data-spot]")].map((spot) => spot.getBoundingClientRect());
    const move = act === "ring" ? ringed(own.stroke, boxes) : this.#onTheLayer(own.layer, own.stroke);
    // It carries no revision, so that each of a quick series counts.
    if (act) this.#link.send({ act, value, fields: { moves: [move] } });
  }

  /** @param {PointerEvent} event */
  #forget({ pointerId }) {
    const own = this.#down.get(pointerId);
    this.#down.delete(pointerId);
    return own;
  }

  /**
   * @param {HTMLElement} layer
   * @param {Point[]} stroke
   */
  #onTheLayer(layer, stroke) {
    const { left, top, width, height } = layer.getBoundingClientRect();
    const shares = stroke.flatMap(([x, y]) => [(x - left) / width, (y - top) / height]);
    return shares.map((share) => Math.round(INK_SIDE * Math.min(1, Math.max(0, share))));
  }
}
