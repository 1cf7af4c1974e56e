import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pointIn } from "./support/layout.js";
import { move, open, PAST_A_DOUBLE_TAP_MS, tool, tries } from "./support/page.js";
import { python } from "./support/python.js";

const KEYPAD = ["entry", "keypad", "add", [8, 7]];
const COUNTERS = ["entry", "counters", "count", [7]];
const BLOCKS = ["entry", "blocks", "count", [44]];
const LINE = ["entry", "line", "number-line", [70, 100]];

const key = (what) => `[data-put="${what}"]`;
const onTheTick = (page) => page.find(".tick").dataset.move;

async function tapQuickly(page, what, times = 1) {
  for (let n = 0; n < times; n++) {
    page.clickNow(what);
    await page.wait(60);
  }
}

describe("the keypad", () => {
  it("takes quick digits, says the number so far, and sends nothing before the tick", async () => {
    const page = await open(["entry", "keypad", "add", [60, 40]]);
    await tapQuickly(page, key(0), 2);
    await tapQuickly(page, key(1), 5);
    assert.equal(onTheTick(page), "answer 1111");
    await tapQuickly(page, key("rub"), 3);
    await tapQuickly(page, key(0), 2);
    assert.equal(page.find(".slot").textContent, "100");
    assert.deepEqual(page.sound.said, ["0", "0", "1", "11", "111", "1111", "1111", "111", "11", "1", "10", "100"]);
    assert.equal(page.find("[aria-live]").textContent, "100");
    assert.deepEqual(page.taps, []);
  });

  it("has a tick that does nothing until there is a number", async () => {
    const page = await open(KEYPAD);
    await page.click(".tick");
    page.root.focus();
    await page.press("Enter");
    assert.deepEqual(page.taps, []);
  });

  it("takes a double tap on the tick as one answer", async () => {
    const page = await open(KEYPAD);
    await page.press("1", "5");
    page.clickNow(".tick");
    page.clickNow(".tick");
    await page.wait(50);
    assert.deepEqual(page.taps, ["move answer 15"]);
    assert.deepEqual(await tries(), [[15, true]]);
  });

  it("keeps what is typed through a refresh, but not into the next try", async () => {
    const page = await open(KEYPAD);
    await page.press("1", "4", "9", "Backspace");
    page.fire(page.window, "focus");
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    assert.equal(page.network.sent.at(-1).act, "refresh");
    assert.equal(onTheTick(page), "answer 14");
    await page.doubleClick(".tick");
    assert.equal(page.find('[data-misses="1"] .slot').textContent, "?");
  });

  it("leaves a hint as it was touched, and takes Enter as the focused key and then as the tick", async () => {
    const page = await open(KEYPAD);
    await page.press("1", "4", "Enter");
    await page.click(tool("hint"));
    page.find(key(1)).focus();
    await page.press("Enter", "6");
    assert.equal(page.all(".step.on").length, 1);
    await page.press("Enter");
    await page.click(".shown");
    assert.deepEqual(await tries(), [[14, false, 16, 15]]);
  });

  it("offers choices, of which a double tap on the offer picks none", async () => {
    const page = await open(KEYPAD);
    await page.doubleClick(move("choices"), ".choice");
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    assert.equal(page.all(".choice:enabled").length, 6);
    assert.deepEqual(page.taps, []);
  });

  it("gives way to the choices where the picture has too little room", async () => {
    const prepare = (window) => {
      Object.defineProperty(window.HTMLElement.prototype, "clientHeight", { value: 40 });
      window.getComputedStyle = () => ({ fontSize: "16px" });
    };
    const page = await open(KEYPAD, { prepare });
    assert.deepEqual([page.has(".digits"), page.all(".choice").length], [false, 6]);
  });
});

describe("the records have the way that was used, and not the one that was offered", () => {
  for (const [way, things] of [
    ["keypad", [key(1), key(5), ".tick"]],
    ["choice", [move("choices"), move("answer 15")]],
  ])
    it(way, async () => {
      await (await open(KEYPAD)).click(...things);
      const [row] = await python("answers");
      assert.deepEqual([row.given, row.way], [15, way]);
    });
});

