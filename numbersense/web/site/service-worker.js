// The service worker. It serves the site offline, and downloads all of a new version before that takes over.
/** @import { ServiceScope } from "./site.js" */
import { AssetCache, COMPILED, fileNames, isOnDemand, keyOf } from "./asset-cache.js";

const scope = /** @type {ServiceScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href);
const cache = new AssetCache(new URL("files/", HOME));
const NAMES = fileNames(() => true);

/** @param {string} url */
const isThePage = (url) => [HOME.pathname, `${HOME.pathname}index.html`].includes(new URL(url).pathname);

/** This includes each voice and library that the last version had cached, so that they still work offline. */
async function install() {
  const had = new Set((await cache.names()).map(keyOf));
  await cache.precache(fileNames((key) => had.has(key) || !isOnDemand(key)));
}

async function activate() {
  const current = new Set([...NAMES, ...Object.values(COMPILED)]);
  for (const name of await cache.names()) if (!current.has(name)) await cache.delete(name);
  await scope.clients.claim();
}

/**
 * A page asks for this between games. It is refused if another tab is open, which may need the old files for a game.
 * @param {MessagePort} asker
 */
async function takeOverIfAlone(asker) {
  const windows = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => isThePage(url)).length <= 1;
  asker.postMessage(isAlone);
  if (isAlone) await scope.skipWaiting();
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(request.url.lastIndexOf("/") + 1);
  if (request.mode === "navigate" && isThePage(request.url)) {
    event.respondWith(new Response(SITE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (NAMES.includes(name) && request.url === cache.url(name)) {
    event.respondWith(cache.match(name).then((blob) => (blob ? new Response(blob) : fetch(request))));
  }
});
