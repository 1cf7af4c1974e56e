// Joins the extension's parts to JupyterLab and to each notebook.
/** @import { App, Jupyter, Lab, Launcher, NotebookPanel, Notebooks } from "../jupyter.js" */
import { addLessonBar } from "./lesson-bar.js";
import { addLauncherCard } from "./launcher-card.js";
import { skipConnectionDialog, skipRestartDialog } from "./dialogs.js";
import { element } from "./element.js";
import { LessonSwitcher } from "./lesson-switcher.js";
import { LessonFile } from "./lesson-file.js";
import { disableEditingCommands, Lock, suppressShortcuts } from "./lock.js";
import { Outputs } from "./outputs.js";
import { Server } from "./server.js";
import { CellRunner } from "./cell-runner.js";
import { loadWords, wording } from "./words.js";

/** @param {Lab} lab */
export async function plugin(lab) {
  await loadWords(lab);
  // The bar is measured when it is added, so its styles have to be there first.
  await new Promise((done) => {
    const href = new URL("style.css", import.meta.url).href;
    document.head.append(element("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
  document.body.append(element("div", { className: "numbersense-prefetch", ariaHidden: "true" }));
  return {
    id: "numbersense:plugin",
    description: wording("description"),
    autoStart: true,
    optional: [lab.INotebookTracker, lab.ILauncher].filter(Boolean),
    /**
     * @param {App} app
     * @param {Notebooks | null} notebooks
     * @param {Launcher | null} [launcher]
     */
    activate(app, notebooks, launcher) {
      const jupyter = { ...lab, app };
      addLauncherCard(jupyter, launcher);
      if (!notebooks) return;
      const server = new Server(jupyter);
      const switcher = new LessonSwitcher(jupyter, server);
      disableEditingCommands(app, notebooks);
      suppressShortcuts();
      skipConnectionDialog(jupyter, server, notebooks);
      notebooks.forEach((panel) => void setUpNotebook(jupyter, server, switcher, panel));
      notebooks.widgetAdded.connect((_, panel) => setUpNotebook(jupyter, server, switcher, panel));
    },
  };
}

/**
 * @param {Jupyter} jupyter
 * @param {Server} server
 * @param {LessonSwitcher} switcher
 * @param {NotebookPanel} panel
 */
async function setUpNotebook(jupyter, server, switcher, panel) {
  // These come before the file loads, so that Jupyter's own renderer never draws our saved outputs.
  const runner = new CellRunner(jupyter, server, panel);
  const outputs = new Outputs(jupyter, panel, runner);
  switcher.listenTo(panel);
  await panel.context.ready;
  const lesson = !panel.isDisposed && panel.context.model.getMetadata("numbersense");
  if (!lesson || lesson.editable) return;

  const lock = new Lock(panel);
  const file = new LessonFile(jupyter, server, panel);
  runner.lesson = {
    async prepare() {
      if (await file.reloadIfChanged()) lock.repair();
    },
  };
  addLessonBar(jupyter, panel, { runner, outputs, lock, file });
  skipRestartDialog(jupyter, panel);
  outputs.watch();
  switcher.addLesson(panel, runner);
}
