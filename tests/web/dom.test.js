import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Page } from "./support/page.js";

/** Gives a function that patches one element, and returns that element. */
async function patcher() {
  const page = await new Page({ entry: "view/dom.js" }).load();
  return (...trees) => {
    page.exported.patch(page.find("main"), trees);
    return page.find("main");
  };
}

describe("patch", () => {
  it("keeps a user's words as text", async () => {
    const main = (await patcher())(["p", { title: '"><b>' }, "<img src=x>"]);
    assert.deepEqual([main.querySelectorAll("*").length, main.textContent], [1, "<img src=x>"]);
    assert.equal(main.firstChild.title, '"><b>');
  });

  it("keeps an element, and changes its attributes and words", async () => {
    const patch = await patcher();
    const [before] = patch(["p", { class: "old", hidden: true }, "one"]).children;
    const main = patch(["p", { class: "new", key: "" }, "two"]);
    assert.equal(main.firstChild, before);
    assert.equal(main.innerHTML, '<p class="new">two</p>');
  });

  it("follows each key to its new place, and drops the rest", async () => {
    const patch = await patcher();
    const items = (keys) => [...keys].map((key) => ["li", { key }, key]);
    const [a, , c] = patch(...items("abc")).children;
    const main = patch(...items("cda"));
    assert.equal(main.textContent, "cda");
    assert.ok(main.children[0] === c && main.children[2] === a);
  });

  it("leaves a box its focus and what is being typed", async () => {
    const patch = await patcher();
    const [box] = patch(["input", { name: "given", value: "" }]).children;
    box.focus();
    box.value = "Mia";
    patch(["p", {}, "News"], ["input", { name: "given", value: "M" }]);
    assert.deepEqual([box.ownerDocument.activeElement === box, box.value], [true, "Mia"]);
  });

  it("unticks a box that has been touched, but only when Python changes its mind", async () => {
    const patch = await patcher();
    const box = (more) => ["input", { type: "checkbox", ...more }];
    const [ticked] = patch(box()).children;
    ticked.click();
    patch(box());
    assert.equal(ticked.checked, true);
    patch(box({ checked: true }));
    patch(box());
    assert.equal(ticked.checked, false);
  });

  it("draws again only a drawing whose details have changed", async () => {
    const patch = await patcher();
    const [same, other] = patch(["@die", { value: 1 }], ["@die", { value: 2 }]).children;
    const main = patch(["@die", { value: 1 }], ["@die", { value: 3 }]);
    assert.deepEqual([same.isConnected, other.isConnected], [true, false]);
    assert.equal(main.lastChild.querySelectorAll("circle").length, 3);
  });

  it("makes what it adds to a drawing SVG too", async () => {
    const patch = await patcher();
    patch(["svg", {}]);
    assert.equal(patch(["svg", {}, ["g", {}]]).querySelector("g").namespaceURI, "http://www.w3.org/2000/svg");
  });
});
