// The camera's life, with a stand-in for the worker that finds cards in a picture.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { define, open, tool } from "./support/page.js";
import { python } from "./support/python.js";

const PLENTY_OF_LOOKS_MS = 3000;

class Camera {
  tracks = [];
  looks = 0;
  /** The edge that is on top, by the card's place in the class. */
  held = new Map();
  /** Settles when the person has answered the browser's question. */
  permission = async () => {};

  get isOn() {
    return this.tracks.some((track) => track.isOn);
  }

  prepare = (window) => {
    const camera = this;
    async function getUserMedia({ audio }) {
      assert.equal(audio, false);
      await camera.permission();
      const track = Object.assign(new window.EventTarget(), { isOn: true, stop: () => (track.isOn = false) });
      camera.tracks.push(track);
      return { getTracks: () => [track] };
    }
    define(window.navigator, { mediaDevices: { getUserMedia } });
    window.HTMLMediaElement.prototype.play = async () => {};
    window.createImageBitmap = async () => ({ close() {} });
    window.CARD_WORKER_SOURCE = ""; // the build fills this in
    window.Worker = class {
      postMessage({ patterns }) {
        camera.looks++;
        const data = [...camera.held].map(([place, side]) => ({ pattern: patterns[place], side, x: 0, y: 0, size: 9 }));
        window.setTimeout(() => this.onmessage({ data }), 50);
      }

      terminate() {}
    };
  };
}

const asking = (camera) => open(["class_answering", "cards"], camera);
const statuses = (page) => page.sent("camera").map(({ value }) => value);
const cardsRead = (page) => Number(page.find("[data-cards]").dataset.read);

async function nextQuestion(page) {
  await page.click(tool("collect"));
  await page.untilReady();
  while (!page.has("[data-cards]")) {
    await page.click("[data-move]");
    await page.untilReady();
  }
}

it("readings add up, are recorded as their children's answers, and then the camera stops", async () => {
  const camera = new Camera();
  const page = await asking(camera);
  const under = (letter) => Number(page.find(`[data-letter="${letter}"]`).dataset.key);
  const expected = { "Ada Ash": under("B"), "Ben Birch": under("D") };
  for (const card of [
    [0, 1],
    [1, 3],
  ]) {
    camera.held = new Map([card]);
    await page.wait(PLENTY_OF_LOOKS_MS);
  }
  assert.deepEqual([cardsRead(page), page.has("video, canvas")], [2, false]);
  await page.click(tool("collect"));
  assert.deepEqual(Object.fromEntries((await python("answers")).map(({ child, given }) => [child, given])), expected);
  assert.equal(camera.isOn, false);
});

it("a card that is kept up waits until it has been lowered, even after a reload", async () => {
  const camera = new Camera();
  const page = await asking(camera);
  camera.held.set(0, 1).set(1, 1);
  await page.wait(PLENTY_OF_LOOKS_MS);
  camera.held.delete(1);
  await nextQuestion(page);
  await page.load();
  await page.wait(PLENTY_OF_LOOKS_MS);
  assert.deepEqual([page.all("bdi.kept-up").map((name) => name.textContent), cardsRead(page)], [["Ada"], 0]);
  camera.held.clear();
  await page.wait(PLENTY_OF_LOOKS_MS);
  assert.equal(page.has(".kept-up"), false);
  camera.held.set(0, 1);
  await page.wait(PLENTY_OF_LOOKS_MS);
  assert.equal(cardsRead(page), 1);
});

it("a new scene is told everything again, and the same one nothing", async () => {
  const camera = new Camera();
  const page = await asking(camera);
  page.network.loses = "requests";
  camera.held.set(0, 1);
  await page.wait(PLENTY_OF_LOOKS_MS);
  const { revision } = page.scene;
  for (const next of [revision, 99, 99]) {
    await page.show({ revision: next });
    await page.wait(500);
  }
  const [seen, again, ...more] = page.sent("seen");
  assert.deepEqual([again.fields, more], [seen.fields, []]);
  assert.deepEqual([seen.revision, again.revision, page.sent("camera").at(-1).revision], [revision, 99, 99]);
  assert.deepEqual(statuses(page), ["on", "on"]);
});

it("a camera that starts after the question has gone is stopped", async () => {
  const camera = new Camera();
  let allow;
  camera.permission = () => new Promise((resolve) => (allow = resolve));
  const page = await asking(camera);
  await page.click(tool("leave"));
  allow();
  await page.wait(PLENTY_OF_LOOKS_MS);
  assert.deepEqual([camera.tracks.length, camera.isOn, camera.looks, statuses(page)], [1, false, 0, []]);
});

it("an unplugged camera is reported, and tried again for the next question", async () => {
  const camera = new Camera();
  const page = await asking(camera);
  page.fire(camera.tracks[0], "ended");
  await page.wait(PLENTY_OF_LOOKS_MS);
  assert.deepEqual([statuses(page).at(-1), camera.isOn], ["none", false]);
  await page.show(JSON.parse(JSON.stringify(page.scene).replace('"data-cards":"', '"data-cards":"next-')));
  assert.deepEqual([statuses(page).at(-1), camera.isOn], ["on", true]);
});

describe("having no camera is reported", () => {
  for (const [name, status] of Object.entries({
    NotFoundError: "none",
    NotReadableError: "none",
    NotAllowedError: "refused",
  }))
    it(name, async () => {
      const camera = new Camera();
      camera.permission = () => Promise.reject(new DOMException("", name));
      assert.deepEqual(statuses(await asking(camera)), [status]);
    });

  it("on plain HTTP, where none is offered", async () => {
    assert.deepEqual(statuses(await asking({})), ["none"]);
  });
});
