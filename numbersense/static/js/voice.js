// Reading aloud. Only voices on this device are used, so no text leaves it.
/** @import { Speech } from "./protocol.js" */

const MUTED = "numbersense-muted";
// Apple's joke voices, which come first in Safari's list. Their names are translated, but their addresses are not.
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC = /eloquence|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** @type {SpeechSynthesis | undefined} */
const synth = globalThis.speechSynthesis;
synth?.getVoices(); // some browsers only start loading their voices when first asked

/** @param {string} language Android writes en_GB. */
const languageTag = (language) => language.toLowerCase().replace("_", "-");
/** @param {SpeechSynthesisVoice} voice */
const voiceNames = (voice) => `${voice.name} ${voice.voiceURI}`;

/** @param {string} language */
const withoutRegion = (language) => languageTag(language).split("-")[0];

/**
 * Such as en-US for en.
 * @param {string} language
 */
function commonestAccent(language) {
  try {
    return `${withoutRegion(language)}-${new Intl.Locale(language).maximize().region}`;
  } catch {
    return language; // Intl refuses a private tag
  }
}

/**
 * The best first: the one that the language itself names, the family's own, and the commonest.
 * @param {string} language
 */
function accentsFor(language) {
  const named = language.includes("-") ? [language] : [];
  return [...named, ...navigator.languages, commonestAccent(language)].map(languageTag);
}

/**
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
function localVoice(language) {
  const all = synth?.getVoices() ?? [];
  const usable = all.filter(
    (voice) =>
      voice.localService && withoutRegion(voice.lang) === withoutRegion(language) && !NOVELTY.test(voiceNames(voice)),
  );
  // Safari calls every voice the default. Where only one is, the adult may have chosen it.
  const defaults = all.filter((voice) => voice.default);
  if (defaults.length === 1 && usable.includes(defaults[0])) return defaults[0];
  const natural = usable.filter((voice) => !ROBOTIC.test(voiceNames(voice)));
  const best = natural.length ? natural : usable;
  const accents = accentsFor(language);
  return accents.flatMap((accent) => best.filter((voice) => languageTag(voice.lang) === accent))[0] ?? best[0];
}

/** @param {string} language */
export const hasVoice = (language) => Boolean(localVoice(language));
export const isMuted = () => localStorage.getItem(MUTED) === "yes";
export const isSpeaking = () => Boolean(synth?.speaking);

/** @param {boolean} muted */
export function setMuted(muted) {
  localStorage.setItem(MUTED, muted ? "yes" : "no");
  if (muted) synth?.cancel();
}

/**
 * Stops what was being said. The device's voice reads all the lines as one utterance.
 * @param {Speech} speech
 * @param {string} language
 */
export function speak(speech, language) {
  const voice = localVoice(language);
  if (!synth || !voice) return;
  synth.cancel();
  if (speech.say && !isMuted())
    synth.speak(Object.assign(new SpeechSynthesisUtterance(speech.say), { voice, lang: voice.lang, rate: 0.95 }));
}

/**
 * iOS drops all speech until a page has once spoken inside a tap, and our lines arrive after the tap is over.
 * @param {Event} event
 */
function unlockSpeech(event) {
  if (!event.isTrusted || !(event.target instanceof Element) || !event.target.closest(".numbersense")) return;
  document.removeEventListener("click", unlockSpeech, true);
  synth?.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

// Only Apple's engine needs it, and elsewhere the default voice may be a server's.
if (navigator.vendor.startsWith("Apple")) document.addEventListener("click", unlockSpeech, true);
