// One view in a page of its own, joined to its host by a websocket that reconnects, and loses no tap by it.
/** @import { Message } from "../protocol.js" */
/** @import { SealedSocket } from "./sealed-socket.js" */
import { PendingRequests } from "./pending-requests.js";
import { View } from "../view/view.js";

const RECONNECT_MS = 1500;
const MESSAGE_REFUSED = [1008, 1009]; // reasons for closing

/**
 * @typedef {WebSocket | SealedSocket} Socket
 * @typedef {object} Route
 * @property {() => string} address of the socket, from the page's own
 * @property {(data: string) => boolean} keeps takes a message that is for the page and not for its view
 * @property {(url: string) => Socket} [open] in place of a plain websocket
 * @property {(why: number) => boolean} [givesUp] takes the reason for a closing, and says whether it is final
 * @property {number} [patience] the milliseconds of silence after which the socket is taken for dead
 */

export class Connection {
  #host = /** @type {HTMLElement} */ (document.querySelector("main"));
  #words = { offline: this.#host.dataset.offline ?? "", tooOld: this.#host.dataset.tooOld ?? "" };
  #pending = new PendingRequests();
  #route;
  /** @type {View | undefined} */
  #view;
  /** @type {Socket | undefined} While it is open. */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #silence;

  /** @param {Route} route */
  constructor(route) {
    this.#route = route;
    this.#connect();
  }

  /** A socket that slept with its device can look open for minutes. Asking is the only way to know. */
  check() {
    if (this.#socket) this.#view?.send({ act: "refresh" });
  }

  #connect() {
    const url = new URL(this.#route.address(), location.href).href.replace(/^http/, "ws");
    const socket = this.#route.open?.(url) ?? new WebSocket(url);
    socket.onopen = () => this.#opened(socket);
    socket.onmessage = (/** @type {{ data: string }} */ { data }) => this.#heard(data);
    socket.onclose = (/** @type {{ code: number }} */ { code }) => this.#lost(socket, code);
    this.#expectAnswer(socket, 2);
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
    if (!this.#socket) throw new Error("closed"); // the link then tells the person
    this.#socket.send(JSON.stringify(numbered));
    this.#expectAnswer(this.#socket);
  }

  /** @param {string} data */
  #heard(data) {
    this.#stopExpecting();
    if (!this.#route.keeps(data) && this.#view) {
      this.#pending.note(data);
      this.#view.receive(data);
      this.#view.lendLanguageToPage();
    }
    if (this.#socket && !this.#pending.isEmpty) this.#expectAnswer(this.#socket);
  }

  /** @param {Socket} socket */
  #expectAnswer(socket, times = 1) {
    const { patience } = this.#route;
    if (patience) this.#silence ??= setTimeout(() => this.#lost(socket), patience * times);
  }

  #stopExpecting() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  /** @param {Socket} socket */
  #lost(socket, why = 0) {
    this.#stopExpecting();
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (MESSAGE_REFUSED.includes(why)) this.#pending.take(); // it would be refused again, for ever
    if (this.#route.givesUp?.(why)) return this.#view?.close();
    this.#host.classList.add("offline");
    if (this.#view) this.#view.warn(this.#words.offline);
    else this.#host.textContent = this.#words.offline;
    setTimeout(() => this.#connect(), RECONNECT_MS);
  }
}
