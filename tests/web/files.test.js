import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as reallyWait } from "node:timers/promises";
import { define, open } from "./support/page.js";

const BACKUP = { download: "backup.sqlite", data: btoa("SQLite\xff\x00") };

function bytesOf({ window }, blob) {
  return new Promise((resolve) => {
    const reader = new window.FileReader();
    reader.onload = () => resolve(Buffer.from(reader.result).toString("base64"));
    reader.readAsArrayBuffer(blob);
  });
}

describe("a file from Python", () => {
  /** As in VS Code, a file is saved only if the click on its link reaches the body. */
  function saving(page) {
    const [saved, blobs] = [[], []];
    page.window.URL.createObjectURL = (blob) => `blob:${blobs.push(blob)}`;
    page.find("body").addEventListener("click", (event) => {
      if (!event.target.download) return;
      event.preventDefault();
      saved.push([event.target.download, blobs.at(-1)]);
    });
    return saved;
  }

  it("is saved whole, but not by a view that nobody has used", async () => {
    const page = await open("records");
    const saved = saving(page);
    await page.show(BACKUP);
    await page.click(".page");
    await page.show(BACKUP);
    assert.equal(saved.length, 1);
    assert.deepEqual([saved[0][0], await bytesOf(page, saved[0][1])], [BACKUP.download, BACKUP.data]);
  });

  it("goes to the share sheet of an iOS home screen app, which opens only inside a tap", async () => {
    const page = await open("records");
    const shared = [];
    let cancels = true;
    async function share({ files }) {
      if (page.window.event?.type !== "click" || cancels) throw new Error("Not shared");
      shared.push(...files);
    }
    define(page.window.navigator, { standalone: true, maxTouchPoints: 5, share });
    await page.click(".page");
    await page.show(BACKUP);
    await page.click(page.saying(BACKUP.download));
    cancels = false;
    await page.click(page.saying(BACKUP.download));
    assert.deepEqual([page.has(".outgoing button"), shared.map(({ name }) => name)], [false, [BACKUP.download]]);
    assert.equal(await bytesOf(page, shared[0]), BACKUP.data);
  });
});

describe("a file for Python", () => {
  async function choose(page, act, file) {
    const input = page.find(`[data-upload="${act}"]`);
    page.network.loses = "requests";
    define(input, { files: [file] });
    page.fire(input, "change");
    // jsdom reads files by the real clock.
    for (let n = 0; n < 2000 && !page.sent(act).length; n++) await reallyWait(5);
    return { tap: page.sent(act)[0], pieces: page.network.sent.filter((message) => "piece" in message) };
  }

  it("goes in pieces, and then the tap that uses it", async () => {
    const page = await open("records");
    const bytes = Buffer.alloc(3.5 * 1024 * 1024, "time,child\xff", "latin1");
    const { tap, pieces } = await choose(page, "import", new page.window.File([bytes], "home.csv"));
    const parts = pieces.map(({ piece }) => Buffer.from(piece, "base64"));
    assert.deepEqual([pieces[0].from, pieces[1].from], [0, parts[0].length]);
    assert.ok(Buffer.concat(parts).equals(bytes));
    assert.deepEqual([tap.value, tap.fields.size, page.network.sent.at(-1)], ["home.csv", bytes.length, tap]);
  });

  it("is not read if it is too large, and Python is told its size", async () => {
    const page = await open("records");
    const file = new page.window.File(["a"], "huge.csv");
    define(file, { size: 10 ** 10 });
    const { tap, pieces } = await choose(page, "import", file);
    assert.deepEqual([tap.fields.size, pieces], [10 ** 10, []]);
  });
});
