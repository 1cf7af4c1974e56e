// One view of a stage: shows its scenes at a child's pace, and sends back what is tapped.
import { GRAIN } from "./art/pen.js";
import { ASSETS } from "./art/character.js";
import { build, patch } from "./dom.js";
import { savePng, trace } from "./easel.js";
import { download, sendFile } from "./files.js";
import { DOUBLE_TAP_MS, TapGuard } from "./guard.js";
import { takeStep, workOut } from "./hints.js";
import { Keyboard } from "./keys.js";
import { hasVoice, isMuted, isSpeaking, setMuted, speak } from "./voice.js";

const SILENCE_MS = 4000;
const LONGEST_SPEECH_MS = 12000;
const LONG_JOB_MS = 20000;
const RETRY_MS = 3000;
const BUSY_MS = 250;

/** Tells this page from other windows on the same notebook or app. */
export const PAGE = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The page that this one took over from, by a reload or by being duplicated. */
const ORIGIN = (() => {
  try {
    const before = sessionStorage.numbersensePage;
    sessionStorage.numbersensePage = PAGE;
    return before;
  } catch {
    return undefined; // a sandboxed frame has no storage
  }
})();

/** Tells the other views on the page, such as a report under a game, that the records may have changed. */
const CHANGED = "numbersense-changed";

export class View {
  frames = [];
  timers = {};

