// localStorage and sessionStorage. If the browser blocks them, values are kept in memory until the page closes.

/** @param {() => Storage} storage a function, because merely reading `localStorage` throws when it is blocked */
function withFallback(storage) {
  /** @type {Map<string, string>} */
  const inMemory = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return inMemory.get(key) ?? storage().getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** @type {(key: string, value: string) => void} */
    set(key, value) {
      try {
        storage().setItem(key, value);
        inMemory.delete(key);
      } catch {
        inMemory.set(key, value);
      }
    },
  };
}

export const onThisDevice = withFallback(() => localStorage);
export const inThisTab = withFallback(() => sessionStorage);
