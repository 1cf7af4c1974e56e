// Runs the camera for as long as a scene asks for cards, and tells Python what has been read.
/** @import { Link } from "../transport/link.js" */
/** @import { ViewState } from "../view/view.js" */
/** @import { CameraStatus, Sighting } from "./types.js" */
import { CardReadings } from "./readings.js";
import { CardScanner } from "./scanner.js";

const BETWEEN_REPORTS_MS = 250;
const KEPT_UP = "kept-up"; // is sent in place of an edge for a card that still shows its previous answer

/**
 * @param {string} listed "pattern:side pattern:side"
 * @returns {[number, number][]}
 */
function parseCardSides(listed) {
  return [...listed.matchAll(/(\d+):(\d+)/g)].map(([, pattern, side]) => [Number(pattern), Number(side)]);
}

export class CardCamera {
  #container;
  #parts;
  /** @type {CardScanner | undefined} */
  #scanner;
  /** @type {CameraStatus | undefined} */
  #status;
  #question = "";
  #patterns = "";
  #readings = new CardReadings();
  /** @type {number | undefined} */
  #revision;
  /** @type {number | undefined} */
  #pause;
  #isReportDue = false;
  #isClosed = false;

  /**
   * @param {HTMLElement} container
   * @param {{ state: ViewState, link: Link }} parts
   */
  constructor(container, parts) {
    this.#container = container;
    this.#parts = parts;
  }

  follow() {
    const asking = this.#container.querySelector("[data-cards]");
    if (!(asking instanceof HTMLElement) || this.#isClosed) {
      this.#stop();
      return;
    }
    const { cards: question = "", patterns = "", earlier = "" } = asking.dataset;
    const revision = this.#parts.state.scene?.revision;
    const isNew = question !== this.#question;
    // The camera's own readings override Python's, because the teacher may have corrected those by hand.
    if (isNew) this.#readings = new CardReadings([...parseCardSides(earlier), ...this.#readings.sides]);
    // retry a failed camera, which may have been plugged in since
    if (isNew && this.#status && this.#status !== "on") this.#stop();
    if (isNew || patterns !== this.#patterns || !this.#scanner) {
      this.#scanner ??= new CardScanner(
        (status) => this.#statusChanged(status),
        (sightings, at) => this.#saw(sightings, at),
      );
      this.#scanner.lookFor(patterns.split(" ").map(Number));
    }
    // Python drops messages about an older scene, so everything is sent again for each new scene.
    const mustResend = isNew || revision !== this.#revision;
    this.#question = question;
    this.#patterns = patterns;
    this.#revision = revision;
    if (mustResend) {
      this.#sendStatus();
      if (this.#readings.sides.size || this.#readings.keptUp.length) this.#report();
    }
  }

  close() {
    this.#isClosed = true;
    this.#stop();
  }

  /** Stops the camera but keeps the readings, because the same question returns after a correction. */
  #stop() {
    this.#scanner?.stop();
    clearTimeout(this.#pause);
    this.#scanner = this.#status = this.#revision = this.#pause = undefined;
  }

  /** @param {CameraStatus} status */
  #statusChanged(status) {
    this.#status = status;
    this.#sendStatus();
  }

  #sendStatus() {
    const { link, state } = this.#parts;
    if (this.#status) link.send({ act: "camera", value: this.#status, revision: state.scene?.revision });
  }

  /**
   * @param {Sighting[]} sightings
   * @param {number} at
   */
  #saw(sightings, at) {
    if (this.#readings.note(sightings, at)) this.#report();
  }

  #report() {
    const { link, state } = this.#parts;
    const { sides, keptUp } = this.#readings;
    this.#isReportDue = this.#pause !== undefined;
    if (this.#isReportDue) return;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#isReportDue) this.#report();
    }, BETWEEN_REPORTS_MS);
    const fields = Object.fromEntries([...keptUp.map((pattern) => [pattern, KEPT_UP]), ...sides]);
    link.send({ act: "seen", value: this.#question, fields, revision: state.scene?.revision });
  }
}
