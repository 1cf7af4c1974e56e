import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { imported } from "../support/modules.js";

const { CardReadings } = await imported("cards/readings.js");

const LETTERS = "ABCD";
const BETWEEN_LOOKS_MS = 150;

const sighting = (letter, y = 0) => ({ pattern: 1, side: LETTERS.indexOf(letter), x: 0, y, size: 40 });

/** Each letter is the edge that is on top in one picture, and a dot is a picture without the card. */
function readingOf(looks, { isMoving = false, earlier = [] } = {}) {
  const readings = new CardReadings(earlier);
  for (const [n, letter] of [...looks].entries())
    readings.note(letter === "." ? [] : [sighting(letter, isMoving ? 10 * n : 0)], n * BETWEEN_LOOKS_MS);
  return LETTERS[readings.sides.get(1)];
}

describe("a change of mind must be held for longer than a first answer", () => {
  for (const [looks, isMoving, read] of [
    ["A", false, undefined],
    ["ABAB", false, undefined],
    ["A..........A", false, undefined],
    ["A.A", true, "A"],
    ["AA..........", false, "A"],
    ["AABBBBB.....", false, "A"],
    ["AABBBBABBBB", false, "A"],
    ["AABBBBBBBB", true, "A"],
    ["AABBBB.BBB", false, "B"],
  ])
    it(`${looks}${isMoving ? ", moving" : ""}`, () => assert.equal(readingOf(looks, { isMoving }), read));
});

describe("the last answer counts again only when the card has been lowered or turned", () => {
  for (const [looks, isMoving, read] of [
    ["A".repeat(30), false, undefined],
    ["....AAAA......AAAA", false, undefined],
    ["AA..........AA", false, "A"],
    ["..........AA", false, "A"],
    ["BB", false, "B"],
    ["AABBB", true, undefined],
    ["AABBBAAAA", false, undefined],
    ["AABBBBBBBB", false, "B"],
    ["AABBBBBBBBAAAAAAAA", false, "A"],
  ])
    it(`${looks}${isMoving ? ", moving" : ""}`, () =>
      assert.equal(readingOf(looks, { isMoving, earlier: [[1, 0]] }), read));
});

it("a card that was printed twice is not read, even if one copy is missed for a moment", () => {
  const readings = new CardReadings();
  readings.note([sighting("A"), sighting("B", 200)], 0);
  for (let n = 1; n < 10; n++) readings.note([sighting("A")], n * BETWEEN_LOOKS_MS);
  assert.equal(readings.sides.size, 0);
});
