// The entry for notebooks. Every widget carries this file, so it only fetches the rest, once for the page.
/** @import { Bundle, Listener, Model } from "./anywidget.js" */

const SILENCE_MS = 15000;
globalThis.numbersenseBundles ??= {};
const loaded = globalThis.numbersenseBundles;

/** @param {Bundle} bundle */
function install({ script, styles }) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {() => string | undefined} takeOpening
 */
function show(model, el, takeOpening) {
  const [id, offline] = [model.get("_bundle"), model.get("_offline")];
  const silence = setTimeout(() => el.replaceChildren(offline), SILENCE_MS);
  /** @type {import("./view.js").View | undefined} */
  let view;
  let started = false;
  let closed = false;

  async function start() {
    if (started) return;
    started = true;
    clearTimeout(silence);
    const { default: View } = await loaded[id];
    el.textContent = "";
    if (closed) return;
    view = new View(el, (message) => model.send(message), { offline, tooOld: model.get("_too_old") });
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

  const gone = () => view?.warn(offline);
  el.classList.add("numbersense-widget");
  model.on("msg:custom", receive);
  model.on("comm:close", gone);
  if (id in loaded) start();
  else model.send({ act: "bundle" });
  return () => {
    closed = true;
    clearTimeout(silence);
    model.off("msg:custom", receive);
    model.off("comm:close", gone);
    // JupyterLab keeps hold of old outputs, so the board has to be let go of here.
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
