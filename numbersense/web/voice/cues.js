// A frame's lines as cues: stretches of speech, and the moments at which a picture moves.
/** @import { Line } from "../protocol.js" */
/** @import { VoiceKind } from "./settings.js" */
import { numeralsToCome } from "../answers/hints.js";

// language/marks.py has these too.
const STEP_MARK = "\ufdd0";
const COUNT_MARK = "\ufdd1";
const BEFORE_A_MARK = /(?=[\ufdd0\ufdd1])/;

/**
 * @typedef {object} Cue
 * @property {string} text "" for silence
 * @property {string} language
 * @property {VoiceKind | undefined} voice
 * @property {SVGSVGElement} [steps] a picture that takes one step as the cue begins
 * @property {SVGSVGElement} [frees] a picture that goes on by itself from here
 */

/**
 * Each line that has marks leads the next of the pictures.
 * @param {Line[]} lines
 * @param {string} frameLanguage
 * @param {SVGSVGElement[]} pictures
 * @param {(language: string) => VoiceKind | undefined} voiceOf
 * @returns {Cue[]}
 */
export function cuesFor(lines, frameLanguage, pictures, voiceOf) {
  const unled = [...pictures];
  return lines.flatMap((line) => {
    const language = line.language ?? frameLanguage;
    const voice = voiceOf(language);
    const marked = (voice === "built-in" ? line.recorded : undefined) ?? line.marked ?? line.text;
    const picture = line.marked && voice ? unled.shift() : undefined;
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
 * A device's voice sounds better with whole sentences in a run.
 * @param {Cue[]} cues
 */
export function runTogether(cues) {
  /** @type {Cue[]} */
  const runs = [];
  for (const cue of cues) {
    const last = runs.at(-1);
    const goesOn = last && !last.steps && !cue.steps && !cue.frees && last.language === cue.language;
    if (goesOn && cue.voice === "device") last.text += ` ${cue.text}`;
    else runs.push({ ...cue });
  }
  return runs;
}
