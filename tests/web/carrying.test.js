// A game's own pieces: dice that are carried, and hops that are taken one by one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pointIn } from "./support/layout.js";
import { open, PAST_A_DOUBLE_TAP_MS } from "./support/page.js";

const at = (name) => `[data-at="${name}"]`;
const NOWHERE = { clientX: -500, clientY: -500 };

async function ready(situation, device) {
  const page = await open(situation, device);
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  return page;
}

/** As a mouse does it, which also clicks the piece when it lets go. */
async function drag(page, piece, to, pointerId = 1) {
  const [element, end] = [page.find(piece), typeof to === "string" ? pointIn(page.find(to)) : to];
  page.fire(element, "pointerdown", { ...pointIn(element), pointerId });
  page.fire(element, "pointermove", { ...end, pointerId });
  page.fire(element, "pointerup", { ...end, pointerId });
  page.fire(element, "click", { ...end, detail: 1 });
  await page.wait(50);
}

describe("carrying", () => {
  it("adds two dice when either is dragged to the other", async () => {
    const page = await ready("three_dice");
    await drag(page, at(2), at(0));
    assert.deepEqual(page.taps, ["move add 0 2"]);
  });

  it("does the same for a tap on each, and a second tap puts a die down", async () => {
    const page = await ready("three_dice");
    await page.click(at(0), at(0), at(1));
    assert.deepEqual([page.taps, page.all("[data-held]").length], [[], 1]);
    await page.click(at(2));
    assert.deepEqual([page.taps, page.has("[data-held]")], [["move add 1 2"], false]);
  });

  it("sends nothing for a piece that is dropped nowhere, even if the piece is a button", async () => {
    const page = await ready("dice_to_lay");
    await drag(page, at(0), NOWHERE);
    assert.deepEqual([page.taps, page.find(at(0)).style.transform, page.has("[data-carried]")], [[], "", false]);
  });

  it("takes a die in the ones to mean the other in the tens", async () => {
    const page = await ready("dice_to_lay");
    await drag(page, at(0), at("worth-1"));
    assert.deepEqual(page.taps, ["move lay 1"]);
  });

  it("lets a second finger rest on another die", async () => {
    const page = await ready("three_dice");
    page.fire(at(0), "pointerdown", { ...pointIn(page.find(at(0))), pointerId: 1 });
    page.fire(at(1), "pointerdown", { ...pointIn(page.find(at(1))), pointerId: 2 });
    page.fire(at(1), "pointerup", { ...pointIn(page.find(at(1))), pointerId: 2 });
    page.fire(at(0), "pointerup", { ...pointIn(page.find(at(2))), pointerId: 1 });
    await page.wait(50);
    assert.deepEqual(page.taps, ["move add 0 2"]);
  });
});

describe("hopping", () => {
  const stone = (number) => `[data-step="${number}"]`;

  async function hopping(device) {
    const page = await ready("five_to_hop", device);
    await page.click('[data-move="take 0"]');
    await page.wait(2000);
    page.sound.forget();
    return page;
  }

  it("takes the stones in order, says each, and goes on after the last", async () => {
    const page = await hopping();
    await page.click(".stone");
    assert.deepEqual([page.all("[data-taken]").length, page.has('[data-steps="hand"]')], [0, true]);
    await page.click(...[1, 2, 3, 4, 5].map(stone));
    assert.deepEqual(page.sound.said, ["1", "2", "3", "4", "5"]);
    await page.wait(PAST_A_DOUBLE_TAP_MS);
    assert.equal(page.has("[data-steps]"), false);
  });

  it("follows a finger that slides along", async () => {
    const page = await hopping();
    for (const number of [1, 2, 3])
      page.fire(".path", "pointermove", { ...pointIn(page.find(stone(number))), buttons: 1 });
    assert.equal(page.all("[data-taken]").length, 3);
    assert.equal(page.find(".path").style.getPropertyValue("--hopped-column"), "2");
  });

  it("goes on by itself for a child who does not touch", async () => {
    const page = await hopping();
    await page.untilReady();
    assert.equal(page.has("[data-taken]"), false);
  });

  it("sounds each hop, unless the table is muted", async () => {
    const page = await hopping();
    await page.click(stone(1));
    assert.equal(page.sound.tones, 1);
    await page.click('[data-tool="mute"]', stone(2));
    assert.deepEqual([page.sound.tones, page.all("[data-taken]").length], [1, 2]);
  });
});
