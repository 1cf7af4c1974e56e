// A JupyterLab extension with no build step. JupyterLab asks a prebuilt extension for only two things:
// init(), which hands over its own modules, and get(), which returns the plugins.
(() => {
  const PLUGIN = new URL("plugin.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const MODULES = [
    "@jupyterlab/apputils",
    "@jupyterlab/coreutils",
    "@jupyterlab/launcher",
    "@jupyterlab/notebook",
    "@jupyterlab/services",
    "@jupyterlab/ui-components",
    "@lumino/widgets",
  ];

  /** @type {import("../jupyter.js").SharedModules} */
  let shared = {};

  /** @param {string} name */
  async function load(name) {
    const versions = Object.values(shared[name] ?? {});
    const provider = versions.find((version) => version.loaded) ?? versions[0];
    return provider ? (await provider.get())() : {};
  }

  const page = /** @type {{ _JUPYTERLAB?: Record<string, object> }} */ (window);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB.numbersense = {
    /** @param {typeof shared} scope */
    init(scope) {
      shared = scope;
    },
    async get() {
      const [{ plugin }, ...modules] = await Promise.all([import(PLUGIN), ...MODULES.map(load)]);
      const exports = { __esModule: true, default: await plugin(Object.assign({}, ...modules)) };
      return () => exports;
    },
  };
})();
