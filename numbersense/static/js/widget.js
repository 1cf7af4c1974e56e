// The entry for notebooks. Every widget carries this file, so it only fetches the rest, once for the page.

const SILENCE_MS = 15000;
const loaded = (globalThis.numbersenseBundles ??= {});

function install({ script, styles }) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

export default {
  render({ model, el }) {
    const [id, offline] = [model.get("_bundle"), model.get("_offline")];
    const silence = setTimeout(() => (el.textContent = offline), SILENCE_MS);
    let view, started, closed;

    async function start() {
      if (started) return;
      started = true;
      clearTimeout(silence);
      const { default: View } = await loaded[id];
      el.textContent = "";
      if (closed) return;
      view = new View(el, (message) => model.send(message), offline);
      if (model.get("_opening")) view.receive(model.get("_opening"));
      view.send({ act: "hello" });
    }

    function receive(message) {
      if (typeof message === "string") return view?.receive(message);
      loaded[id] ??= install(message);
      start();
    }

    const gone = () => view?.tell(offline);
    model.on("msg:custom", receive);
    model.on("comm:close", gone);
    if (loaded[id]) start();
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
  },
};
