// The product's modules, from their sources. They go through esbuild, since Node 18 would take them for CommonJS.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const SOURCES = new URL("../../../numbersense/web/", import.meta.url);
// The versions that go into the committed bundle. `npm install` in .ci puts them there.
const LIBRARIES = fileURLToPath(new URL("../../../.ci/node_modules", import.meta.url));

/** The module at this path in SOURCES, joined with all that it imports. */
export function bundled(path, options) {
  const entryPoints = [fileURLToPath(new URL(path, SOURCES))];
  return buildSync({ entryPoints, nodePaths: [LIBRARIES], bundle: true, write: false, ...options }).outputFiles[0].text;
}

/** For a module that needs no page. */
export function imported(path) {
  const source = `${bundled(path, { format: "esm" })}\n//# sourceURL=${path}`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}
