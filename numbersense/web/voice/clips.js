// The built-in voice: fetches a line's clips from Python when it is needed, and plays them end to end.
/** @import { Message, Recording } from "../protocol.js" */

const CACHE_LINES = 300;
const FETCH_TIMEOUT_MS = 4000;

/** @type {Map<string, Promise<Recording["clips"]>>} Ordered by last use, oldest first. */
const clipCache = new Map();
/** @type {Map<string, (clips: Recording["clips"]) => void>} */
const pendingLines = new Map();
/** @type {AudioContext | undefined} */
let audioContext;
/** @type {boolean | undefined} */
let canDecodeOpus;
let hasDecoded = false;

/** @param {{ language: string, text: string }} line */
const lineKey = ({ language, text }) => `${language} ${text}`;

/** Trusts what the browser claims until a clip has really been decoded, or has failed to. */
export function canPlayClips() {
  canDecodeOpus ??= "AudioContext" in globalThis && Boolean(new Audio().canPlayType('audio/ogg; codecs="opus"'));
  return canDecodeOpus;
}

/** Call this inside a tap, because Safari lets sound start only there. */
export function resumeAudio() {
  audioContext ??= new AudioContext();
  if (audioContext.state !== "running") audioContext.resume().catch(() => {});
  return audioContext;
}

/**
 * Requests, in one message, the clips of every line that is not cached yet.
 * @param {{ language: string, text: string }[]} lines
 * @param {(message: Message) => void} send
 */
export function fetchClips(lines, send) {
  const wanted = [];
  for (const line of lines) {
    const key = lineKey(line);
    const known = clipCache.get(key);
    if (!known) wanted.push([line.language, line.text]);
    clipCache.delete(key);
    clipCache.set(key, known ?? awaitClips(key));
  }
  for (const key of [...clipCache.keys()].slice(0, -CACHE_LINES)) clipCache.delete(key);
  if (wanted.length) send({ act: "clips", lines: wanted });
}

/**
 * Waits for a line's clips. After a timeout the line is skipped, and it is requested again the next time.
 * @param {string} key
 * @returns {Promise<Recording["clips"]>}
 */
function awaitClips(key) {
  return new Promise((resolve) => {
    const giveUp = setTimeout(() => {
      clipCache.delete(key);
      pendingLines.delete(key);
      resolve([]);
    }, FETCH_TIMEOUT_MS);
    pendingLines.set(key, (clips) => {
      clearTimeout(giveUp);
      pendingLines.delete(key);
      resolve(clips);
    });
  });
}

/** @param {Recording[]} recordings */
export function takeClips(recordings) {
  for (const recording of recordings) pendingLines.get(lineKey(recording))?.(recording.clips);
}

/**
 * Starts playing a fetched line. Returns its length in milliseconds, including the pause after it.
 * @param {{ language: string, text: string }} line
 * @param {AbortSignal} signal stops it
 */
export async function playClips(line, signal) {
  const clips = (await clipCache.get(lineKey(line))) ?? [];
  const output = resumeAudio();
  /** @param {string} base64 */
  const decoded = (base64) => output.decodeAudioData(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer);
  const sounds = await Promise.all(clips.map(([base64]) => decoded(base64))).catch(() => {
    canDecodeOpus = hasDecoded;
    return [];
  });
  hasDecoded ||= sounds.length > 0;
  if (signal.aborted) return 0;
  let seconds = 0;
  const now = output.currentTime;
  sounds.forEach((buffer, place) => {
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start(now + seconds);
    signal.addEventListener("abort", () => source.stop());
    seconds += buffer.duration + clips[place][1] / 1000;
  });
  return seconds * 1000;
}
