// Reading aloud. Only voices on this device are used, so no text leaves it.

const MUTED = "numbersense-muted";
const synth = globalThis.speechSynthesis;
synth?.getVoices(); // some browsers only start loading their voices when first asked

function localVoice() {
  const voices = (synth?.getVoices() ?? []).filter((voice) => voice.localService && /^en/i.test(voice.lang));
  return (
    voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? voices[0]
  );
}

export const hasVoice = () => Boolean(localVoice());
export const isMuted = () => localStorage.getItem(MUTED) === "yes";
export const isSpeaking = () => Boolean(synth?.speaking);

export function setMuted(muted) {
  localStorage.setItem(MUTED, muted ? "yes" : "no");
  if (muted) synth?.cancel();
}

export function speak(words) {
  const voice = localVoice();
  if (!voice) return;
  synth.cancel();
  if (words && !isMuted())
    synth.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.95 }));
}
