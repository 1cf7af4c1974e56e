// The site's own files, kept for offline use. A name never changes its content, so what is kept is never stale.

const AT_ONCE = 4;

/** What a browser has compiled for itself, and keeps beside the files. */
export const COMPILED = { library: `compiled-library.${SITE.version}`, app: `compiled-app.${SITE.version}` };

/**
 * And not a wifi's sign-in page, or a host's page for any unknown address.
 * @param {Response} response
 */
const isTheFile = (response) => response.ok && !response.headers.get("Content-Type")?.includes("html");

export class Cupboard {
  #folder;

  /** @param {URL} folder of the files */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {string} name */
  address(name) {
    return new URL(name, this.#folder).href;
  }

  /** A page that is not served over HTTPS has no cache, and a browser may refuse one. */
  async #cache() {
    return caches.open(`numbersense ${this.#folder.pathname}`);
  }

  /**
   * Only if it is whole: Firefox keeps the first part of a file whose tab closes as it is written.
   * @param {string} name
   */
  async kept(name) {
    try {
      const response = await (await this.#cache()).match(this.address(name));
      const blob = await response?.blob();
      return String(blob?.size) === response?.headers.get("Content-Length") ? blob : undefined;
    } catch {
      return undefined;
    }
  }

  async names() {
    return (await (await this.#cache()).keys()).map(({ url }) => url.slice(this.#folder.href.length));
  }

  /**
   * @param {string} name
   * @param {Blob} blob
   */
  async keep(name, blob) {
    const response = new Response(blob, { headers: { "Content-Length": String(blob.size) } });
    await (await this.#cache()).put(this.address(name), response);
  }

  /** @param {string} name */
  async discard(name) {
    await (await this.#cache()).delete(this.address(name));
  }

  /**
   * @param {string} name
   * @param {(bytes: number) => void} [onPiece]
   */
  async #fetched(name, onPiece) {
    let response = await fetch(this.address(name));
    // The browser may have cached an earlier failure.
    if (!isTheFile(response)) response = await fetch(this.address(name), { cache: "reload" });
    if (!isTheFile(response) || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      onPiece?.(piece.value.length);
    }
    const blob = new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
    const size = SITE.files[name.split(".")[0]][1];
    // Only text may be changed on its way, by a host that shrinks it or alters its line ends.
    if (/\.(pack|zip)$/.test(name) && blob.size !== size) throw new Error(`${name}: ${blob.size} of ${size} bytes`);
    return blob;
  }

  /**
   * From the cupboard, or else fetched, and kept if there is room.
   * @param {string} name
   * @param {(bytes: number) => void} [onPiece]
   */
  async get(name, onPiece) {
    const kept = await this.kept(name);
    if (kept) {
      onPiece?.(kept.size);
      return kept;
    }
    const blob = await this.#fetched(name, onPiece);
    await this.keep(name, blob).catch(() => {});
    return blob;
  }

  /**
   * Fails unless they are all kept.
   * @param {string[]} names
   */
  async stock(names) {
    await this.#cache(); // with none, there is no use in fetching
    const waiting = [...names];
    const takeTurns = async () => {
      for (let name = waiting.shift(); name; name = waiting.shift()) {
        if (!(await this.kept(name))) await this.keep(name, await this.#fetched(name));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  }
}

/** @param {string} called */
export const isVoice = (called) => called.startsWith("voice-");

/** @param {(called: string) => boolean} isWanted */
export const fileNames = (isWanted) =>
  Object.entries(SITE.files)
    .filter(([called]) => isWanted(called))
    .map(([, [name]]) => name);
