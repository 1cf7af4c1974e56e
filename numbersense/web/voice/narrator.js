// Chooses when a view speaks, aloud and to a screen reader, and in which voice.
/** @import { Cue } from "./cues.js" */
/** @import { Mat } from "../pieces/mat.js" */
/** @import { Link } from "../transport/link.js" */
/** @import { Frame, Scene, Speech } from "../protocol.js" */
/** @import { Timers } from "../view/timers.js" */
/** @import { ViewState } from "../view/view.js" */
/** @import { VoiceKind } from "./settings.js" */
import { canPlayClips, fetchClips, resumeAudio } from "./clips.js";
import { cuesFor, joinSentences } from "./cues.js";
import { playEffect } from "./effects.js";
import { matOf } from "../pieces/mat.js";
import { hold, release, startAgain } from "../pieces/playback.js";
import { hush, isSpeaking, speak, whenQuiet } from "./speaker.js";
import { isMuted, voiceFor } from "./settings.js";

const IN_A_GAME = ["move", "question"];
const HESITATION_MS = 7000;

export class Narrator {
  #root;
  #liveRegion;
  #parts;
  /** @type {Speech | undefined} What the frame on show says. */
  #current;
  /** @type {Speech | undefined} */
  #standing;
  /** @type {string | undefined} */
  #saidAloud;
  #described = "";
  /** @type {string | undefined} The sound that the last frame named, which is not made again. */
  #sound;
  #hasMoved = false;
  #wasTapped = false;
  #isAboutToSpeak = false;
  /** @type {{ endedAt?: number } | undefined} When the line on screen ended. It is unset after a repeat. */
  #hearing;
  /** @type {string[]} */
  #recorded = [];
  /** @type {Map<string, VoiceKind>} The voice in use for each language. It is fixed during a game. */
  #voices = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Element} liveRegion
   * @param {{ state: ViewState, link: Link, timers: Timers }} parts
   */
  constructor(root, liveRegion, parts) {
    this.#root = root;
    this.#liveRegion = liveRegion;
    this.#parts = parts;
  }

  get isBusy() {
    return this.#isAboutToSpeak || isSpeaking();
  }

  /** The child's thinking time. It is 0 while the line is being said, and undefined if the line was repeated. */
  get secondsSinceHeard() {
    const now = performance.now();
    return this.#hearing && (now - (this.#hearing.endedAt ?? now)) / 1000;
  }

