import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Hands } from "./support/hands.js";
import { define, move, open, tool } from "./support/page.js";
import { python } from "./support/python.js";
import { CLIP_MS, UTTERANCE_MS, voice } from "./support/sound.js";

const NO_VOICES = { voices: [] };
const UNTIL_ALL_IS_SAID_MS = 15_000;
const A_MISS = `.choice:not(${move("answer 4")}, .tried)`;
const choosing = (choice) => (window) => window.localStorage.setItem("numbersense-voice", choice);
const announced = (page) => page.find("[aria-live]").textContent;

/** Each line whose clips have been started. */
function linesPlayed({ network, sound }) {
  const recordings = network.replies.flatMap((reply) => reply.recordings ?? []);
  return sound.clips.flatMap((_, place) => {
    const isPlayedHere = ({ clips }) => clips.length && clips.every(([own], n) => own === sound.clips[place + n]?.data);
    const line = recordings.find(isPlayedHere);
    return line ? [{ text: line.text, language: line.language }] : [];
  });
}
const textsPlayed = (page) => linesPlayed(page).map(({ text }) => text);

describe("the device's voice", () => {
  it("is silent until somebody uses the view, though a screen reader is told", async () => {
    const page = await open("counting");
    await page.wait(UTTERANCE_MS);
    assert.deepEqual([page.sound.said, announced(page)], [[], "How many dots?"]);
  });

  it("reads a question, and again when asked, and is never one that would call a server", async () => {
    const page = await open("counting");
    await page.click(move("answer 4"));
    await page.untilReady();
    await page.click(tool("replay"));
    const heard = page.sound.utterances.slice(-2).map(({ voice, text }) => [voice, text]);
    assert.deepEqual(heard, Array(2).fill(["device", "How many dots?"]));
  });

  it("counts as a hint is touched", async () => {
    const page = await open(["hint", 4]);
    await page.click(tool("replay"));
    await page.untilReady();
    page.sound.forget();
    for (const dot of page.all(".piece").slice(0, 2)) await new Hands(page).tap(dot);
    assert.deepEqual([page.sound.said, page.all(".is-counted").length], [["1", "2"], 2]);
  });

  it("is silenced by mute, which outlasts a reload", async () => {
    const page = await open("counting");
    await page.click(tool("mute"));
    await page.load();
    await page.click(move("answer 4"));
    await page.untilReady();
    assert.deepEqual([page.sound.said, page.sound.clips], [[], []]);
    assert.equal(page.find(tool("mute")).getAttribute("aria-pressed"), "true");
  });

  it("leaves a familiar question unsaid until the child asks or hesitates, but tells a screen reader", async () => {
    const page = await open("a_job_that_is_well_known");
    await page.click(move("answer 8"));
    page.sound.forget();
    await page.untilReady();
    await page.wait(UTTERANCE_MS);
    assert.deepEqual(page.sound.said, []);
    assert.match(announced(page), /^What is \d+ minus \d+\?$/);
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    await page.click(tool("replay"));
    assert.deepEqual(page.sound.said, Array(2).fill(announced(page)));
  });

  it("does not say a line again after each step", async () => {
    const page = await open("menu");
    const more = page.saying("More", "[data-repeats]");
    await page.click(more, more, more);
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    assert.deepEqual([page.taps.length, page.sound.said], [3, [announced(page)]]);
  });

  it("is given up on if it never ends, so that the game goes on", async () => {
    const prepare = ({ speechSynthesis }) =>
      define(speechSynthesis, { speak: () => (speechSynthesis.speaking = true) });
    const page = await open("counting", { prepare });
    await page.click(move("answer 4"));
    await page.wait(4000);
    page.find(".praise");
    await page.untilReady();
    assert.equal(page.has(".praise"), false);
  });
});

