// The picture that shows while the site starts, and what it says if it cannot.
/** @import { Words } from "./site.js" */
import { onThisDevice } from "../storage.js";

const LANGUAGE_KEY = `numbersense ${new URL(".", location.href).pathname} language`;

export class Loading {
  #cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
  #language = onThisDevice.get(LANGUAGE_KEY) ?? "";
  /** @type {Words} */
  words;

  constructor() {
    const asked = [this.#language, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
    const lang = asked.find((tag) => tag in SITE.words) ?? "en";
    this.words = SITE.words[lang];
    Object.assign(document.documentElement, { lang, dir: this.words.direction });
    this.#part("#status").textContent = this.words.loading;
    this.#part("small").textContent = this.#language ? "" : this.words.firstTime;
    Object.assign(this.#part("button"), { textContent: this.words.tryAgain, onclick: () => location.reload() });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#cover.querySelector(selector));
  }

  /** @param {number} share */
  show(share) {
    const hearts = Math.ceil(share * 10);
    this.#part("#frame").setAttribute("aria-valuenow", String(hearts));
    this.#cover.querySelectorAll("use").forEach((heart, place) => {
      heart.classList.toggle("in", place < hearts);
    });
  }

  /** @param {string} language the adult's language, which the next visit's loading screen uses */
  finish(language) {
    this.#cover.hidden = true;
    if (language === this.#language) return;
    this.#language = language;
    onThisDevice.set(LANGUAGE_KEY, language);
  }

  /** @param {keyof Words} why */
  fail(why) {
    if (document.fullscreenElement) document.exitFullscreen();
    this.#cover.classList.add("failed");
    this.#part("#status").textContent = this.words[why];
    this.#part("small").textContent = "";
    this.#cover.hidden = this.#part("button").hidden = false;
  }
}
