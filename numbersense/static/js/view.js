// One view of a stage: shows its scenes at a child's pace, and sends back what is tapped.
import { GRAIN } from "./art/pen.js";
import { ASSETS } from "./art/character.js";
import { build, patch } from "./dom.js";
import { savePng, trace } from "./easel.js";
import { download, sendFile } from "./files.js";
import { takeStep, workOut } from "./hints.js";
import { keyboard } from "./keys.js";
import { hasVoice, isMuted, isSpeaking, setMuted, speak } from "./voice.js";

const DOUBLE_TAP_MS = 500;
const SILENCE_MS = 4000;
const LONGEST_SPEECH_MS = 12000;
const LONG_JOB_MS = 20000;
const RETRY_MS = 3000;

/** Tells the other views on the page, such as a report under a game, that the records may have changed. */
const CHANGED = "numbersense-changed";

export class View {
  frames = [];
  timers = {};
  tappedAt = -Infinity;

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
    this.ending = new AbortController();
    const listen = (target, name, listener) => target.addEventListener(name, listener, { signal: this.ending.signal });
    listen(this.root, "click", (event) => this.clicked(event));
    listen(this.root, "change", (event) => this.changed(event.target));
    listen(this.root, "pointerdown", (event) =>
      trace(event, (points) => this.send({ act: "stroke", fields: { points } })),
    );
    listen(
      this.root,
      "keydown",
      keyboard(this.root, () => this.skip()),
    );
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
      this.transport(message);
    } catch {
      this.tell(this.offline);
    }
  }

  tell(words, good = false) {
    this.notice.classList.toggle("good", good);
    if (this.notice.textContent !== words) this.notice.textContent = words;
  }

  receive(text) {
    clearTimeout(this.timers.silence);
    const scene = JSON.parse(text);
    if (scene.waiting) return;
    if (scene.download)
      return (
        this.touched && download(scene.download, new Blob([Uint8Array.from(atob(scene.data), (c) => c.charCodeAt(0))]))
      );
    if (scene.stale) return this.send({ act: "refresh" });
    for (const [id, asset] of Object.entries(scene.assets ?? {})) ASSETS.set(id, asset);
    const fresh = scene.revision !== this.scene?.revision;
    const moved = scene.screen !== this.scene?.screen;
    this.scene = scene;
    const trouble = scene.problem || scene.warning;
    this.tell(trouble || scene.news, !trouble);
    if (scene.warning) this.after("retry", RETRY_MS, () => this.send({ act: "refresh" }));
    if (fresh) {
      this.frames = scene.frames;
      Object.assign(this.root.dataset, { phase: scene.phase, revision: scene.revision });
      this.showNext();
      if (this.touched) this.reveal(moved);
      if (this.touched)
        this.after("changed", DOUBLE_TAP_MS, () => document.dispatchEvent(new CustomEvent(CHANGED, { detail: this })));
    } else if (this.frames.length) this.frames[this.frames.length - 1] = scene.frames.at(-1);
    else this.draw(scene.frames.at(-1));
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
    this.draw(frame);
    this.shownAt = performance.now();
    this.line = frame.say;
    // After the paint: waking the voice and the screen reader would hold up the feedback.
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
    this.guard();
    this.showMuted();
    if (this.stage.querySelector("[data-poll]")) this.after("poll", RETRY_MS, () => this.refreshIfLive());
    if (focused && (!this.root.contains(document.activeElement) || document.activeElement.disabled))
      this.root.focus({ preventScroll: true });
    this.stage.querySelectorAll('[data-mode="play"]').forEach(workOut);
  }

  /** Moves stay off until a double tap is over, so that its second half cannot land on the next scene. */
  guard() {
    const wait = this.tappedAt + DOUBLE_TAP_MS - performance.now();
    for (const button of this.stage.querySelectorAll("[data-move], [data-main]")) button.disabled = wait > 0;
    if (wait > 0) this.after("guard", wait + 1, () => this.guard());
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
    if (this.touched) speak(words);
  }

  skip() {
    if (!this.frames.length) return false;
    if (performance.now() - this.tappedAt > DOUBLE_TAP_MS) {
      this.tappedAt = performance.now();
      this.showNext();
    }
    return true;
  }

  clicked(event) {
    const button = event.target.closest("[data-move], [data-tool]");
    this.touched = true;
    if (!button) return this.skip();
    const { move, tool, value, then } = button.dataset;
    if (tool === "hint") return this.say(takeStep(button.querySelector("svg"), event));
    if (tool === "mute" || tool === "replay") return this.sound(button);
    if (tool === "fullscreen")
      return document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen?.();
    if (tool === "save-png") {
      const { name = button.dataset.title, power = button.dataset.power } = this.fields();
      return savePng(this.stage.querySelector(".easel > svg"), name || button.dataset.title, power ?? "");
    }
    if (button.dataset.fullscreen === "") this.root.requestFullscreen?.().catch(() => {});
    if (button.dataset.fullscreen === "off" && document.fullscreenElement === this.root) document.exitFullscreen();
    const secondHalf = event.detail > 1 && button !== this.lastPressed?.deref();
    this.lastPressed = new WeakRef(button);
    if (secondHalf && !move && performance.now() - this.tappedAt < DOUBLE_TAP_MS) return;
    this.tappedAt = performance.now();
    const fields = move ? { seconds: (this.tappedAt - this.shownAt) / 1000, then } : this.fields();
    this.send({ act: move ? "move" : tool, value: move ?? value, fields, revision: this.scene.revision });
    if (!move) return;
    // The button answers the finger at once, whatever the kernel is doing.
    button.dataset.pressed = "";
    this.root.focus({ preventScroll: true });
    this.guard();
  }

  changed(input) {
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
