// The site's host: Python in a worker, which answers the page's requests one at a time.
/** @import { Message } from "../protocol.js" */
/** @import { Device, FromWorker, ToWorker } from "./site.js" */
import { AssetCache, COMPILED, fileNames, isOnDemand, isVoice } from "./asset-cache.js";
import { IndexedDbStore } from "./indexeddb-store.js";
import { NotFetched, Python, RECORDS_FOLDER } from "./python.js";
import { RecordsFolder } from "./records-folder.js";

const IDLE_MS = 4000;
const cache = new AssetCache(new URL(".", location.href));
// Two sites on one host have records of their own. This name is how the records are found, so it never changes.
const STORAGE_NAME = `numbersense ${new URL("..", location.href).pathname}`;
const otherTabs = channelToOtherTabs();

/** Firefox refuses a channel where site data is blocked. The tabs then share no records, and need none. */
function channelToOtherTabs() {
  try {
    return new BroadcastChannel(STORAGE_NAME);
  } catch {
    return undefined;
  }
}

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

class Host {
  #python;
  #folder;
  #store;
  #window;
  #hasPlayed = false;
  #hasAnswered = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;

  /** @param {Python} python */
  constructor(python) {
    this.#python = python;
    this.#folder = new RecordsFolder(python.files, RECORDS_FOLDER);
    this.#store = new IndexedDbStore(STORAGE_NAME, this.#folder);
    this.#window = python.openWindow();
    post({ progress: 0.9 });
  }

  /** @param {Message} request */
  async answer(request) {
    await this.#reply(() => this.#window.receive(JSON.stringify(request)), false);
    if ("act" in request && request.act === "move" && !this.#hasPlayed) {
      this.#hasPlayed = true;
      setTimeout(() => precache(isVoice), IDLE_MS);
    }
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#python.cacheBytecode(), this.#hasAnswered ? IDLE_MS : 0);
    this.#hasAnswered = true;
  }

  async followOtherTab() {
    if (this.#window.follows_others()) await this.#reply(() => this.#window.unasked(), true);
  }

  /**
   * This runs in a transaction, because the first screen depends on whether there are any records.
   * @param {Device} device
   */
  async noteDevice(device) {
    if (device) await this.#store.run(() => this.#window.note_device(device));
  }

  notePersistence() {
    this.#window.note_promise();
  }

  /**
   * The scene is sent only once its writes are saved, or with a warning that they are not.
   * @param {() => string} work
   * @param {boolean} isPushed
   */
  async #reply(work, isPushed) {
    const { result, trouble, hasWritten } = await this.#store.run(work);
    if (hasWritten && !isPushed) otherTabs?.postMessage("saved");
    post({
      reply: trouble ? this.#window.with_warning(result, trouble) : result,
      isPushed,
      isAtHome: this.#window.is_at_home(),
      language: this.#window.adults_language(),
      hasWritten,
      hasUnsaved: this.#folder.hasChanged || trouble === "parted",
    });
  }

  /**
   * Fetches each line's clips without holding up taps. A line whose clips cannot be fetched is silent.
   * @param {string[][]} lines
   */
  say(lines) {
    /** @param {string[]} packs */
    const unpack = (packs) => Promise.all([...new Set(packs)].map((pack) => this.#python.unpack(pack)));
    const recorded = async (/** @type {string[]} */ line) => {
      await unpack([`voice-${line[0]}`]);
      await unpack(JSON.parse(this.#window.packs_to_say(line[0], line[1])));
      return this.#window.receive(JSON.stringify({ act: "clips", lines: [line] }));
    };
    for (const line of lines) {
      const silence = JSON.stringify({ recordings: [{ language: line[0], text: line[1], clips: [] }] });
      recorded(line).then(
        (recordings) => post({ recordings }),
        () => post({ recordings: silence }),
      );
    }
  }
}

/**
 * Downloads files in the background, for offline use. Any that fail are tried again at the next visit.
 * @param {(key: string) => boolean} isWanted
 */
const precache = (isWanted) => cache.precache(fileNames(isWanted)).catch(() => {});

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  post({ failure: error instanceof NotFetched ? "notFetched" : "stopped" });
}

const started = Python.start(cache, (progress) => post({ progress })).then((python) => new Host(python));
// If Python cannot start, the cached bytecode is dropped, in case it is the cause.
started.catch(() => Promise.allSettled(Object.values(COMPILED).map((name) => cache.delete(name))));
let queue = started;
queue.catch(stop);

/**
 * Actions run one at a time. None runs after a failure, so Python's half-done work is never saved.
 * @param {(host: Host) => unknown} action
 */
function enqueue(action) {
  queue = queue.then(async (host) => {
    try {
      await action(host);
      return host;
    } catch (error) {
      stop(error);
      throw error;
    }
  });
  queue.catch(() => {});
}

otherTabs?.addEventListener("message", () => enqueue((host) => host.followOtherTab()));
addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("device" in data) enqueue((host) => host.noteDevice(data.device));
  else if ("isPersistent" in data) enqueue((host) => host.notePersistence());
  else if ("isInstalled" in data) enqueue(() => void precache(isOnDemand));
  else if ("lines" in data) enqueue((host) => host.say(data.lines));
  else enqueue((host) => host.answer(data.request));
});
