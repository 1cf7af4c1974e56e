// The site's records, in Pyodide's real file system and an in-memory IndexedDB.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { beforeEach, describe, it } from "node:test";
import { loadPyodide } from "../../../.ci/node_modules/pyodide/pyodide.mjs";
import { imported } from "../support/modules.js";

const { BLOCK_BYTES, RecordsFolder } = await imported("site/records-folder.js");
const { IndexedDbStore } = await imported("site/indexeddb-store.js");
const pyodide = await loadPyodide();
const { FS } = pyodide;
const STORAGE = "numbersense /maths/";
globalThis.crypto ??= webcrypto;

let tabsOpened = 0;

class Tab {
  path = `/tab-${tabsOpened++}`;
  folder = new RecordsFolder(FS, this.path);
  store = new IndexedDbStore(STORAGE, this.folder);

  write(name, data) {
    FS.writeFile(`${this.path}/${name}`, data);
  }

  /** Changes part of a file, as SQLite does. */
  overwrite(name, position, bytes) {
    const stream = FS.open(`${this.path}/${name}`, "r+");
    FS.write(stream, Uint8Array.from(bytes), 0, bytes.length, position);
    FS.close(stream);
  }

  /** Adds a letter to the file `answers`, in one request. */
  answer(letter) {
    return this.store.run(() => FS.writeFile(`${this.path}/answers`, letter, { flags: "a" }));
  }

  contents() {
    const names = FS.readdir(this.path).filter((name) => !name.startsWith("."));
    return Object.fromEntries(names.map((name) => [name, Buffer.from(FS.readFile(`${this.path}/${name}`))]));
  }

  async answers() {
    return String((await this.store.run(() => this.contents())).result.answers);
  }

  changedBlocks() {
    return [...this.folder.changedBlocks()].map(([name, block]) => `${name} ${block}`).sort();
  }
}

async function stored() {
  const tab = new Tab();
  return (await tab.store.run(() => tab.contents())).result;
}

const requested = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
const clearStorage = () => requested(indexedDB.deleteDatabase(STORAGE));
const patterned = (length) => Uint8Array.from({ length }, (_, index) => index % 251);

function throwing(name) {
  return () => {
    throw new DOMException("The browser says no.", name);
  };
}

/** The head is written last, so the blocks before it have to be rolled back. */
function fillStorage(test) {
  const { put } = IDBObjectStore.prototype;
  return test.mock.method(IDBObjectStore.prototype, "put", function (...values) {
    return this.name === "head" ? throwing("QuotaExceededError")() : put.apply(this, values);
  }).mock;
}

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

describe("a saved file of three and a half blocks", () => {
  const SIZE = 3.5 * BLOCK_BYTES;
  const changes = {
    "is left alone": [() => {}, []],
    "has a byte changed": [(tab) => tab.overwrite("db", BLOCK_BYTES, [255]), ["db 1"]],
    "is changed across two blocks": [(tab) => tab.overwrite("db", 2 * BLOCK_BYTES - 1, [255, 255]), ["db 1", "db 2"]],
    "grows past a gap": [(tab) => tab.overwrite("db", 5 * BLOCK_BYTES, [255]), ["db 3", "db 4", "db 5"]],
    "is cut short": [(tab) => FS.truncate(`${tab.path}/db`, BLOCK_BYTES + 5), ["db 1"]],
    "is deleted": [(tab) => FS.unlink(`${tab.path}/db`), []],
    "is replaced by another of the same size": [
      (tab) => {
        tab.write("draft", patterned(SIZE).reverse());
        FS.rename(`${tab.path}/draft`, `${tab.path}/db`);
      },
      ["db 0", "db 1", "db 2", "db 3"],
    ],
  };
  for (const [what, [change, blocks]] of Object.entries(changes))
    it(`${what}, and only those blocks are saved`, async () => {
      const tab = new Tab();
      await tab.store.run(() => tab.write("db", patterned(SIZE)));
      const { result, trouble, hasWritten } = await tab.store.run(() => {
        change(tab);
        return tab.changedBlocks();
      });
      assert.deepEqual([result, trouble, hasWritten], [blocks, "", what !== "is left alone"]);
      assert.deepEqual(await stored(), tab.contents());
    });
});

