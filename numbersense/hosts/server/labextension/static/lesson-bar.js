// The bar above a lesson: one big Start, and a small menu for the grown-up.
/** @import { Jupyter, NotebookPanel } from "../jupyter.js" */
/** @import { LessonFile } from "./lesson-file.js" */
/** @import { Lock } from "./lock.js" */
/** @import { Outputs } from "./outputs.js" */
/** @import { CellRunner } from "./cell-runner.js" */
import { element, setText } from "./element.js";
import { picture } from "./invitation.js";
import { isLocked } from "./lock.js";
import { bringIntoView } from "./scrolling.js";
import { languageProperties, wording } from "./words.js";

const NARROW_PX = 800; // in less, the list of files leaves a lesson no room

/**
 * @param {Jupyter} jupyter
 * @param {NotebookPanel} panel
 * @param {{ runner: CellRunner, outputs: Outputs, lock: Lock, file: LessonFile }} parts
 */
export function addLessonBar({ Widget, app }, panel, { runner, outputs, lock, file }) {
  let message = "";
  let busy = false;
  let isJustOpened = true;
  const go = element("button", { onclick: start });
  const note = element("span", { className: "numbersense-note", role: "status" });
  const opener = element("button", { onclick: () => showChoices(choices.hidden === true) }, wording("grown-ups"));
  const toggle = element("button", { onclick: () => choose(isLocked(panel) ? unlock : saveAndLock) });
  const fresh = element("button", { onclick: () => choose(getFreshCopy) }, wording("fresh"));
  const choices = element("span", { className: "numbersense-choices" }, toggle, fresh);
  const properties = { className: "numbersense-start", ...languageProperties() };
  const node = element("div", properties, picture(), go, note, choices, opener);
  panel.contentHeader.addWidget(new Widget({ node }));
  const narrow = matchMedia(`(width < ${NARROW_PX}px)`);
  const makeRoom = () => narrow.matches && app.shell.collapseLeft?.();
  narrow.addEventListener("change", makeRoom);
  panel.disposed.connect(() => narrow.removeEventListener("change", makeRoom));
  outputs.onChange = draw;
  showChoices(false);

  function draw() {
    const { state } = runner;
    const playing = state === "ready" && outputs.arePlaying;
    const idle = playing ? wording("start-again") : wording("start");
    setText(go, state === "starting" ? wording("starting") : idle);
    setText(note, state === "ready" || state === "starting" ? message : wording(state));
    setText(toggle, isLocked(panel) ? wording("unlock") : wording("lock"));
    const look = playing ? "playing" : state;
    if (node.dataset.state === look) return;
    node.dataset.state = look;
    // After a reload, the game plays on below the fold. After Start, the runner does the scrolling.
    if (playing && isJustOpened) bringIntoView(panel.content);
    if (look !== "ready") isJustOpened = false;
    if (playing) makeRoom();
    // During play, "the big green button" in the game's instructions must not mean this one.
    go.className = playing ? "" : "numbersense-go";
    panel.contentHeader.fit();
  }

  /** @param {boolean} shown */
  function showChoices(shown) {
    choices.hidden = !shown;
    opener.setAttribute("aria-expanded", String(shown));
    draw();
  }

  function start() {
    message = "";
    showChoices(!isLocked(panel));
    // If it kept the focus, the next Space or Enter would restart the lesson.
    go.blur();
    runner.start();
  }

  /** @param {() => Promise<string>} action resolves to the message that the bar then shows */
  async function choose(action) {
    if (busy) return;
    busy = true;
    message = await action().catch(() => wording("unsaved"));
    busy = false;
    showChoices(!isLocked(panel));
  }

  async function unlock() {
    if (await file.reloadIfChanged()) lock.repair();
    lock.unlock();
    return "";
  }

  async function saveAndLock() {
    await file.saveEdits();
    lock.lock();
    return "";
  }

  async function getFreshCopy() {
    if (!(await runner.server.isRunning())) return "";
    const kept = await file.replaceWithOriginal();
    if (!kept) return wording("no-original");
    lock.lock();
    runner.forgetFailure();
    return wording("kept", { name: kept });
  }
}
