// Makes the browser's Back button, or an edge swipe, press the screen's own Back. Only from home does it leave the
// page.

const WAYS_BACK = '[data-tool="back"], [data-tool="done"]';
const SIGNED_IN = '[data-tool="hand-on"]';

/** How many of our entries the browser's history has, up to this one. */
const entriesSoFar = () => Number(history.state) || 0;

/**
 * How deep the current screen is. A tablet always reports depth 1, so there its buttons show whether it can go back.
 */
function stepsFromHome() {
  const screen = document.querySelector(".numbersense")?.getAttribute("data-screen") ?? "1";
  return Math.max(Number.parseInt(screen, 10) - 1, document.querySelector(`${WAYS_BACK}, ${SIGNED_IN}`) ? 1 : 0);
}

/** Call this only when the view is the whole page. The URL does not change. */
export function followBackGesture() {
  let entries = entriesSoFar();
  // A history entry is added as each screen opens, because Chrome's Back skips entries that were added without a tap.
  const addEntries = () => {
    while (entries < stepsFromHome()) history.pushState(++entries, "");
  };
  new MutationObserver(addEntries).observe(document.body, { subtree: true, attributeFilter: ["data-revision"] });
  addEventListener("popstate", () => {
    const isBack = entriesSoFar() < entries;
    entries = entriesSoFar();
    if (!isBack) return;
    if (stepsFromHome()) /** @type {HTMLElement | null} */ (document.querySelector(WAYS_BACK))?.click();
    else history.back(); // skips the entries left over from using the screens' own Back buttons
  });
}
