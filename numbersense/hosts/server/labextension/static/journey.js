// Takes a family to a lesson's own notebook, and starts it for the same child or class.
/** @import { Jupyter, NotebookPanel, Ticket, Wish } from "../jupyter.js" */
/** @import { Server } from "./server.js" */
/** @import { Starter } from "./starter.js" */
import { isLocked } from "./lock.js";

/** What a screen sends up the page, in web/view/lesson-handover.js. */
const WISH = "numbersense:lesson";
const KEPT = "numbersenseJourney";

export class Journey {
  /** @type {{ path: string, ticket: Ticket } | undefined} */
  #underWay = takeKept();
  /** @type {WeakMap<NotebookPanel, Starter>} */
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
  mayLeave(panel) {
    panel.node.addEventListener(WISH, (event) => {
      const wish = /** @type {CustomEvent<Wish>} */ (event).detail;
      wish.granted = this.#leave(panel, wish.ticket).catch(() => false);
    });
  }

  /**
   * @param {NotebookPanel} panel a lesson that is ready to start
   * @param {Starter} starter
   */
  mayArrive(panel, starter) {
    this.#lessons.set(panel, starter);
    this.#arrive(panel);
  }

  /** @param {NotebookPanel} panel */
  #arrive(panel) {
    const starter = this.#lessons.get(panel);
    if (!starter || this.#underWay?.path !== panel.context.path) return;
    starter.ticket = this.#underWay.ticket;
    this.#underWay = undefined;
    starter.start();
  }

  /**
   * @param {NotebookPanel} from
   * @param {Ticket} ticket
   */
  async #leave(from, ticket) {
    const { app, PageConfig, PathExt, URLExt } = this.jupyter;
    const { context } = from;
    // Somebody's own folder gets no file that they did not ask for.
    const asked = { lesson: ticket.lesson, folder: PathExt.dirname(context.path), may_add: this.#lessons.has(from) };
    const reply = await this.server.post("numbersense/lessons", asked);
    const path = reply.ok && (await reply.json());
    if (!path) return false;
    if (document.fullscreenElement) await document.exitFullscreen();
    this.#underWay = { path, ticket };

    // Notebook 7 has a page for each notebook, and a browser would block a new tab so long after the tap.
    if (PageConfig.getOption("notebookPage") === "notebooks") {
      if (context.model.dirty) await context.save();
      sessionStorage.setItem(KEPT, JSON.stringify(this.#underWay));
      const address = URLExt.join(PageConfig.getBaseUrl(), "notebooks", URLExt.encodeParts(path));
      setTimeout(() => location.assign(address));
      return true;
    }
    const to = await app.commands.execute("docmanager:open", { path, factory: "Notebook" });
    if (!to) return false;
    this.#arrive(to);
    // Or each day would reopen every lesson so far. The list of lessons, which teaches no skill, stays.
    const isDone = to !== from && isLocked(from) && context.model.getMetadata("numbersense")?.skills?.length;
    if (isDone) setTimeout(() => from.close());
    return true;
  }
}

function takeKept() {
  try {
    const kept = sessionStorage.getItem(KEPT);
    sessionStorage.removeItem(KEPT);
    return kept ? JSON.parse(kept) : undefined;
  } catch {
    return undefined; // site data is blocked
  }
}
