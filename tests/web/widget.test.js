// The notebook's loader, with stand-ins for anywidget's models.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { describe, it } from "node:test";
import { move, Page, tries } from "./support/page.js";
import { python } from "./support/python.js";

const TRAITS = {
  _bundle: "this-version",
  _offline: "Offline",
  _too_old: "",
  _spare: "IPY_MODEL_spare",
  _dom_classes: [],
};

class Model extends EventEmitter {
  /** As anywidget does to a model whose script took over two seconds to load. */
  dropsMessages = false;
  acts = [];
  traits = { ...TRAITS };

  constructor(network) {
    super();
    this.network = network;
  }

  get(name) {
    return this.traits[name];
  }

  send(message) {
    this.acts.push(message.act);
    this.network.later(async () => {
      if (message.act === "bundle") return;
      const reply = await python("receive", JSON.stringify(message));
      if (!this.dropsMessages) this.emit("msg:custom", reply);
    });
  }
}

/** jsdom cannot import a script, so an earlier widget has fetched it unless `isFirst`. */
async function notebook(situation, { isFirst = false } = {}) {
  await python("begin", situation);
  const page = await new Page({ entry: "shared.js" }).load();
  if (!isFirst) page.window.numbersenseBundles = { [TRAITS._bundle]: Promise.resolve({ View: page.exported.default }) };
  const widget = page.run("widget.js").default();
  const [model, spare] = [new Model(page.network), new Model(page.network)];
  model.widget_manager = { get_model: async (id) => id === "spare" && spare };
  widget.initialize({ model });
  return { page, model, spare, render: () => widget.render({ model, el: page.find("main") }) };
}

describe("a widget", () => {
  it("plays through its own model", async () => {
    const { page, spare, render } = await notebook("counting");
    render();
    await page.wait(5000);
    await page.click(move("answer 4"));
    assert.deepEqual([await tries(), spare.acts], [[[4, true]], []]);
  });

  it("shows its still picture on an exported page, where no Python answers", async () => {
    const { page, model, render } = await notebook("counting", { isFirst: true });
    model.traits._still = '<svg xmlns="http://www.w3.org/2000/svg"><title>A die: 4</title></svg>';
    render();
    await page.wait(20000);
    assert.equal(page.find("main img").alt, "A die: 4");
  });

  it("plays through its spare if its own model hears nothing", async () => {
    const { page, model, spare, render } = await notebook("counting");
    model.dropsMessages = true;
    render();
    await page.wait(5000);
    await page.click(move("answer 4"));
    assert.deepEqual([await tries(), spare.acts], [[[4, true]], ["hello", "move", "refresh"]]);
  });

  it("shows a scene that came before its view, with no wait for the kernel", async () => {
    const { page, model, render } = await notebook("counting");
    model.emit("msg:custom", { opening: await python("receive", '{"act": "hello"}') });
    model.dropsMessages = true;
    render();
    await page.wait(0);
    page.find(move("answer 4"));
  });

  it("asks for the script if it is the first, and says so if none comes", async () => {
    const { page, model, render } = await notebook("counting", { isFirst: true });
    render();
    await page.wait(20_000);
    assert.deepEqual([model.acts, page.find("main").textContent], [["bundle"], "Offline"]);
  });

  it("says that its kernel has gone, and lets go of everything when it is removed", async () => {
    const { page, model, spare, render } = await notebook("counting");
    const remove = render();
    await page.wait(0);
    model.emit("comm:close");
    assert.equal(page.notice, "Offline");
    remove();
    page.fire(page.window, "focus");
    assert.deepEqual([page.has("main .numbersense"), spare.eventNames(), model.acts], [false, [], ["hello"]]);
  });
});
