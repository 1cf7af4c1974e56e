// Downloads a file that Python has made, and tells Python when it has been delivered.
/** @import { Link } from "../transport/link.js" */
import { build } from "../view/dom.js";
import { download } from "./files.js";

export class Downloads {
  #strip;
  #container;
  #link;

  /**
   * @param {HTMLElement} strip holds the button for a download that needs another tap
   * @param {HTMLElement} container
   * @param {Link} link
   */
  constructor(strip, container, link) {
    this.#strip = strip;
    this.#container = container;
    this.#link = link;
  }

  /**
   * @param {string} name
   * @param {string} data in base 64
   */
  deliver(name, data) {
    const text = atob(data);
    // Uint8Array.from would first make a list of every byte, which crashes the page for a large backup.
    return this.#deliver(name, new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]));
  }

  forget() {
    this.#strip.replaceChildren();
  }

  /**
   * A share sheet opens only just after a tap. If the file took too long to make, a button asks for another tap.
   * @param {string} name
   * @param {Blob} blob
   */
  async #deliver(name, blob) {
    if (await download(name, blob)) {
      this.forget();
      const act = this.#container.querySelector("[data-delivered]")?.getAttribute("data-delivered");
      if (act) this.#link.send({ act, value: name });
    } else {
      const button = build(["button", { type: "button", class: "go" }, ["@icon", { name: "download" }], name]);
      button.addEventListener("click", () => this.#deliver(name, blob));
      this.#strip.replaceChildren(button);
      this.#strip.querySelector("button")?.focus();
    }
  }
}
