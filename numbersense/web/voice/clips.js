// The built-in voice: fetches a line's clips from Python when it is needed, and plays them end to end.
/** @import { Message, Recording } from "../protocol.js" */

const MOST_LINES_KEPT = 300;
const CLIPS_PATIENCE_MS = 4000;

/** @type {Map<string, Promise<Recording["clips"]>>} The line used last comes last. */
const keptLines = new Map();
/** @type {Map<string, (clips: Recording["clips"]) => void>} */
const awaitedLines = new Map();
/** @type {AudioContext | undefined} */
let loudspeaker;
/** @type {boolean | undefined} */
let readsOpus;
let hasDecoded = false;

/** @param {{ language: string, text: string }} line */
const lineKey = ({ language, text }) => `${language} ${text}`;

/** The browser's own word for it, until a clip has been tried. */
export function canPlayClips() {
  readsOpus ??= "AudioContext" in globalThis && Boolean(new Audio().canPlayType('audio/ogg; codecs="opus"'));
  return readsOpus;
}

/** Safari lets sound start only inside a tap. */
export function wakeLoudspeaker() {
  loudspeaker ??= new AudioContext();
  if (loudspeaker.state !== "running") loudspeaker.resume().catch(() => {});
  return loudspeaker;
}

/**
 * Asks, in one message, for those that have not been asked for.
 * @param {{ language: string, text: string }[]} lines
 * @param {(message: Message) => void} send
 */
export function fetchClips(lines, send) {
  const wanted = [];
  for (const line of lines) {
    const key = lineKey(line);
    const known = keptLines.get(key);
    if (!known) wanted.push([line.language, line.text]);
    keptLines.delete(key);
    keptLines.set(key, known ?? awaitClips(key));
  }
  for (const key of [...keptLines.keys()].slice(0, -MOST_LINES_KEPT)) keptLines.delete(key);
  if (wanted.length) send({ act: "clips", lines: wanted });
}

/**
 * If none come, the line is passed over, and is asked for again the next time.
 * @param {string} key
 * @returns {Promise<Recording["clips"]>}
 */
function awaitClips(key) {
  return new Promise((resolve) => {
    const giveUp = setTimeout(() => {
      keptLines.delete(key);
      awaitedLines.delete(key);
      resolve([]);
    }, CLIPS_PATIENCE_MS);
    awaitedLines.set(key, (clips) => {
      clearTimeout(giveUp);
      awaitedLines.delete(key);
      resolve(clips);
    });
  });
}

/** @param {Recording[]} recordings */
export function takeClips(recordings) {
  for (const recording of recordings) awaitedLines.get(lineKey(recording))?.(recording.clips);
}

/**
 * Starts a line that has been fetched. Gives how long it lasts, with the pause after it, in milliseconds.
 * @param {{ language: string, text: string }} line
 * @param {AbortSignal} signal stops it
 */
export async function playClips(line, signal) {
  const clips = (await keptLines.get(lineKey(line))) ?? [];
  const output = wakeLoudspeaker();
  /** @param {string} base64 */
  const decoded = (base64) => output.decodeAudioData(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer);
  const sounds = await Promise.all(clips.map(([base64]) => decoded(base64))).catch(() => {
    readsOpus = hasDecoded;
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
