import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { imported } from "../support/modules.js";

const { appleDevice } = await imported("site/device.js");
const { withoutCrashingSafari } = await imported("site/wasm-gc.js");

const IPAD = { vendor: "Apple Computer, Inc.", platform: "MacIntel", maxTouchPoints: 5 };

describe("each device is told from the others", () => {
  for (const [facts, isInstalled, device] of [
    [{}, false, "ipad"],
    [{}, true, "app"],
    [{ platform: "iPhone" }, false, "iphone"],
    [{ maxTouchPoints: 0 }, false, "mac"],
    [{ maxTouchPoints: 0, vendor: "Google Inc." }, true, ""],
    [{ platform: "Linux x86_64" }, false, ""],
  ])
    it(`${JSON.stringify(facts)} is "${device}"`, () => {
      globalThis.matchMedia = () => ({ matches: isInstalled });
      assert.equal(appleDevice({ ...IPAD, ...facts }), device);
    });
});

describe("Pyodide's modules that use garbage collection", () => {
  // An empty module, with a custom section that has the name of their export.
  const module = Buffer.from("\0asm\x01\0\0\0\0\x10\x0ftrampoline_call");
  const compiles = () => WebAssembly.compile(module).then(Boolean, () => false);
  for (const [userAgent, areAllowed] of [
    ["AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15", false],
    ["AppleWebKit/605.1.15 CriOS/140.0 Safari/604.1", false],
    ["AppleWebKit/605.1.15 Version/26.0 Safari/605.1.15", true],
    ["AppleWebKit/537.36 Chrome/140.0 Safari/537.36", true],
    ["Gecko/20100101 Firefox/140.0", true],
  ])
    it(`are ${areAllowed ? "allowed" : "refused"} in ${userAgent}`, async () => {
      Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
      assert.deepEqual([await withoutCrashingSafari(compiles), await compiles()], [areAllowed, true]);
    });
});
