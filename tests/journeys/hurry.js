// Lets a test skip the half second for which our scripts ignore the second half of a double tap.
// Playwright's clock would also move Jupyter's timers, and WebKit and Firefox are not driven by Playwright.
(() => {
  if (window.hurry) return;
  const GUARD_MS = 501;
  const OUR_SCRIPTS = /blob:|\/(app|tablet|page)[\w.-]*\.js/;
  const [now, start, cancel] = [performance.now.bind(performance), window.setTimeout, window.clearTimeout];
  const shortWaits = new Map();
  let skipped = 0;

  function finish(timer) {
    const action = shortWaits.get(timer);
    window.clearTimeout(timer);
    action?.();
  }

  performance.now = () => now() + skipped;
  window.setTimeout = (action, ms, ...rest) => {
    if (!(ms > 0 && ms <= GUARD_MS && OUR_SCRIPTS.test(new Error().stack))) return start(action, ms, ...rest);
    const timer = start(() => finish(timer), ms);
    shortWaits.set(timer, () => action(...rest));
    return timer;
  };
  window.clearTimeout = (timer) => {
    shortWaits.delete(timer);
    cancel(timer);
  };
  // Longer timers keep to the real time, so that a slow reply is never taken for a lost connection.
  window.hurry = () => {
    skipped += GUARD_MS;
    for (const timer of [...shortWaits.keys()]) finish(timer);
  };
})();
