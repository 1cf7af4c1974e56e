// The asset cache, the service worker and updates, with stand-ins for a host and for the browser's Cache API.
import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { setImmediate as promisesSettled } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import { createClock } from "@sinonjs/fake-timers";
import { bundled } from "../support/modules.js";

const HOME = "https://127.0.0.1/maths/";
const FOLDER = `${HOME}files/`;
const OLD = ["page.1.js", "app.1.pack", "printing.1.pack", "spreadsheets.1.pack", "voice-en.1.pack", "voice-es.1.pack"];
const NEW = ["page.1.js", "app.2.pack", "printing.2.pack", "spreadsheets.2.pack", "voice-en.1.pack", "voice-es.2.pack"];
const SCRIPTS = Object.fromEntries(
  ["asset-cache", "service-worker", "updates"].map((name) => [
    name,
    bundled(`site/${name}.js`, { globalName: "exported" }),
  ]),
);

/** The cache's responses, by their URLs. */
let entries;
/** The names that the host has been asked for. */
let fetched;
/** Answers for the host. Each file's content is its own name. */
let serve;

beforeEach(() => {
  [entries, fetched, serve] = [new Map(), [], (name) => new Response(name)];
});

const cachedNames = () => [...entries.keys()].map((url) => url.slice(FOLDER.length)).sort();
const signInPage = () => new Response("Sign in", { headers: { "Content-Type": "text/html" } });
const cacheApi = {
  match: async (url) => entries.get(url)?.clone(),
  put: async (url, response) => entries.set(url, response),
  delete: async (url) => entries.delete(url),
  keys: async () => [...entries.keys()].map((url) => ({ url })),
};

/** Runs one of SCRIPTS in the version of the site that has these files. */
function run(script, names, globals) {
  const files = Object.fromEntries(names.map((name) => [name.split(".")[0], [name, name.length]]));
  const SITE = { files, version: names[1].split(".")[1], libraries: ["printing", "spreadsheets"], page: "The page" };
  async function fetch(request, options) {
    fetched.push((request.url ?? request).slice(FOLDER.length));
    return serve(fetched.at(-1), options);
  }
  const caches = { open: async (name) => (name === "numbersense /maths/files/" ? cacheApi : undefined) };
  return runInNewContext(`${SCRIPTS[script]}; exported`, { SITE, URL, Blob, Response, fetch, caches, ...globals });
}

const openCache = (globals) => new (run("asset-cache", OLD, globals).AssetCache)(new URL(FOLDER));

describe("the asset cache", () => {
  it("downloads a file once, and counts its bytes each time", async () => {
    const counts = [];
    for (const cache of [openCache(), openCache()])
      assert.equal(await (await cache.get("app.1.pack", (bytes) => counts.push(bytes))).text(), "app.1.pack");
    assert.deepEqual([fetched, counts], [["app.1.pack"], [10, 10]]);
  });

  it("downloads again a file that was cached only in part", async () => {
    entries.set(`${FOLDER}app.1.pack`, new Response("app", { headers: { "Content-Length": "10" } }));
    for (const cache of [openCache(), openCache()])
      assert.equal(await (await cache.get("app.1.pack")).text(), "app.1.pack");
    assert.deepEqual(fetched, ["app.1.pack"]);
  });

  for (const [what, name, reply] of [
    ["a short download", "app.1.pack", () => new Response("app")],
    ["a sign-in page", "page.1.js", signInPage],
    ["an error", "page.1.js", () => new Response("Gone", { status: 404 })],
  ])
    it(`refuses ${what}`, async () => {
      serve = reply;
      await assert.rejects(openCache().get(name), new RegExp(name));
      assert.deepEqual(cachedNames(), []);
    });

  it("takes a script that the host has minified", async () => {
    serve = () => new Response("page");
    assert.equal(await (await openCache().get("page.1.js")).text(), "page");
  });

  it("gets past a failure that the browser has cached", async () => {
    serve = (name, options) => (options?.cache === "reload" ? new Response(name) : signInPage());
    assert.equal(await (await openCache().get("app.1.pack")).text(), "app.1.pack");
  });

  it("on plain HTTP, downloads what is needed and nothing ahead", async () => {
    const cache = openCache({ caches: undefined });
    assert.equal(await (await cache.get("app.1.pack")).text(), "app.1.pack");
    await assert.rejects(cache.precache(OLD));
    assert.deepEqual(fetched, ["app.1.pack"]);
  });

  it("with no room, still gives a file, but does not claim to have cached it", async (test) => {
    test.mock.method(cacheApi, "put", () => Promise.reject(new Error("No room")));
    assert.equal(await (await openCache().get("app.1.pack")).text(), "app.1.pack");
    await assert.rejects(openCache().precache(OLD), /No room/);
  });
});

/** Gives a function that sends the worker an event, and resolves to what it answers. */
function serviceWorker(names, { tabs = [], skipWaiting } = {}) {
  const listeners = {};
  const clients = { claim: async () => {}, matchAll: async () => tabs.map((url) => ({ url })) };
  const self = { clients, skipWaiting, addEventListener: (type, listener) => (listeners[type] = listener) };
  run("service-worker", names, { self, location: { href: `${HOME}sw.js` } });
  return (type, details) => {
    let answer;
    const take = (promise) => (answer = promise);
    listeners[type]({ ...details, waitUntil: take, respondWith: take });
    return answer;
  };
}

