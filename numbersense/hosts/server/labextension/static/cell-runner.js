// Runs a notebook's cells when Start or an invitation is pressed, with a new kernel if the old one has gone.
/** @import { Cell, Jupyter, NotebookPanel, Ticket } from "../jupyter.js" */
/** @import { Server } from "./server.js" */
import { bringIntoView } from "./scrolling.js";

/** @typedef {"ready" | "starting" | "failed" | "stopped" | "refused"} State */

export class CellRunner {
  /** @type {{ prepare(): Promise<void> } | undefined} It is set only in a lesson. */
  lesson;
  /** @type {Ticket | undefined} Who was sent here from another notebook. It is cleared once the kernel has it. */
  ticket;
  onChange = () => {};
  /** @type {object | undefined} */
  #attempt;
  #failed = false;

  /**
   * @param {Jupyter} jupyter
   * @param {Server} server
   * @param {NotebookPanel} panel
   */
  constructor(jupyter, server, panel) {
    this.jupyter = jupyter;
    this.server = server;
    this.panel = panel;
  }

  /** @returns {State} */
  get state() {
    if (this.server.state !== "running") return this.server.state;
    if (this.#attempt) return "starting";
    return this.#failed ? "failed" : "ready";
  }

  /** A kernel that has lost its server never answers, so an attempt is given up rather than waited for. */
  async checkServer() {
    if (!(await this.server.isRunning())) this.#attempt = undefined;
  }

  forgetFailure() {
    this.#failed = false;
  }

  /**
   * @param {number} [place] the cell to show afterwards; without it, the first with code
   * @param {(cell: Cell, place: number) => boolean} [wanted] which cells to run; without it, all
   */
  async start(place, wanted = () => true) {
    if (this.#attempt) return;
    const attempt = {};
    this.#attempt = attempt;
    this.onChange();
    const worked = await this.#run(attempt, wanted).catch(() => false);
    await this.checkServer();
    if (this.#attempt === attempt) {
      this.#attempt = undefined;
      this.#failed = !worked && Boolean(this.lesson);
      if (worked) bringIntoView(this.panel.content, place);
    }
    this.onChange();
  }

  /**
   * @param {object} attempt
   * @param {(cell: Cell, place: number) => boolean} wanted
   */
  async #run(attempt, wanted) {
    const { content, sessionContext } = this.panel;
    if (!(await this.server.isRunning())) return false;
    await sessionContext.ready;
    // Refreshing drops a session that a restarted server no longer has.
    await this.jupyter.app.serviceManager.sessions.refreshRunning();
    if (!sessionContext.session?.kernel) await sessionContext.startKernel();
    await this.lesson?.prepare();
    await this.#sendTicket();
    if (this.#attempt !== attempt) return false;
    const cells = content.widgets.filter((cell, place) => cell.model.type === "code" && wanted(cell, place));
    return cells.length > 0 && this.jupyter.NotebookActions.runCells(content, cells, sessionContext);
  }

  async #sendTicket() {
    const kernel = this.panel.sessionContext.session?.kernel;
    if (!this.ticket || !kernel) return;
    // A JSON string is also a Python string. __import__ avoids adding any name to the notebook's scope.
    const ticket = `__import__("json").loads(${JSON.stringify(JSON.stringify(this.ticket))})`;
    const code = `__import__("importlib").import_module("numbersense.hosts.notebook.lessons").expect(${ticket})`;
    await kernel.requestExecute({ code, silent: true, store_history: false, stop_on_error: false }).done;
    this.ticket = undefined;
  }
}
