// Keeps Jupyter's dialogs about a lost server or kernel away from a locked lesson, which shows what to do instead.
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
