// The browser's own voices. Only those on this device are used, so no text leaves it.

const POLL_MS = 250;
const TIMEOUT_MS = 5000;
const TIMEOUT_MS_PER_LETTER = 200;
// Apple's joke voices come first in Safari's list. Their names are translated, so their URIs are matched too.
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC =
  /eloquence|speechd|e[sS]peak|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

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
 * The most common regional form of a language, such as en-US for en.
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
 * Accents in order of preference: the one in the language tag, the browser's own, and then the most common.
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
export const hasDeviceVoice = (language) => Boolean(localVoice(language));

/** @param {string} language */
export function hasGoodDeviceVoice(language) {
  const voice = localVoice(language);
  return Boolean(voice && !ROBOTIC.test(voiceNames(voice)));
}

/**
 * Resolves when the text has been said or stopped. Some voices never fire `end`, so this also polls for silence.
 * @param {string} text
 * @param {string} language
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function sayOnDevice(text, language, signal) {
  const voice = localVoice(language);
  if (!synth || !voice) return Promise.resolve();
  return new Promise((resolve) => {
    const giveUpAt = performance.now() + TIMEOUT_MS + TIMEOUT_MS_PER_LETTER * text.length;
    const listening = setInterval(() => {
      if (performance.now() > giveUpAt) stop();
      else if (!synth.speaking && !synth.pending) done();
    }, POLL_MS);
    const done = () => {
      clearInterval(listening);
      signal.removeEventListener("abort", stop);
      resolve();
    };
    const stop = () => {
      done();
      synth.cancel();
    };
    signal.addEventListener("abort", stop);
    synth.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.95, onend: done }),
    );
  });
}

/**
 * iOS drops all speech until a page has once spoken inside a tap, and our lines arrive after the tap is over.
 * @param {Event} event
 */
function unlockSpeech(event) {
  const isOurs = event.composedPath().some((each) => each instanceof Element && each.matches(".numbersense"));
  if (!isOurs || !navigator.userActivation.isActive) return;
  document.removeEventListener("click", unlockSpeech, true);
  synth?.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

// Only Apple's browsers need this. Elsewhere it could use a default voice that runs on a server.
if (navigator.vendor.startsWith("Apple")) document.addEventListener("click", unlockSpeech, true);