  get #isAudible() {
    // A lesson shows several tables at once, and only the one being played with should talk.
    return this.#parts.state.isTouched && !isMuted();
  }

  /** @param {string} [language] */
  hasVoice(language = this.#parts.state.language) {
    return Boolean(voiceFor(language, this.#recorded));
  }

  moveMade() {
    this.#hasMoved = true;
  }

  /** Notes a tap, so that the speech which answers it may interrupt what is being said. */
  tapped() {
    this.#wasTapped = true;
    this.#parts.timers.clear("remind");
    if (!isMuted() && "AudioContext" in globalThis) resumeAudio();
  }

  /**
   * Fetches the clips of all the scene's frames at once, so that each is ready when its frame shows.
   * @param {Scene} scene
   */
  sceneReceived({ phase, frames, voices }) {
    this.#recorded = voices;
    const wasInAGame = IN_A_GAME.includes(this.#root.dataset.phase ?? "");
    if (!IN_A_GAME.includes(phase) && !wasInAGame) this.#voices.clear();
    const fetchAhead = () => this.#fetch(frames.flatMap((frame) => this.#cues(frame, [])));
    if (this.#isAudible && frames.length > 1) requestAnimationFrame(() => setTimeout(fetchAhead));
  }

  /** @param {Frame} frame */
  frameShown({ say, lines, language, quiet }) {
    const speech = { say, lines, language };
    // An unchanged line is not repeated after a stroke or a tap on +, but it is repeated after a move.
    const isNew = this.#hasMoved || say !== this.#current?.say;
    const isUnheard = this.#parts.state.isTouched && say !== this.#saidAloud;
    const interrupts = this.#wasTapped;
    const sound = this.#root.querySelector("[data-sound]")?.getAttribute("data-sound") ?? undefined;
    if (sound && sound !== this.#sound) this.effect(sound.split(" ")[0]);
    this.#sound = sound;
    this.#current = speech;
    this.#standing = undefined;
    this.#hasMoved = this.#wasTapped = false;
    if (!isNew && !isUnheard) return;
    this.#parts.timers.clear("remind");
    if (quiet) return this.#keepQuiet(speech, interrupts, isNew);
    const pictures = this.#isAudible ? this.#pictures() : [];
    pictures.forEach(hold);
    this.#isAboutToSpeak = this.#isAudible;
    /** @type {{ endedAt?: number }} */
    const hearing = {};
    const noteTheEnd = () => {
      hearing.endedAt ??= performance.now();
    };
    this.#hearing = isNew ? hearing : undefined;
    if (!this.#isAudible) noteTheEnd();
    // Speech starts after the next paint, because starting the voice and the screen reader would delay the feedback.
    requestAnimationFrame(() =>
      this.#parts.timers.set("say", 0, () => {
        this.#isAboutToSpeak = false;
        pictures.forEach(release);
        this.#say(speech, interrupts, pictures);
        whenQuiet(noteTheEnd);
      }),
    );
  }

  /**
   * A screen reader still gets the line, and a child who does nothing for a while hears it after all.
   * @param {Speech} speech
   * @param {boolean} interrupts
   * @param {boolean} isNew
   */
  #keepQuiet(speech, interrupts, isNew) {
    this.#liveRegion.textContent = this.#saidAloud = speech.say;
    this.#hearing = isNew ? { endedAt: performance.now() } : undefined;
    if (interrupts && this.#parts.state.isTouched) hush();
    this.#parts.timers.set("remind", HESITATION_MS, () => this.#isAudible && this.#speak(speech, []));
  }

  /**
   * Says something that did not come from Python, such as the number that has been typed.
   * @param {string} text "" for silence
   * @param {string} [language]
   */
  count(text, language = this.#parts.state.language) {
    this.#wasTapped = false;
    this.#say({ say: text, lines: text ? [{ key: "", values: {}, text }] : [], language }, true, []);
  }

  /** @param {string} name one of the table's sounds */
  effect(name) {
    if (this.#isAudible) playEffect(name);
  }

  /**
   * Tells a screen reader what has happened to the pieces.
   * @param {string} text
   */
  describe(text) {
    this.#liveRegion.textContent = this.#described = text;
  }

  /**
   * Says the tutor's lines about a move, if it has any.
   * @param {string[]} texts
   * @param {string} [standing] the instruction that now stands, which is what the replay button says
   */
  tell(texts, standing = "") {
    const { language } = this.#parts.state;
    this.#parts.timers.clear("remind");
    /** @type {(own: string[]) => Speech} */
    const speech = (own) => ({
      say: own.join(" "),
      lines: own.map((text) => ({ key: "", values: {}, text })),
      language,
    });
    this.#standing = standing ? speech([standing]) : undefined;
    const described = this.#described;
    this.#described = "";
    if (!texts.some(Boolean)) return;
    this.#wasTapped = false;
    this.#say(speech(texts), true, []);
    this.#liveRegion.textContent = [described, ...texts].join(" ").trim();
  }

  /**
   * Says a sample in the voice that has just been chosen.
   * @param {string} text
   * @param {string} language
   */
  sample(text, language) {
    this.#voices.clear();
    this.count(text, language);
  }

  /** Says the current frame again, and restarts its pictures. */
  repeat() {
    hush();
    this.#parts.timers.clear("remind");
    this.#wasTapped = false;
    if (!this.#current || isMuted()) return;
    this.#hearing = undefined;
    const pictures = this.#pictures();
    pictures.forEach(startAgain);
    this.#speak(this.#standing ?? this.#current, pictures);
  }

  #pictures() {
    return [...this.#root.querySelectorAll('.mat[data-mode="play"]')].flatMap((element) => matOf(element) ?? []);
  }

  /**
   * @param {Speech} speech
   * @param {boolean} interrupts
   * @param {Mat[]} pictures
   */
  #say(speech, interrupts, pictures) {
    this.#liveRegion.textContent = speech.say;
    this.#parts.timers.clear("remind");
    if (!this.#parts.state.isTouched) return;
    if (speech.say === this.#current?.say) this.#saidAloud = speech.say;
    if (interrupts) hush();
    if (!isMuted()) this.#speak(speech, pictures);
  }

  /**
   * @param {Speech} speech
   * @param {Mat[]} pictures
   */
  #speak(speech, pictures) {
    const cues = this.#cues(speech, pictures);
    this.#fetch(cues);
    speak(joinSentences(cues.filter((cue) => cue.voice)));
  }

  /**
   * @param {Speech} speech
   * @param {Mat[]} pictures
   */
  #cues({ lines, language }, pictures) {
    return cuesFor(lines, language, pictures, (own) => {
      const voice = (canPlayClips() && this.#voices.get(own)) || voiceFor(own, this.#recorded);
      if (voice) this.#voices.set(own, voice);
      return voice;
    });
  }

  /** @param {Cue[]} cues */
  #fetch(cues) {
    const recorded = cues.filter((cue) => cue.text && cue.voice === "built-in");
    fetchClips(recorded, (message) => this.#parts.link.ask(message));
  }
}
