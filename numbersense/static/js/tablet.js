// The entry for a child's own device. Its pass says who has it, so that it can come back after a sleep or a reload.
import { Connection } from "./connection.js";

const TABLET_PATIENCE_MS = 10000;
const STILL_THERE_MS = 15000;

let heldPass = "";
try {
  heldPass = sessionStorage.numbersensePass ?? "";
} catch {
  // With storage turned off, it lasts until a reload.
}

/** @param {string} pass */
function holdPass(pass) {
  heldPass = pass;
  try {
    sessionStorage.numbersensePass = pass;
  } catch {
    // As above.
  }
}

const toTheAdult = new Connection({
  address: () => `${location.pathname}/socket?pass=${encodeURIComponent(heldPass)}`,
  patience: TABLET_PATIENCE_MS,
  keeps(data) {
    const isAPass = data.startsWith('{"pass"');
    if (isAPass) holdPass(JSON.parse(data).pass);
    return isAPass;
  },
});
document.addEventListener("visibilitychange", () => document.hidden || toTheAdult.check());
window.addEventListener("online", () => toTheAdult.check());
// A child who is waiting for the class's next question taps nothing, so a dead socket would not be noticed.
setInterval(() => document.querySelector(".resting, .pupils") && toTheAdult.check(), STILL_THERE_MS);
