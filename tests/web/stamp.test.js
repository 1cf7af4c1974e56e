import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, OFFLINE, open, PAST_A_DOUBLE_TAP_MS, tries } from "./support/page.js";

async function answered(selector) {
  const page = await open("counting");
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  page.clickNow(selector);
  assert.equal(page.has("[data-stamped]"), false);
  await page.wait(0);
  return page;
}

describe("a verdict", () => {
  for (const [verdict, selector] of [
    ["right", move("answer 4")],
    ["wrong", `.choice:not(${move("answer 4")})`],
  ])
    it(`of ${verdict} is stamped before its scene is asked for, and outlasts the scene's coming`, async () => {
      const page = await answered(selector);
      assert.deepEqual([page.has(`[data-stamped="${verdict}"]`), page.has("[data-verdict]")], [true, false]);
      await page.wait(50);
      assert.deepEqual([page.has("[data-stamped]"), page.has(`[data-verdict="${verdict}"]`)], [true, true]);
      await page.wait(PAST_A_DOUBLE_TAP_MS);
      assert.equal(page.has("[data-stamped]"), false);
    });

  it("asks for no scene where one follows unasked, and says so if none comes", async () => {
    const page = await open("counting");
    page.network.loses = "requests";
    await page.click(move("answer 4"));
    const sent = page.network.sent.length;
    await page.network.deliver(JSON.stringify({ verdict: "right", follows: true }));
    await page.wait(5000);
    assert.deepEqual([page.has("[data-stamped]"), page.network.sent.length, page.notice], [true, sent, OFFLINE]);
  });

  it("stays while the network is down, and its praise follows the reconnection", async () => {
    const page = await answered(move("answer 4"));
    page.network.loses = "requests";
    await page.wait(2000);
    page.find('[data-stamped="right"]');
    page.network.loses = "";
    page.network.hangUp();
    await page.until(() => page.has('[data-verdict="right"]'));
    assert.deepEqual(await tries(), [[4, true]]);
  });
});
