import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { imported } from "./support/modules.js";

const { ringed } = await imported("routines/pen.js");

const ROW = [0, 100, 200, 300].map((x) => ({ x: x - 30, y: -30, width: 60, height: 60 }));
/** Round the first two spots, for so many turns. */
const loop = (turns) =>
  Array.from({ length: 40 * turns }, (_, i) => [50 + 125 * Math.cos(i / 6.37), 60 * Math.sin(i / 6.37)]);

describe("the pen rings", () => {
  for (const [name, stroke, spots] of [
    ["what a loop goes round, and not a spot that it brushes", loop(1), [0, 1]],
    ["the same if the loop is left open", loop(0.85), [0, 1]],
    ["the same if it goes round twice", loop(2), [0, 1]],
    ["what a line goes through", Array.from({ length: 21 }, (_, i) => [100 + 10 * i, 10 * (i % 2)]), [1, 2, 3]],
    ["the spot that is tapped", [[210, 5]], [2]],
    ["nothing for a tap between spots", [[150, 0]], []],
  ])
    it(name, () => assert.deepEqual(ringed(stroke, ROW), spots));
});
