// The lock on a lesson, against Lumino's real command registry, which is what JupyterLab's menus and shortcuts use.
import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { JSDOM } from "jsdom";
import { bundled } from "../support/modules.js";

const PAGE = `<div id="lesson"><div class="jp-Notebook"><p id="text"></p><p class="jp-OutputArea-output"></p></div></div>
  <div class="jp-Notebook"><p id="other"></p><p id="theirs" data-lm-suppress-shortcuts></p>
  <div class="numbersense"><button></button></div></div>`;
const CODE = '# Play\nimport numbersense as ns\nns.play("heart-battle")';

const { window } = new JSDOM(PAGE, { runScripts: "outside-only", pretendToBeVisual: true });
const load = (path) => window.eval(`(() => { ${bundled(path, { globalName: "exported" })}; return exported; })()`);
const { CommandRegistry } = load("../../tests/web/node_modules/@lumino/commands/dist/index.es6.js");
const { disableEditingCommands, Lock, suppressShortcuts } = load("../hosts/server/labextension/static/lock.js");
const find = (selector) => window.document.querySelector(selector);

const cell = ({ id, cell_type: type, source }) => ({
  model: { type, sharedModel: { getId: () => id, getSource: () => source } },
});
const cells = [];
const sharedModel = {
  deleteCell: (place) => cells.splice(place, 1),
  insertCell: (place, json) => cells.splice(place, 0, cell(json)),
};
const panel = {
  node: find("#lesson"),
  content: { widgets: cells },
  context: { model: { sharedModel } },
  toggleClass: (name, isOn) => panel.node.classList.toggle(name, isOn),
};
const lock = new Lock(panel);
const commands = new CommandRegistry();
const ran = [];

function addCommand(command, keys) {
  commands.addCommand(command, { execute: () => ran.push(command) });
  if (keys) commands.addKeyBinding({ command, keys: [keys], selector: ".jp-Notebook" });
}

addCommand("application:plain-key", "M");
addCommand("docmanager:save", "Ctrl S");
addCommand("notebook:split-cell-at-cursor", "Ctrl M");
for (const command of ["notebook:run-all-cells", "notebook:restart-kernel"]) addCommand(command);
disableEditingCommands({ commands }, { currentWidget: panel });
suppressShortcuts();
// Notebook 7 listens in this way, which is earlier than JupyterLab does.
window.document.addEventListener("keydown", (event) => commands.processKeydownEvent(event), true);
window.console.warn = () => {}; // Lumino warns of each shortcut whose command is disabled.

/** Gives the command that the key ran, if any. */
function press(selector, key, ctrlKey = false) {
  const details = { key, keyCode: key.toUpperCase().charCodeAt(0), ctrlKey, bubbles: true, cancelable: true };
  find(selector).dispatchEvent(new window.KeyboardEvent("keydown", details));
  return ran.pop();
}

function reachesNotebook(selector, type) {
  let hasReached = false;
  find(".jp-Notebook").addEventListener(type, () => (hasReached = true), { once: true });
  find(selector).dispatchEvent(new window.Event(type, { bubbles: true }));
  return hasReached;
}

describe("a locked lesson", () => {
  beforeEach(() => lock.lock());

  it("ignores plain keys and editing shortcuts, but still saves", () => {
    assert.equal(press("#lesson .jp-Notebook", "m"), undefined);
    assert.equal(press("#text", "m"), undefined);
    assert.equal(press("#text", "m", true), undefined);
    assert.equal(press("#text", "s", true), "docmanager:save");
  });

  it("leaves only harmless commands enabled", () => {
    const disabled = Array.from(commands.listCommands()).filter((command) => !commands.isEnabled(command));
    assert.deepEqual(disabled, ["notebook:split-cell-at-cursor"]);
  });

  it("takes the mouse only in its outputs, and takes no drop or context menu", () => {
    for (const type of ["mousedown", "dblclick"])
      assert.deepEqual([reachesNotebook("#text", type), reachesNotebook(".jp-OutputArea-output", type)], [false, true]);
    for (const type of ["contextmenu", "lm-drop"]) assert.equal(reachesNotebook(".jp-OutputArea-output", type), false);
  });

  it("is an ordinary notebook once it is unlocked", () => {
    press("#text", "m");
    lock.unlock();
    assert.equal(press("#text", "m"), "application:plain-key");
    assert.equal(press("#text", "m", true), "notebook:split-cell-at-cursor");
    assert.ok(reachesNotebook("#text", "mousedown"));
  });

  it("turns code that became text back into code, and leaves real text alone", () => {
    const sources = ["# A heading\nCall ns.play() to begin.", CODE];
    cells.push(...sources.map((source, id) => cell({ id, cell_type: "markdown", source })));
    lock.repair();
    const found = cells.map(({ model, inputHidden }) => [model.type, model.sharedModel.getSource(), inputHidden]);
    assert.deepEqual(found, [
      ["markdown", sources[0], false],
      ["code", CODE, true],
    ]);
  });
});

it("another notebook keeps its shortcuts, except on our screens and where it has turned them off", () => {
  assert.equal(press(".numbersense button", "m"), undefined);
  assert.equal(press("#theirs", "m"), undefined);
  assert.equal(press("#other", "m"), "application:plain-key");
  assert.equal(press("#theirs", "s", true), undefined);
});
