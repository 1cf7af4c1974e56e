// Sends a view's messages to its host, and reports when no reply comes in time.
/** @import { Message, Scene, Transport } from "../protocol.js" */
/** @import { Timers } from "../view/timers.js" */
import { ORIGIN, PAGE } from "./page-id.js";

const MOVE_TIMEOUT_MS = 4000;
const TOOL_TIMEOUT_MS = 20000;
const RETRY_MS = 3000;
const BUSY_MS = 250;

export class Link {
  #transport;
  #timers;
  #onTimeout;

  /**
   * @param {Transport} transport
   * @param {Timers} timers
   * @param {() => void} onTimeout
   */
  constructor(transport, timers, onTimeout) {
    this.#transport = transport;
    this.#timers = timers;
    this.#onTimeout = onTimeout;
  }

  /** @param {Message} message */
  send(message) {
    const isMove = "act" in message && message.act === "move";
    this.#timers.set("silence", isMove ? MOVE_TIMEOUT_MS : TOOL_TIMEOUT_MS, this.#onTimeout);
    const isHello = "act" in message && message.act === "hello";
    this.ask(isHello ? { ...message, languages: [...navigator.languages] } : message);
  }

  /**
   * Sends a message with no timeout, for requests that are not answered by a scene.
   * @param {Message} message
   */
  ask(message) {
    try {
      this.#transport({ ...message, page: PAGE, origin: ORIGIN });
    } catch {
      this.#onTimeout();
    }
  }

  refresh() {
    this.send({ act: "refresh" });
  }

  answered() {
    this.#timers.clear("silence");
  }

  /** @param {Scene} scene */
  pollIfTemporary(scene) {
    if (scene.busy) this.#timers.set("retry", BUSY_MS, () => this.refresh());
    else if (scene.warning || scene.brief) this.#timers.set("retry", RETRY_MS, () => this.refresh());
  }
}
