// Hints that a child can touch: each touch takes the picture one step on.

const STEP_MS = 420;

function nearestStep(picture, waiting, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM().inverse());
  const distance = (step) => Math.hypot(step.dataset.x - point.x, step.dataset.y - point.y);
  return waiting.reduce((best, step) => (distance(step) < distance(best) ? step : best));
}

/** Returns what to say for this step. A touch on a finished picture starts it again. */
export function takeStep(picture, event) {
  const steps = [...picture.querySelectorAll(".step")];
  const waiting = steps.filter((step) => !step.classList.contains("on"));
  if (!waiting.length) {
    for (const step of steps) step.classList.remove("on");
    return "";
  }
  const byPlace = event?.detail && picture.dataset.ordered === "false";
  const step = byPlace ? nearestStep(picture, waiting, event) : waiting[0];
  const count = picture.dataset.counts.split(" ")[steps.length - waiting.length] ?? "";
  const tag = step.querySelector(".tag text");
  if (tag && count) tag.textContent = count;
  step.classList.add("on");
  return count;
}

export function workOut(picture) {
  if (picture.started) return;
  picture.started = true;
  const timer = setInterval(() => {
    if (picture.isConnected && picture.querySelector(".step:not(.on)")) takeStep(picture);
    else clearInterval(timer);
  }, STEP_MS);
}
