// Splits a frame's lines into cues: pieces of speech, each of which may move a picture on by one step.
/** @import { Mat } from "../pieces/mat.js" */
/** @import { Line } from "../protocol.js" */
/** @import { VoiceKind } from "./settings.js" */
import { numeralsToCome } from "../pieces/playback.js";

// These must match language/marks.py.
const STEP_MARK = "\ufdd0";
const COUNT_MARK = "\ufdd1";
const BEFORE_A_MARK = /(?=[\ufdd0\ufdd1])/;

/**
 * @typedef {object} Cue
 * @property {string} text "" for silence
 * @property {string} language
 * @property {VoiceKind | undefined} voice
 * @property {Mat} [steps] a picture that takes one step as the cue begins
 * @property {Mat} [frees] a picture that goes on by itself from here
 */

/**
 * The first line that has marks controls the first picture, the second the second, and so on.
 * @param {Line[]} lines
 * @param {string} frameLanguage
 * @param {Mat[]} pictures
 * @param {(language: string) => VoiceKind | undefined} voiceOf
 * @returns {Cue[]}
 */
export function cuesFor(lines, frameLanguage, pictures, voiceOf) {
  const unassigned = [...pictures];
  return lines.flatMap((line) => {
    const language = line.language ?? frameLanguage;
    const voice = voiceOf(language);
    const marked = (voice === "built-in" ? line.recorded : undefined) ?? line.marked ?? line.text;
    const picture = line.marked && voice ? unassigned.shift() : undefined;
    return marked.split(BEFORE_A_MARK).flatMap((stretch) => {
      const cue = { text: stretch.replace(/^[\ufdd0\ufdd1]/, "").trim(), language, voice };
      if (picture && stretch.startsWith(STEP_MARK)) return [{ ...cue, steps: picture }];
      if (!picture || !stretch.startsWith(COUNT_MARK)) return cue.text ? [cue] : [];
      const counting = numeralsToCome(picture).map((text) => ({ ...cue, text, steps: picture }));
      return [...counting, { ...cue, frees: picture }];
    });
  });
}

/**
 * Joins neighbouring cues for a device's voice, which sounds better when it is given several sentences at once.
 * @param {Cue[]} cues
 */
export function joinSentences(cues) {
  /** @type {Cue[]} */
  const runs = [];
  for (const cue of cues) {
    const last = runs.at(-1);
    const canJoin = last && !last.steps && !cue.steps && !cue.frees && last.language === cue.language;
    if (canJoin && cue.voice === "device") last.text += ` ${cue.text}`;
    else runs.push({ ...cue });
  }
  return runs;
}
