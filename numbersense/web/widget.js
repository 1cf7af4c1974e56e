// The entry point for notebooks. Every widget carries this file, so it is only a loader for shared.js and the styles.
/** @import { Bundle, Channel, Listener, Model } from "./anywidget.js" */

const OFFLINE_AFTER_MS = 15000;
const STILL_AFTER_MS = 2000;
const USE_SPARE_AFTER_MS = 1500;
globalThis.numbersenseBundles ??= {};
const loaded = globalThis.numbersenseBundles;

/** @param {Bundle} bundle */
async function install({ script, styles }) {
  // Even a widget in a shadow root needs this sheet, because fonts are loaded only from the page's own.
  const sheet = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: styles }));
  const { default: View } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  return { View, sheet };
}

/**
 * anywidget gives a model two seconds to load this file. On a busy computer it misses that, and from then on drops
 * every message to the model. So we listen to a plain widget too, and talk through it if the first request gets no reply.
 * @param {Model} model
 * @param {Listener} receive
 * @param {() => void} askAgain
 */
function connect(model, receive, askAgain) {
  /** @type {Channel} */
  let channel = model;
  /** @type {Channel | undefined} */
  let spare;
  let spareTimer = 0;
  let hasHeard = false;
  let closed = false;

  /** @type {Listener} */
  function hear(message) {
    clearTimeout(spareTimer);
    hasHeard = true;
    receive(message);
  }

  async function listenToSpare() {
    spare = await model.widget_manager?.get_model(model.get("_spare").replace("IPY_MODEL_", ""));
    if (!spare || closed) return;
    spare.on("msg:custom", hear);
    if (hasHeard) return;
    spareTimer = window.setTimeout(() => {
      channel = spare ?? model;
      askAgain();
    }, USE_SPARE_AFTER_MS);
  }

  model.on("msg:custom", hear);
  listenToSpare().catch(() => {}); // not every host gives one widget another's model
  return {
    send: (/** @type {object} */ message) => channel.send(message),
    close() {
      closed = true;
      clearTimeout(spareTimer);
      model.off("msg:custom", hear);
      spare?.off("msg:custom", hear);
    },
  };
}

/** @param {string} svg */
function imageOf(svg) {
  const alt = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return Object.assign(new Image(), { src, alt, style: "max-width:100%" });
}

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {() => string | undefined} takeOpening
 */
function show(model, el, takeOpening) {
  const [id, offline] = [model.get("_bundle"), model.get("_offline")];
  // A page that was exported with its widgets' state has no Python to answer, so a still picture stands in.
  const still = model.get("_still");
  const offlineTimer = setTimeout(
    () => el.replaceChildren(still ? imageOf(still) : offline),
    still ? STILL_AFTER_MS : OFFLINE_AFTER_MS,
  );
  /** @type {import("./view/view.js").View | undefined} */
  let view;
  let started = false;
  let closed = false;

  async function start() {
    if (started) return;
    started = true;
    clearTimeout(offlineTimer);
    const { View, sheet } = await loaded[id];
    el.textContent = "";
    if (closed) return;
    view = new View(el, python.send, { offline, tooOld: model.get("_too_old") });
    if (el.getRootNode() instanceof ShadowRoot) {
      // marimo draws in a shadow root, which sees neither the page's styles nor its crayon pattern.
      const grain = /** @type {Element} */ (document.getElementById("numbersense-grain")?.closest("svg"));
      el.append(sheet.cloneNode(true), grain.cloneNode(true));
      model.on("change:_touches", rerunCells);
    }
    const opening = takeOpening();
    if (opening) view.receive(opening);
    view.send({ act: "hello" });
  }

  /** @type {Listener} */
  function receive(message) {
    if (typeof message === "string") return view?.receive(message);
    if ("opening" in message) return;
    loaded[id] ??= install(message);
    start();
  }

  /** marimo reruns cells only for a change from the browser. The value itself might arrive late, and undo a newer one. */
  function rerunCells() {
    model.set("_touches_seen", model.get("_touches"));
    model.save_changes();
  }

  function begin() {
    if (id in loaded) start();
    else python.send({ act: "bundle" });
  }

  const gone = () => view?.warn(offline);
  el.classList.add("numbersense-widget", ...model.get("_dom_classes")); // marimo does not add these
  const python = connect(model, receive, () => (view ? view.send({ act: "hello" }) : begin()));
  model.on("comm:close", gone);
  begin();
  return () => {
    closed = true;
    clearTimeout(offlineTimer);
    python.close();
    model.off("comm:close", gone);
    model.off("change:_touches", rerunCells);
    // JupyterLab keeps references to old outputs, so the view must be released here or its memory would leak.
    view?.close();
    view = undefined;
  };
}

export default () => {
  /** @type {string | undefined} The first scene, which may come before there is a view to show it. */
  let opening;

  function takeOpening() {
    const scene = opening;
    opening = undefined;
    return scene;
  }

  return {
    /** @param {{ model: Model }} widget */
    initialize({ model }) {
      model.on("msg:custom", (message) => {
        if (typeof message !== "string" && "opening" in message) opening = message.opening;
      });
    },
    /** @param {{ model: Model, el: HTMLElement }} widget */
    render: ({ model, el }) => show(model, el, takeOpening),
  };
};