describe("the choice among a device's voices", () => {
  const PLAIN = ["en-GB", "en-US", "est-EE", "es_MX", "es-ES"].map((lang) => voice(lang, lang));
  const SAFARI = [
    ["Albert", "en-US", "speech.synthesis.voice.Albert"],
    ["Malas noticias", "en-US", "speech.synthesis.voice.BadNews"],
    ["Eddy", "en-GB", "eloquence.en-GB.Eddy"],
    ["Karen", "en-AU", "voice.compact.en-AU.Karen"],
    ["Mónica", "es-ES", "voice.compact.es-ES.Monica"],
    ["Daniel", "en-GB", "voice.compact.en-GB.Daniel"],
    ["Samantha", "en-US", "voice.compact.en-US.Samantha"],
  ].map(([name, lang, address]) => voice(name, lang, { voiceURI: `com.apple.${address}`, default: true }));

  async function voicesUsed(page) {
    page.sound.forget();
    await page.click(tool("replay"));
    return page.sound.utterances.map(({ voice }) => voice);
  }

  it("follows the frame's language", async () => {
    const page = await open("counting", { voices: PLAIN });
    for (const [language, used] of Object.entries({ en: ["en-US"], es: ["es-ES"], "es-MX": ["es_MX"], fr: [] })) {
      await page.show({ revision: language, frames: [{ ...page.scene.frames[0], language }] });
      await page.wait(UNTIL_ALL_IS_SAID_MS);
      assert.deepEqual([page.root.lang, await voicesUsed(page)], [language, used]);
    }
  });

  it("on Safari is a plain one, in the family's accent", async () => {
    const page = await open("counting", { voices: SAFARI });
    for (const [language, used] of Object.entries({ "en-GB": "Daniel", "en-us": "Samantha", "es-ES": "Samantha" })) {
      define(page.window.navigator, { languages: [language] });
      assert.deepEqual(await voicesUsed(page), [used]);
    }
  });

  it("is the default, where the adult may have chosen that", async () => {
    const page = await open("counting", { voices: [...PLAIN, voice("chosen", "en-AU", { default: true })] });
    assert.deepEqual(await voicesUsed(page), ["chosen"]);
  });

  it("is none, if they are all robotic and there are clips", async () => {
    const page = await open("counting", { voices: [voice("eSpeak English", "en-GB")] });
    assert.deepEqual([await voicesUsed(page), textsPlayed(page)], [[], ["How many dots?"]]);
  });

  it("stands in for a language with no clips, whatever was chosen", async () => {
    const page = await open("counting", { voices: PLAIN, prepare: choosing("built-in") });
    await page.show({ voices: ["es"] });
    assert.deepEqual(await voicesUsed(page), ["en-US"]);
    assert.equal(page.sent("clips").length, 0);
  });
});

describe("the built-in voice", () => {
  /** Misses every other try, so that there are hints and worked answers too. Gives the lines that were not heard. */
  async function unheardInAWholeGame(page) {
    for (let tap = 0; page.root.dataset.phase !== "over"; tap++) {
      if (page.has(move("choices"))) await page.click(move("choices"));
      const moves = page.has(".shown") ? page.all(".shown") : page.all("[data-move]:not(.tried)");
      await page.click(moves[tap % moves.length]);
      await page.untilReady();
    }
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    const recordings = page.network.replies.flatMap((reply) => reply.recordings ?? []);
    assert.ok(recordings.length > 10);
    return recordings.filter(({ clips }) => !clips.length).map(({ text }) => text);
  }

  for (const [situation, asks] of [
    ["game", "How many dots?"],
    ["today_in_spanish", "¿Cuántos puntos hay?"],
  ])
    it(`has clips for every line of a whole ${situation.replaceAll("_", " ")}`, async () => {
      const page = await open(situation, NO_VOICES);
      assert.deepEqual(await unheardInAWholeGame(page), []);
      assert.ok(textsPlayed(page).includes(asks));
    });

  it("lights each dot as its number is said", async () => {
    const page = await open(["hint", 4], NO_VOICES);
    const litAt = [];
    await page.click(A_MISS);
    for (let count = 1; count <= 4; count++) {
      await page.until(() => page.all(".is-counted").length === count);
      litAt.push(textsPlayed(page).at(-1));
    }
    assert.deepEqual(litAt, ["1", "2", "3", "4"]);
  });

  it("finishes the praise before the next question", async () => {
    const page = await open("counting", NO_VOICES);
    await page.click(move("answer 4"));
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    const [praise, question] = page.sound.clips.slice(-2);
    assert.deepEqual([textsPlayed(page).at(-1), page.sound.cutShort], ["How many dots?", 0]);
    assert.ok(question.begins >= praise.begins + CLIP_MS);
  });

  it("is not cut short by a scene that no tap brought, whose line waits its turn", async () => {
    const page = await open("counting", NO_VOICES);
    await page.click(tool("replay"));
    const lines = [{ key: "", values: {}, text: "7" }];
    await page.show({ revision: 99, pushed: true, frames: [{ ...page.scene.frames[0], say: "7", lines }] });
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    const [question, next] = page.sound.clips;
    assert.deepEqual([textsPlayed(page), page.sound.cutShort], [["How many dots?", "7"], 0]);
    assert.ok(next.begins >= question.begins + CLIP_MS);
  });

  it("is cut short by a tap", async () => {
    const page = await open("counting", NO_VOICES);
    await page.click(tool("replay"));
    page.clickNow(move("answer 4"));
    await page.wait(100);
    assert.equal(page.sound.cutShort, 1);
  });

  it("asks for a line once, and again only if its clips never came", async () => {
    const page = await open("counting", NO_VOICES);
    page.network.loses = "replies";
    await page.click(tool("replay"));
    await page.wait(5000);
    page.network.loses = "";
    await page.click(tool("replay"), tool("replay"));
    assert.deepEqual(textsPlayed(page), ["How many dots?", "How many dots?"]);
    assert.equal(page.sent("clips").length, 2);
  });

  it("speaks to each child on the home screen in their own language", async () => {
    const page = await open("empty_home", NO_VOICES);
    await page.click(tool("languages"));
    for (const [name, language] of Object.entries({ Lucía: "es", Ben: "" })) {
      await page.fill(page.saying("Their language", "label").querySelector("select"), language);
      await page.fill("main input", name);
      await page.press("Enter");
      assert.match(page.find(".added").textContent, new RegExp(name));
      assert.equal(page.find("main input").value, "");
      await page.wait(UNTIL_ALL_IS_SAID_MS);
    }
    page.sound.forget();
    await page.click(tool("back"));
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    assert.deepEqual(textsPlayed(page).sort(), [
      "Tap your character, then tap the sun.",
      "Toca tu personaje y luego el sol.",
    ]);
  });
});

