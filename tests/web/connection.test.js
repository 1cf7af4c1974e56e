import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SealedNetwork } from "./support/network.js";
import { move, OFFLINE, open, tool, tries } from "./support/page.js";
import { python } from "./support/python.js";

const CODE = "abcde23456";
const PAST_RECONNECTING_MS = 2000;
const A_MISS = `.choice:not(${move("answer 4")})`;

function openTablet(device, isAsked = true) {
  const url = `http://localhost/#${CODE}`;
  return open(["tablet", isAsked], { entry: "tablet.js", network: new SealedNetwork(CODE), url, ...device });
}

describe("an answer that is given as the wifi drops counts once", () => {
  for (const lost of ["requests", "replies"])
    for (const isReloaded of [false, true])
      it(`with its ${lost} lost${isReloaded ? ", and a reload" : ""}`, async () => {
        const page = await open("counting");
        const given = Number(page.find(A_MISS).textContent);
        page.network.loses = lost;
        await page.click(A_MISS);
        page.network.loses = "";
        page.network.hangUp();
        assert.equal(page.notice, OFFLINE);
        await (isReloaded ? page.load() : page.wait(PAST_RECONNECTING_MS));
        await page.nextFrame();
        assert.deepEqual([page.find("[data-misses]").dataset.misses, page.notice], ["1", ""]);
        assert.deepEqual(await tries(), [[given, false]]);
      });
});

describe("the app", () => {
  it("does not send again a tap that has been answered", async () => {
    const page = await open("counting");
    await page.click(A_MISS);
    page.network.hangUp();
    await page.wait(PAST_RECONNECTING_MS);
    assert.deepEqual([page.acts, page.sent("hello").length], [["move"], 2]);
  });

  it("does not take a pushed scene for the answer to a tap that was lost", async () => {
    const page = await open("counting");
    page.network.loses = "requests";
    await page.click(move("answer 4"));
    await page.show({ pushed: true });
    page.network.loses = "";
    page.network.hangUp();
    await page.wait(PAST_RECONNECTING_MS);
    assert.deepEqual(await tries(), [[4, true]]);
  });

  it("does not send again a message that was refused", async () => {
    const page = await open("counting");
    page.network.loses = "requests";
    await page.click(A_MISS);
    page.network.hangUp(1009);
    await page.wait(PAST_RECONNECTING_MS);
    assert.deepEqual([page.acts, page.sent("hello").length], [["move"], 2]);
  });

  it("keeps trying, sends what was tapped meanwhile, and goes on speaking", async () => {
    const page = await open("counting");
    page.network.loses = "everything";
    page.network.hangUp();
    await page.click(move("answer 4"));
    await page.wait(3 * PAST_RECONNECTING_MS);
    assert.deepEqual([page.notice, await tries()], [OFFLINE, []]);
    page.network.loses = "";
    await page.wait(3 * PAST_RECONNECTING_MS);
    assert.deepEqual([await tries(), page.sound.said.at(-1)], [[[4, true]], "How many dots?"]);
  });

  it("keeps its tab over a reload, and takes the new one that a duplicate is given", async () => {
    const page = await open("home");
    const tab = () => new URL(page.network.socket.url).searchParams.get("tab");
    const first = tab();
    await page.load();
    assert.equal(tab(), first);
    await page.network.deliver(JSON.stringify({ tab: "its-own" }));
    await page.load();
    assert.equal(tab(), "its-own");
  });

  it("takes its token out of the address once a cookie can take over", async () => {
    const page = await open("home", { url: "http://localhost/?token=secret" });
    assert.equal(page.window.location.href, "http://localhost/");
  });
});

