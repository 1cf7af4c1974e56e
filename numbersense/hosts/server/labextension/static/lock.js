// Keeps stray keys and clicks from changing a lesson. Nothing about the lock is stored: every lesson opens locked.
/** @import { App, NotebookPanel, Notebooks, Widget } from "../jupyter.js" */

const LOCKED = "numbersense-lesson";
const OUR_ELEMENTS = `.${LOCKED}, .numbersense, .numbersense-invitation`;
const NO_SHORTCUTS = "data-lm-suppress-shortcuts";
const EDITING_COMMAND = /^(notebook|notebook-cells|Collapsible_Headings):/;
const HARMLESS_COMMAND =
  /:(create-new|run-all-cells|restart-run-all|trust|export-to-format|close-and-shutdown)$|kernel$/;
/** The shape of every code cell in the lessons: a comment, perhaps the import, and one call. */
const LESSON_CODE = /^#.*\n(import numbersense as ns\s+)?ns\.\w+\(.*\)\s*$/;

/** @param {Widget | null} panel */
export const isLocked = (panel) => Boolean(panel?.node.classList.contains(LOCKED));

/**
 * Menus, the palette and shortcuts all call isEnabled first. Lumino has no other way to refuse another plugin's command.
 * @param {App} app
 * @param {Notebooks} notebooks
 */
export function disableEditingCommands({ commands }, notebooks) {
  const isEnabled = commands.isEnabled.bind(commands);
  const refused = (/** @type {string} */ id) => EDITING_COMMAND.test(id) && !HARMLESS_COMMAND.test(id);
  commands.isEnabled = (id, args) => !(isLocked(notebooks.currentWidget) && refused(id)) && isEnabled(id, args);
}

/**
 * Keeps plain keys from Jupyter's shortcuts in a locked lesson, and on our buttons in any notebook.
 * Lumino's attribute would also turn off Ctrl+S and its like, so it is set for one key at a time.
 */
export function suppressShortcuts() {
  /** @type {Element | undefined} */
  let marked;
  /** @param {KeyboardEvent} event */
  function markTarget({ target, ctrlKey, metaKey }) {
    marked?.removeAttribute(NO_SHORTCUTS);
    marked = undefined;
    if (ctrlKey || metaKey || !(target instanceof Element)) return;
    if (!target.closest(OUR_ELEMENTS) || target.hasAttribute(NO_SHORTCUTS)) return;
    marked = target;
    marked.setAttribute(NO_SHORTCUTS, "");
  }
  // This runs before Notebook 7's listener, which captures keys at the document.
  window.addEventListener("keydown", markTarget, true);
}

export class Lock {
  /** @param {NotebookPanel} panel */
  constructor(panel) {
    this.panel = panel;
    const stop = (/** @type {Event} */ event) => isLocked(panel) && event.stopPropagation();
    const outsideOutputs = (/** @type {Event} */ event) =>
      event.target instanceof Element && !event.target.closest(".jp-OutputArea-output") && stop(event);

    // These capture the events before the notebook can select, unrender, drag or drop a cell.
    for (const name of ["mousedown", "dblclick"]) panel.node.addEventListener(name, outsideOutputs, true);
    for (const name of ["contextmenu", "lm-dragenter", "lm-dragover", "lm-drop"])
      panel.node.addEventListener(name, stop, true);
    this.repair();
  }

  unlock() {
    this.panel.toggleClass(LOCKED, false);
    for (const cell of this.panel.content.widgets) cell.inputHidden = false;
  }

  lock() {
    const notebook = this.panel.content;
    this.panel.toggleClass(LOCKED, true);
    notebook.mode = "command";
    for (const cell of notebook.widgets) {
      cell.inputHidden = cell.model.type === "code";
      if (cell.model.type === "code") cell.outputHidden = false;
      if (cell.model.type === "markdown") Object.assign(cell, { rendered: true, headingCollapsed: false });
    }
  }

  /** Turns any code cell that a stray key made into text back into code, and then locks the lesson. */
  repair() {
    const { sharedModel } = this.panel.context.model;
    for (const [place, { model }] of [...this.panel.content.widgets].entries()) {
      const [id, source] = [model.sharedModel.getId(), model.sharedModel.getSource()];
      if (model.type === "code" || !LESSON_CODE.test(source)) continue;
      sharedModel.deleteCell(place);
      sharedModel.insertCell(place, { id, cell_type: "code", source, metadata: { trusted: true } });
    }
    this.lock();
  }
}