describe("the adult's setting", () => {
  it("has a sample of each language, in the voice that it would get", async () => {
    const page = await open("home");
    await page.click(tool("languages"));
    page.sound.forget();
    await page.click(tool("listen", "en"));
    assert.deepEqual([page.sound.said.length, page.sound.clips.length], [1, 0]);
    await page.click(tool("listen", "es")); // the device has no Spanish
    assert.deepEqual([page.sound.said.length, linesPlayed(page).map(({ language }) => language)], [1, ["es"]]);
  });

  it("outlasts a reload, and says nothing of Opus where that plays", async () => {
    const page = await open("home");
    await page.click(tool("languages"), tool("voice", "built-in"));
    await page.load();
    assert.equal(page.find(`${tool("voice")}[aria-pressed="true"]:enabled`).dataset.value, "built-in");
    assert.equal(page.find(".without-clips").hidden, true);
  });

  it("does not change the voice of a game that has begun", async () => {
    const page = await open("counting", { prepare: choosing("built-in") });
    await page.click(tool("replay"));
    choosing("device")(page.window); // in another tab
    await page.click(move("answer 4"));
    await page.wait(UNTIL_ALL_IS_SAID_MS);
    assert.deepEqual([page.sound.said, textsPlayed(page).at(-1)], [[], "How many dots?"]);
  });

  // Before iOS 18.4. What a browser says of a type is about its <audio>, so it may say yes and then fail.
  for (const claimsOpus of [false, true])
    it(`gives way to the device's voice with no Opus${claimsOpus ? ", though it is claimed" : ""}`, async () => {
      const page = await open("home", { claimsOpus, decodesOpus: false, prepare: choosing("built-in") });
      await page.click(tool("play"));
      assert.ok(announced(page).startsWith(page.sound.said[0]));
      await page.click(tool("back"), tool("languages"));
      assert.equal(page.saying("cannot play the built-in voice", ".without-clips").hidden, false);
      assert.equal(page.find(tool("voice", "built-in")).disabled, true);
      assert.equal(page.find(tool("voice", "device")).getAttribute("aria-pressed"), "true");
    });
});

it("with no voice and no Opus, Linux is told of a browser that has one", async () => {
  const page = await open("counting", { voices: [], claimsOpus: false });
  await page.click(tool("replay"));
  assert.match(page.notice, /Linux.*Firefox/);
});

describe("iOS", () => {
  it("speaks from the first tap", async () => {
    const prepare = ({ navigator }) => define(navigator, { vendor: "Apple Computer, Inc." });
    const page = await open("home", { isLocked: true, prepare });
    await page.click(tool("play"));
    assert.deepEqual(page.sound.said, [announced(page)]);
  });

  it("is told that the voice is playback, which its silent switch leaves alone", async () => {
    const page = await open("home", {
      prepare: ({ navigator }) => define(navigator, { audioSession: { type: "auto" } }),
    });
    assert.equal(page.window.navigator.audioSession.type, "playback");
  });
});

describe("an answer's time", () => {
  async function secondsOfTheSecondAnswer(meanwhile) {
    const page = await open("counting");
    await page.click(move("answer 4"));
    await page.until(() => page.sound.said.at(-1) === "How many dots?");
    await meanwhile(page, page.sound.utterances.at(-1).begins + UTTERANCE_MS - page.window.performance.now());
    page.clickNow(move("answer 2"));
    await page.wait(0);
    return (await python("answers"))[1].seconds;
  }

  it("starts when the question has been said", async () => {
    assert.equal(await secondsOfTheSecondAnswer((page, untilSaid) => page.wait(untilSaid + 1500)), 1.5);
  });

  it("is not kept if the child had to hear it again", async () => {
    assert.equal(await secondsOfTheSecondAnswer((page) => page.click(tool("replay"))), null);
  });
});
