// The bar above a lesson: one big Start, and a small menu for the grown-up.
/** @import { Jupyter, NotebookPanel } from "../jupyter.js" */
/** @import { LessonFile } from "./lesson-file.js" */
/** @import { Lock } from "./lock.js" */
/** @import { Screens } from "./screens.js" */
/** @import { Starter } from "./starter.js" */
import { element, write } from "./element.js";
import { picture } from "./invitation.js";
import { isLocked } from "./lock.js";
import { languageProperties, wording } from "./words.js";

/**
 * @param {Jupyter} jupyter
 * @param {NotebookPanel} panel
 * @param {{ starter: Starter, screens: Screens, lock: Lock, file: LessonFile }} parts
 */
export function addBar({ Widget }, panel, { starter, screens, lock, file }) {
  let news = "";
  let busy = false;
  const go = element("button", { onclick: start });
  const note = element("span", { className: "numbersense-note", role: "status" });
  const opener = element("button", { onclick: () => showChoices(choices.hidden === true) }, wording("grown-ups"));
  const toggle = element("button", { onclick: () => choose(isLocked(panel) ? unlock : saveAndLock) });
  const fresh = element("button", { onclick: () => choose(renew) }, wording("fresh"));
  const choices = element("span", { className: "numbersense-choices" }, toggle, fresh);
  const properties = { className: "numbersense-start", ...languageProperties() };
  const node = element("div", properties, picture(), go, note, choices, opener);
  panel.contentHeader.addWidget(new Widget({ node }));
  screens.onChange = draw;
  showChoices(false);

  function draw() {
    const { state } = starter;
    const playing = state === "ready" && screens.arePlaying;
    const idle = playing ? wording("start-again") : wording("start");
    write(go, state === "starting" ? wording("starting") : idle);
    write(note, state === "ready" || state === "starting" ? news : wording(state));
    write(toggle, isLocked(panel) ? wording("unlock") : wording("lock"));
    const look = playing ? "playing" : state;
    if (node.dataset.state === look) return;
    node.dataset.state = look;
    // Not green in play: the game tells the child to tap the big green button.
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
    news = "";
    showChoices(!isLocked(panel));
    // Or the next Space or Enter would start it again.
    go.blur();
    starter.start();
  }

  /** @param {() => Promise<string>} action gives what to tell the grown-up */
  async function choose(action) {
    if (busy) return;
    busy = true;
    news = await action().catch(() => wording("unsaved"));
    busy = false;
    showChoices(!isLocked(panel));
  }

  async function unlock() {
    if (await file.catchUp()) lock.mend();
    lock.open();
    return "";
  }

  async function saveAndLock() {
    await file.saveEdits();
    lock.close();
    return "";
  }

  async function renew() {
    if (!(await starter.server.isRunning())) return "";
    const kept = await file.renew();
    if (!kept) return wording("no-original");
    lock.close();
    starter.forgetFailure();
    return wording("kept", { name: kept });
  }
}
