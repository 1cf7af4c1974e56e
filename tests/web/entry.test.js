import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Hands } from "./support/hands.js";
import { move, open, PAST_A_DOUBLE_TAP_MS, tool, tries } from "./support/page.js";
import { python } from "./support/python.js";

const KEYPAD = ["entry", "keypad", "add", [8, 7]];
const COUNTERS = ["entry", "counters", "count", [7]];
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

  it("leaves a hint as it was moved, and takes Enter as the focused key and then as the tick", async () => {
    const page = await open(KEYPAD);
    await page.press("1", "4", "Enter");
    await page.untilReady();
    await new Hands(page).carry("right", "left");
    page.find(key(1)).focus();
    await page.press("Enter", "6");
    assert.equal(new Hands(page).pieces("left").length, 9);
    await page.press("Enter");
    await page.untilReady();
    await page.click(move("answer 15"));
    assert.deepEqual(await tries(), [[14, false, 16, 15]]);
  });

  it("offers choices, of which a double tap on the offer picks none", async () => {
    const page = await open(KEYPAD);
    await page.doubleClick(move("choices"), ".choice");
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    assert.equal(page.all(".choice:enabled").length, 6);
    assert.deepEqual(page.taps, []);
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

describe("the ball on a number line", () => {
  it("is placed, dragged and nudged, in silence", async () => {
    const page = await open(LINE);
    const hands = new Hands(page);
    await page.click(tool("replay"));
    page.sound.forget();
    await hands.tap(hands.number(20));
    assert.equal(onTheTick(page), "answer 20");
    await hands.drag(hands.number(20), hands.number(-40));
    assert.equal(onTheTick(page), "answer 0");
    await hands.drag(hands.number(0), hands.number(40));
    page.find("[role=slider]").focus();
    await page.press("ArrowRight");
    assert.equal(onTheTick(page), "answer 42");
    assert.deepEqual(page.sound.said, []);
  });

  it("can be put right after a miss, and a near one is right", async () => {
    const page = await open(LINE);
    for (const number of [42, 75]) {
      await page.wait(PAST_A_DOUBLE_TAP_MS);
      await new Hands(page).tap(new Hands(page).number(number));
      await page.click(".tick");
    }
    assert.deepEqual(await tries(), [[42, false, 75]]);
  });
});

describe("the ball of a NumberLine component", () => {
  const NUMBER_LINE = ["component", "NumberLine", { max: 10 }];

  it("follows the finger, and is sent when it is let go", async () => {
    const page = await open(NUMBER_LINE);
    const hands = new Hands(page);
    hands.point("pointerdown", hands.number(1));
    hands.point("pointermove", hands.number(5.2));
    assert.deepEqual([page.find("[role=slider]").textContent, page.taps], ["5", []]);
    hands.point("pointerup", hands.number(14));
    await page.wait(50);
    assert.deepEqual([page.find(".numeral").textContent, page.acts], ["10", ["pieces"]]);
  });

  it("counts every key of a quick run", async () => {
    const page = await open(NUMBER_LINE);
    page.find("[role=slider]").focus();
    await page.press("End", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowUp");
    assert.equal(page.find(".numeral").textContent, "8");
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
