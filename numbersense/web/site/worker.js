// The site's host: Python in a worker, which answers the page's requests one at a time.
/** @import { Message } from "../protocol.js" */
/** @import { Device, FromWorker, ToWorker } from "./site.js" */
import { COMPILED, Cupboard, fileNames, isVoice } from "./cupboard.js";
import { Keeper } from "./keeper.js";
import { NotFetched, Python, RECORDS_FOLDER } from "./python.js";
import { RecordsFolder } from "./records-folder.js";

const QUIET_MS = 4000;
const cupboard = new Cupboard(new URL(".", location.href));
// Two sites on one host have records of their own. This name is how the records are found, so it never changes.
const STORAGE_NAME = `numbersense ${new URL("..", location.href).pathname}`;
const otherTabs = channelToOtherTabs();

/** Firefox refuses one where site data is blocked, and then the tabs share nothing to tell of. */
function channelToOtherTabs() {
  try {
    return new BroadcastChannel(STORAGE_NAME);
  } catch {
    return undefined;
  }
}

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

class Host {
  #python;
  #folder;
  #keeper;
  #window;
  #hasPlayed = false;
  #hasAnswered = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #quiet;

  /** @param {Python} python */
  constructor(python) {
    this.#python = python;
    this.#folder = new RecordsFolder(python.files, RECORDS_FOLDER);
    this.#keeper = new Keeper(STORAGE_NAME, this.#folder);
    this.#window = python.openWindow();
    tell({ progress: 0.9 });
  }

  /** @param {Message} request */
  async answer(request) {
    await this.#visit(() => this.#window.receive(JSON.stringify(request)), false);
    if ("act" in request && request.act === "move" && !this.#hasPlayed) {
      this.#hasPlayed = true;
      setTimeout(() => stock(isVoice), QUIET_MS);
    }
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.#python.keepCompiled(), this.#hasAnswered ? QUIET_MS : 0);
    this.#hasAnswered = true;
  }

  async followOtherTab() {
    if (this.#window.follows_others()) await this.#visit(() => this.#window.unasked(), true);
  }

  /**
   * Inside a visit, because what it shows depends on whether there are records.
   * @param {Device} device
   */
  async noteDevice(device) {
    if (device) await this.#keeper.visit(() => this.#window.note_device(device));
  }

  notePromise() {
    this.#window.note_promise();
  }

  /**
   * The scene is sent only once its writes are kept, or with a warning that they are not.
   * @param {() => string} work
   * @param {boolean} isPushed
   */
  async #visit(work, isPushed) {
    const { result, trouble, hasWritten } = await this.#keeper.visit(work);
    if (hasWritten && !isPushed) otherTabs?.postMessage("saved");
    tell({
      reply: trouble ? this.#window.with_warning(result, trouble) : result,
      isPushed,
      isAtHome: this.#window.is_at_home(),
      language: this.#window.adults_language(),
      hasWritten,
      hasUnsaved: this.#folder.hasChanged || trouble === "parted",
    });
  }

  /**
   * Taps go on meanwhile. A line whose clips cannot be fetched is passed over.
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
        (recordings) => tell({ recordings }),
        () => tell({ recordings: silence }),
      );
    }
  }
}

/**
 * In the background, for when there is no connection. What fails now is tried again at the next visit.
 * @param {(called: string) => boolean} isWanted
 */
const stock = (isWanted) => cupboard.stock(fileNames(isWanted)).catch(() => {});

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  tell({ failure: error instanceof NotFetched ? "notFetched" : "stopped" });
}

const started = Python.start(cupboard, (progress) => tell({ progress })).then((python) => new Host(python));
// In case they were the cause.
started.catch(() => Promise.allSettled(Object.values(COMPILED).map((name) => cupboard.discard(name))));
let turn = started;
turn.catch(stop);

/**
 * After a failure no turn runs, so Python's half-done work is never saved.
 * @param {(host: Host) => unknown} action
 */
function inTurn(action) {
  turn = turn.then(async (host) => {
    try {
      await action(host);
      return host;
    } catch (error) {
      stop(error);
      throw error;
    }
  });
  turn.catch(() => {});
}

otherTabs?.addEventListener("message", () => inTurn((host) => host.followOtherTab()));
addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("device" in data) inTurn((host) => host.noteDevice(data.device));
  else if ("hasPromised" in data) inTurn((host) => host.notePromise());
  else if ("isInstalled" in data)
    inTurn(() => void stock((called) => isVoice(called) || SITE.libraries.includes(called)));
  else if ("lines" in data) inTurn((host) => host.say(data.lines));
  else inTurn((host) => host.answer(data.request));
});
