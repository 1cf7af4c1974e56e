// The entry point for notebooks. Every widget carries this file, so it is only a loader for shared.js and the styles.
/** @import { Bundle, Channel, Listener, Model } from "./anywidget.js" */

const OFFLINE_AFTER_MS = 15000;
const USE_SPARE_AFTER_MS = 1500;
globalThis.numbersenseBundles ??= {};
const loaded = globalThis.numbersenseBundles;

/** @param {Bundle} bundle */
function install({ script, styles }) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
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

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {() => string | undefined} takeOpening
 */
function show(model, el, takeOpening) {
  const [id, offline] = [model.get("_bundle"), model.get("_offline")];
  const offlineTimer = setTimeout(() => el.replaceChildren(offline), OFFLINE_AFTER_MS);
  /** @type {import("./view/view.js").View | undefined} */
  let view;
  let started = false;
  let closed = false;

  async function start() {
    if (started) return;
    started = true;
    clearTimeout(offlineTimer);
    const { default: View } = await loaded[id];
    el.textContent = "";
    if (closed) return;
    view = new View(el, python.send, { offline, tooOld: model.get("_too_old") });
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

  function begin() {
    if (id in loaded) start();
    else python.send({ act: "bundle" });
  }

  const gone = () => view?.warn(offline);
  el.classList.add("numbersense-widget");
  const python = connect(model, receive, () => (view ? view.send({ act: "hello" }) : begin()));
  model.on("comm:close", gone);
  begin();
  return () => {
    closed = true;
    clearTimeout(offlineTimer);
    python.close();
    model.off("comm:close", gone);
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
