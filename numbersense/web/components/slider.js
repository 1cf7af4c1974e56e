// A finger or the arrow keys on a number line that is a component. Python moves the ball.
/** @import { Link } from "../transport/link.js" */
/** @import { ViewState } from "../view/view.js" */

/** @type {Record<string, number>} */
const SLIDES = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** @param {Event} event */
const slideUnder = (event) => /** @type {Element} */ (event.target).closest(".component .slide");

/**
 * These taps carry no revision: each of a run counts, though the scene has moved on since the one before.
 * @param {HTMLElement} root
 * @param {{ state: ViewState, link: Link }} parts
 * @param {AbortSignal} signal
 */
export function listenToSlides(root, { state, link }, signal) {
  /** @type {number | undefined} */
  let lastSent;
  /** @type {number | undefined} The last to come down on the line. */
  let pointer;

  /** @type {(act: string, value: number) => void} */
  const send = (act, value) => {
    state.isTouched = true;
    link.send({ act, value: String(value) });
  };

  /** @param {PointerEvent} event */
  function follow(event) {
    const slide = slideUnder(event);
    const span = slide?.firstElementChild;
    if (!slide || !span) return;
    if (event.type === "pointerdown") {
      slide.setPointerCapture(event.pointerId);
      lastSent = undefined;
      pointer = event.pointerId;
    } else if (event.pointerId !== pointer || !slide.hasPointerCapture(event.pointerId)) return;
    const { x, width } = span.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (event.clientX - x) / width));
    const place = Math.round(share * Number(slide.getAttribute("aria-valuemax")));
    if (place !== lastSent) send("set", place);
    lastSent = place;
  }

  /** @param {KeyboardEvent} event */
  function nudge(event) {
    const slide = slideUnder(event);
    if (!slide) return;
    if (event.key in SLIDES) send("step", SLIDES[event.key]);
    else if (event.key === "Home") send("set", 0);
    else if (event.key === "End") send("set", Number(slide.getAttribute("aria-valuemax")));
    else return;
    event.preventDefault();
  }

  root.addEventListener("pointerdown", follow, { signal });
  root.addEventListener("pointermove", follow, { signal });
  root.addEventListener("keydown", nudge, { signal });
}
