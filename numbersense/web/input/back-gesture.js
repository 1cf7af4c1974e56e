// The browser's Back, or a swipe from the edge, presses the screen's own way back. Only from the first does it leave.

const WAYS_BACK = '[data-tool="back"], [data-tool="done"]';
const SIGNED_IN = '[data-tool="hand-on"]';

/** How many of our entries the browser's history has, up to this one. */
const entriesSoFar = () => Number(history.state) || 0;

/** A tablet has one screen, which holds the others. */
function stepsFromHome() {
  const screen = document.querySelector(".numbersense")?.getAttribute("data-screen") ?? "1";
  return Math.max(Number.parseInt(screen, 10) - 1, document.querySelector(`${WAYS_BACK}, ${SIGNED_IN}`) ? 1 : 0);
}

/** For a view that is all of its page. The address stays as it is. */
export function followBackGesture() {
  let entries = entriesSoFar();
  // One for each screen, as it is opened: Chrome's Back skips an entry that was added with no tap.
  const addEntries = () => {
    while (entries < stepsFromHome()) history.pushState(++entries, "");
  };
  new MutationObserver(addEntries).observe(document.body, { subtree: true, attributeFilter: ["data-revision"] });
  addEventListener("popstate", () => {
    const isBack = entriesSoFar() < entries;
    entries = entriesSoFar();
    if (!isBack) return;
    if (stepsFromHome()) /** @type {HTMLElement | null} */ (document.querySelector(WAYS_BACK))?.click();
    else history.back(); // past those that the screens' own buttons left behind
  });
}
