import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { imported } from "./support/modules.js";
import { open, tool } from "./support/page.js";
import { python } from "./support/python.js";

const { finishedPhoto } = await imported("studio/photo.js");

function draw(page, [first, ...rest], pointerId = 1) {
  const point = (type, [clientX, clientY]) => page.fire(".easel", type, { pointerId, clientX, clientY });
  point("pointerdown", first);
  for (const each of rest) point("pointermove", each);
  return () => point("pointerup", first);
}

describe("a stroke", () => {
  it("shows at once, stays on the easel, and is kept when the finger lifts", async () => {
    const page = await open(["studio", "draw"]);
    const lift = draw(page, [
      [10, 10],
      [10.4, 10],
      [50, 60],
      [250, -9],
    ]);
    page.fire(".easel", "pointermove", { pointerId: 2, clientX: 99, clientY: 99 });
    assert.deepEqual([page.find(".ink path").getAttribute("d"), page.taps], ["M10,10L50,60L200,0h0", []]);
    lift();
    await page.click(tool("done"));
    assert.deepEqual((await python("character")).strokes[0][1].flat(), [10, 10, 50, 60, 200, 0]);
  });

  it("that goes on and on is sent in pieces that join up, and that a tablet may send", async () => {
    const page = await open(["studio", "draw"]);
    const points = Array.from({ length: 2050 }, (_, n) => [100 + ((n * 3) % 100), 100 + (n % 7)]);
    draw(page, points)();
    const [first, second] = page.sent("stroke").map(({ fields }) => fields.points);
    assert.deepEqual([[...first, ...second.slice(1)], second[0]], [points, first.at(-1)]);
    assert.ok(JSON.stringify(page.sent("stroke")[0]).length < (await python("most_bytes_from_a_tablet")));
  });

  it("does not make the line be said again", async () => {
    const page = await open(["studio", "body"]);
    await page.click(tool("tab", "draw"));
    for (const x of [40, 80]) {
      draw(page, [[x, 40]])();
      await page.wait(2000);
    }
    assert.deepEqual([page.sent("stroke").length, page.sound.said], [2, ["Pick a crayon and draw."]]);
  });
});

describe("a character's name is kept", () => {
  for (const [ending, end] of Object.entries({ Enter: (page) => page.press("Enter"), reload: (page) => page.load() }))
    it(ending, async () => {
      const page = await open(["studio", "name"]);
      await page.fill('[name="name"]', "Zap");
      await end(page);
      assert.equal((await python("character")).name, "Zap");
    });
});

describe("a photo that the site finishes", () => {
  /** Of 10 by 10 grey pixels with a black mark from (2, 3) to (5, 4). Gives what is left, and its first pixel. */
  async function finished(paper) {
    const data = new Uint8ClampedArray(400).fill(paper);
    for (const pixel of [32, 45]) data.fill(0, 4 * pixel, 4 * pixel + 3);
    let origin;
    const pen = {
      fillRect() {},
      getImageData: () => ({ data, width: 10, height: 10 }),
      putImageData: (_, x, y) => (origin = [0 - x, 0 - y]),
    };
    const canvas = { width: 10, height: 10, getContext: () => pen, toBlob: (done) => done() };
    await finishedPhoto(canvas);
    return { box: [...origin, canvas.width, canvas.height], paper: data[0] };
  }

  it("has its grey paper made white, and is cropped to the drawing", async () => {
    assert.deepEqual(await finished(170), { box: [2, 3, 4, 2], paper: 255 });
  });

  it("is left alone if it is not of paper", async () => {
    assert.deepEqual(await finished(90), { box: [0, 0, 10, 10], paper: 90 });
  });
});
