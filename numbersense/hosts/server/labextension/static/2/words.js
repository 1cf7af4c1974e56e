// Everything that the extension says. It cannot ask Python, which may have stopped.

export const WORDS = {
  start: "▶ Start",
  startAgain: "Start again",
  starting: "Starting…",
  carryOn: "Carry on",
  runsCells: "Grown-up: this runs the notebook from the top down to here.",
  grownUps: "Grown-ups",
  unlock: "Unlock, to edit or see the code",
  lock: "Save and lock",
  fresh: "Get a fresh copy",
  /** @param {string} name */
  kept: (name) => `This is a fresh copy. Your old one is kept as ${name}.`,
  noOriginal: "No fresh copy of this notebook was found. Nothing has changed.",
  unsaved: "The lesson could not be saved.",
};

/** What to tell the grown-up when pressing the button is not enough. */
export const ADVICE = {
  stopped: "Number Sense is asleep. Grown-up: run “numbersense lab” again. In the same terminal, press ↑ and Enter.",
  refused: "Grown-up: carry on in the new browser tab, or open the address that the terminal shows.",
  failed: "This lesson did not start. Grown-up: choose Grown-ups, then Get a fresh copy.",
};
