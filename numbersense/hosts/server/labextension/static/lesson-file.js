// Saves and reloads a lesson's file. A locked lesson holds no edits, so a save of it that fails is dropped in silence.
/** @import { Jupyter, LessonJson, NotebookPanel } from "../jupyter.js" */
/** @import { Server } from "./server.js" */
import { withoutFileDialog } from "./dialogs.js";
import { isLocked } from "./lock.js";

export class LessonFile {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #write;

  /**
   * @param {Jupyter} jupyter
   * @param {Server} server
   * @param {NotebookPanel} panel
   */
  constructor(jupyter, server, panel) {
    this.jupyter = jupyter;
    this.server = server;
    this.panel = panel;
    const { context } = panel;
    // Save, Save All and Ctrl+S all call this method, and Jupyter has no hook that can delay or silence a save.
    this.#write = context.save.bind(context);
    context.save = () => this.#enqueue(() => (isLocked(panel) ? this.#saveQuietly() : this.#write()));

    // A locked lesson is never dirty, so Jupyter neither autosaves it nor asks a question when it closes.
    const markClean = () => {
      if (!panel.isDisposed && isLocked(panel)) context.model.dirty = false;
    };
    context.model.stateChanged.connect(() => queueMicrotask(markClean));
    markClean();
    // It is saved after each run instead, so that a reload finds the screens that are in play.
    jupyter.NotebookActions.selectionExecuted.connect((_, { notebook }) => {
      if (notebook === panel.content && isLocked(panel)) context.save().catch(() => {});
    });
  }

  /** Reloads a locked lesson that another tab has saved since. Resolves to whether it did. */
  reloadIfChanged() {
    return this.#enqueue(async () => {
      if (!isLocked(this.panel) || !(await this.#changedElsewhere())) return false;
      await withoutFileDialog(this.jupyter, () => this.panel.context.revert());
      return true;
    });
  }

  async saveEdits() {
    if (this.panel.context.model.dirty) await this.panel.context.save();
  }

  /** Keeps a copy of the file first. Resolves to the copy's name, or to undefined if there is no original. */
  async replaceWithOriginal() {
    const { app, PathExt } = this.jupyter;
    const { context } = this.panel;
    const original = await this.#original();
    if (!original) return undefined;
    await this.saveEdits();
    await this.reloadIfChanged();
    return this.#enqueue(async () => {
      const kept = await app.serviceManager.contents.copy(context.path, PathExt.dirname(context.path));
      context.model.fromJSON(original);
      await this.#write();
      return kept.name;
    });
  }

  /** @returns {Promise<LessonJson | null>} */
  async #original() {
    const reply = await this.server.get(`numbersense/lessons?path=${encodeURIComponent(this.panel.context.path)}`);
    return reply.ok ? reply.json() : null;
  }

  async #saveQuietly() {
    // A save that is bound to fail is skipped, so that Jupyter's status bar reports nothing either.
    const { canSave } = this.panel.context;
    if (!canSave || !(await this.server.isRunning()) || (await this.#changedElsewhere())) return;
    await withoutFileDialog(this.jupyter, this.#write).catch(() => this.server.isRunning());
  }

  async #changedElsewhere() {
    const { path, contentsModel: known } = this.panel.context;
    const options = { content: false, hash: true };
    const found = await this.jupyter.app.serviceManager.contents.get(path, options).catch(() => known);
    return found.hash ? found.hash !== known.hash : found.last_modified !== known.last_modified;
  }

  /**
   * Jobs run one at a time, because two saves at once would each mistake the other for a change on disk.
   * @template T
   * @param {() => Promise<T>} job
   */
  #enqueue(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }
}
