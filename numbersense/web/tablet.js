// The entry point for a child's tablet. The join code is in the URL's fragment, which a browser never sends.
import { Connection, followBackGesture, inThisTab, PAGE } from "./view/index.js";
import { SealedSocket } from "./transport/sealed-socket.js";

const TIMEOUT_MS = 10000;
const HEARTBEAT_MS = 15000;
const WRONG_CODE = 4001;

/**
 * Normalises a code that was typed with capitals, spaces or dashes.
 * @param {string} typed
 */
const tidyCode = (typed) => typed.toLowerCase().replace(/%20|[^a-z0-9]/g, "");

/** @param {string} wrong the code that was refused, if one was */
function askForCode(wrong) {
  const form = /** @type {HTMLFormElement} */ (document.querySelector(".code-form"));
  const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  document.querySelector("main")?.remove();
  form.querySelector(".caution")?.toggleAttribute("hidden", !wrong);
  form.hidden = false;
  box.value = wrong;
  box.focus();
  form.onsubmit = (event) => {
    event.preventDefault();
    history.replaceState(null, "", `#${tidyCode(box.value)}`);
    location.reload();
  };
}

/** @param {string} code */
function joinWith(code) {
  // The pass lets this tablet return to its screen after a reload, or after the server restarts.
  let pass = inThisTab.get("numbersensePass") ?? "";
  const connection = new Connection({
    address: () => "socket",
    open: (url) => new SealedSocket(url, code, JSON.stringify({ page: PAGE, pass })),
    timeoutMs: TIMEOUT_MS,
    intercepts(data) {
      const [, held] = data.match(/^\{"pass":"(\w+)"/) ?? [];
      if (held) {
        pass = held;
        inThisTab.set("numbersensePass", pass);
      }
      return false;
    },
    isFatal(why) {
      if (why === WRONG_CODE) askForCode(code);
      return why === WRONG_CODE;
    },
  });
  followBackGesture();
  document.addEventListener("visibilitychange", () => document.hidden || connection.check());
  window.addEventListener("online", () => connection.check());
  // A child who is waiting for the class's next question taps nothing, so a dead socket would not be noticed.
  setInterval(() => document.querySelector(".resting, .pupils") && connection.check(), HEARTBEAT_MS);
}

// Scanning a new code into an open tab changes only the fragment.
window.addEventListener("hashchange", () => location.reload());
if (tidyCode(location.hash)) joinWith(tidyCode(location.hash));
else askForCode("");
