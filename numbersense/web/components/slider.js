// Dragging and arrow keys on the number-line component. Each change is sent to Python, which moves the ball.
/** @import { Link } from "../transport/link.js" */
/** @import { ViewState } from "../view/view.js" */
import { isDragging } from "../input/pointer.js";

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** @param {Event} event */
const sliderUnder = (event) => /** @type {Element} */ (event.target).closest(".component .slide");

/**
 * These taps carry no revision, so that each one in a quick series counts even though the scene has changed.
 * @param {HTMLElement} root
 * @param {{ state: ViewState, link: Link }} parts
 * @param {AbortSignal} signal
 */
export function listenToSliders(root, { state, link }, signal) {
  /** @type {number | undefined} */
  let lastSent;

  /** @type {(act: string, value: number) => void} */
  const send = (act, value) => {
    state.isTouched = true;
    link.send({ act, value: String(value) });
  };

  /** @param {PointerEvent} event */
  function follow(event) {
    const slider = sliderUnder(event);
    const span = slider?.firstElementChild;
    if (!slider || !span || !isDragging(slider, event)) return;
    if (event.type === "pointerdown") lastSent = undefined;
    const { x, width } = span.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (event.clientX - x) / width));
    const place = Math.round(share * Number(slider.getAttribute("aria-valuemax")));
    if (place !== lastSent) send("set", place);
    lastSent = place;
  }

  /** @param {KeyboardEvent} event */
  function nudge(event) {
    const slider = sliderUnder(event);
    if (!slider) return;
    if (event.key in KEY_STEPS) send("step", KEY_STEPS[event.key]);
    else if (event.key === "Home") send("set", 0);
    else if (event.key === "End") send("set", Number(slider.getAttribute("aria-valuemax")));
    else return;
    event.preventDefault();
  }

  root.addEventListener("pointerdown", follow, { signal });
  root.addEventListener("pointermove", follow, { signal });
  root.addEventListener("keydown", nudge, { signal });
}
