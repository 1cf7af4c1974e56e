// Everything that the extension says comes from lab.ftl in Python's catalogue.
/** @import { Lab } from "../jupyter.js" */

/** @type {Record<string, string>} */
let words = {};

/**
 * The server extension puts the words in the page. Where it is not loaded, the English that was installed stands in.
 * @param {Lab} lab
 */
export async function loadWords({ PageConfig }) {
  const inPage = PageConfig.getOption("numbersenseWords");
  if (inPage) words = JSON.parse(inPage);
  else words = await (await fetch(new URL("english.json", import.meta.url))).json();
}

/**
 * @param {string} id
 * @param {Record<string, string>} [values]
 */
export function wording(id, values = {}) {
  return (words[id] ?? "").replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}

/** The properties for an element that holds our words, which may be in another language than JupyterLab's. */
export const languageProperties = () => ({ lang: words.language ?? "en", dir: words.direction ?? "ltr" });
