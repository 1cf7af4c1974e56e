import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Hands } from "./support/hands.js";
import { move, open, PAST_A_DOUBLE_TAP_MS, tool, tries } from "./support/page.js";
import { python } from "./support/python.js";

const TASKS = await python("tasks");
const movesOn = (page) => JSON.parse(page.window.sessionStorage["numbersense-moves"] ?? "[]")[0]?.[1] ?? [];

async function task(name) {
  const page = await open(["task", name]);
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  return [page, new Hands(page)];
}

function seeded(seed) {
  return (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

/** Where the pieces are only to work with, the answer is typed or chosen. */
async function giveTheAnswer(page) {
  const { answer } = await python("question");
  if (page.has(".digits")) await page.press(...String(answer));
  await page.click(move(`answer ${answer}`));
}

for (const way of ["byDragging", "byTapping", "byKeys"])
  describe(`every task can be finished ${way}`, () => {
    for (const name of TASKS)
      it(name, async () => {
        const [page, hands] = await task(name);
        page.find('.cloth [tabindex="0"]').focus(); // as Tab does
        for (const each of await python("solution")) await hands[way](each);
        assert.deepEqual(page.taps, []);
        assert.match(hands.announced, /^(Moved|Jumped) /);
        await giveTheAnswer(page);
        const [row] = await python("answers");
        assert.deepEqual([row.right, row.way], [true, "hands"]);
      });
  });

describe("whatever three fingers and the keys do, the page shows what Python's rules make of its moves", () => {
  const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "Enter", "Enter", "Escape"];
  for (const [seed, name] of TASKS.entries())
    it(name, async () => {
      const [[page, hands], random] = [await task(name), seeded(seed + 1)];
      const down = new Set();
      const somewhere = () => {
        const things = page.all(["[data-piece], [data-grip]", "[data-place]"][random(2)]);
        return random(5) && things.length
          ? things[random(things.length)]
          : { x: random(900) - 50, y: random(500) - 50 };
      };
      for (let n = 0; n < 60; n++) {
        const finger = random(4);
        if (!finger) {
          page.find('.cloth [tabindex="0"]').focus();
          page.pressNow([KEYS[random(KEYS.length)]]);
        } else if (down.delete(finger)) {
          const spot = somewhere();
          if (random(4)) hands.point("pointermove", spot, finger);
          hands.point(random(8) ? "pointerup" : "pointercancel", spot, finger);
        } else hands.point("pointerdown", somewhere(), down.add(finger) && finger);
      }
      for (const finger of down) hands.point("pointercancel", { x: 0, y: 0 }, finger);
      await page.wait(0);
      const lying = await python("after", movesOn(page));
      assert.equal(page.has("[data-lifted]"), false);
      if (hands.details.track) return assert.deepEqual(lying.slice(-movesOn(page).length), movesOn(page).flat());
      for (const [tray, pieces] of lying.entries())
        if (hands.view.trays[tray].look !== "heaped")
          assert.equal(hands.pieces(tray).length, pieces.replaceAll(".", "").length);
    });
});

describe("a touch on nothing does nothing", () => {
  for (const situation of [
    ["task", "count-counters"],
    ["task", "add-jumps"],
    ["task", "add-heaps"],
    ["hint_in", "add", [7, 5]],
  ])
    it(situation.join(" "), async () => {
      const page = await open(situation);
      await page.untilReady();
      const [hands, before] = [new Hands(page), page.root.innerHTML];
      const corner = { x: hands.view.width + 60, y: -90 };
      for (let n = 0; n < 4; n++) await hands.tap(corner);
      await hands.drag(corner, { x: 100, y: 100 });
      await page.click(".stage", ".stage");
      assert.deepEqual([page.root.innerHTML, page.taps], [before, []]);
    });
});

describe("counters", () => {
  it("change the sentence with each move, and a screen reader is told", async () => {
    const [, hands] = await task("add-frames");
    const seen = [hands.sentence];
    for (let n = 0; n < 2; n++) seen.push(await hands.carry("right", "left").then(() => hands.sentence));
    assert.deepEqual(seen, ["8 + 6 = ?", "8 + 6 = 9 + 5 = ?", "8 + 6 = 10 + 4 = ?"]);
    assert.match(hands.announced, /^Moved 1 to .+ 8 \+ 6 = 10 \+ 4 = \?$/);
  });

  it("go back when they are let go over nothing", async () => {
    const [page, hands] = await task("add-frames");
    await hands.drag(hands.pieces("right")[0], { x: -200, y: -200 });
    assert.deepEqual([hands.pieces("right").length, movesOn(page)], [6, []]);
  });

  it("are carried by two fingers at once, and only one gets the last place", async () => {
    const [, hands] = await task("add-frames");
    const pieces = hands.pieces("right").slice(0, 3);
    const place = hands.centreOf(hands.freePlace("left"));
    for (const [finger, piece] of pieces.entries()) hands.point("pointerdown", piece, finger);
    for (const type of ["pointermove", "pointerup"])
      for (const finger of pieces.keys()) hands.point(type, place, finger);
    assert.deepEqual([hands.pieces("left").length, hands.pieces("right").length], [10, 4]);
  });

  it("are not counted for a child who is to give seven, until a miss, and then stay to be put right", async () => {
    const [page, hands] = await task("count-counters");
    page.sound.forget();
    for (let n = 0; n < 8; n++) await hands.tap(hands.freePlace("frame"));
    assert.deepEqual([hands.sentence, page.sound.said], ["", []]);
    await page.click(".tick");
    await page.untilReady();
    assert.deepEqual([hands.sentence, page.find(".help").textContent.includes("too many")], ["8", true]);
    await hands.carry("frame", "bowl");
    assert.deepEqual([hands.sentence, page.find(".help").textContent], ["7", "Give me 7."]);
    await page.click(".tick");
    assert.deepEqual(await tries(), [[8, false, 7]]);
  });

  it("take a tap that slides a little", async () => {
    const [page, hands] = await task("count-counters");
    for (const thing of [() => hands.freePlace("frame"), () => hands.pieces("frame")[0]]) {
      const { x, y } = hands.centreOf(thing());
      await hands.drag({ x, y }, { x: x + 22, y });
    }
    assert.deepEqual(hands.pieces("frame"), page.all(".held-up"));
    assert.equal(movesOn(page).length, 1);
  });

  it("are taken back one move at a time", async () => {
    const [page, hands] = await task("count-counters");
    for (let n = 0; n < 3; n++) await hands.carry("bowl", "frame");
    await page.click(".rub");
    assert.equal(page.find(".tick").dataset.move, "answer 2");
  });

  it("are where they were after a reload", async () => {
    const [page, hands] = await task("count-counters");
    for (let n = 0; n < 6; n++) await hands.carry("bowl", "frame");
    await page.load();
    await hands.carry("bowl", "frame");
    await page.click(".tick");
    assert.deepEqual(await tries(), [[7, true]]);
  });

  it("turn over at a second tap in the workspace", async () => {
    const page = await open(["workspace", "frames", [3, 2]]);
    const hands = new Hands(page);
    for (let n = 0; n < 2; n++) await hands.tap(hands.pieces("left")[0]);
    assert.match(hands.sentence, /^2 \+ 3 = /);
    await page.click(tool("clear"));
    assert.equal(hands.pieces("left").length, 0);
  });
});

it("a touch beside a small block takes it", async () => {
  const [, hands] = await task("add-heaps");
  const { x, y } = hands.centreOf(hands.pieces("right.tens")[0]);
  const [[, , wide]] = hands.view.trays.find((_, tray) => hands.details.trays[tray].name === "right.tens").places;
  await hands.drag({ x: x + wide / 2 + 15, y }, hands.freePlace("left.tens"));
  assert.equal(hands.pieces("left.tens").length, 3);
});

it("free play does not wait for Python, and loses no move to a slow reply", async () => {
  const page = await open(["workspace", "line", 5]);
  const hands = new Hands(page);
  for (let n = 0; n < 3; n++) page.clickNow('[data-jump="1"]');
  assert.equal(hands.sentence, "5 + 1 + 1 + 1 = 8");
  await page.wait(50);
  assert.deepEqual([hands.sentence, page.scene.frames[0].say], ["5 + 1 + 1 + 1 = 8", "8"]);
});
