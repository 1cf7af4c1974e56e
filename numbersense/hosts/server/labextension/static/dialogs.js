// Keeps Jupyter's dialogs about a lost server, kernel or save off a locked lesson, which shows what to do instead.
/** @import { Jupyter, NotebookPanel, Notebooks } from "../jupyter.js" */
/** @import { Server } from "./server.js" */
import { isLocked } from "./lock.js";

/**
 * Providing IConnectionLost would take the dialog from every other notebook too.
 * @param {Jupyter} jupyter
 * @param {Server} server
 * @param {Notebooks} notebooks
 */
export function skipConnectionDialog({ app, PageConfig }, server, notebooks) {
  if (PageConfig.getOption("hubUser")) return; // a hub's own dialog can restart the server
  const failure = app.serviceManager.connectionFailure;
  const emit = failure.emit.bind(failure);
  const lessonInFront = () => isLocked(app.shell.currentWidget ?? notebooks.currentWidget);
  failure.emit = (error) => (lessonInFront() ? server.isRunning() : emit(error));
}

/**
 * The panel has heard the same signal just before, and its "Kernel Restarting" is not on the page yet.
 * @param {Jupyter} jupyter
 * @param {NotebookPanel} panel
 */
export function skipRestartDialog({ Dialog }, panel) {
  panel.sessionContext.statusChanged.connect((_, status) => {
    if (status !== "autorestarting" || !isLocked(panel)) return;
    Dialog.tracker.forEach((dialog) => {
      if (!dialog.isAttached) dialog.reject();
    });
  });
}

/**
 * Asking first is not enough: the server can stop, or another tab save, between the answer and the job.
 * Jupyter has no public switch for these dialogs. The job still fails, and overwrites nothing.
 * @param {NotebookPanel} panel
 * @param {() => Promise<void>} job saves or loads the panel's file
 */
export async function withoutFileDialogs({ context }, job) {
  const { _handleError, _raiseConflict } = context;
  context._handleError = () => Promise.resolve();
  context._raiseConflict = () => Promise.reject(new Error("The lesson has been saved elsewhere."));
  try {
    await job();
  } finally {
    Object.assign(context, { _handleError, _raiseConflict });
  }
}
