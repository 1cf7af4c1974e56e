// One of the product's pages in jsdom, with a clock that only the test moves, and the real Python behind it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setImmediate as promisesSettled } from "node:timers/promises";
import { Script } from "node:vm";
import { withGlobal } from "@sinonjs/fake-timers";
import { JSDOM, VirtualConsole } from "jsdom";
import { installLayout, pointIn } from "./layout.js";
import { bundled, SOURCES } from "./modules.js";
import { Network } from "./network.js";
import { python } from "./python.js";
import { Sound } from "./sound.js";

export const PAST_A_DOUBLE_TAP_MS = 550;
/** The page's templates keep their placeholders, so this is what it says when the host has gone. */
export const OFFLINE = "{offline}";
const NOT_TAPS = ["hello", "refresh", "clips"];
const READY = "[data-move]:enabled, [data-main]:enabled";
const FAKED = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "requestAnimationFrame", "performance"];

const template = (name) => readFileSync(new URL(name, SOURCES), "utf8");
const APP_PAGE = template("app.html");
const TABLET_PAGE = APP_PAGE.replace("</body>", `${template("code-form.html")}</body>`);
const scripts = new Map();

function scriptOf(entry) {
  if (!scripts.has(entry)) scripts.set(entry, new Script(bundled(entry, { globalName: "exported" }), entry));
  return scripts.get(entry);
}

/** Like Object.assign, but also over what is read-only. */
export function define(object, values) {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(object, name, { value, configurable: true, writable: true });
}

export const tool = (name, value) => `[data-tool="${name}"]${value === undefined ? "" : `[data-value="${value}"]`}`;
export const move = (name) => `[data-move="${name}"]`;

/**
 * The app, showing one of situations.py.
 * @param situation its name, or a list of its name and arguments
 * @param device see Page
 */
export async function open(situation, device) {
  await python("begin", ...[situation].flat());
  return new Page(device).load();
}

/** Of each answer in the records: what was given first, whether that was right, and any later tries. */
export async function tries() {
  return (await python("answers")).map(({ given, right, retries }) => [given, right, ...retries]);
}

export class Page {
  /** How often the page has asked to be loaded again, which jsdom cannot do. */
  reloadsAsked = 0;
  #device;
  #context;
  #errors = [];

  /**
   * @param device.entry the script that the page runs
   * @param device.prepare changes the window before that
   * @param device.network
   * @param device.url
   * Its other fields are for Sound.
   */
  constructor(device = {}) {
    this.#device = device;
    this.network = device.network ?? new Network();
    this.sound = new Sound(device);
  }

