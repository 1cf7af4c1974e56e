// The link to the host: sends messages, and notices when no answer comes.
/** @import { Message, Scene, Transport } from "../protocol.js" */
/** @import { Timers } from "../view/timers.js" */
import { ORIGIN, PAGE } from "./page-id.js";

const MOVE_PATIENCE_MS = 4000;
const TOOL_PATIENCE_MS = 20000;
const RETRY_MS = 3000;
const BUSY_MS = 250;

export class Link {
  #transport;
  #timers;
  #onSilence;

  /**
   * @param {Transport} transport
   * @param {Timers} timers
   * @param {() => void} onSilence
   */
  constructor(transport, timers, onSilence) {
    this.#transport = transport;
    this.#timers = timers;
    this.#onSilence = onSilence;
  }

  /** @param {Message} message */
  send(message) {
    const isMove = "act" in message && message.act === "move";
    this.#timers.set("silence", isMove ? MOVE_PATIENCE_MS : TOOL_PATIENCE_MS, this.#onSilence);
    const isHello = "act" in message && message.act === "hello";
    this.ask(isHello ? { ...message, languages: [...navigator.languages] } : message);
  }

  /**
   * For what no scene answers.
   * @param {Message} message
   */
  ask(message) {
    try {
      this.#transport({ ...message, page: PAGE, origin: ORIGIN });
    } catch {
      this.#onSilence();
    }
  }

  refresh() {
    this.send({ act: "refresh" });
  }

  answered() {
    this.#timers.clear("silence");
  }

  /** @param {Scene} scene */
  askAgainIfUnsettled(scene) {
    if (scene.busy) this.#timers.set("retry", BUSY_MS, () => this.refresh());
    else if (scene.warning || scene.brief) this.#timers.set("retry", RETRY_MS, () => this.refresh());
  }
}