  constructor(host, send, offline) {
    if (!document.getElementById("numbersense-grain")) {
      document.body.append(
        build(["svg", { width: 0, height: 0, style: "position:absolute", "aria-hidden": "true" }, GRAIN]),
      );
    }
    this.transport = send;
    this.offline = offline;
    // Without data-lm-suppress-shortcuts, JupyterLab would take the board's keys for notebook commands.
    this.root = build([
      "div",
      { class: "numbersense", tabindex: -1, "data-lm-suppress-shortcuts": "true" },
      ["div", { class: "notice", role: "alert" }],
      ["div", { class: "scene" }],
      ["div", { class: "spoken", "aria-live": "polite" }],
    ]);
    [this.notice, this.stage, this.spoken] = this.root.children;
    this.guard = new TapGuard(this.stage);
    this.keys = new Keyboard(this.root, () => this.skip());
    this.ending = new AbortController();
    const listen = (target, name, listener) => target.addEventListener(name, listener, { signal: this.ending.signal });
    listen(this.root, "click", (event) => this.clicked(event));
    listen(this.root, "change", (event) => this.changed(event.target));
    listen(this.root, "pointerdown", (event) =>
      trace(event, (points) => this.send({ act: "stroke", fields: { points } })),
    );
    listen(this.root, "pointerdown", () => this.keys.finishNumber());
    listen(this.root, "keydown", (event) => this.keys.pressed(event));
    listen(this.root, "input", ({ target }) => {
      if (target.dataset.input) this.send({ act: target.dataset.input, fields: this.fields() });
    });
    // The game may have gone on in the window that had the focus.
    listen(window, "focus", () => this.visible && this.stage.querySelector(".table") && this.send({ act: "refresh" }));
    listen(
      document,
      CHANGED,
      (event) => event.detail !== this && this.refreshIfLive(event.detail.scene.phase === "over"),
    );
    this.watcher = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1).isIntersecting;
      this.refreshIfLive();
    });
    this.watcher.observe(this.root);
    host.append(this.root);
  }

  close() {
    this.ending.abort();
    this.watcher.disconnect();
    this.guard.close();
    this.keys.close();
    Object.values(this.timers).forEach(clearTimeout);
    this.root.remove();
  }

  /** A report that is out of sight waits for the end of the game, so that it does not slow the taps. */
  refreshIfLive(evenUnseen = false) {
    if ((this.visible || evenUnseen) && this.stage.querySelector("[data-live]")) this.send({ act: "refresh" });
  }

  after(name, ms, action) {
    clearTimeout(this.timers[name]);
    this.timers[name] = setTimeout(action, ms);
  }

  send(message) {
    this.after("silence", message.act === "move" ? SILENCE_MS : LONG_JOB_MS, () => this.tell(this.offline));
    try {
      this.transport({ ...message, page: PAGE, origin: ORIGIN });
    } catch {
      this.tell(this.offline);
    }
  }

  tell(words, good = false) {
    this.notice.classList.toggle("good", Boolean(good));
    if (this.notice.textContent !== words) this.notice.textContent = words;
  }

  receive(text) {
    const scene = JSON.parse(text);
    if (scene.page && scene.page !== PAGE) return scene.changed && this.send({ act: "refresh" });
    clearTimeout(this.timers.silence);
    if (scene.waiting) return;
    if (scene.download && this.touched)
      download(scene.download, new Blob([Uint8Array.from(atob(scene.data), (c) => c.charCodeAt(0))]));
    if (scene.stale) return this.send({ act: "refresh" });
    for (const [id, asset] of Object.entries(scene.assets ?? {})) ASSETS.set(id, asset);
    const fresh = scene.revision !== this.scene?.revision;
    const moved = scene.screen !== this.scene?.screen;
    this.scene = { ...scene, data: undefined };
    const trouble = scene.problem || scene.warning;
    this.tell(scene.busy || trouble || scene.news, scene.busy || !trouble);
    this.guard.isBusy = Boolean(scene.busy);
    if (scene.caught_up && this.touched) this.guard.pause();
    if (scene.busy || scene.warning)
      this.after("retry", scene.busy ? BUSY_MS : RETRY_MS, () => this.send({ act: "refresh" }));
    if (fresh) {
      this.frames = scene.frames;
      Object.assign(this.root.dataset, { phase: scene.phase, revision: scene.revision });
      this.showNext();
      if (this.touched) this.reveal(moved);
      if (this.touched)
        this.after("changed", DOUBLE_TAP_MS, () => document.dispatchEvent(new CustomEvent(CHANGED, { detail: this })));
    } else if (this.frames.length) this.frames[this.frames.length - 1] = scene.frames.at(-1);
    else this.draw(scene.frames.at(-1));
    this.keys.answered();
  }

  /** Keeps the whole table in sight, and starts a new page at its top. */
  reveal(moved) {
    if (this.stage.querySelector(".table"))
      this.after("reveal", 60, () => this.root.scrollIntoView({ block: "nearest" }));
    else if (moved) this.root.scrollIntoView({ block: "start" });
  }

  showNext() {
    clearTimeout(this.timers.frame);
    const frame = this.frames.shift();
    this.keys.frameChanged();
    this.draw(frame);
    this.shownAt = performance.now();
    // A stroke or a + leaves the line as it was, and it is not said again. After a move it is.
    const isNew = frame.say !== this.line || this.hasMoved;
    [this.line, this.hasMoved] = [frame.say, false];
    // After the paint: waking the voice and the screen reader would hold up the feedback.
    if (isNew || (this.touched && this.saidAloud !== frame.say))
      requestAnimationFrame(() => this.after("say", 0, () => this.say(frame.say)));
    if (this.frames.length) this.after("frame", frame.hold, () => this.showNextWhenQuiet());
  }

  showNextWhenQuiet() {
    if (isSpeaking() && performance.now() - this.shownAt < LONGEST_SPEECH_MS)
      this.after("frame", 100, () => this.showNextWhenQuiet());
    else this.showNext();
  }

  draw(frame) {
    const focused = this.root.contains(document.activeElement);
    delete this.lastPressed?.deref()?.dataset.pressed;
    patch(this.stage, [["div", { key: this.scene.screen }, frame.tree]]);
    this.showMuted();
    if (this.stage.querySelector("[data-poll]")) this.after("poll", RETRY_MS, () => this.refreshIfLive());
    if (focused && (!this.root.contains(document.activeElement) || document.activeElement.disabled))
      this.root.focus({ preventScroll: true });
    this.stage.querySelectorAll('[data-mode="play"]').forEach(workOut);
    this.guard.apply();
  }

  showMuted() {
    this.stage.querySelector('[data-tool="mute"]')?.setAttribute("aria-pressed", isMuted());
  }

  sound(button) {
    setMuted(button.dataset.tool === "mute" && !isMuted());
    this.showMuted();
    if (hasVoice()) speak(this.line);
    else if (button.dataset.noVoice) this.tell(button.dataset.noVoice);
  }

  say(words) {
    this.spoken.textContent = words;
    // A lesson shows several tables at once, and only the one being played with should talk.
    if (!this.touched) return;
    if (words === this.line) this.saidAloud = words;
    speak(words);
  }

  skip(event) {
    if (!this.frames.length) return false;
    if (!this.guard.isPaused) {
      this.guard.pause();
      if (event) this.guard.note(event, null);
      this.showNext();
    }
    return true;
  }

  clicked(event) {
    const button = event.target.closest("[data-move], [data-tool]");
    this.touched = true;
    if (this.guard.stops(event, button)) return event.preventDefault();
    if (!button) return this.skip(event);
    // Left on a clicked button, the focus would make Space press it again, where it should roll.
    if (event.detail && button.closest(".table")) this.root.focus({ preventScroll: true });
    const { move, tool, value, then } = button.dataset;
    if (tool === "hint") return this.say(takeStep(button.querySelector("svg"), event));
    this.guard.note(event, button);
    if (tool === "mute" || tool === "replay") return this.sound(button);
    if (tool === "fullscreen")
      return document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen?.();
    if (tool === "save-png") {
      const { name = button.dataset.title, power = button.dataset.power } = this.fields();
      return savePng(this.stage.querySelector(".easel > svg"), name || button.dataset.title, power ?? "");
    }
    if (button.dataset.fullscreen === "") this.root.requestFullscreen?.().catch(() => {});
    if (button.dataset.fullscreen === "off" && document.fullscreenElement === this.root) document.exitFullscreen();
    this.lastPressed = new WeakRef(button);
    const fields = move ? { seconds: (performance.now() - this.shownAt) / 1000, then } : this.fields();
    this.keys.waitForAnswer();
    this.send({ act: move ? "move" : tool, value: move ?? value, fields, revision: this.scene.revision });
    this.guard.pause();
    if (!move) return;
    // The button answers the finger at once, whatever the kernel is doing.
    button.dataset.pressed = "";
    this.hasMoved = true;
    this.root.focus({ preventScroll: true });
    this.guard.applyToMoves();
  }

  changed(input) {
    this.touched = true;
    if (input.dataset.upload) sendFile(input, this.fields(), (message) => this.send(message));
    if (input.dataset.change) this.send({ act: input.dataset.change, value: input.value, fields: this.fields() });
  }

  fields() {
    const inputs = [...this.stage.querySelectorAll("[name]")];
    return Object.fromEntries(
      inputs.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]),
    );
  }
}
