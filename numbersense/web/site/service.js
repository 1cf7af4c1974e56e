// The service worker: answers for the site when there is no connection, and fetches each new version whole.
/** @import { ServiceScope } from "./site.js" */
import { COMPILED, Cupboard, fileNames, isVoice } from "./cupboard.js";

const scope = /** @type {ServiceScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href);
const cupboard = new Cupboard(new URL("files/", HOME));
const NAMES = fileNames(() => true);

/** @param {string} address */
const isThePage = (address) => [HOME.pathname, `${HOME.pathname}index.html`].includes(new URL(address).pathname);

/** Whatever worked offline before an update still does after it. */
async function install() {
  const had = new Set((await cupboard.names()).map((name) => name.split(".")[0]));
  await cupboard.stock(fileNames((called) => had.has(called) || !(isVoice(called) || SITE.libraries.includes(called))));
}

async function activate() {
  const current = new Set([...NAMES, ...Object.values(COMPILED)]);
  for (const name of await cupboard.names()) if (!current.has(name)) await cupboard.discard(name);
  await scope.clients.claim();
}

/**
 * A page asks between games. Another tab may be in one, and would lose its files.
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
  } else if (NAMES.includes(name) && request.url === cupboard.address(name)) {
    event.respondWith(cupboard.kept(name).then((kept) => (kept ? new Response(kept) : fetch(request))));
  }
});
