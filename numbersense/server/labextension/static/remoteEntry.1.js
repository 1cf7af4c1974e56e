// A JupyterLab extension with no build step. JupyterLab asks a prebuilt extension for only two things:
// init(), which hands over its own modules, and get(), which returns the plugins.
// Browsers cache this file for good: when it changes, raise the number in its name and in package.json.
(() => {
  const OPEN = "numbersense:open";
  const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path fill="#f4706b" stroke="#33281f" stroke-width="5"
    stroke-linejoin="round" d="M50 91C37 79 7 60 7 35C7 19 20 11 31 12C40 12 47 18 50 26C54 17 62 11 72 12C85 13 94 23 93 37C92 60 63 78 50 91Z"/>
    <g fill="#33281f"><circle cx="32" cy="35" r="7"/><circle cx="50" cy="49" r="7"/><circle cx="68" cy="35" r="7"/></g></svg>`;
  const STYLE = `
    .numbersense-start { display: flex; align-items: center; gap: 16px; min-height: 48px; padding: 0 16px; background: #fdf5e2; color: #33281f; border-bottom: 1px solid #dccda6; }
    .numbersense-start button.numbersense-go { padding: 6px 22px; border: 2px solid #33281f; border-radius: 12px; background: #86dc8a; color: inherit; font-size: 17px; font-weight: 700; cursor: pointer; }
    .numbersense-start button.numbersense-again { padding: 4px 12px; border: 1px solid #64553f; border-radius: 8px; background: #fff; color: inherit; cursor: pointer; }
    .numbersense-start label { margin-left: auto; white-space: nowrap; }
    .numbersense-lesson .jp-CodeCell .jp-Cell-inputWrapper, .numbersense-lesson .jp-OutputPrompt,
    .numbersense-lesson .jp-OutputArea-promptOverlay,
    .numbersense-lesson .jp-cell-toolbar, .numbersense-lesson .jp-Notebook-footer { display: none; }`;

  let shared;
  const load = async (name) => {
    const versions = Object.values(shared[name] ?? {});
    const provider = versions.find((version) => version.loaded) ?? versions[0];
    return provider ? (await provider.get())() : {};
  };
  const element = (tag, properties, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };

  function addCard(app, launcher, { MainAreaWidget, Widget, LabIcon }) {
    const icon = new LabIcon({ name: "numbersense:heart", svgstr: ICON });
    let tab;
    app.commands.addCommand(OPEN, {
      label: "Number Sense",
      caption: "Dice games that teach number sense",
      icon,
      describedBy: { args: { type: "object", properties: {} } },
      execute() {
        const src = `${app.serviceManager.serverSettings.baseUrl}numbersense/`;
        // JupyterHub forbids frames, to keep its users apart, so there the app gets a browser tab.
        if (JSON.parse(document.getElementById("jupyter-config-data").textContent).hubUser)
          return void window.open(src, "_blank", "noopener");
        if (!tab || tab.isDisposed) {
          const node = element("iframe", { src, title: "Number Sense", allow: "fullscreen", style: "border:0" });
          tab = new MainAreaWidget({ content: new Widget({ node }) });
          Object.assign(tab.title, { label: "Number Sense", icon, closable: true });
          tab.id = "numbersense-app";
          app.shell.add(tab, "main");
        }
        app.shell.activateById(tab.id);
        return tab;
      },
    });
    launcher?.add({
      command: OPEN,
      category: "Notebook",
      rank: Infinity,
      kernelIconUrl: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
    });
  }

  /** It arrives some time after its cell has run. */
  function showFirstScreen(panel, until) {
    const screen = panel.content.node.querySelector(".jp-CodeCell")?.querySelector(".numbersense[data-phase]");
    if (screen) requestAnimationFrame(() => screen.scrollIntoView({ block: "start" }));
    else if (Date.now() < until) setTimeout(showFirstScreen, 100, panel, until);
  }

  /** On a lesson, hides the code and offers one button that runs it. Nothing runs until that is pressed. */
  async function addStartButton(panel, { NotebookActions, Widget }) {
    await panel.context.ready;
    if (!panel.model?.getMetadata("numbersense")) return;
    const button = element("button", { className: "numbersense-go", onclick: start }, "▶ Start");
    const code = element("input", {
      type: "checkbox",
      onchange: () => panel.toggleClass("numbersense-lesson", !code.checked),
    });
    const node = element(
      "div",
      { className: "numbersense-start" },
      button,
      element("label", {}, code, " Show the code"),
    );
    panel.addClass("numbersense-lesson");
    panel.contentHeader.addWidget(new Widget({ node }));

    async function start() {
      button.textContent = "Starting…";
      await panel.sessionContext.ready;
      const cells = panel.content.widgets.filter((cell) => cell.model.type === "code");
      await NotebookActions.runCells(panel.content, cells, panel.sessionContext);
      // No longer green: the game tells the child to tap the big green button.
      Object.assign(button, { textContent: "Start again", className: "numbersense-again" });
      await panel.content.scrollToItem(panel.content.widgets.indexOf(cells[0]), "start").catch(() => {});
      showFirstScreen(panel, Date.now() + 15000);
    }
  }

  async function plugin() {
    const names = [
      "@jupyterlab/launcher",
      "@jupyterlab/apputils",
      "@jupyterlab/notebook",
      "@jupyterlab/ui-components",
      "@lumino/widgets",
    ];
    const [{ ILauncher }, { MainAreaWidget }, { INotebookTracker, NotebookActions }, { LabIcon }, { Widget }] =
      await Promise.all(names.map(load));
    return {
      id: "numbersense:plugin",
      description: "Opens Number Sense from the Launcher, and starts its lessons.",
      autoStart: true,
      optional: [INotebookTracker, ILauncher].filter(Boolean),
      activate(app, notebooks, launcher) {
        document.head.append(element("style", {}, STYLE));
        addCard(app, launcher, { MainAreaWidget, Widget, LabIcon });
        const offerStart = (panel) => addStartButton(panel, { NotebookActions, Widget });
        notebooks?.forEach(offerStart);
        notebooks?.widgetAdded.connect((_, panel) => offerStart(panel));
      },
    };
  }

  (window._JUPYTERLAB ??= {}).numbersense = {
    init: (scope) => void (shared = scope),
    get: async () => {
      const exports = { __esModule: true, default: await plugin() };
      return () => exports;
    },
  };
})();
