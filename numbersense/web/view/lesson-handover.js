// A lesson that comes up in another's notebook is offered to the JupyterLab extension, which can open its own.

/**
 * Whether the lesson has gone on in its own notebook. With no extension, nobody answers.
 * @param {HTMLElement} root
 * @param {object} ticket
 */
export function handOver(root, ticket) {
  const wish = { ticket, granted: Promise.resolve(false) };
  root.dispatchEvent(new CustomEvent("numbersense:lesson", { bubbles: true, detail: wish }));
  return wish.granted;
}
