// Fetches the site's files, and caches them for offline use. A file is named by its content, so no copy is ever stale.
// Python's worker uses this directly, because a first visit and a page on plain HTTP have no service worker.

const PARALLEL_FETCHES = 4;

/** The names under which a browser caches the bytecode that it has compiled for itself. */
export const COMPILED = { library: `compiled-library.${SITE.version}`, app: `compiled-app.${SITE.version}` };

/**
 * A file's key is the part of its name that is the same in every version, such as "app".
 * @param {string} name
 */
export const keyOf = (name) => name.split(".")[0];

/** @param {string} key */
export const isVoice = (key) => key.startsWith("voice-");

/**
 * Voices and libraries are fetched when they are first needed, and everything else at the start.
 * @param {string} key
 */
export const isOnDemand = (key) => isVoice(key) || SITE.libraries.includes(key);

/** @param {(key: string) => boolean} isWanted */
export const fileNames = (isWanted) =>
  Object.entries(SITE.files)
    .filter(([key]) => isWanted(key))
    .map(([, [name]]) => name);

/**
 * HTML is never one of our files. It is a wifi's sign-in page, or what a host sends for any unknown address.
 * @param {Response} response
 */
const isOurFile = (response) => response.ok && !response.headers.get("Content-Type")?.includes("html");

export class AssetCache {
  #folder;

  /** @param {URL} folder where the host has the files */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {string} name */
  url(name) {
    return new URL(name, this.#folder).href;
  }

  /** This rejects on plain HTTP, which has no Cache API, and where the browser blocks site data. */
  async #open() {
    return caches.open(`numbersense ${this.#folder.pathname}`);
  }

  /**
   * Gives the cached copy only if it is whole. Firefox keeps half a file if its tab closes during the write.
   * @param {string} name
   */
  async match(name) {
    try {
      const response = await (await this.#open()).match(this.url(name));
      const blob = await response?.blob();
      return String(blob?.size) === response?.headers.get("Content-Length") ? blob : undefined;
    } catch {
      return undefined;
    }
  }

  async names() {
    return (await (await this.#open()).keys()).map(({ url }) => url.slice(this.#folder.href.length));
  }

  /**
   * @param {string} name
   * @param {Blob} blob
   */
  async put(name, blob) {
    const response = new Response(blob, { headers: { "Content-Length": String(blob.size) } });
    await (await this.#open()).put(this.url(name), response);
  }

  /** @param {string} name */
  async delete(name) {
    await (await this.#open()).delete(this.url(name));
  }

  /**
   * @param {string} name
   * @param {(bytes: number) => void} [onProgress]
   */
  async #download(name, onProgress) {
    let response = await fetch(this.url(name));
    // The browser may have cached an earlier failure.
    if (!isOurFile(response)) response = await fetch(this.url(name), { cache: "reload" });
    if (!isOurFile(response) || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      onProgress?.(chunk.value.length);
    }
    const blob = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    const [, size] = SITE.files[keyOf(name)];
    // Only archives are measured, because a host may minify text or change its line ends.
    if (/\.(pack|zip)$/.test(name) && blob.size !== size) throw new Error(`${name}: ${blob.size} of ${size} bytes`);
    return blob;
  }

  /**
   * Gives the cached copy, or else downloads the file and caches it if there is room.
   * @param {string} name
   * @param {(bytes: number) => void} [onProgress]
   */
  async get(name, onProgress) {
    const cached = await this.match(name);
    if (cached) {
      onProgress?.(cached.size);
      return cached;
    }
    const blob = await this.#download(name, onProgress);
    await this.put(name, blob).catch(() => {});
    return blob;
  }

  /**
   * Downloads those that are missing. It rejects unless all of them end up in the cache.
   * @param {string[]} names
   */
  async precache(names) {
    await this.#open(); // With no cache, this rejects before anything is downloaded.
    const queue = [...names];
    const drainQueue = async () => {
      for (let name = queue.shift(); name; name = queue.shift()) {
        if (!(await this.match(name))) await this.put(name, await this.#download(name));
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_FETCHES }, drainQueue));
  }
}
