import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Hands } from "./support/hands.js";
import { imported } from "./support/modules.js";
import { move, open, tool, tries } from "./support/page.js";
import { python } from "./support/python.js";

const { Coach } = await imported("pieces/coach.js");
const { DRAWINGS } = await imported("art/index.js");
const HINTS = await python("hints");
const LONG_ENOUGH_MS = 6000;

const lying = ({ places, stops }) =>
  stops ??
  places.map((tray) =>
    tray.map((piece) => (!piece ? "." : piece.isFixed ? piece.letter.toUpperCase() : piece.letter)).join(""),
  );

describe("every hint", () => {
  it("is shown as Python's rules would have it, with the same counts aloud", () => {
    for (const { guided, counts, end } of HINTS) {
      const coach = new Coach({ ...guided, mode: "play" }, () => {});
      assert.deepEqual(
        counts.map(() => coach.beat()),
        counts,
      );
      assert.deepEqual(lying(coach.model), end);
    }
  });

  it("takes the tutor's own moves from the child, and then no more", () => {
    for (const { guided, counts, end } of HINTS) {
      const [tutor, child] = ["play", "guided"].map((mode) => new Coach({ ...guided, mode }, () => {}));
      for (const _ of counts) tutor.beat();
      for (const move of tutor.moves) child.take(move);
      assert.deepEqual([lying(child.model), child.isOpen], [end, false]);
    }
  });

  it("draws only real numbers", () => {
    for (const view of HINTS.flatMap(({ guided }) => guided.views))
      assert.doesNotMatch(JSON.stringify(DRAWINGS.backdrop(view)), /NaN|undefined/);
  });
});

async function hint(skill, ...numbers) {
  const page = await open(["hint_in", skill, numbers]);
  await page.untilReady();
  await page.wait(LONG_ENOUGH_MS);
  page.sound.forget();
  return [page, new Hands(page)];
}

const told = (page) => page.find("[data-told], .help").textContent;
const sizes = (hands) => ["left", "right"].map((tray) => hands.pieces(tray).length);

describe("the hint for 7 + 5", () => {
  it("waits for the child, and follows each move", async () => {
    const [page, hands] = await hint("add", 7, 5);
    assert.deepEqual(sizes(hands), [7, 5]);
    for (let n = 0; n < 3; n++) await hands.carry("right", "left");
    assert.match(hands.sentence, /7 \+ 5 = 10 \+ 2/);
    assert.deepEqual([page.taps, (await tries()).length], [[], 1]);
  });

  it("lets a wrong move be seen, says what is wrong, and takes it back", async () => {
    const [page, hands] = await hint("add", 7, 5);
    await hands.carry("left", "right");
    assert.deepEqual(sizes(hands), [6, 6]);
    assert.ok(told(page).startsWith(hands.details.words["miss-way"]));
    await page.wait(LONG_ENOUGH_MS);
    assert.deepEqual([sizes(hands), page.sound.said[0]], [[7, 5], hands.details.words["miss-way"]]);
  });

  it("shows the move itself at a second miss", async () => {
    const [page, hands] = await hint("add", 7, 5);
    for (let n = 0; n < 2; n++) await hands.carry("left", "right").then(() => page.wait(LONG_ENOUGH_MS));
    assert.deepEqual(sizes(hands), [10, 2]);
  });
});

describe("the hint for counting", () => {
  const counts = (page) => page.all(".piece").map((piece) => piece.textContent);

  it("counts the dots in the order that they are touched, and none twice", async () => {
    const [page, hands] = await hint("count", 3);
    for (const dot of [2, 0, 2]) await hands.tap(page.all(".piece")[dot]);
    assert.deepEqual(
      [counts(page), page.sound.said],
      [
        ["2", "", "1"],
        ["1", "2", hands.details.words["miss-again"]],
      ],
    );
  });

  it("works itself out after a second wrong answer", async () => {
    const [page] = await hint("count", 3);
    await page.click(tool("mute"), `.choice:not(${move("answer 3")}, .tried)`);
    assert.deepEqual(counts(page), ["", "", ""]);
    await page.wait(LONG_ENOUGH_MS);
    assert.deepEqual(counts(page), ["1", "2", "3"]);
  });
});

it("after one plate has its share, only the other is lit, and a line about a wrong move does not stay", async () => {
  const [page, hands] = await hint("half", 8);
  const asked = told(page);
  assert.equal(new Set(hands.pieces("pile").map(({ style }) => style.left)).size, 8);
  for (let n = 0; n < 5; n++) await hands.carry("pile", "left");
  assert.notEqual(told(page), asked);
  await page.wait(LONG_ENOUGH_MS);
  assert.deepEqual([told(page), hands.pieces("left").length, page.all(".glow").length], [asked, 4, 1]);
});

it("a jump that goes too far is named by where it landed", async () => {
  const [page, hands] = await hint("subtract", 52, 27);
  const [{ to }] = hands.details.steps;
  await hands.tap(hands.number(to - 10));
  assert.match(told(page), new RegExp(`${to - 10}.+too far`));
});
