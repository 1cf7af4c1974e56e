// Makes requests to the Jupyter server, and tracks whether it is running and still accepts this page's login.
/** @import { Jupyter } from "../jupyter.js" */

const TIMEOUT_MS = 20000;
const RETRY_MS = 2000;

export class Server {
  /** @type {"running" | "stopped" | "refused"} */
  state = "running";
  /** @type {Promise<boolean> | undefined} */
  #asking;
  #retry = 0;

  /** @param {Jupyter} jupyter */
  constructor(jupyter) {
    this.jupyter = jupyter;
  }

  /** @param {string} path */
  get(path) {
    return this.#request(path, {});
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  post(path, body) {
    return this.#request(path, { method: "POST", body: JSON.stringify(body) });
  }

  /**
   * @param {string} path
   * @param {RequestInit} request
   */
  #request(path, request) {
    const settings = this.jupyter.app.serviceManager.serverSettings;
    const options = { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    return this.jupyter.ServerConnection.makeRequest(settings.baseUrl + path, options, settings);
  }

  /** Checks the server now. If it is away, this goes on checking in the background until it is back. */
  isRunning() {
    this.#asking ??= this.#ask();
    return this.#asking;
  }

  async #ask() {
    clearTimeout(this.#retry);
    const reply = await this.get("api/sessions").catch(() => undefined);
    if (reply?.ok) this.state = "running";
    else this.state = reply?.status === 401 || reply?.status === 403 ? "refused" : "stopped";
    if (this.state !== "running") this.#retry = window.setTimeout(() => this.isRunning(), RETRY_MS);
    this.#asking = undefined;
    return this.state === "running";
  }
}
