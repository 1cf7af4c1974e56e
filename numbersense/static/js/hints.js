// Hints that a child can touch: each touch takes the picture one step on.

const STEP_MS = 420;
// A lesson counts aloud as the picture moves.
const TAUGHT_STEP_MS = 650;
// A step that changes the picture needs time to slide, and then to be seen.
const CHANGE_MS = 1300;
/** @type {WeakSet<SVGSVGElement>} */
const workedOut = new WeakSet();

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

/**
 * Returns the numeral to say for this step. A touch on a finished picture starts it again.
 * @param {SVGSVGElement} picture
 * @param {MouseEvent} [event]
 */
export function takeStep(picture, event) {
  const steps = /** @type {SVGElement[]} */ ([...picture.querySelectorAll(".step")]);
  const waiting = steps.filter((step) => !step.classList.contains("on"));
  if (!waiting.length) {
    for (const step of steps) step.classList.remove("on");
    for (const mark of picture.querySelectorAll(".gone")) mark.classList.remove("gone");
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
  if (workedOut.has(picture)) return;
  workedOut.add(picture);
  const step = picture.closest(".slide") ? TAUGHT_STEP_MS : STEP_MS;
  const pause = picture.querySelector("[data-until]") ? CHANGE_MS : step;
  const timer = setInterval(() => {
    if (picture.isConnected && picture.querySelector(".step:not(.on)")) takeStep(picture);
    else clearInterval(timer);
  }, pause);
}
