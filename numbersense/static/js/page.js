// Which browser page this is.

/** Tells this page from other windows on the same notebook or app. */
export const PAGE = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @returns {string | undefined} */
function takeOverPage() {
  try {
    const before = sessionStorage.numbersensePage;
    sessionStorage.numbersensePage = PAGE;
    return before;
  } catch {
    return undefined; // a sandboxed frame has no storage
  }
}

/** The page that this one took over from, by a reload or by being duplicated. */
export const ORIGIN = takeOverPage();
