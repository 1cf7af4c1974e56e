import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, open, PAST_A_DOUBLE_TAP_MS, tool } from "./support/page.js";
import { python } from "./support/python.js";

const PAST_TYPING_MS = 1500;
const digitsOfTheAnswer = async () => String((await python("question")).answer);

describe("Space rolls after a click on a tool", () => {
  for (const name of ["undo", "help"])
    it(name, async () => {
      const page = await open(["class_roll", 2]);
      if (name === "undo") await page.click(move("roll"));
      await page.click(tool(name));
      await page.untilReady();
      await page.press(" ");
      assert.deepEqual([page.acts.at(-2), page.taps.at(-1)], [name, "move roll"]);
    });
});

describe("leaning on the key that rolls answers nothing", () => {
  for (const key of [" ", "Enter"])
    it(JSON.stringify(key), async () => {
      const page = await open("counting");
      for (let n = 0; n < 3; n++) {
        await page.untilReady();
        await page.press(key);
      }
      assert.deepEqual(page.taps, []);
    });

  it("and a key that is held down does not even roll", async () => {
    const page = await open("game");
    page.pressNow(" ", { repeat: true });
    assert.deepEqual(page.taps, []);
  });
});

describe("the teacher's quick keys", () => {
  it("a number and then W are both kept", async () => {
    const page = await open("class_question");
    const digits = await digitsOfTheAnswer();
    page.pressNow(`${digits}w`);
    await page.wait(PAST_TYPING_MS);
    const rows = await python("answers");
    assert.deepEqual(
      rows.map((row) => [row.given, row.with_help]),
      [[Number(digits), true]],
    );
  });

  it("W and then G are both kept", async () => {
    const page = await open(["class_roll", 1]);
    const [{ child }] = await python("answers");
    await page.press("w", "g");
    const other = child === "Ada Ash" ? "Ben Birch" : "Ada Ash";
    await page.click(page.saying(other));
    const rows = await python("answers");
    assert.deepEqual(
      rows.map((row) => [row.child, row.with_help]),
      [[other, true]],
    );
  });

  it("a number that is not on screen is a miss, and its last digit is not taken for an answer", async () => {
    const page = await open("class_question");
    await page.press("9", await digitsOfTheAnswer());
    await page.wait(PAST_TYPING_MS);
    assert.deepEqual(page.acts, ["other"]);
  });

  it("a number that was begun on one frame does not answer the next", async () => {
    const page = await open("class_question");
    await page.press("9");
    await page.show({ revision: 99 });
    await page.wait(PAST_TYPING_MS);
    assert.deepEqual(page.taps, []);
  });

  it("a number that is typed while something new is shown is no miss", async () => {
    const page = await open(["class_question_on", "double"]);
    await page.click(move("resume"));
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    page.find(".idea");
    await page.press(...(await digitsOfTheAnswer()));
    await page.wait(PAST_TYPING_MS);
    assert.deepEqual(page.taps, ["move resume"]);
  });

  it("number lines are called by letter, and a number is no miss", async () => {
    const page = await open(["class_question_on", "number-line"]);
    await page.click(move("resume"));
    await page.untilReady();
    const digits = await digitsOfTheAnswer();
    await page.press(...digits);
    await page.wait(PAST_TYPING_MS);
    assert.deepEqual(page.taps, ["move resume"]);
    await page.press(page.find(`${move(`answer ${digits}`)} .letter`).textContent);
    page.find('[data-verdict="right"]');
  });
});

describe("an arrow key goes the way that it points", () => {
  for (const [direction, key] of [
    ["ltr", "ArrowRight"],
    ["rtl", "ArrowLeft"],
  ])
    it(direction, async () => {
      const page = await open("counting");
      const [first, second] = page.all(".choice");
      first.parentElement.style.direction = direction;
      first.focus();
      await page.press(key);
      assert.equal(page.focused, second);
    });
});

it("a presenter's clicker picks an answer with one key, and gives it with the other", async () => {
  const page = await open("counting");
  const [, second] = page.all(".choice");
  await page.press("PageUp", "PageUp", "PageDown");
  assert.deepEqual(page.taps, [`move ${second.dataset.move}`]);
});

it("the keys still work when the button that had the focus has gone", async () => {
  const page = await open("counting");
  page.find(tool("leave")).focus();
  await page.press("Enter");
  assert.deepEqual([page.has(tool("leave")), page.focused === page.root], [false, true]);
});

it("the browser's own shortcuts are left alone, and Jupyter gets no key", async () => {
  const page = await open("counting");
  const reachedJupyter = [];
  page.window.addEventListener("keydown", ({ key }) => reachedJupyter.push(key));
  page.pressNow("4", { ctrlKey: true });
  await page.press("x");
  await page.wait(PAST_TYPING_MS);
  assert.deepEqual([page.taps, reachedJupyter], [[], []]);
});
