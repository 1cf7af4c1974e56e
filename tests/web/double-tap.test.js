import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pointIn } from "./support/layout.js";
import { move, open, PAST_A_DOUBLE_TAP_MS, tool, tries } from "./support/page.js";
import { python } from "./support/python.js";

describe("a double tap is one step", () => {
  it("on an answer, even where its second half lands on another", async () => {
    const page = await open("counting");
    const [wrong] = page.all(`.choice:not(${move("answer 4")})`);
    await page.doubleClick(wrong, move("answer 4"));
    assert.deepEqual(page.taps, [`move ${wrong.dataset.move}`]);
  });

  it("on Undo", async () => {
    const page = await open(["class_question", 2]);
    await page.click("[data-move]");
    await page.doubleClick(tool("undo"));
    await page.untilReady();
    page.find('[data-misses="0"]');
    assert.equal((await tries()).length, 2);
  });

  it("on Pass", async () => {
    const page = await open("class_question");
    await page.doubleClick(tool("pass"));
    assert.deepEqual(page.acts, ["pass"]);
  });

  it("on Save, which marks one question and leaves the next unticked", async () => {
    const page = await open(["classroom", 4]);
    await page.click(tool("mark"));
    await page.doubleClick(page.saying("Save"), tool("mark"));
    assert.deepEqual(await tries().then((all) => all.map(([, right]) => right)), Array(7).fill(true));
    assert.equal(page.has(":checked[type=checkbox]"), false);
  });

  it("on a switch or a part, which it turns on", async () => {
    const page = await open("menu");
    await page.doubleClick(tool("dice"));
    assert.equal(page.find(tool("dice")).getAttribute("aria-pressed"), "true");
    await page.click(tool("studio"), tool("tab", "parts"));
    await page.doubleClick(tool("part", "sword"));
    assert.equal(page.find(tool("part", "sword")).getAttribute("aria-pressed"), "true");
  });

  it("on a button that opens a page, whatever that page has under the finger", async () => {
    const page = await open("menu");
    await page.doubleClick(tool("die"), tool("back"));
    assert.deepEqual(page.taps, ["die"]);
  });
});

it("after a tap every move is off for half a second, but a tool only under the finger", async () => {
  const page = await open("counting");
  await page.click(`.choice:not(${move("answer 4")})`);
  await page.wait(400);
  assert.equal(page.has("[data-move]:enabled"), false);
  page.clickNow(tool("mute"));
  assert.equal(page.find(tool("mute")).getAttribute("aria-pressed"), "true");
  assert.deepEqual(page.all("[data-tool][aria-disabled]"), [page.find(tool("mute"))]);
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  assert.equal(page.has("[data-move]:disabled, [data-tool][aria-disabled]"), false);
});

it("+ and − can be tapped in a run, but not twice at once", async () => {
  const page = await open("menu");
  const more = page.saying("More", "[data-repeats]");
  for (const pause of [100, 250, 350]) {
    page.clickNow(more, pointIn(more));
    await page.wait(pause);
  }
  assert.equal(page.taps.length, 2);
});

it("nothing can be tapped while Python is busy, and the page keeps asking until it is not", async () => {
  const page = await open("classroom");
  await page.show({ busy: "Making it…" });
  page.clickNow(tool("report"));
  assert.deepEqual([page.notice, page.taps], ["Making it…", []]);
  await page.click(tool("report"));
  assert.deepEqual([page.notice, page.acts], ["", ["report"]]);
});

it("a tap on a scene that has gone is dropped, and the newer scene is shown", async () => {
  const page = await open("counting");
  await python("receive", JSON.stringify({ act: "move", value: "answer 4" }));
  await python("receive", JSON.stringify({ act: "refresh" }));
  await page.click(move("answer 4"));
  assert.deepEqual(await tries(), [[4, true]]);
  assert.equal(page.all(".picture .in-wide circle").length, 2);
});
