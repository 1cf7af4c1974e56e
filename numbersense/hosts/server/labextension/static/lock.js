// Keeps stray keys and clicks from changing a lesson. Nothing about the lock is stored: every lesson opens locked.
/** @import { App, NotebookPanel, Notebooks, Widget } from "../jupyter.js" */

const LOCKED = "numbersense-lesson";
const EDITING_COMMAND = /^(notebook|notebook-cells|Collapsible_Headings):/;
const HARMLESS_COMMAND =
  /:(create-new|run-all-cells|restart-run-all|trust|export-to-format|close-and-shutdown)$|kernel$/;
/** The shape of every code cell in the lessons: a comment, perhaps the import, and one call. */
const LESSON_CODE = /^#.*\n(import numbersense as ns\s+)?ns\.\w+\(.*\)\s*$/;

/** @param {Widget | null} panel */
export const isLocked = (panel) => Boolean(panel?.node.classList.contains(LOCKED));

/**
 * Menus, the palette and shortcuts all ask this before they act.
 * @param {App} app
 * @param {Notebooks} notebooks
 */
export function guardCommands({ commands }, notebooks) {
  const isEnabled = commands.isEnabled.bind(commands);
  const refused = (/** @type {string} */ id) => EDITING_COMMAND.test(id) && !HARMLESS_COMMAND.test(id);
  commands.isEnabled = (id, args) => !(isLocked(notebooks.currentWidget) && refused(id)) && isEnabled(id, args);
}

/**
 * Keeps plain keys from Jupyter in a locked lesson, and on our buttons anywhere. Ctrl+S and its like still work.
 * Stopping the event is too late in Notebook 7, which takes keys on their way down.
 * @param {App} app
 */
export function guardKeys({ commands }) {
  const process = commands.processKeydownEvent.bind(commands);
  commands.processKeydownEvent = (event) => {
    const ours =
      event.target instanceof Element && event.target.closest(`.${LOCKED}, .numbersense, .numbersense-invitation`);
    if (!ours || event.ctrlKey || event.metaKey) process(event);
  };
}

export class Lock {
  /** @param {NotebookPanel} panel */
  constructor(panel) {
    this.panel = panel;
    const stop = (/** @type {Event} */ event) => isLocked(panel) && event.stopPropagation();
    const outsideOutputs = (/** @type {Event} */ event) =>
      event.target instanceof Element && !event.target.closest(".jp-OutputArea-output") && stop(event);

    // On the way down, before the notebook selects, unrenders or drags a cell, or takes one from another notebook.
    for (const name of ["mousedown", "dblclick"]) panel.node.addEventListener(name, outsideOutputs, true);
    for (const name of ["contextmenu", "lm-dragenter", "lm-dragover", "lm-drop"])
      panel.node.addEventListener(name, stop, true);
    this.mend();
  }

  open() {
    this.panel.toggleClass(LOCKED, false);
    for (const cell of this.panel.content.widgets) cell.inputHidden = false;
  }

  close() {
    const notebook = this.panel.content;
    this.panel.toggleClass(LOCKED, true);
    notebook.mode = "command";
    for (const cell of notebook.widgets) {
      cell.inputHidden = cell.model.type === "code";
      if (cell.model.type === "code") cell.outputHidden = false;
      if (cell.model.type === "markdown") Object.assign(cell, { rendered: true, headingCollapsed: false });
    }
  }

  /** Turns code that a stray key once made into text back into code. */
  mend() {
    const { sharedModel } = this.panel.context.model;
    for (const [place, { model }] of [...this.panel.content.widgets].entries()) {
      const [id, source] = [model.sharedModel.getId(), model.sharedModel.getSource()];
      if (model.type === "code" || !LESSON_CODE.test(source)) continue;
      sharedModel.deleteCell(place);
      sharedModel.insertCell(place, { id, cell_type: "code", source, metadata: { trusted: true } });
    }
    this.close();
  }
}
