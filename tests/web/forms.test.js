// What an adult types or ticks reaches Python as it happens, so a reload loses none of it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { move, open, tool } from "./support/page.js";
import { python } from "./support/python.js";

const box = (page, label) => page.saying(label, ".chip").querySelector("input");
const tick = (page, label) => page.click(box(page, label));

describe("marking", () => {
  it("outlasts a reload", async () => {
    const page = await open(["classroom", 1]);
    const showed = () => page.saying("What Ada Ash showed", "label").querySelector("select");
    await page.click(tool("mark"));
    await tick(page, "Ada Ash");
    await page.fill(showed(), "none");
    await tick(page, "Ben Birch");
    await page.load();
    assert.deepEqual([box(page, "Ada Ash").checked, showed().value], [true, "none"]);
    await page.click(tool("mark"));
    assert.match(page.root.textContent, /5 right, 1 not\./);
  });

  it("follows a second window", async () => {
    const page = await open(["classroom", 1]);
    await page.click(tool("mark"));
    await tick(page, "Cy Cedar");
    await page.network.deliver(await python("untick_in_another_window"));
    assert.equal(box(page, "Cy Cedar").checked, false);
  });
});

describe("a half-filled page outlasts a reload", () => {
  for (const [what, tools, name, label] of [
    ["a group", [tool("plan"), tool("group")], "name", "Ada Ash"],
    ["facts", [tool("plan"), tool("set-work"), tool("kind", "facts")], "typed", "9 + 2"],
    ["who is away", [tool("play"), tool("register")], "", "Ada Ash"],
    ["a child's name", [tool("children"), tool("child")], "given", ""],
    ["a class's name", [tool("children")], "name", ""],
  ])
    it(what, async () => {
      const page = await open("classroom");
      await page.click(...tools);
      if (name) await page.fill(`[name="${name}"]`, "8 + 7");
      if (label) await tick(page, label);
      await page.load();
      if (name) assert.equal(page.find(`[name="${name}"]`).value, "8 + 7");
      if (label) assert.equal(box(page, label).checked, true);
    });
});

it("a half-made group outlasts Back, and a saved one does not", async () => {
  const page = await open("classroom");
  await page.click(tool("plan"), tool("group"));
  await tick(page, "Ada Ash");
  await page.click(tool("back"), tool("group"));
  assert.equal(box(page, "Ada Ash").checked, true);
  await page.click(tool("save"), tool("group"));
  assert.equal(box(page, "Ada Ash").checked, false);
});

it("Enter applies the dates of a report", async () => {
  const page = await open("home");
  await page.click(tool("progress"));
  assert.match(page.root.textContent, /1 of 1/);
  await page.fill(page.all("[type=date]")[1], "2020-01-01");
  await page.press("Enter");
  assert.doesNotMatch(page.root.textContent, /1 of 1/);
});

it("typed faces outlast a mistake, and become the keys of a real die", async () => {
  const page = await open("menu");
  await page.click(tool("die"));
  const faces = () => page.all("main input");
  for (const [place, face] of ["0", "1", "10", "101", "104", "104"].entries()) await page.fill(faces()[place], face);
  await page.press("Enter");
  assert.match(page.notice, /104 is on the die more than once/);
  assert.equal(faces()[3].value, "101");
  await page.fill(faces()[5], "999");
  await page.click(page.saying("Use these"), tool("dice"));
  assert.match(page.root.textContent, /Your real die needs the numbers 0, 1, 10, 101, 104, 999\./);
  await page.click(move("start"));
  for (const face of ["0", "1", "10", "104"]) {
    await page.untilReady();
    await page.press(...face);
    await page.wait(1000);
    assert.equal(page.taps.at(-1), `move roll ${face}`);
    await page.click(tool("undo"));
  }
});
