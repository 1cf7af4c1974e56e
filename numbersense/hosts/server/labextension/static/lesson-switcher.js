// Opens another lesson's notebook when a screen asks for it, and starts it for the same child or class.
/** @import { Jupyter, NotebookPanel, SwitchRequest, Ticket } from "../jupyter.js" */
/** @import { Server } from "./server.js" */
/** @import { CellRunner } from "./cell-runner.js" */
import { isLocked } from "./lock.js";

/** A screen dispatches this event, in web/view/lesson-handover.js. */
const SWITCH_EVENT = "numbersense:lesson";
const STORAGE_KEY = "numbersenseJourney";

export class LessonSwitcher {
  /** @type {{ path: string, ticket: Ticket } | undefined} */
  #pending = takeStoredSwitch();
  /** @type {WeakMap<NotebookPanel, CellRunner>} */
  #lessons = new WeakMap();

  /**
   * @param {Jupyter} jupyter
   * @param {Server} server
   */
  constructor(jupyter, server) {
    this.jupyter = jupyter;
    this.server = server;
  }

  /** @param {NotebookPanel} panel */
  listenTo(panel) {
    panel.node.addEventListener(SWITCH_EVENT, (event) => {
      const request = /** @type {CustomEvent<SwitchRequest>} */ (event).detail;
      request.granted = this.#switchFrom(panel, request.ticket).catch(() => false);
    });
  }

  /**
   * @param {NotebookPanel} panel a lesson that is ready to start
   * @param {CellRunner} runner
   */
  addLesson(panel, runner) {
    this.#lessons.set(panel, runner);
    this.#startIfPending(panel);
  }

  /** @param {NotebookPanel} panel */
  #startIfPending(panel) {
    const runner = this.#lessons.get(panel);
    if (!runner || this.#pending?.path !== panel.context.path) return;
    runner.ticket = this.#pending.ticket;
    this.#pending = undefined;
    runner.start();
  }

  /**
   * @param {NotebookPanel} from
   * @param {Ticket} ticket
   */
  async #switchFrom(from, ticket) {
    const { app, PageConfig, PathExt, URLExt } = this.jupyter;
    const { context } = from;
    // A missing lesson is copied in only beside other lessons, and never beside a user's own notebook.
    const asked = { lesson: ticket.lesson, folder: PathExt.dirname(context.path), may_add: this.#lessons.has(from) };
    const reply = await this.server.post("numbersense/lessons", asked);
    const path = reply.ok && (await reply.json());
    if (!path) return false;
    if (document.fullscreenElement) await document.exitFullscreen();
    this.#pending = { path, ticket };

    // Notebook 7 has a page for each notebook, and a browser would block a new tab so long after the tap.
    if (PageConfig.getOption("notebookPage") === "notebooks") {
      if (context.model.dirty) await context.save();
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#pending));
      const address = URLExt.join(PageConfig.getBaseUrl(), "notebooks", URLExt.encodeParts(path));
      setTimeout(() => location.assign(address));
      return true;
    }
    const to = await app.commands.execute("docmanager:open", { path, factory: "Notebook" });
    if (!to) return false;
    this.#startIfPending(to);
    // Jupyter restores open tabs, so finished lessons would pile up. The list of lessons has no skills, and stays open.
    const isDone = to !== from && isLocked(from) && context.model.getMetadata("numbersense")?.skills?.length;
    if (isDone) setTimeout(() => from.close());
    return true;
  }
}

function takeStoredSwitch() {
  try {
    const stored = sessionStorage.getItem(STORAGE_KEY);
    sessionStorage.removeItem(STORAGE_KEY);
    return stored ? JSON.parse(stored) : undefined;
  } catch {
    return undefined; // The browser blocks site data.
  }
}
