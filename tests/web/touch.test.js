// Small hands on a touch screen. Scrolling, zooming and the browser's own clicks are in journeys/test_touch.py.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pointIn } from "./support/layout.js";
import { define, open, PAST_A_DOUBLE_TAP_MS, tool } from "./support/page.js";

class Hand {
  #page;
  #down = new Map();

  constructor(page) {
    this.#page = page;
  }

  put(identifier, what, across) {
    const target = this.#page.find(what);
    const touch = { identifier, target, ...pointIn(target, across) };
    this.#down.set(identifier, touch);
    this.#page.fire(target, "pointerdown", { pointerType: "touch" });
    this.#page.fire(target, "touchstart", { changedTouches: [touch] });
  }

  slide(identifier, across) {
    const touch = this.#down.get(identifier);
    this.#down.set(identifier, { ...touch, clientX: touch.clientX + across });
  }

  /** Says whether the browser is left to click for itself. */
  lift(identifier) {
    const touch = this.#down.get(identifier);
    this.#down.delete(identifier);
    return this.#page.fire(touch.target, "touchend", { changedTouches: [touch], touches: [...this.#down.values()] });
  }

  tap(what) {
    this.put(9, what);
    return this.lift(9);
  }
}

async function touching(situation) {
  const page = await open(situation);
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  return [page, new Hand(page)];
}

const WAYS = {
  plain: (_, hand, thing) => hand.tap(thing),
  async "resting thumb"(page, hand, thing) {
    hand.put(0, ".table, .component");
    hand.tap(thing);
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    hand.lift(0);
  },
  "slide over the edge"(_, hand, thing) {
    hand.put(1, thing, 0.9);
    hand.slide(1, 22);
    hand.lift(1);
  },
  async "two fingers"(page, hand, thing) {
    hand.put(1, thing, 0.3);
    hand.put(2, thing, 0.7);
    hand.lift(1);
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    hand.lift(2);
  },
  async "long press"(page, hand, thing) {
    hand.put(1, thing);
    await page.wait(1100);
    hand.lift(1);
  },
};

const sent = (page) => page.taps.length;
const digitsSaid = (page) => page.sound.said.filter((text) => text.startsWith("7")).length;

describe("each way of touching counts once", () => {
  for (const [situation, thing, count] of [
    ["counting", ".choice", sent],
    ["game", ".big", sent],
    ["hearts_to_pick", ".heart.target", sent],
    [["entry", "keypad", "add", [8, 7]], '[data-put="7"]', digitsSaid],
    [["workspace", "line"], '[data-jump="1"]', sent],
    ["tablet", ".tile", sent],
    ["menu", ".menu-item", sent],
    ["menu_over_home", tool("back"), sent],
    [["component", "TenFrame"], tool("step", 1), sent],
  ])
    it(`on ${thing}`, async () => {
      const page = await open(situation);
      page.network.loses = "requests"; // so that every way meets the same scene
      for (const [way, touch] of Object.entries(WAYS)) {
        const before = count(page);
        await page.wait(PAST_A_DOUBLE_TAP_MS);
        await touch(page, new Hand(page), thing);
        assert.equal(count(page) - before, 1, way);
      }
    });
});

describe("a finger on an answer", () => {
  it("keeps the browser from clicking too", async () => {
    const [page, hand] = await touching("counting");
    assert.equal(hand.tap(".choice"), false);
    assert.equal(page.taps.length, 1);
  });

  it("wins over one on another answer if it lifts first", async () => {
    const [page, hand] = await touching("counting");
    const [first, second] = page.all(".choice");
    page.network.loses = "requests";
    hand.put(1, first);
    hand.put(2, second);
    hand.lift(2);
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    hand.lift(1);
    assert.deepEqual(page.taps, [`move ${second.dataset.move}`]);
  });

  it("answers only the question that it came down on", async () => {
    const [page, hand] = await touching("counting");
    hand.put(1, ".choice");
    await page.show({ revision: 99 });
    hand.lift(1);
    assert.deepEqual(page.taps, []);
  });

  it("takes it back by sliding away", async () => {
    const [page, hand] = await touching("counting");
    hand.put(1, ".choice");
    hand.slide(1, -300);
    hand.lift(1);
    assert.deepEqual(page.taps, []);
  });

  it("does nothing as the second half of a double tap, however long it is held", async () => {
    const [page, hand] = await touching("counting");
    page.network.loses = "requests";
    hand.tap(".choice");
    hand.put(1, ".choice");
    await page.untilReady();
    hand.lift(1);
    assert.equal(page.taps.length, 1);
  });
});

describe("nobody is picked from a list of children", () => {
  it("by a finger that scrolls it", async () => {
    const [page, hand] = await touching("tablet");
    const tile = page.find(".tile");
    hand.put(1, tile);
    const box = tile.getBoundingClientRect();
    tile.getBoundingClientRect = () => ({ ...box, top: box.top - 40 });
    hand.lift(1);
    assert.deepEqual(page.taps, []);
  });

  it("by a finger that stops its scrolling", async () => {
    const [page, hand] = await touching("tablet");
    page.fire(".tiles", "scroll");
    hand.tap(".tile");
    assert.deepEqual(page.taps, []);
  });
});

it("a tap beside a resting thumb moves the praise on", async () => {
  const [page, hand] = await touching(["entry", "keypad", "add", [8, 7]]);
  await page.press("1", "5", "Enter");
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  hand.put(0, ".stage");
  hand.tap(".praise");
  assert.equal(page.has(".praise"), false);
});

it("an adult's page is left to the browser", async () => {
  const [page, hand] = await touching("classroom");
  assert.equal(hand.tap(tool("report")), true);
  assert.deepEqual(page.taps, []);
});

it("a long press brings no menu, but the mouse still does", async () => {
  const [page, hand] = await touching("game");
  hand.put(1, ".board");
  assert.equal(page.fire(".board", "contextmenu"), false);
  page.clickNow(".board");
  assert.equal(page.fire(".board", "contextmenu"), true);
});

it("a table knows that it is zoomed in, so that its styles can let the child out", async () => {
  const page = await open("game");
  for (const scale of [2, 1]) {
    define(page.window.visualViewport, { scale });
    page.fire(page.window.visualViewport, "resize");
    assert.equal(page.root.hasAttribute("data-zoomed"), scale > 1);
  }
});
