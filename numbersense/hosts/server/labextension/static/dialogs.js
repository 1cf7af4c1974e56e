// Cancels Jupyter's dialogs about a lost server, kernel or file on a locked lesson, whose bar says what to do instead.
// Jupyter tracks a dialog as soon as it is made, and shows it a microtask later. One that is cancelled between never shows.
/** @import { Dialog, Jupyter, NotebookPanel, Notebooks } from "../jupyter.js" */
/** @import { Server } from "./server.js" */
import { isLocked } from "./lock.js";

/** @param {Jupyter} jupyter */
function cancelUnshownDialogs({ Dialog }) {
  Dialog.tracker.forEach((dialog) => {
    if (!dialog.isAttached) dialog.reject();
  });
}

/**
 * @param {Jupyter} jupyter
 * @param {Server} server
 * @param {Notebooks} notebooks
 */
export async function skipConnectionDialog(jupyter, server, notebooks) {
  const { app, PageConfig } = jupyter;
  if (PageConfig.getOption("hubUser")) return; // A hub's own dialog can restart the server.
  // Jupyter's listener, which makes the dialog, has to be connected before this one.
  await app.started;
  app.serviceManager.connectionFailure.connect(() => {
    if (!isLocked(app.shell.currentWidget ?? notebooks.currentWidget)) return;
    cancelUnshownDialogs(jupyter);
    server.isRunning();
  });
}

/**
 * The panel's own listener has just made the "Kernel Restarting" dialog when this one runs.
 * @param {Jupyter} jupyter
 * @param {NotebookPanel} panel
 */
export function skipRestartDialog(jupyter, panel) {
  panel.sessionContext.statusChanged.connect((_, status) => {
    if (status === "autorestarting" && isLocked(panel)) cancelUnshownDialogs(jupyter);
  });
}

/**
 * Cancels the dialog that a save or a load opens on an error or a conflict. The job then fails, and overwrites nothing.
 * @param {Jupyter} jupyter
 * @param {() => Promise<void>} job
 */
export async function withoutFileDialog({ Dialog }, job) {
  const { widgetAdded } = Dialog.tracker;
  /** @type {(sender: unknown, dialog: Dialog) => void} */
  const cancel = (_, dialog) => {
    // A job opens at most one, so a request that hangs cannot go on blocking other dialogs.
    widgetAdded.disconnect(cancel);
    // The dialog ignores reject() until it has been launched, straight after this signal.
    queueMicrotask(() => dialog.reject());
  };
  widgetAdded.connect(cancel);
  try {
    await job();
  } finally {
    widgetAdded.disconnect(cancel);
  }
}
