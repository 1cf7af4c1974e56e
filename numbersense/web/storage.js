// Small things that the browser keeps. Where site data is blocked, they last as long as the page.

/** @param {() => Storage} storage If it is blocked, even naming it throws. */
function keptIn(storage) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return refused.get(key) ?? storage().getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** @type {(key: string, value: string) => void} */
    set(key, value) {
      try {
        storage().setItem(key, value);
        refused.delete(key);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

export const onThisDevice = keptIn(() => localStorage);
export const inThisTab = keptIn(() => sessionStorage);
