// Says one thing at a time for the whole page, and moves its pictures as it goes.
/** @import { Cue } from "./cues.js" */
import { canPlayClips, playClips } from "./clips.js";
import { sayOnDevice } from "./device-voice.js";
import { beatMs, hold, release } from "../pieces/playback.js";

/** @type {AbortController | undefined} */
let speaking;
/** @type {Cue[]} The speech that is queued. Newer speech replaces it, as its screen has gone. */
let nextToSay = [];
/** @type {(() => void)[]} */
const waitingForQuiet = [];

// Otherwise iOS treats the voice as a sound effect, which the silent switch mutes. The table has its own mute button.
if ("audioSession" in navigator) Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });

export const isSpeaking = () => Boolean(speaking);

/** @param {Cue[]} cues */
const picturesOf = (cues) => cues.flatMap((cue) => cue.steps ?? cue.frees ?? []);

/**
 * @param {number} ms
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function sleep(ms, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
  });
}

/**
 * Calls back as soon as all speech has ended or been stopped.
 * @param {() => void} then
 */
export function whenQuiet(then) {
  if (speaking) waitingForQuiet.push(then);
  else then();
}

/** @param {Cue[]} [next] to be said instead */
export function hush(next = []) {
  picturesOf(nextToSay).forEach(release);
  nextToSay = [];
  speaking?.abort();
  speaking = undefined;
  sayAll(next);
  waitingForQuiet.splice(0).forEach(whenQuiet);
}

/**
 * Says the cues as soon as the current speech has ended.
 * @param {Cue[]} cues
 */
export function speak(cues) {
  if (!speaking) return void sayAll(cues);
  picturesOf(nextToSay).forEach(release);
  picturesOf(cues).forEach(hold);
  nextToSay = cues;
}

/** @param {Cue[]} cues */
async function sayAll(cues) {
  if (!cues.length) return;
  const own = new AbortController();
  const pictures = picturesOf(cues);
  speaking = own;
  pictures.forEach(hold);
  own.signal.addEventListener("abort", () => pictures.forEach(release));
  try {
    for (const cue of cues) if (!own.signal.aborted) await sayCue(cue, own.signal);
  } finally {
    if (speaking === own) hush(nextToSay);
  }
}

/**
 * Clips are timed by the clock, because a page with no audio output is never told that a clip has ended.
 * @param {Cue} cue
 * @param {AbortSignal} signal
 */
async function sayCue(cue, signal) {
  const { text, language, voice, steps, frees } = cue;
  const length = text && voice === "built-in" ? await playClips(cue, signal) : 0;
  if (signal.aborted) return;
  if (steps?.hasBeatsLeft) steps.beat();
  if (frees) release(frees);
  const least = sleep(Math.max(length, steps ? beatMs(steps) : 0), signal);
  if (text && (voice === "device" || !canPlayClips())) await sayOnDevice(text, language, signal);
  await least;
}
