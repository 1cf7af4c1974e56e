// The table's sounds. Each is a few short tones, so there is nothing to download.
import { resumeAudio } from "./clips.js";

/** @typedef {[begins: number, lasts: number, from: number, to: number, wave?: OscillatorType]} Tone in seconds and hertz */

const VOLUME = 0.12; // well under the voice

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  rattle: [0, 0.07, 0.16, 0.27, 0.41].map((begins, n) => [begins, 0.035, 900 + 170 * (n % 3), 300, "square"]),
  crack: [
    [0, 0.05, 1800, 300, "sawtooth"],
    [0.06, 0.16, 900, 90, "sawtooth"],
  ],
  pop: [[0, 0.09, 350, 1300]],
  thud: [[0, 0.16, 190, 60]],
  hop: [[0, 0.08, 380, 620]],
  boing: [[0, 0.4, 160, 900, "triangle"]],
  splash: [
    [0, 0.12, 700, 200],
    [0.1, 0.25, 450, 110],
  ],
  chime: [784, 1175].map((pitch, n) => [0.1 * n, 0.25, pitch, pitch, "triangle"]),
  fanfare: [523, 659, 784, 1047].map((pitch, n) => [0.13 * n, n < 3 ? 0.16 : 0.55, pitch, pitch, "triangle"]),
};

/** @param {string} name */
export function playEffect(name) {
  if (!SOUNDS[name] || !("OscillatorNode" in globalThis)) return;
  const output = resumeAudio();
  for (const [begins, lasts, from, to, type = "sine"] of SOUNDS[name]) {
    const [start, end] = [output.currentTime + begins, output.currentTime + begins + lasts];
    const [tone, volume] = [new OscillatorNode(output, { type }), new GainNode(output)];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(volume).connect(output.destination);
    tone.start(start);
    tone.stop(end);
  }
}
