// The view in one widget or page. It creates the parts, and passes each reply from Python to them.
/** @import { HostWords, Message, Reply, Scene, Transport } from "../protocol.js" */
import { ASSETS } from "../art/character.js";
import { GRAIN } from "../art/pen.js";
import { CardCamera } from "../cards/camera.js";
import { takeClips } from "../voice/clips.js";
import { build, sketch } from "./dom.js";
import { Entry } from "../answers/entry.js";
import { EntryInput } from "../answers/entry-input.js";
import { Stamp } from "../answers/stamp.js";
import { Carrying } from "../input/carrying.js";
import { Steps } from "../input/steps.js";
import { TouchInput } from "../input/touch.js";
import { TextFitter } from "./text-fitter.js";
import { TapGuard } from "../input/double-tap.js";
import { Keyboard } from "../input/keyboard.js";
import { Link } from "../transport/link.js";
import { Narrator } from "../voice/narrator.js";
import { Notice } from "./notice.js";
import { Downloads } from "../files/downloads.js";
import { handOver } from "./lesson-handover.js";
import { FramePlayer } from "./frame-player.js";
import { PAGE } from "../transport/page-id.js";
import { Pen } from "../routines/pen.js";
import { Renderer } from "./renderer.js";
import { Refresher } from "../transport/refresher.js";
import { Taps } from "../input/taps.js";
import { Timers } from "./timers.js";

/**
 * What the parts share.
 * @typedef {object} ViewState
 * @property {Pick<Scene, "revision" | "screen" | "phase">} [scene] the latest
 * @property {string} language
 * @property {boolean} isTouched Until somebody uses this view, it does not speak, scroll or save a file.
 */

/** Every drawing on the page refers to this one pattern. */
function addCrayonGrain() {
  if (document.getElementById("numbersense-grain")) return;
  const hidden = { width: 0, height: 0, style: "position:absolute", "aria-hidden": "true" };
  document.body.append(sketch(["svg", hidden, GRAIN]));
}

/** @param {string} tooOld the message that old-browsers.css shows */
function buildRoot(tooOld) {
  const root = build([
    "div",
    // Without data-lm-suppress-shortcuts, JupyterLab would take the board's keys for notebook commands.
    { class: "numbersense", tabindex: -1, "data-lm-suppress-shortcuts": "true", "data-too-old": tooOld },
    ["div", { class: "outgoing" }],
    ["div", { class: "notice", role: "alert" }],
    ["div", { class: "scene" }],
    ["div", { class: "spoken", "aria-live": "polite" }],
  ]);
  return /** @type {HTMLElement} */ (root);
}

/** @param {Scene} scene */
function keepAssets({ assets = {} }) {
  for (const [id, design] of Object.entries(assets)) ASSETS.set(id, design);
}

export class View {
  /** @type {ViewState} */
  #state = { language: "", isTouched: false };
  #closing = new AbortController();
  #parts;

