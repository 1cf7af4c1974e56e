// The entry for the static site: one view, whose host is a worker.
/** @import { Transport } from "../protocol.js" */
/** @import { Answer, FromWorker, ToWorker } from "./site.js" */
import { followBackGesture, View } from "../view/index.js";
import { appleDevice, isInstalled } from "./device.js";
import { Loading } from "./loading.js";
import { Updates } from "./updates.js";

class SitePage {
  #loading;
  #worker = new Worker(`files/${SITE.worker}`, { type: "module" });
  #updates = new Updates(() => Boolean(this.#last?.isAtHome && !this.#last.hasUnsaved && !this.#unanswered));
  #view;
  /** @type {Answer | undefined} */
  #last;
  #unanswered = 0;
  #hasAskedToPersist = false;

  /** @param {Loading} loading */
  constructor(loading) {
    this.#loading = loading;
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#last || this.#fail(event.message ? "stopped" : "notFetched");
    /** @type {Transport} */
    const send = (request) => {
      if ("lines" in request && request.lines) return this.#post({ lines: request.lines });
      this.#unanswered += 1;
      this.#post({ request });
    };
    this.#view = new View(/** @type {HTMLElement} */ (document.querySelector("main")), send, loading.words);
    this.#post({ device: appleDevice() });
    this.#view.send({ act: "hello" });
    followBackGesture();
    addEventListener("beforeunload", (event) => this.#last?.hasUnsaved && event.preventDefault());
    addEventListener("appinstalled", () => this.#post({ isInstalled: true }));
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if ("progress" in message) this.#loading.show(message.progress);
    else if ("failure" in message) this.#fail(message.failure);
    else if ("recordings" in message) this.#view.receive(message.recordings);
    else this.#showAnswer(message);
  }

  /** @param {"notFetched" | "stopped"} why */
  #fail(why) {
    this.#view.close();
    this.#loading.fail(why);
    // A version that cannot start still looks for updates, since a newer one may work.
    if (!this.#last) new Updates(() => true).start().catch(() => {});
    this.#last = undefined;
  }

  /** @param {Answer} answer */
  #showAnswer(answer) {
    const before = this.#last;
    this.#last = answer;
    if (!answer.isPushed) this.#unanswered -= 1;
    this.#loading.finish(answer.language);
    this.#view.receive(answer.reply);
    this.#view.lendLanguageToPage();
    if (answer.hasWritten) this.#askToPersist();
    if (!before) this.#started();
    else if (answer.isAtHome && !before.isAtHome) this.#updates.check();
  }

  #started() {
    this.#view.root.focus();
    this.#updates.start().catch(() => {});
    navigator.storage?.persisted?.().then((isPersistent) => isPersistent && this.#post({ isPersistent }), console.warn);
    if (isInstalled()) this.#post({ isInstalled: true });
  }

  /** This waits for the first write, because Firefox shows the adult a prompt. */
  #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().then((isPersistent) => isPersistent && this.#post({ isPersistent }), console.warn);
  }
}

const loading = new Loading();
if (location.protocol === "file:") loading.fail("notServed");
else if (!("WebAssembly" in self && "DecompressionStream" in self)) loading.fail("tooOld");
else new SitePage(loading);
