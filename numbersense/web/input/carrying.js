// Carrying a game's piece to a place presses a move's button. Python names the routes, so no rule is known here.
// A piece or a place has `data-at`. A button's `data-carry` lists its routes: "die>wall", or "die>" for itself.
// "*>" takes any other piece, whose name is sent with the tap.
import { FINGER_PX } from "./double-tap.js";

const PIECE = "[data-piece][data-at]";
const REACH_PX = 44;
const STILL_PX = 6;

/** @typedef {{ button: HTMLElement, place: HTMLElement, piece: HTMLElement }} Route */

/** @type {(element: Element, event: PointerEvent) => number} */
export function distanceTo(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}

export class Carrying {
  #container;
  /** @type {{ piece: HTMLElement, start: PointerEvent } | undefined} */
  #dragged;
  /** @type {HTMLElement | undefined} A piece that has been tapped, and waits for a tap on its place. */
  #held;
  /** @type {Element | undefined} A mouse clicks the piece that it has just dragged, which must not press it. */
  #dropped;

  /** @param {HTMLElement} container holds the scene */
  constructor(container) {
    this.#container = container;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const [container, options] = [this.#container, { signal }];
    container.addEventListener("pointerdown", (event) => this.#pressed(event), options);
    container.addEventListener("pointermove", (event) => this.#moved(event), options);
    container.addEventListener("pointerup", (event) => this.#lifted(event), options);
    container.addEventListener("pointercancel", (event) => this.#letGo(event), options);
    container.addEventListener("click", (event) => this.#clicked(event), options);
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    /** @type {HTMLElement | null} */
    const piece = /** @type {Element} */ (event.target).closest(PIECE);
    this.#dropped = undefined;
    if (!piece || event.button || this.#dragged?.piece.isConnected) return;
    this.#dragged = { piece, start: event };
    // A pointer that a script has made up cannot be captured.
    if (event.isTrusted) piece.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    if (!this.#dragged || event.pointerId !== this.#dragged.start.pointerId) return;
    const { piece, start } = this.#dragged;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!piece.matches("[data-carried]") && Math.hypot(across, down) < STILL_PX) return;
    piece.style.transform = `translate(${across}px, ${down}px)`;
    piece.toggleAttribute("data-carried", true);
    this.#mark("data-over", this.#nearest(piece, event)?.place);
  }

  /** @param {PointerEvent} event */
  #lifted(event) {
    const dragged = this.#letGo(event);
    if (!dragged) return;
    const { piece, start } = dragged;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < FINGER_PX)
      return this.#tapped(piece);
    const route = this.#nearest(piece, event);
    if (route) this.#press(route);
    else this.#tapped(piece);
    this.#dropped = piece;
  }

  /** @param {PointerEvent} event */
  #letGo(event) {
    const dragged = this.#dragged;
    if (!dragged || event.pointerId !== dragged.start.pointerId) return;
    this.#dragged = undefined;
    dragged.piece.style.transform = "";
    this.#mark("data-carried", undefined);
    this.#mark("data-over", undefined);
    return dragged;
  }

  /**
   * A piece that is not a button is held, and a tap on a piece that it can go to takes it there.
   * @param {HTMLElement} piece
   */
  #tapped(piece) {
    if (piece.matches("button")) return;
    const held = this.#held?.isConnected ? this.#held : undefined;
    const route = held && this.#routes(held).find(({ place }) => place === piece);
    if (route) return this.#press(route);
    this.#held = held === piece ? undefined : piece;
    this.#mark("data-held", this.#held);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    if (event.detail && this.#dropped?.contains(/** @type {Node} */ (event.target))) event.stopPropagation();
    else if (/** @type {Element} */ (event.target).closest("[data-move]")) this.#putDown();
  }

  /** @param {Route} route */
  #press({ button, piece }) {
    this.#putDown();
    button.dataset.from = piece.dataset.at;
    button.click();
    delete button.dataset.from;
  }

  #putDown() {
    this.#held = undefined;
    this.#mark("data-held", undefined);
  }

  /** @type {(piece: HTMLElement) => Route[]} */
  #routes(piece) {
    const from = `${piece.dataset.at}>`;
    return this.#all("[data-carry]").flatMap((button) =>
      (button.dataset.carry ?? "")
        .split(" ")
        .map((route) => (route === "*>" && button !== piece ? from : route))
        .filter((route) => route.startsWith(from))
        .flatMap((route) => (route === from ? [button] : this.#all(`[data-at="${route.slice(from.length)}"]`)))
        .map((place) => ({ button, place, piece })),
    );
  }

  /** @type {(piece: HTMLElement, event: PointerEvent) => Route | undefined} */
  #nearest(piece, event) {
    const routes = this.#routes(piece).map((route) => ({ ...route, distance: distanceTo(route.place, event) }));
    return routes.filter(({ distance }) => distance < REACH_PX).sort((a, b) => a.distance - b.distance)[0];
  }

  /** @type {(attribute: string, element: Element | undefined) => void} */
  #mark(attribute, element) {
    for (const other of this.#all(`[${attribute}]`)) if (other !== element) other.removeAttribute(attribute);
    element?.toggleAttribute(attribute, true);
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#container.querySelectorAll(selector)]);
  }
}
