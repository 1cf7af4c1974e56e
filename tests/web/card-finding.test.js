// Whole classrooms, seen through Chromium's camera, are in journeys/test_card_camera.py.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { imported } from "./support/modules.js";
import { python } from "./support/python.js";

const { findCards } = await imported("cards/worker/finding.js");
const { readCells } = await imported("cards/worker/cells.js");
const { heldUp } = await imported("cards/worker/corners.js");

async function wall(shade) {
  await python("begin", "empty_home");
  const { width, height, grey, sides } = await python("cards_on_a_wall", shade);
  const data = new Uint8ClampedArray(4 * width * height);
  for (const [pixel, level] of Buffer.from(grey, "base64").entries()) data.fill(level, 4 * pixel, 4 * pixel + 4);
  return { picture: { width, height, data }, sides, patterns: Object.keys(sides).map(Number) };
}

/** From three looks, since they take turns at three settings. */
function sidesIn(picture, patterns) {
  const sightings = [1, 2, 3].flatMap(() => findCards(picture, patterns));
  return Object.fromEntries(sightings.map(({ pattern, side }) => [pattern, side]));
}

describe("clear cards of any size are read against any plain wall", () => {
  for (const shade of [40, 140, 250])
    it(`of shade ${shade}`, async () => {
      const { picture, patterns, sides } = await wall(shade);
      assert.deepEqual(sidesIn(picture, patterns), sides);
    });
});

it("the card of a child who is away is left unread, and so is any that is mirrored", async () => {
  const { picture, patterns, sides } = await wall(140);
  const [here] = patterns;
  assert.deepEqual(sidesIn(picture, [here]), { [here]: sides[here] });
  const pixels = new Uint32Array(picture.data.buffer);
  for (let row = 0; row < picture.height; row++)
    pixels.subarray(row * picture.width, (row + 1) * picture.width).reverse();
  assert.deepEqual(sidesIn(picture, patterns), {});
});

it("a card is held up unless it is nearly diagonal, or lying down", () => {
  function isHeldUp(roll, pitch) {
    const [turn, squash] = [(roll * Math.PI) / 180, Math.cos((pitch * Math.PI) / 180)];
    const angles = [5, 7, 1, 3].map((eighths) => turn + (eighths * Math.PI) / 4);
    return Boolean(heldUp(angles.map((angle) => ({ x: Math.cos(angle), y: squash * Math.sin(angle) }))));
  }
  assert.deepEqual([isHeldUp(30, 0), isHeldUp(120, 0), isHeldUp(0, 45)], [true, true, true]);
  assert.deepEqual([isHeldUp(39, 0), isHeldUp(-39, 0), isHeldUp(0, 62)], [false, false, false]);
});

it("a marker with one cell that is neither black nor white is left unread", () => {
  /** Of four cells by four, all black but the first. With its border, it lies from 20 to 80 on white paper. */
  function cellsOf(firstShade) {
    const isWithin = (pixel, from, to) => [pixel % 100, Math.floor(pixel / 100)].every((at) => at >= from && at < to);
    const shadeOf = (_, pixel) => (isWithin(pixel, 30, 40) ? firstShade : isWithin(pixel, 20, 80) ? 20 : 220);
    const [near, far] = [19.5, 79.5];
    const corners = [
      { x: near, y: near },
      { x: far, y: near },
      { x: far, y: far },
      { x: near, y: far },
    ];
    return readCells({ width: 100, height: 100, data: new Uint8Array(10_000).map(shadeOf) }, corners, 6)?.flat();
  }
  assert.deepEqual([cellsOf(220)?.[0], cellsOf(20)?.[0], cellsOf(68)], [1, 0, undefined]);
});
