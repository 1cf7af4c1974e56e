// The sound settings that are stored on this device, and the choice of voice that follows from them.
import { canPlayClips } from "./clips.js";
import { hasDeviceVoice, hasGoodDeviceVoice } from "./device-voice.js";
import { onThisDevice } from "../storage.js";

const MUTED = "numbersense-muted";
const VOICE = "numbersense-voice";

/** @typedef {"built-in" | "device"} VoiceKind */

export const isMuted = () => onThisDevice.get(MUTED) === "yes";
/** @param {boolean} muted */
export const setMuted = (muted) => onThisDevice.set(MUTED, muted ? "yes" : "no");
export function voiceChoice() {
  const choice = onThisDevice.get(VOICE) ?? "best";
  return choice === "built-in" && !canPlayClips() ? "device" : choice;
}
/** @param {string} choice "best", or a kind of voice */
export const setVoiceChoice = (choice) => onThisDevice.set(VOICE, choice);

/**
 * @param {string} language
 * @param {string[]} recorded the languages that have a built-in voice
 * @returns {VoiceKind | undefined}
 */
export function voiceFor(language, recorded) {
  const choice = voiceChoice();
  const wantsClips = choice === "built-in" || (choice !== "device" && !hasGoodDeviceVoice(language));
  if (wantsClips && recorded.includes(language) && canPlayClips()) return "built-in";
  return hasDeviceVoice(language) ? "device" : undefined;
}