  /**
   * @param {HTMLElement} host
   * @param {Transport} transport
   * @param {HostWords} words
   */
  constructor(host, transport, words) {
    addCrayonGrain();
    const root = buildRoot(words.tooOld);
    root.toggleAttribute("data-has-full-screen", Boolean(document.fullscreenEnabled));
    const [downloadStrip, strip, container, liveRegion] = /** @type {HTMLElement[]} */ ([...root.children]);
    const state = this.#state;
    const timers = new Timers();
    const notice = new Notice(strip);
    const link = new Link(transport, timers, () => notice.warn(words.offline));
    const downloads = new Downloads(downloadStrip, container, link);
    const guard = new TapGuard(container, timers);
    /** @type {Keyboard} */
    const keys = new Keyboard(
      root,
      timers,
      () => player.skip(),
      (event) => entryInput.keyPressed(event),
    );
    const narrator = new Narrator(root, liveRegion, { state, link, timers });
    const refresher = new Refresher(container, { state, link, timers });
    const fitter = new TextFitter(container);
    const entry = new Entry();
    const camera = new CardCamera(container, { state, link });
    /** @type {Steps} */
    const steps = new Steps(container, { narrator, timers, finish: () => player.skip() });
    const renderer = new Renderer(root, container, { state, camera, entry, fitter, guard, refresher, steps, timers });
    const entryInput = new EntryInput(root, { entry, link, narrator, renderer });
    const stamp = new Stamp(root, timers);
    const player = new FramePlayer({ guard, keys, narrator, renderer, timers });
    const taps = new Taps(root, container, {
      state,
      entryInput,
      guard,
      keys,
      link,
      narrator,
      notice,
      player,
      renderer,
      stamp,
    });
    this.root = root;
    this.#parts = {
      camera,
      guard,
      keys,
      link,
      narrator,
      notice,
      downloads,
      player,
      renderer,
      refresher,
      stamp,
      timers,
    };
    taps.listen(this.#closing.signal);
    new TouchInput(root).listen(this.#closing.signal);
    new Carrying(container).listen(this.#closing.signal);
    new Pen(container, link).listen(this.#closing.signal);
    steps.listen(this.#closing.signal);
    refresher.watch(root, this.#closing.signal);
    renderer.watch(this.#closing.signal);
    host.append(root);
  }

  get isTouched() {
    return this.#state.isTouched;
  }

  /** After a reconnection, the new view inherits this from the old one, so that it keeps speaking. */
  set isTouched(isTouched) {
    this.#state.isTouched = isTouched;
  }

  close() {
    this.#closing.abort();
    this.#parts.camera.close();
    this.#parts.timers.close();
    this.root.remove();
  }

  /** @param {Message} message */
  send(message) {
    this.#parts.link.send(message);
  }

  /** Call this only when the view is the whole page. */
  lendLanguageToPage() {
    const [html, { lang, dir }] = [document.documentElement, this.root];
    if (lang && lang !== html.lang) html.lang = lang;
    if (dir && dir !== html.dir) html.dir = dir;
  }

  /** @param {string} words */
  warn(words) {
    this.#parts.notice.warn(words);
  }

  /** @param {string} json */
  receive(json) {
    const { keys, link, stamp } = this.#parts;
    /** @type {Reply} */
    const reply = JSON.parse(json);
    if (reply.page && reply.page !== PAGE) {
      if (reply.changed) link.refresh();
    } else if ("recordings" in reply) {
      takeClips(reply.recordings);
    } else if ("waiting" in reply) {
      link.answered();
    } else if ("verdict" in reply) {
      stamp.show(reply.verdict);
      if (reply.follows) return;
      link.answered();
      // Asking sooner would have the next scene compete with the stamp's painting.
      requestAnimationFrame(() => link.refresh());
    } else if ("stale" in reply) {
      link.refresh();
    } else if (reply.pushed) {
      this.#show(reply);
    } else if (reply.ticket) {
      this.#offer(reply, reply.ticket);
    } else {
      link.answered();
      this.#show(reply);
      keys.answered();
    }
  }

  /**
   * Offers a lesson to its own notebook, and shows it here only if that notebook cannot be opened.
   * @param {Scene} scene
   * @param {object} ticket
   */
  async #offer(scene, ticket) {
    const { keys, link } = this.#parts;
    link.answered();
    keepAssets(scene);
    if (await handOver(this.root, ticket)) return link.send({ act: "handed-over" });
    this.#show(scene);
    keys.answered();
  }

  /** @param {Scene} scene */
  #show(scene) {
    const { guard, link, narrator, notice, downloads, player, renderer, refresher, stamp } = this.#parts;
    const { revision, screen, phase, frames } = scene;
    const { scene: before, isTouched } = this.#state;
    this.#state.scene = { revision, screen, phase };
    if (screen !== before?.screen) downloads.forget();
    if (isTouched && scene.download) downloads.deliver(scene.download, scene.data ?? "");
    keepAssets(scene);
    narrator.sceneReceived(scene);
    notice.showFor(scene);
    guard.isBusy = Boolean(scene.busy);
    if (isTouched && scene.caught_up) guard.pause();
    link.pollIfTemporary(scene);
    if (revision === before?.revision) {
      player.replaceLast(frames[frames.length - 1]);
      return;
    }
    Object.assign(this.root.dataset, { phase, revision, screen });
    player.play(frames);
    stamp.sceneShown();
    if (isTouched) {
      renderer.reveal(screen !== before?.screen);
      refresher.tellOtherViews();
    }
  }
}
