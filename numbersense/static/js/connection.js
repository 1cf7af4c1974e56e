// One view in a page of its own, joined to its host by a websocket that reconnects.
import { View } from "./view.js";

const RECONNECT_MS = 1500;

/**
 * @typedef {object} Route
 * @property {() => string} address of the socket, from the page's own
 * @property {(data: string) => boolean} keeps takes a message that is for the page and not for its view
 * @property {number} [patience] the milliseconds of silence after which the socket is taken for dead
 */

export class Connection {
  #host = /** @type {HTMLElement} */ (document.querySelector("main"));
  #words = { offline: this.#host.dataset.offline ?? "", tooOld: this.#host.dataset.tooOld ?? "" };
  #route;
  /** @type {View | undefined} */
  #view;
  /** @type {WebSocket | undefined} */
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
    if (this.#socket?.readyState === WebSocket.OPEN) this.#view?.send({ act: "refresh" });
  }

  #connect() {
    const socket = new WebSocket(new URL(this.#route.address(), location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => this.#opened(socket);
    socket.onmessage = ({ data }) => this.#heard(data);
    socket.onclose = () => this.#lost(socket);
    this.#expectAnswer(socket, 2);
  }

  /** @param {WebSocket} socket */
  #opened(socket) {
    const wasTouched = this.#view?.isTouched;
    this.#view?.close();
    this.#host.replaceChildren();
    this.#host.classList.remove("offline");
    /** @param {object} message */
    const send = (message) => {
      if (socket.readyState !== WebSocket.OPEN) throw new Error("closed"); // the link then tells the person
      socket.send(JSON.stringify(message));
      this.#expectAnswer(socket);
    };
    this.#view = new View(this.#host, send, this.#words);
    this.#view.isTouched = Boolean(wasTouched);
    this.#view.send({ act: "hello" });
    this.#view.root.focus();
  }

  /** @param {string} data */
  #heard(data) {
    this.#stopExpecting();
    if (this.#route.keeps(data) || !this.#view) return;
    this.#view.receive(data);
    this.#view.lendLanguageToPage();
  }

  /** @param {WebSocket} socket */
  #expectAnswer(socket, times = 1) {
    const { patience } = this.#route;
    if (patience && socket === this.#socket) this.#silence ??= setTimeout(() => this.#lost(socket), patience * times);
  }

  #stopExpecting() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  /** @param {WebSocket} socket */
  #lost(socket) {
    this.#stopExpecting();
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#host.classList.add("offline");
    if (this.#view) this.#view.warn(this.#words.offline);
    else this.#host.textContent = this.#words.offline;
    setTimeout(() => this.#connect(), RECONNECT_MS);
  }
}
