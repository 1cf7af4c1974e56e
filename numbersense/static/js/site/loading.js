// The picture that shows while the site starts, and what it says if it cannot.
/** @import { Words } from "./site.js" */

const LANGUAGE_KEY = `numbersense ${new URL(".", location.href).pathname} language`;

function rememberedLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

export class Loading {
  #cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
  #language = rememberedLanguage();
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

  /** @param {string} language the adult's, for the next visit */
  finish(language) {
    this.#cover.hidden = true;
    if (language === this.#language) return;
    this.#language = language;
    try {
      localStorage.setItem(LANGUAGE_KEY, language);
    } catch {
      // The browser's own language will do.
    }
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