it("records that the first release stored are read", async () => {
  const opening = indexedDB.open(STORAGE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("head").put({ stamp: "2", first: "1", sizes: { db: 16385 } }, "head");
    const blocks = opening.result.createObjectStore("blocks", { keyPath: ["name", "block"] });
    blocks.put({ name: "db", block: 0, data: new Uint8Array(16384).fill(1) });
    blocks.put({ name: "db", block: 1, data: Uint8Array.of(2) });
  };
  await requested(opening);
  assert.deepEqual(await stored(), { db: Buffer.concat([Buffer.alloc(16384, 1), Buffer.of(2)]) });
});

it("every write of SQLite's is saved", async () => {
  const tab = new Tab();
  pyodide.runPython(`import _sqlite3; db = _sqlite3.connect("${tab.path}/db", isolation_level=None)`);
  for (const statement of [
    "CREATE TABLE answers AS SELECT randomblob(90000) AS data",
    "INSERT INTO answers VALUES (randomblob(9))",
    "UPDATE answers SET data = randomblob(9) WHERE rowid = 2",
    "DELETE FROM answers WHERE rowid = 1",
    "VACUUM",
  ]) {
    const { hasWritten } = await tab.store.run(() => pyodide.runPython(`db.execute("${statement}").close()`));
    assert.ok(hasWritten);
    assert.deepEqual(await stored(), tab.contents(), statement);
  }
});

it("two tabs that answer at once lose nothing", async () => {
  const [first, second] = [new Tab(), new Tab()];
  for (const [one, other] of ["ab", "cd"]) await Promise.all([first.answer(one), second.answer(other)]);
  assert.deepEqual([...(await first.answers())].sort(), ["a", "b", "c", "d"]);
  assert.equal(await second.answers(), await first.answers());
});

it("work that throws is run once, and saves nothing", async (test) => {
  const tab = new Tab();
  await tab.answer("a");
  const work = test.mock.fn(() => {
    tab.write("answers", "half done");
    throw new Error("Python stopped");
  });
  await assert.rejects(tab.store.run(work), /Python stopped/);
  assert.equal(work.mock.callCount(), 1);
  assert.equal(await new Tab().answers(), "a");
});

it("with storage full, what was saved stays, and new answers are saved once there is room", async (test) => {
  const tab = new Tab();
  await tab.answer("a");
  const full = fillStorage(test);
  assert.deepEqual(await tab.answer("b"), { result: undefined, trouble: "full", hasWritten: false });
  assert.deepEqual([await tab.answers(), await new Tab().answers()], ["ab", "a"]);
  full.restore();
  assert.equal((await tab.store.run(() => {})).trouble, "");
  assert.equal(await new Tab().answers(), "ab");
});

it("with storage refused, play goes on, and is saved if it is allowed later", async (test) => {
  const tab = new Tab();
  const refusal = test.mock.method(indexedDB, "open", throwing("SecurityError")).mock;
  assert.equal((await tab.answer("a")).trouble, "refused");
  refusal.restore();
  assert.equal((await tab.answer("b")).trouble, "");
  assert.equal(await new Tab().answers(), "ab");
});

it("a connection that the browser has dropped is opened again", async (test) => {
  const tab = new Tab();
  await tab.answer("a");
  test.mock.method(IDBDatabase.prototype, "transaction", throwing("InvalidStateError"), { times: 1 });
  assert.equal((await tab.answer("b")).trouble, "");
  assert.equal(await new Tab().answers(), "ab");
});

it("a tab that could not save does not overwrite one that has saved since", async (test) => {
  const [first, second] = [new Tab(), new Tab()];
  await first.answer("a");
  const full = fillStorage(test);
  await first.answer("b");
  full.restore();
  await second.answer("c");
  assert.equal((await first.answer("d")).trouble, "parted");
  assert.deepEqual([await first.answers(), await new Tab().answers()], ["abd", "ac"]);
});

describe("when storage is cleared under an open tab", () => {
  it("that tab saves all the records again", async () => {
    const tab = new Tab();
    await tab.store.run(() => tab.write("db", patterned(2 * BLOCK_BYTES)));
    await clearStorage();
    await tab.answer("a");
    assert.deepEqual(await stored(), { answers: Buffer.from("a"), db: Buffer.from(patterned(2 * BLOCK_BYTES)) });
  });

  it("records that another tab begins do not replace the only copy", async () => {
    const tab = new Tab();
    await tab.answer("a");
    await clearStorage();
    await new Tab().answer("b");
    assert.equal((await tab.store.run(() => {})).trouble, "parted");
    assert.deepEqual([await tab.answers(), await new Tab().answers()], ["a", "b"]);
  });
});
