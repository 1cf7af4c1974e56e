// Hints that a child can touch: each touch takes the picture one step on.

const STEP_MS = 420;
// In a lesson, or when the steps are counted aloud.
const TAUGHT_STEP_MS = 650;
// A step that changes the picture needs time to slide, and then to be seen.
const CHANGE_MS = 1300;
/** @type {WeakMap<SVGSVGElement, number>} With its timer. */
const working = new WeakMap();
/** @type {WeakSet<SVGSVGElement>} Those that wait for the voice. */
const held = new WeakSet();

/**
 * @param {SVGSVGElement} picture
 * @param {SVGElement[]} waiting
 * @param {MouseEvent} event
 */
function nearestStep(picture, waiting, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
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
 * Takes the steps by itself, once.
 * @param {SVGSVGElement} picture
 */
export function workOut(picture) {
  if (working.has(picture)) return;
  const timer = setInterval(() => {
    if (!picture.isConnected || !picture.querySelector(".step:not(.on)")) clearInterval(timer);
    else if (!held.has(picture)) takeStep(picture);
  }, stepMs(picture));
  working.set(picture, timer);
}

/**
 * @param {SVGSVGElement} picture
 * @param {boolean} [isAloud]
 */
export function stepMs(picture, isAloud = false) {
  if (picture.querySelector("[data-until]")) return CHANGE_MS;
  return isAloud || picture.closest(".slide") ? TAUGHT_STEP_MS : STEP_MS;
}

/** @param {SVGSVGElement} picture */
export function startAgain(picture) {
  clearInterval(working.get(picture));
  working.delete(picture);
  clearSteps(picture);
  workOut(picture);
}

/**
 * What there is to say at each step that is left, or nothing if its steps are not counted.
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