describe("a tablet", () => {
  it("signs in and answers through Python's sealing, and all its taps have one length", async () => {
    const page = await openTablet();
    await page.click(".tile", "[data-move]");
    assert.equal((await tries()).length, 1);
    const [, ...taps] = page.network.overheard;
    assert.deepEqual([taps.length, new Set(taps.map((bytes) => bytes.length)).size], [4, 1]);
    for (const word of [CODE, "answer", "pupil"]) assert.ok(!Buffer.concat(page.network.overheard).includes(word));
    assert.equal(page.network.socket.url, "ws://localhost/socket");
  });

  it("hangs up on a reply that is not as it was sealed", async () => {
    const page = await openTablet();
    const sealed = Buffer.from(await python("seal", JSON.stringify({ ...page.scene, news: "Altered" })), "hex");
    sealed[40] ^= 1;
    page.network.socket.onmessage({ data: sealed });
    assert.deepEqual([page.network.socket.isClosed, page.notice], [true, ""]);
  });

  it("shows its latest pass when it joins again, after a reload too", async () => {
    const page = await openTablet();
    await page.network.deliver(JSON.stringify({ pass: "c0ffee", ...page.scene }));
    page.network.hangUp();
    await page.wait(PAST_RECONNECTING_MS);
    await page.load();
    assert.deepEqual(
      page.network.greetings.map(({ pass }) => pass),
      ["", "c0ffee", "c0ffee"],
    );
  });

  it("finds out that its socket died while it slept, and opens another", async () => {
    const page = await openTablet();
    page.network.loses = "requests";
    page.fire(page.window.document, "visibilitychange");
    await page.wait(12_000);
    assert.deepEqual(
      page.network.sockets.map((socket) => socket.isClosed),
      [true, false],
    );
  });
});

describe("a tablet's code", () => {
  const shown = (page) => [!page.find(".code-form").hidden, !page.find(".code-form .caution").hidden];

  it("is asked for if the address has none, and may be typed with capitals, spaces and dashes", async () => {
    const page = await openTablet({ url: "http://localhost/" });
    assert.deepEqual([shown(page), page.focused.tagName, page.network.sockets], [[true, false], "INPUT", []]);
    await page.fill(page.focused, " ABCDE - 23456 ");
    await page.click(".code-form button");
    assert.deepEqual([page.window.location.hash, page.reloadsAsked], [`#${CODE}`, 1]);
    await page.load();
    assert.equal(page.all(".tile").length, 7);
  });

  it("is asked for again if it is wrong, and is not tried a second time", async () => {
    const page = await openTablet({ url: "http://localhost/#yesterday2" });
    await page.wait(3 * PAST_RECONNECTING_MS);
    assert.deepEqual([shown(page), page.focused.value, page.network.sockets.length], [[true, true], "yesterday2", 1]);
  });

  it("starts the page again when a new one is scanned", async () => {
    const page = await openTablet();
    page.fire(page.window, "hashchange");
    assert.equal(page.reloadsAsked, 1);
  });
});

describe("with site data blocked", () => {
  function prepare(window) {
    const refuse = () => {
      throw new window.DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(window.document, "cookie", { get: () => "", set() {} });
  }

  it("the app plays, keeps its token in the address, and mute lasts as long as the page", async () => {
    const page = await open("counting", { url: "http://localhost/?token=secret", prepare });
    await page.click(tool("mute"), move("answer 4"));
    assert.deepEqual([await tries(), page.sound.said], [[[4, true]], []]);
    assert.equal(page.window.location.search, "?token=secret");
    assert.match(page.network.socket.url, /&token=secret$/);
  });

  it("a tablet plays", async () => {
    await (await openTablet({ prepare })).click(".tile", "[data-move]");
    assert.equal((await tries()).length, 1);
  });
});

describe("the browser's Back", () => {
  async function go(page, steps) {
    await page.wait(600);
    page.window.history.go(steps);
    await page.wait(50);
  }

  it("goes back a screen at a time, and Forward does nothing", async () => {
    const page = await open("home");
    await page.click(tool("play"), tool("studio"), tool("done"), tool("back"), tool("play"), tool("studio"));
    for (const [steps, screen] of [
      [-1, ".menu"],
      [1, ".menu"],
      [-1, ".home"],
    ]) {
      await go(page, steps);
      page.find(screen);
    }
  });

  it("leaves the app from home, past what the screens' own buttons left behind", async () => {
    const page = await open("home");
    await page.click(tool("play"), tool("back"));
    let isLeaving = false;
    page.window.history.back = () => (isLeaving = true);
    await go(page, -1);
    assert.equal(isLeaving, true);
  });

  it("works on a tablet too, whose code stays in the address", async () => {
    const page = await openTablet({}, false);
    await page.click(".tile", tool("practice"));
    await go(page, -1);
    page.find(".home");
    assert.equal(page.window.location.hash, `#${CODE}`);
  });
});
