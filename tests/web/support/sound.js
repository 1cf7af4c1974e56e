// Stands in for the browser's own voices and for Web Audio, and notes what would have been heard.

export const UTTERANCE_MS = 800;
export const CLIP_MS = 500;

export const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
const ONE_ON_THE_DEVICE = [voice("cloud", "en-US", { localService: false, default: true }), voice("device", "en-GB")];

export class Sound {
  /** What the device's voices have begun to say. */
  utterances = [];
  /** The clips that have been started, each with its bytes as base 64. */
  clips = [];
  /** How many of either were stopped before their end. */
  cutShort = 0;
  /** How many tones of the table's own sounds have been started. */
  tones = 0;
  #device;

  /**
   * @param device.voices
   * @param device.claimsOpus what the browser says of itself
   * @param device.decodesOpus what it really does
   * @param device.isLocked As on iOS, nothing is heard until a voice has been used inside a tap.
   */
  constructor({ voices = ONE_ON_THE_DEVICE, claimsOpus = true, decodesOpus = true, isLocked = false }) {
    this.voices = voices;
    this.#device = { claimsOpus, decodesOpus, isLocked };
  }

  get said() {
    return this.utterances.map(({ text }) => text);
  }

  forget() {
    this.utterances = [];
    this.clips = [];
    this.cutShort = this.tones = 0;
  }

  install(window) {
    this.#installVoices(window);
    this.#installWebAudio(window);
  }

  #installVoices(window) {
    let ending;
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    window.speechSynthesis = {
      speaking: false,
      getVoices: () => this.voices,
      speak: (utterance) => {
        if (window.event?.type === "click") this.#device.isLocked = false;
        if (this.#device.isLocked || !utterance.text) return;
        this.utterances.push({ text: utterance.text, voice: utterance.voice.name, begins: window.performance.now() });
        window.speechSynthesis.speaking = true;
        ending = window.setTimeout(() => {
          window.speechSynthesis.speaking = false;
          utterance.onend();
        }, UTTERANCE_MS);
      },
      cancel: () => {
        if (window.speechSynthesis.speaking) this.cutShort++;
        window.speechSynthesis.speaking = false;
        window.clearTimeout(ending);
      },
    };
  }

  #installWebAudio(window) {
    const sound = this;
    const { claimsOpus, decodesOpus } = this.#device;
    window.HTMLMediaElement.prototype.canPlayType = () => (claimsOpus ? "probably" : "");
    window.AudioContext = class {
      state = "suspended";

      get currentTime() {
        return window.performance.now() / 1000;
      }

      async resume() {
        this.state = "running";
      }

      async decodeAudioData(bytes) {
        if (!decodesOpus) throw new window.DOMException("Decoding failed", "EncodingError");
        return { duration: CLIP_MS / 1000, data: Buffer.from(bytes).toString("base64") };
      }
    };
    const setting = { setValueAtTime: () => setting, exponentialRampToValueAtTime: () => setting };
    window.GainNode = window.OscillatorNode = class {
      frequency = setting;
      gain = setting;
      connect = (next) => next;
      start = () => sound.tones++;
      stop() {}
    };
    window.AudioBufferSourceNode = class {
      constructor(_context, { buffer }) {
        this.data = buffer.data;
      }

      connect() {}

      start(seconds) {
        this.begins = Math.round(seconds * 1000);
        sound.clips.push(this);
      }

      stop() {
        if (window.performance.now() < this.begins + CLIP_MS) sound.cutShort++;
      }
    };
  }
}
