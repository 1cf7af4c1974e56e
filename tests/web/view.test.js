import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { define, move, OFFLINE, open, PAST_A_DOUBLE_TAP_MS, tool } from "./support/page.js";

const MUTED = { prepare: (window) => window.localStorage.setItem("numbersense-muted", "yes") };

describe("a scene's frames", () => {
  async function praised() {
    const page = await open("counting", MUTED);
    page.clickNow(move("answer 4"));
    await page.nextFrame();
    return page;
  }

  it("each stay for their time", async () => {
    const page = await praised();
    await page.wait(page.scene.frames[0].hold - 1);
    assert.equal(page.has(".praise"), true);
    await page.wait(1);
    assert.equal(page.has(".praise"), false);
  });

  it("are moved on by a tap, but not by the second half of a double tap", async () => {
    const page = await praised();
    page.clickNow(".stage");
    assert.equal(page.has(".praise"), true);
    await page.click(".stage");
    assert.equal(page.has(".praise"), false);
  });

  it("play on through a refresh", async () => {
    const page = await praised();
    page.fire(page.window, "focus");
    await page.wait(0);
    assert.deepEqual([page.scene.frames.length, page.has(".praise")], [1, true]);
    await page.untilReady();
    page.find(move("answer 2"));
  });
});

it("a move looks pressed at once, until Python has answered, and then nothing is thought lost", async () => {
  const page = await open("counting");
  page.clickNow(".choice");
  assert.deepEqual(page.all("[data-pressed]"), [page.find(".choice")]);
  await page.wait(5000);
  assert.deepEqual([page.has("[data-pressed]"), page.notice], [false, ""]);
});

it("a pushed scene is drawn, but does not answer a tap", async () => {
  const page = await open(["class_question", 1]);
  page.network.loses = "requests";
  await page.click("[data-move]");
  await page.press("u");
  await page.show({ revision: 98, pushed: true });
  await page.wait(5000);
  assert.deepEqual([page.root.dataset.revision, page.notice, page.acts], ["98", OFFLINE, ["move"]]);
  await page.show({ revision: 99 });
  assert.deepEqual([page.notice, page.acts], ["", ["move", "undo"]]);
});

it("a reply to another window on the notebook is not drawn, but what it changed is asked for", async () => {
  const page = await open("counting");
  const { revision } = page.root.dataset;
  await page.show({ page: "another", revision: 99 });
  assert.deepEqual([page.root.dataset.revision, page.sent("refresh").length], [revision, 0]);
  await page.show({ page: "another", changed: true });
  assert.equal(page.sent("refresh").length, 1);
});

it("trouble is shown before news, and a warning is asked about until it has passed", async () => {
  const page = await open("counting");
  await page.show({ news: "Added" });
  assert.deepEqual([page.notice, page.has(".notice.good")], ["Added", true]);
  await page.show({ news: "Added", warning: "The disk is full" });
  assert.deepEqual([page.notice, page.has(".notice.good")], ["The disk is full", false]);
  await page.wait(10_000);
  assert.deepEqual([page.notice, page.sent("refresh").length], ["", 1]);
});

it("a Spanish browser gets Spanish", async () => {
  const page = await open("home", { prepare: ({ navigator }) => define(navigator, { languages: ["es-MX"] }) });
  assert.deepEqual([page.find(tool("today")).textContent, page.find("html").lang], ["Hoy", "es"]);
});

it("a live page is asked for again only while it is in sight", async () => {
  const page = await open(["classroom", 1]);
  await page.click(tool("mark"));
  const refreshesIn = async (ms) => {
    const before = page.sent("refresh").length;
    await page.wait(ms);
    return page.sent("refresh").length - before;
  };
  assert.equal(await refreshesIn(7000), 2);
  page.fire(page.window, "scroll", { detail: { isInSight: false } });
  assert.equal(await refreshesIn(7000), 0);
});

it("a report follows a game that is played beside it", async () => {
  const page = await open("home");
  await page.click(tool("progress"));
  const View = page.run("shared.js").default;
  const game = new View(page.find("body"), () => {}, { offline: "", tooOld: "" });
  game.isTouched = true;
  await page.wait(5000);
  assert.equal(page.sent("refresh").length, 0);
  game.receive(JSON.stringify(page.network.replies[0]));
  await page.wait(PAST_A_DOUBLE_TAP_MS);
  assert.equal(page.sent("refresh").length, 1);
});

describe("full screen", () => {
  function prepare({ document, Element }) {
    document.fullscreenEnabled = true;
    document.exitFullscreen = async () => (document.fullscreenElement = null);
    Element.prototype.requestFullscreen = async function () {
      document.fullscreenElement = this;
    };
  }

  it("is turned on and off by its button, and ends with the game", async () => {
    const page = await open("counting", { prepare });
    const states = [];
    for (const name of ["fullscreen", "fullscreen", "fullscreen", "leave"]) {
      await page.click(tool(name));
      states.push(page.window.document.fullscreenElement === page.root);
    }
    assert.deepEqual(states, [true, false, true, false]);
    assert.equal(page.root.hasAttribute("data-has-full-screen"), true);
  });

  it("is not offered on an iPhone, where a class's game starts without it", async () => {
    const page = await open("classroom");
    await page.click(tool("play"), move("start"));
    assert.deepEqual([page.root.hasAttribute("data-has-full-screen"), page.root.dataset.phase], [false, "move"]);
  });
});

describe("a lesson that has a notebook of its own", () => {
  const OFFERED = { revision: 99, ticket: { lesson: 2 } };

  it("is handed to JupyterLab", async () => {
    const page = await open("counting");
    const tickets = [];
    page.window.addEventListener("numbersense:lesson", ({ detail }) => {
      tickets.push({ ...detail.ticket });
      detail.granted = Promise.resolve(true);
    });
    page.network.loses = "requests";
    await page.show(OFFERED);
    assert.deepEqual([tickets, page.acts], [[OFFERED.ticket], ["handed-over"]]);
    assert.notEqual(page.root.dataset.revision, "99");
  });

  it("is shown here if nobody takes it", async () => {
    const page = await open("counting");
    await page.show(OFFERED);
    assert.deepEqual([page.root.dataset.revision, page.acts], ["99", []]);
  });
});

describe("words that are too long for their button", () => {
  /** Its words fit once they are at 80%. */
  function prepare({ HTMLButtonElement }) {
    Object.defineProperties(HTMLButtonElement.prototype, {
      clientWidth: { value: 100 },
      scrollWidth: {
        get() {
          return 120 * Number(this.style.getPropertyValue("--fit") || 1);
        },
      },
    });
  }

  for (const [language, fit] of Object.entries({ es: "0.8", en: "" }))
    it(fit ? "are made just small enough" : "are left alone in English, for which the table was drawn", async () => {
      const page = await open(["menu", language], { prepare });
      assert.equal(page.find(move("start")).style.getPropertyValue("--fit"), fit);
    });
});
