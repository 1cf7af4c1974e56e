// Builds the browser's modules and styles into the folder that is named on the command line. check-js runs this.
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, buildSync } from "esbuild";

const ENTRIES = [
  "app.js",
  "shared.js",
  "styles.css",
  "tablet.js",
  "widget.js",
  "site/page.js",
  "site/service-worker.js",
  "site/worker.js",
];
/** Every npm package that an entry imports, with its licence file. */
const LICENCES = { "js-aruco2": "LICENSE.txt", tweetnacl: "LICENSE" };

const outdir = resolve(process.argv[2]);
const packages = fileURLToPath(new URL("node_modules", import.meta.url));
const options = {
  absWorkingDir: fileURLToPath(new URL("../numbersense/web", import.meta.url)),
  nodePaths: [packages],
  // The oldest browsers that docs/hosting.md promises. For them, esbuild flattens the nested style rules.
  target: ["chrome112", "firefox121", "safari16.5"],
  bundle: true,
  minify: true,
  logLevel: "warning",
};

// The card reader's worker goes into the page's script as a string, because a widget has no URL to load it from.
const cardWorker = join(outdir, "card-worker.js");
const [copyrightNotice] = readFileSync(join(packages, "js-aruco2/src/aruco.js"), "utf8").match(/^\/\*.*?\*\//s);
buildSync({ ...options, entryPoints: ["cards/worker/main.js"], outfile: cardWorker, banner: { js: copyrightNotice } });

// The view is most of each host's script, so the package holds it once, as a variable that those scripts read.
buildSync({
  ...options,
  entryPoints: ["view/index.js"],
  outfile: join(outdir, "view.js"),
  globalName: "numbersenseView",
  define: { CARD_WORKER_SOURCE: JSON.stringify(readFileSync(cardWorker, "utf8")) },
});
const builtView = {
  name: "built-view",
  setup: ({ onLoad }) =>
    onLoad({ filter: /view\/index\.js$/ }, () => ({ contents: "module.exports = numbersenseView" })),
};

await build({
  ...options,
  entryPoints: ENTRIES,
  outdir,
  format: "esm",
  loader: { ".woff2": "dataurl" },
  plugins: [builtView],
});
for (const [name, file] of Object.entries(LICENCES)) {
  cpSync(join(packages, name, file), join(outdir, "licences", `${name}.txt`));
}
