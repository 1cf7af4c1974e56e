// When a tap starts a lesson that has its own notebook, the JupyterLab extension is asked to open that notebook.

/**
 * Resolves to whether the extension opened the lesson's notebook. Without the extension, it is false.
 * @param {HTMLElement} root
 * @param {object} ticket
 */
export function handOver(root, ticket) {
  const offer = { ticket, granted: Promise.resolve(false) };
  root.dispatchEvent(new CustomEvent("numbersense:lesson", { bubbles: true, detail: offer }));
  return offer.granted;
}
