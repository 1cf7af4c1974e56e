// Scrolls to a lesson's screen after Start, or a reload.
/** @import { Notebook } from "../jupyter.js" */

const DRAWN = ".numbersense[data-phase]";
const TIMEOUT_MS = 60000;
const SETTLING_MS = 3000;

/**
 * Shows a cell's screen once it is drawn. A picture comes with the instruction above it; a table needs all the room.
 * @param {Notebook} notebook
 * @param {number} [place]
 */
export async function bringIntoView(notebook, place = notebook.widgets.findIndex((c) => c.model.type === "code")) {
  await notebook.scrollToItem(place, "start").catch(() => {});
  const cells = notebook.widgets.slice(0, place + 1);
  // Screens above it are waited for too, since each pushes the page down when it arrives.
  const isLate = (/** @type {Element} */ output) => output.isConnected && !output.querySelector(DRAWN);
  const outputs = () => cells.flatMap((cell) => [...cell.node.querySelectorAll(".numbersense-output")]);
  const end = Date.now() + TIMEOUT_MS;
  do {
    await new Promise((resume) => setTimeout(resume, 50));
    if (Date.now() > end || notebook.isDisposed) return;
  } while (outputs().some(isLate));

  const [above, screen] = [cells[place - 1], cells[place]?.node.querySelector(DRAWN)];
  const instruction = screen?.querySelector(".explore") && above?.model.type === "markdown" ? above.node : null;
  if (instruction) await notebook.scrollToItem(place - 1, "start").catch(() => {});
  const scroll = () => requestAnimationFrame(() => (instruction ?? screen)?.scrollIntoView({ block: "start" }));
  scroll();
  // A cell may still be growing, so this follows it for a moment, until the user scrolls, taps or types.
  const watcher = new ResizeObserver(scroll);
  for (const cell of cells) watcher.observe(cell.node);
  const stop = () => watcher.disconnect();
  for (const name of ["pointerdown", "wheel", "keydown"])
    window.addEventListener(name, stop, { capture: true, once: true });
  setTimeout(stop, SETTLING_MS);
}
