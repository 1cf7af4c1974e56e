// Hints that a child can touch: each touch takes the picture one step on.
import { pointIn } from "../input/pointer.js";

const STEP_MS = 420;
// Steps are slower in a lesson, and when they are counted aloud.
const SLOW_STEP_MS = 650;
// A step that changes the picture needs time to slide, and then to be seen.
const CHANGE_MS = 1300;
/** @type {WeakMap<SVGSVGElement, number>} */
const autoplayTimers = new WeakMap();
/** @type {WeakSet<SVGSVGElement>} The pictures whose autoplay is paused while the voice steps them. */
const held = new WeakSet();

/**
 * @param {SVGSVGElement} picture
 * @param {SVGElement[]} waiting
 * @param {MouseEvent} event
 */
function nearestStep(picture, waiting, event) {
  const point = pointIn(picture, event);
  /** @param {SVGElement} step */
  const distance = (step) => Math.hypot(Number(step.dataset.x) - point.x, Number(step.dataset.y) - point.y);
  return waiting.reduce((best, step) => (distance(step) < distance(best) ? step : best));
}

/** @param {SVGSVGElement} picture */
function clearSteps(picture) {
  for (const step of picture.querySelectorAll(".step")) step.classList.remove("on");
  for (const mark of picture.querySelectorAll(".gone")) mark.classList.remove("gone");
}

/**
 * Returns the numeral to say for this step. A touch on a finished picture starts it again.
 * @param {SVGSVGElement} picture
 * @param {MouseEvent} [event]
 */
export function takeStep(picture, event) {
  const steps = /** @type {SVGElement[]} */ ([...picture.querySelectorAll(".step")]);
  const waiting = steps.filter((step) => !step.classList.contains("on"));
  if (!waiting.length) {
    clearSteps(picture);
    return "";
  }
  const byPlace = event?.detail && picture.dataset.ordered === "false";
  const step = byPlace ? nearestStep(picture, waiting, event) : waiting[0];
  const count = picture.dataset.counts?.split(" ")[steps.length - waiting.length] ?? "";
  const tag = step.querySelector(".tag text");
  if (tag && count) tag.textContent = count;
  step.classList.add("on");
  for (const mark of picture.querySelectorAll(`[data-until="${steps.indexOf(step)}"]`)) mark.classList.add("gone");
  return count;
}

/**
 * Plays the picture's steps on a timer, unless that has already been started.
 * @param {SVGSVGElement} picture
 */
export function autoplay(picture) {
  if (autoplayTimers.has(picture)) return;
  const timer = setInterval(() => {
    if (!picture.isConnected || !picture.querySelector(".step:not(.on)")) clearInterval(timer);
    else if (!held.has(picture)) takeStep(picture);
  }, stepMs(picture));
  autoplayTimers.set(picture, timer);
}

/**
 * @param {SVGSVGElement} picture
 * @param {boolean} [isAloud]
 */
export function stepMs(picture, isAloud = false) {
  if (picture.querySelector("[data-until]")) return CHANGE_MS;
  return isAloud || picture.closest(".slide") ? SLOW_STEP_MS : STEP_MS;
}

/** @param {SVGSVGElement} picture */
export function startAgain(picture) {
  clearInterval(autoplayTimers.get(picture));
  autoplayTimers.delete(picture);
  clearSteps(picture);
  autoplay(picture);
}

/**
 * The numeral to say at each remaining step. The list is empty if the picture's steps are not counted.
 * @param {SVGSVGElement} picture
 */
export function numeralsToCome(picture) {
  const counts = picture.dataset.counts ? picture.dataset.counts.split(" ") : [];
  return counts.slice(picture.querySelectorAll(".step.on").length);
}

/** @param {SVGSVGElement} picture */
export function hold(picture) {
  held.add(picture);
}

/** @param {SVGSVGElement} picture */
export function release(picture) {
  held.delete(picture);
}
