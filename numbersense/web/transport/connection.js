// Connects a full-page view to its host by a websocket. It reconnects, and resends the taps that got no reply.
/** @import { Message } from "../protocol.js" */
/** @import { SealedSocket } from "./sealed-socket.js" */
import { PendingRequests } from "./pending-requests.js";
import { View } from "../view/view.js";

const RECONNECT_MS = 1500;
const MESSAGE_REFUSED = [1008, 1009]; // websocket close codes: policy violation, and message too big

/**
 * @typedef {WebSocket | SealedSocket} Socket
 * @typedef {object} Options
 * @property {() => string} address of the socket, relative to the page
 * @property {(data: string) => boolean} intercepts sees each message first, and returns true to hide it from the view
 * @property {(url: string) => Socket} [open] opens something other than a plain websocket
 * @property {(why: number) => boolean} [isFatal] says whether a close code means that it must not reconnect
 * @property {number} [timeoutMs] how long to wait for a reply before reconnecting
 */

export class Connection {
  #host = /** @type {HTMLElement} */ (document.querySelector("main"));
  #words = { offline: this.#host.dataset.offline ?? "", tooOld: this.#host.dataset.tooOld ?? "" };
  #pending = new PendingRequests();
  #options;
  /** @type {View | undefined} */
  #view;
  /** @type {Socket | undefined} Set only while the socket is open. */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timeout;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#connect();
  }

  /** Sends a request to test the socket. After the device has slept, a dead socket can look open for minutes. */
  check() {
    if (this.#socket) this.#view?.send({ act: "refresh" });
  }

  #connect() {
    const url = new URL(this.#options.address(), location.href).href.replace(/^http/, "ws");
    const socket = this.#options.open?.(url) ?? new WebSocket(url);
    socket.onopen = () => this.#opened(socket);
    socket.onmessage = (/** @type {{ data: string }} */ { data }) => this.#received(data);
    socket.onclose = (/** @type {{ code: number }} */ { code }) => this.#disconnected(socket, code);
    this.#startTimeout(socket, 2);
  }

  /** @param {Socket} socket */
  #opened(socket) {
    this.#socket = socket;
    const wasTouched = this.#view?.isTouched;
    this.#view?.close();
    this.#host.replaceChildren();
    this.#host.classList.remove("offline");
    this.#view = new View(this.#host, (message) => this.#send(message), this.#words);
    this.#view.isTouched = Boolean(wasTouched);
    const taps = this.#pending.take();
    this.#view.send({ act: "hello" });
    for (const tap of taps) this.#send(tap);
    this.#view.root.focus();
  }

  /** @param {Message} message */
  #send(message) {
    const numbered = this.#pending.add(message);
    if (!this.#socket) throw new Error("closed"); // Link catches this, and shows the offline notice
    this.#socket.send(JSON.stringify(numbered));
    this.#startTimeout(this.#socket);
  }

  /** @param {string} data */
  #received(data) {
    this.#clearTimeout();
    if (!this.#options.intercepts(data) && this.#view) {
      this.#pending.note(data);
      this.#view.receive(data);
      this.#view.lendLanguageToPage();
    }
    if (this.#socket && !this.#pending.isEmpty) this.#startTimeout(this.#socket);
  }

  /** @param {Socket} socket */
  #startTimeout(socket, times = 1) {
    const { timeoutMs } = this.#options;
    if (timeoutMs) this.#timeout ??= setTimeout(() => this.#disconnected(socket), timeoutMs * times);
  }

  #clearTimeout() {
    clearTimeout(this.#timeout);
    this.#timeout = undefined;
  }

  /** @param {Socket} socket */
  #disconnected(socket, why = 0) {
    this.#clearTimeout();
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (MESSAGE_REFUSED.includes(why)) this.#pending.take(); // resending it would fail for ever
    if (this.#options.isFatal?.(why)) return this.#view?.close();
    this.#host.classList.add("offline");
    if (this.#view) this.#view.warn(this.#words.offline);
    else this.#host.textContent = this.#words.offline;
    setTimeout(() => this.#connect(), RECONNECT_MS);
  }
}