  /** Loading it again keeps what a browser keeps over a reload. */
  async load(url = this.window?.location.href ?? this.#device.url ?? "http://localhost/") {
    const { entry = "app.js", prepare } = this.#device;
    const virtualConsole = new VirtualConsole().on("jsdomError", (error) => this.#noteError(error));
    const html = entry === "tablet.js" ? TABLET_PAGE : APP_PAGE;
    const dom = new JSDOM(html, { url, virtualConsole, runScripts: "outside-only", pretendToBeVisual: true });
    const { window } = dom;
    for (const storage of this.window ? ["localStorage", "sessionStorage"] : [])
      Object.assign(window[storage], this.window[storage]);
    this.window = window;
    this.clock = withGlobal(window).install({ toFake: FAKED });
    this.network.forget();
    this.network.install(window);
    this.sound.install(window);
    installLayout(window);
    // TweetNaCl takes only its own window's arrays.
    window.TextDecoder = TextDecoder;
    window.TextEncoder = class {
      encode = (text) => window.Uint8Array.from(Buffer.from(text));
    };
    define(window.URL, { createObjectURL: () => "blob:", revokeObjectURL() {} });
    define(window.navigator, { vendor: "", userActivation: { isActive: true } });
    prepare?.(window);
    this.#context = dom.getInternalVMContext();
    this.exported = this.run(entry);
    await this.wait(0);
    return this;
  }

  /** Runs one of the product's modules in the page, and gives what it exports. */
  run(entry) {
    scriptOf(entry).runInContext(this.#context);
    return this.window.exported;
  }

  #noteError(error) {
    if (error.message.startsWith("Not implemented: navigation")) this.reloadsAsked++;
    else this.#errors.push(error.detail ?? error);
  }

  get root() {
    return this.find("main .numbersense");
  }

  get focused() {
    return this.window.document.activeElement;
  }

  get notice() {
    return this.find(".notice").textContent;
  }

  /** The act and value of each tap that has been sent. */
  get taps() {
    const taps = this.network.sent.filter(({ act }) => act && !NOT_TAPS.includes(act));
    return taps.map(({ act, value }) => (value ? `${act} ${value}` : act));
  }

  get acts() {
    return this.taps.map((tap) => tap.split(" ")[0]);
  }

  /** All that has been sent with this act. */
  sent(act) {
    return this.network.sent.filter((message) => message.act === act);
  }

  /** The last that Python has sent. */
  get scene() {
    return this.network.replies.findLast((reply) => reply.frames);
  }

  all(selector) {
    return [...this.window.document.querySelectorAll(selector)];
  }

  has(selector) {
    return Boolean(this.window.document.querySelector(selector));
  }

  /** @param what a selector, or the element itself */
  find(what) {
    const found = typeof what === "string" ? this.window.document.querySelector(what) : what;
    if (!found) assert.fail(`${what} is not on the page: ${this.window.document.body.textContent}`);
    return found;
  }

  /** The first of these elements that has the text. */
  saying(text, selector = "button") {
    return this.find(this.all(selector).find((each) => each.textContent.includes(text)) ?? `[title="${text}"]`);
  }

  /** Lets the time pass. Python answers in no time. An error in the page fails the test here. */
  async wait(ms) {
    let isOver = false;
    this.clock.setTimeout(() => (isOver = true), ms);
    await this.#settle();
    while (!isOver) {
      this.clock.next();
      await this.#settle();
    }
  }

  /** A verdict's scene is asked for in the next frame. */
  async nextFrame() {
    await this.wait(0);
    this.clock.runToFrame();
    await this.wait(0);
  }

  async #settle() {
    do await promisesSettled();
    while (await this.network.step());
    if (this.#errors.length) throw this.#errors.shift();
  }

  async until(isSo) {
    for (let waited = 0; !isSo(); waited += 200) {
      assert.ok(waited < 60_000, `Still waiting for ${isSo}, at: ${this.window.document.body.textContent}`);
      await this.wait(200);
    }
  }

  /** Sits through the praise and the robot's moves. */
  async untilReady() {
    await this.wait(PAST_A_DOUBLE_TAP_MS);
    await this.until(() => this.has(READY));
  }

  /** As if Python had sent its last scene with these changes. */
  async show(changes) {
    await this.network.deliver(JSON.stringify({ ...this.scene, ...changes }));
    await this.wait(0);
  }

  /** Says whether the browser would go on to do what it usually does. */
  fire(target, type, details = {}) {
    // Only a MouseEvent ticks a box or submits a form. jsdom has no pointer or touch events, so all get their details here.
    const event = new this.window[type === "click" ? "MouseEvent" : "Event"](type, { bubbles: true, cancelable: true });
    define(event, { timeStamp: this.clock.now, ...details });
    return this.find(target).dispatchEvent(event);
  }

  /** A mouse's click, with no pause before it and no time for a reply after it. */
  clickNow(what, point = pointIn(this.find(what))) {
    const target = this.find(what);
    if (target.closest(":disabled")) return;
    this.fire(target, "pointerdown", { ...point, pointerType: "mouse" });
    target.closest("button, input, [tabindex]")?.focus();
    this.fire(target, "pointerup", point);
    this.fire(target, "click", { ...point, detail: 1 });
  }

  /** Clicks each in turn, too slowly for a double tap. */
  async click(...things) {
    for (const thing of things) {
      await this.wait(PAST_A_DOUBLE_TAP_MS);
      this.clickNow(thing);
      await this.wait(50);
    }
  }

  /** The second half comes after the first has been answered, and lands on whatever is now in that place. */
  async doubleClick(first, second = first) {
    const point = pointIn(this.find(first));
    await this.click(first);
    await this.wait(150);
    this.clickNow(second, point);
    await this.wait(50);
  }

  /** Presses each key, with no time for a reply between them. */
  pressNow(keys, details) {
    for (const key of keys) {
      const { focused } = this;
      const isLeftToTheBrowser = this.fire(focused, "keydown", { key, ...details });
      if (isLeftToTheBrowser && ["Enter", " "].includes(key) && focused.matches("button")) focused.click();
    }
  }

  async press(...keys) {
    this.pressNow(keys);
    await this.wait(50);
  }

  /** Types into a box, or picks from a list. */
  async fill(what, value) {
    const input = this.find(what);
    input.focus();
    input.value = value;
    this.fire(input, "input");
    this.fire(input, "change");
    await this.wait(50);
  }
}
