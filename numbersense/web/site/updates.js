// Registers the service worker, and switches to a new version of the site between games.

const CHECK_MS = 3600_000;
const TAKEOVER_TIMEOUT_MS = 10_000;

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

  /** This rejects on plain HTTP, or if site data is blocked. Each visit then needs a connection. */
  async start() {
    const workers = navigator.serviceWorker;
    let hadWorker = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      this.#isOutdated ||= hadWorker;
      hadWorker = true;
      this.switchIfIdle();
    });
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const watch = () => registration.installing?.addEventListener("statechange", () => this.switchIfIdle());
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
    this.switchIfIdle();
  }

  async switchIfIdle() {
    if (this.#isReloading || !this.#isBetweenGames()) return;
    if (this.#isOutdated) {
      // Several events tell of one new version, and a second reload would abort the first.
      this.#isReloading = true;
      return location.reload();
    }
    const waiting = navigator.serviceWorker?.controller && this.#registration?.waiting;
    if (!waiting || this.#isAsking) return;
    // The page is inert while it asks, so that no game starts between the takeover and the reload.
    this.#isAsking = document.body.inert = true;
    const { port1, port2 } = new MessageChannel();
    waiting.postMessage("take over", [port2]);
    await new Promise((giveUp) => {
      port1.onmessage = ({ data: isTakingOver }) => isTakingOver || giveUp(undefined);
      setTimeout(giveUp, TAKEOVER_TIMEOUT_MS);
    });
    this.#isAsking = document.body.inert = false;
  }
}
