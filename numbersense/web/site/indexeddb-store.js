// Keeps the records' folder in IndexedDB.
//
// Each request runs inside one transaction, which first takes in what other tabs have saved and then saves what the
// request wrote. The browser lets one tab in at a time, and keeps all of a transaction or none of it.
/** @import { RecordsFolder } from "./records-folder.js" */
/** @import { Trouble } from "./site.js" */
import { BLOCK_BYTES, blocksIn } from "./records-folder.js";

/**
 * @typedef {object} Head
 * @property {string} stamp a random id, which is new at each save
 * @property {string} first the first save's stamp. It differs if the records were begun afresh after a clearing.
 * @property {Record<string, number>} sizes each file's length in bytes
 * @typedef {{ name: string, block: number, data: Uint8Array }} Block
 */

const HEAD = "head";
const BLOCKS = "blocks";

/** This tab and the database each have changes that the other lacks, so neither may overwrite the other. */
class Diverged extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {Head} head
 * @param {Block[]} blocks
 */
function joinBlocks({ sizes }, blocks) {
  const files = new Map(Object.entries(sizes).map(([name, size]) => [name, new Uint8Array(size)]));
  for (const { name, block, data } of blocks) files.get(name)?.set(data, block * BLOCK_BYTES);
  return files;
}

/**
 * @param {unknown} error
 * @returns {Trouble}
 */
function troubleFrom(error) {
  if (error instanceof Diverged) return "parted";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

export class IndexedDbStore {
  #name;
  #folder;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Head | undefined} The save that the folder last matched. */
  #head;
  /** The stamp of the last save that was tried. It may have been committed even if it was reported as failed. */
  #triedStamp = "";

  /**
   * @param {string} name
   * @param {RecordsFolder} folder
   */
  constructor(name, folder) {
    this.#name = name;
    this.#folder = folder;
  }

  /**
   * Runs the work exactly once. If the storage fails, its writes wait in memory until the next call.
   * @template T
   * @param {() => T} work If it throws, nothing is saved.
   * @returns {Promise<{ result: T, trouble: Trouble, hasWritten: boolean }>}
   */
  async run(work) {
    /** @type {{ result: T } | { fault: unknown } | undefined} */
    let outcome;
    const once = () => {
      try {
        outcome ??= { result: work() };
      } catch (fault) {
        outcome = { fault };
      }
      if ("fault" in outcome) throw outcome.fault;
      return outcome.result;
    };
    /** @type {Trouble} */
    let trouble = "";
    // Safari drops the connections of a tab that has slept, so the second try has a new one.
    const hasWritten = await this.#transact(once)
      .catch(() => this.#transact(once))
      .catch((error) => {
        trouble = troubleFrom(error);
        return false;
      });
    return { result: once(), trouble, hasWritten };
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(HEAD);
      request.result.createObjectStore(BLOCKS, { keyPath: ["name", "block"] });
    };
    const database = await resultOf(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /** @param {() => void} work */
  async #transact(work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.#database ??= await this.#open();
      transaction = this.#database.transaction([HEAD, BLOCKS], "readwrite", { durability: "strict" });
      const stored = await resultOf(transaction.objectStore(HEAD).get(HEAD));
      await this.#catchUp(transaction, stored);
      work();
      if (!this.#folder.hasChanged) return false;
      await this.#save(transaction, stored);
      return true;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // The transaction has already ended.
      }
      this.#database?.close();
      this.#database = undefined;
      throw error;
    }
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {Head | undefined} stored
   */
  async #catchUp(transaction, stored) {
    if (!stored) {
      this.#folder.markUnsaved(); // If the browser has cleared the records, this tab has the only copy.
    } else if (stored.stamp !== this.#head?.stamp && stored.stamp !== this.#triedStamp) {
      const isOnlyCopy = stored.first !== this.#head?.first && !this.#folder.isEmpty;
      if (isOnlyCopy || this.#folder.hasChanged) throw new Diverged();
      this.#folder.replace(joinBlocks(stored, await resultOf(transaction.objectStore(BLOCKS).getAll())));
      this.#head = stored;
    }
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {Head | undefined} stored
   */
  async #save(transaction, stored) {
    const [blocks, sizes] = [transaction.objectStore(BLOCKS), this.#folder.sizes()];
    for (const [name, before] of Object.entries(stored?.sizes ?? {})) {
      const size = sizes[name] ?? 0;
      if (size < before) blocks.delete(IDBKeyRange.bound([name, blocksIn(size)], [name, Infinity]));
    }
    for (const [name, block, data] of this.#folder.changedBlocks()) blocks.put({ name, block, data });
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const head = { stamp, first: stored?.first ?? this.#head?.first ?? stamp, sizes };
    transaction.objectStore(HEAD).put(head, HEAD);
    this.#head = stored ?? this.#head;
    this.#triedStamp = stamp;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#head = head;
    this.#folder.markSaved();
  }
}