describe("the service worker", () => {
  it("at first caches no voice or library", async () => {
    await serviceWorker(OLD)("install");
    assert.deepEqual(cachedNames(), ["app.1.pack", "page.1.js"]);
  });

  it("fetches only what changed of what was cached, and drops the old files when it takes over", async () => {
    await openCache().precache(["page.1.js", "app.1.pack", "printing.1.pack", "voice-en.1.pack"]);
    await openCache().put("compiled-app.1", new Blob(["old bytecode"]));
    const before = cachedNames();
    fetched = [];
    const send = serviceWorker(NEW);
    await send("install");
    assert.deepEqual(fetched.sort(), ["app.2.pack", "printing.2.pack"]);
    assert.deepEqual(cachedNames(), [...before, ...fetched].sort());
    await openCache().put("compiled-app.2", new Blob(["new bytecode"]));
    await send("activate");
    assert.deepEqual(cachedNames(), [
      "app.2.pack",
      "compiled-app.2",
      "page.1.js",
      "printing.2.pack",
      "voice-en.1.pack",
    ]);
  });

  it("is not installed if a file is missing", async () => {
    serve = (name) => (name === "app.2.pack" ? signInPage() : new Response(name));
    await assert.rejects(serviceWorker(NEW)("install"), /app.2.pack/);
  });

  it("answers for the page and its files, and for nothing else", async () => {
    const send = serviceWorker(OLD);
    await send("install");
    fetched = [];
    const answer = async (path, mode) => (await send("fetch", { request: { url: HOME + path, mode } }))?.text();
    for (const path of ["", "index.html", "?from=email"]) assert.equal(await answer(path, "navigate"), "The page");
    for (const name of ["app.1.pack", "printing.1.pack"]) assert.equal(await answer(`files/${name}`), name);
    assert.deepEqual(fetched, ["printing.1.pack"]);
    for (const path of ["licences.txt", "other/", "other/app.1.pack"])
      assert.equal(await answer(path, "navigate"), undefined);
  });

  for (const [otherTab, takesOver] of [
    [`${HOME}index.html`, false],
    [`${HOME}licences.txt`, true],
  ])
    it(`${takesOver ? "takes over" : "waits"} when ${otherTab} is open too`, async (test) => {
      const [skipWaiting, postMessage] = [test.mock.fn(), test.mock.fn()];
      await serviceWorker(NEW, { tabs: [HOME, otherTab], skipWaiting })("message", { ports: [{ postMessage }] });
      assert.equal(postMessage.mock.calls[0].arguments[0], takesOver);
      assert.equal(skipWaiting.mock.callCount(), Number(takesOver));
    });
});

describe("a page", () => {
  async function openPage({ hasWorker = true, isBetweenGames = true } = {}) {
    const page = { isBetweenGames, clock: createClock(), reloads: 0, checks: 0, asked: [], body: {} };
    const registration = Object.assign(new EventTarget(), { update: async () => page.checks++ });
    const workers = Object.assign(new EventTarget(), { controller: hasWorker, register: async () => registration });
    const { Updates } = run("updates", OLD, {
      navigator: { serviceWorker: workers },
      document: Object.assign(new EventTarget(), { body: page.body }),
      location: { reload: () => page.reloads++ },
      setTimeout: page.clock.setTimeout,
      setInterval: page.clock.setInterval,
      MessageChannel: class {
        port1 = {};
        port2 = { postMessage: (data) => this.port1.onmessage({ data }) };
      },
    });
    page.updates = new Updates(() => page.isBetweenGames);
    await page.updates.start();
    page.takeOver = () => workers.dispatchEvent(new Event("controllerchange"));
    page.install = () => {
      registration.installing = new EventTarget();
      registration.dispatchEvent(new Event("updatefound"));
      registration.waiting = { postMessage: (_, [port]) => page.asked.push(port) };
      registration.installing.dispatchEvent(new Event("statechange"));
    };
    return page;
  }

  it("is not reloaded by its first service worker", async () => {
    const page = await openPage({ hasWorker: false });
    page.takeOver();
    assert.equal(page.reloads, 0);
  });

  it("lets a new version in only between games, and then reloads once", async () => {
    const page = await openPage({ isBetweenGames: false });
    page.install();
    assert.equal(page.asked.length, 0);
    page.isBetweenGames = true;
    page.updates.check();
    page.asked[0].postMessage(true);
    await promisesSettled();
    assert.equal(page.body.inert, true);
    page.takeOver();
    page.updates.check();
    assert.equal(page.reloads, 1);
  });

  for (const [what, reply] of [
    ["refuses", (page) => page.asked[0].postMessage(false)],
    ["never answers", (page) => page.clock.tick(10_000)],
  ])
    it(`takes taps again if the new version ${what}`, async () => {
      const page = await openPage();
      page.install();
      assert.equal(page.body.inert, true);
      reply(page);
      await promisesSettled();
      assert.deepEqual([page.body.inert, page.reloads], [false, 0]);
    });

  it("looks for a new version every hour", async () => {
    const page = await openPage();
    page.clock.tick("02:00:00");
    assert.equal(page.checks, 3);
  });
});
