// Turns on offline use, and changes to a new version of the site between games.

const CHECK_MS = 3600_000;
const CHANGE_PATIENCE_MS = 10_000;

export class Updates {
  #isBetweenGames;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #isOutdated = false;
  #isAsking = false;
  #isReloading = false;

  /** @param {() => boolean} isBetweenGames */
  constructor(isBetweenGames) {
    this.#isBetweenGames = isBetweenGames;
  }

  /** With no HTTPS, or with storage refused, there is no service worker, and each visit needs a connection. */
  async start() {
    const workers = navigator.serviceWorker;
    let hadWorker = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      this.#isOutdated ||= hadWorker;
      hadWorker = true;
      this.changeIfFree();
    });
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const watch = () => registration.installing?.addEventListener("statechange", () => this.changeIfFree());
    registration.addEventListener("updatefound", watch);
    watch();
    this.#registration = registration;
    // An app on a home screen can stay open for weeks.
    setInterval(() => this.check(), CHECK_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    this.check();
  }

  check() {
    this.#registration?.update().catch(() => {});
    this.changeIfFree();
  }

  async changeIfFree() {
    if (this.#isReloading || !this.#isBetweenGames()) return;
    if (this.#isOutdated) {
      // Several events tell of one new version, and a second reload would abort the first.
      this.#isReloading = true;
      return location.reload();
    }
    const waiting = navigator.serviceWorker?.controller && this.#registration?.waiting;
    if (!waiting || this.#isAsking) return;
    // No game may start between its yes and the reload.
    this.#isAsking = document.body.inert = true;
    const { port1, port2 } = new MessageChannel();
    waiting.postMessage("take over", [port2]);
    await new Promise((giveUp) => {
      port1.onmessage = ({ data: isTakingOver }) => isTakingOver || giveUp(undefined);
      setTimeout(giveUp, CHANGE_PATIENCE_MS);
    });
    this.#isAsking = document.body.inert = false;
  }
}