describe("counters", () => {
  it("go in and come out, and nothing says how many there are", async () => {
    const page = await open(COUNTERS);
    const cell = (n) => `[data-cell="${n}"]`;
    for (const n of [0, 1, 2, 12]) await tapQuickly(page, cell(n));
    await tapQuickly(page, cell(4), 2);
    assert.equal(onTheTick(page), "answer 5");
    await tapQuickly(page, cell(12));
    assert.equal(onTheTick(page), "answer 4");
    await tapQuickly(page, key("counter"), 17);
    assert.equal(onTheTick(page), "answer 20");
    await tapQuickly(page, key("rub"), 12);
    assert.equal(page.all(".piece").length, 8);
    assert.deepEqual(page.sound.said, ["Give me 7."]);
    assert.deepEqual(page.find(".entry").textContent.match(/\d+/g), ["7"]);
  });

  it("go in at a tap on their tray, which is empty again for the next try", async () => {
    const page = await open(COUNTERS);
    for (const count of [8, 7]) {
      await page.untilReady();
      await tapQuickly(page, ".tray", count);
      await page.click(".tick");
    }
    assert.deepEqual(await tries(), [[8, false, 7]]);
  });
});

it("three tens and fourteen ones are forty-four", async () => {
  const page = await open(BLOCKS);
  await tapQuickly(page, key(10), 4);
  await tapQuickly(page, key(1), 14);
  assert.equal(onTheTick(page), "answer 54");
  await tapQuickly(page, '[data-piece="10"]');
  const { said } = page.sound;
  assert.deepEqual([...said.slice(0, 2), ...said.slice(-2)], ["1 ten", "2 tens", "14 ones", "3 tens"]);
  assert.equal(page.all('[role="img"][aria-label="14 ones"] .piece').length, 14);
  await page.click(".tick");
  assert.deepEqual(await tries(), [[44, true]]);
});

describe("the ball on a number line", () => {
  /** Aims by the line as it is drawn. */
  function point(page, type, number, pointerId = 1) {
    const [, start, end] = page
      .find(".art-rail path")
      .getAttribute("d")
      .match(/^M(\d+) \d+H(\d+)/)
      .map(Number);
    page.fire(".rail", type, { pointerId, clientX: start + ((end - start) * number) / 100 });
  }

  it("is placed, dragged and nudged, in silence", async () => {
    const page = await open(LINE);
    await page.click(tool("replay"));
    page.sound.forget();
    point(page, "pointerdown", 20);
    assert.equal(onTheTick(page), "answer 20");
    point(page, "pointermove", -40);
    assert.equal(onTheTick(page), "answer 0");
    point(page, "pointermove", 40);
    point(page, "pointerup", 40);
    point(page, "pointermove", 90);
    await page.press("ArrowRight");
    assert.equal(onTheTick(page), "answer 42");
    assert.deepEqual(page.sound.said, []);
  });

  it("is put down afresh after a miss, and a near one is right", async () => {
    const page = await open(LINE);
    point(page, "pointerdown", 42);
    await page.press("Enter");
    point(page, "pointerdown", 42); // the second half of a double tap
    assert.equal(page.find('[data-misses="1"] .tick').getAttribute("aria-disabled"), "true");
    await page.untilReady();
    point(page, "pointerdown", 75);
    await page.click(".tick");
    assert.deepEqual(await tries(), [[42, false, 75]]);
  });

  it("follows the finger, and not a thumb that rests on the line", async () => {
    const page = await open(LINE);
    point(page, "pointerdown", 10, 1);
    point(page, "pointerdown", 50, 2);
    point(page, "pointermove", 12, 1);
    assert.equal(onTheTick(page), "answer 50");
  });
});

describe("the ball of a NumberLine component", () => {
  const NUMBER_LINE = ["component", "NumberLine", { max: 10 }];

  it("follows the finger too, and each new place is sent once", async () => {
    const page = await open(NUMBER_LINE);
    const point = (type, pointerId, across) =>
      page.fire(".slide", type, { pointerId, ...pointIn(page.find(".slide > *"), across) });
    point("pointerdown", 1, 0.1);
    point("pointerdown", 2, 0.5);
    point("pointermove", 1, 0.3);
    point("pointermove", 2, 0.52);
    point("pointermove", 2, 1.4);
    assert.deepEqual(page.taps, ["set 1", "set 5", "set 10"]);
  });

  it("counts every key of a quick run", async () => {
    const page = await open(NUMBER_LINE);
    page.find(".slide").focus();
    await page.press("End", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowUp");
    assert.equal(page.find(".slide").getAttribute("aria-valuenow"), "8");
  });
});

describe("a player who presses nothing but moves gets through", () => {
  for (const situation of [KEYPAD, COUNTERS, ["entry", "blocks", "count", [347]], LINE])
    it(situation[1], async () => {
      const page = await open(situation);
      await page.click("[data-move]", "[data-move]");
      assert.equal((await tries()).length, 1);
    });
});
