// The Launcher's card, which opens the app.
/** @import { Jupyter, Launcher, Widget } from "../jupyter.js" */
import { element } from "./element.js";
import { wording } from "./words.js";

const OPEN = "numbersense:open";
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path fill="#f4706b" stroke="#33281f" stroke-width="5" stroke-linejoin="round"
    d="M50 91C37 79 7 60 7 35C7 19 20 11 31 12C40 12 47 18 50 26C54 17 62 11 72 12C85 13 94 23 93 37C92 60 63 78 50 91Z"/>
  <g fill="#33281f"><circle cx="32" cy="35" r="7"/><circle cx="50" cy="49" r="7"/><circle cx="68" cy="35" r="7"/></g>
</svg>`;

/**
 * @param {Jupyter} jupyter
 * @param {Launcher | null} [launcher]
 */
export function addLauncherCard({ app, LabIcon, MainAreaWidget, PageConfig, Widget }, launcher) {
  const icon = new LabIcon({ name: "numbersense:heart", svgstr: ICON });
  /** @type {Widget | undefined} */
  let tab;
  app.commands.addCommand(OPEN, {
    label: wording("title"),
    caption: wording("caption"),
    icon,
    describedBy: { args: { type: "object", properties: {} } },
    execute() {
      const src = `${app.serviceManager.serverSettings.baseUrl}numbersense/`;
      // JupyterHub forbids frames, to keep its users apart, so there the app gets a browser tab.
      if (PageConfig.getOption("hubUser")) return void window.open(src, "_blank", "noopener");
      if (!tab || tab.isDisposed) {
        // A frame shares this page's storage. With the old tab id, it would reopen an earlier screen, such as a report.
        sessionStorage.removeItem("numbersenseTab");
        const node = element("iframe", { src, title: wording("title"), allow: "fullscreen" });
        node.style.border = "0";
        tab = new MainAreaWidget({ content: new Widget({ node }) });
        Object.assign(tab.title, { label: wording("title"), icon, closable: true });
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
