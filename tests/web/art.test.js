import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { imported } from "./support/modules.js";
import { python } from "./support/python.js";

const { DRAWINGS } = await imported("art/index.js");
const { CRAYONS } = await imported("art/pen.js");

const upTo = (top) => Array.from({ length: top }, (_, n) => n + 1);
const shapesIn = (shape) => (Array.isArray(shape) ? [shape, ...shape.slice(2).flatMap(shapesIn)] : []);
const having = (drawing, name, value) => shapesIn(drawing).filter(([, attributes]) => attributes[name] === value);
const tagged = (drawing, wanted) => shapesIn(drawing).filter(([tag]) => tag === wanted);
const numerals = (drawing) => tagged(drawing, "text").map(([, , words]) => words);
const separateDots = (drawing) => new Set(tagged(drawing, "circle").map(([, { cx, cy }]) => `${cx} ${cy}`)).size;

/** Of each rectangle in this colour. */
const boxes = (drawing, colour) =>
  having(drawing, "fill", CRAYONS[colour]).map(([, { d }]) => {
    const [x, y, width, height] = d.match(/-?[\d.]+/g).map(Number);
    return { x, y, width, height };
  });

describe("each shows its number of dots", () => {
  for (const [name, top, draw] of [
    ["a die", 6, (value) => DRAWINGS.die({ value })],
    ["a die with ten-frames", 20, (value) => DRAWINGS.die({ value, look: "frames" })],
    ["a heart", 6, (value) => DRAWINGS.heart({ value, dotted: true })],
    ["the dots under an answer", 20, (count) => DRAWINGS.dots({ count })],
  ])
    it(name, () => assert.deepEqual(upTo(top).map(draw).map(separateDots), upTo(top)));
});

describe("a die", () => {
  it("has a rod for each ten, and a block for each one", () => {
    for (const value of upTo(99)) {
      const die = DRAWINGS.die({ value, look: "blocks" });
      const ones = new Set(boxes(die, "yellow").map(({ x, y }) => `${x} ${y}`));
      assert.deepEqual([10 * boxes(die, "blue").length + ones.size, numerals(die)], [value, [String(value)]]);
    }
  });

  it("has five ones as tall as half a ten", () => {
    const die = DRAWINGS.die({ value: 15, look: "blocks" });
    const [[ten], ones] = [boxes(die, "blue"), boxes(die, "yellow")];
    const height = Math.max(...ones.map(({ y, height }) => y + height)) - Math.min(...ones.map(({ y }) => y));
    assert.equal(height, ten.height / 2);
  });

  it("shows a numeral beyond six dots, and none while it is bare or a secret", () => {
    const dice = [{ value: 7 }, { value: 17, look: "frames", bare: true }, { value: null }];
    assert.deepEqual(dice.map(DRAWINGS.die).map(numerals), [["7"], [], ["?"]]);
  });
});

it("every skill's treasure is drawn on a character, in gold too, and no two are alike", async () => {
  const names = (await python("treasures")).flatMap((name) => [name, `gold-${name}`]);
  const drawn = names.map((name) => JSON.stringify(DRAWINGS.character({ design: { colour: "red", parts: [name] } })));
  assert.equal(new Set(drawn).size, names.length);
});
