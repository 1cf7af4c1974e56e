// Sends camera pictures to a worker, one at a time. They never appear in the page, and only sightings come back.
/** @import { CameraStatus, Look, Sighting } from "./types.js" */

const CAMERA_CONSTRAINTS = { audio: false, video: { width: { ideal: 1920 }, height: { ideal: 1080 } } };
const BETWEEN_LOOKS_MS = 140; // in a dim room a camera slows down, and one picture must not count twice

export class CardScanner {
  #onStatus;
  #onSightings;
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  /** @type {MediaStream | undefined} */
  #stream;
  /** @type {Worker | undefined} */
  #worker;
  #workerAddress = "";
  /** @type {number[]} */
  #patterns = [];
  /** @type {number | undefined} */
  #timer;
  #isStopped = false;

  /**
   * @param {(status: CameraStatus) => void} onStatus
   * @param {(sightings: Sighting[], at: number) => void} onSightings
   */
  constructor(onStatus, onSightings) {
    this.#onStatus = onStatus;
    this.#onSightings = onSightings;
    this.#start().catch((error) => {
      this.#fail(["NotAllowedError", "SecurityError"].includes(error?.name) ? "refused" : "none");
    });
  }

  /**
   * Sets the patterns to look for. A picture that was taken before this call is not reported.
   * @param {number[]} patterns
   */
  lookFor(patterns) {
    this.#patterns = patterns;
  }

  stop() {
    this.#isStopped = true;
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#video.srcObject = null;
    this.#worker?.terminate();
    URL.revokeObjectURL(this.#workerAddress);
    clearTimeout(this.#timer);
  }

  /** @param {CameraStatus} status */
  #fail(status) {
    if (this.#isStopped) return;
    this.stop();
    this.#onStatus(status);
  }

  async #start() {
    // A page that came over plain http from another computer has no mediaDevices, so this throws.
    this.#stream = await navigator.mediaDevices.getUserMedia(CAMERA_CONSTRAINTS);
    if (this.#isStopped) {
      this.stop();
      return;
    }
    for (const track of this.#stream.getTracks()) track.addEventListener("ended", () => this.#fail("none"));
    this.#workerAddress = URL.createObjectURL(new Blob([CARD_WORKER_SOURCE], { type: "text/javascript" }));
    this.#worker = new Worker(this.#workerAddress);
    this.#worker.onerror = () => this.#fail("none");
    this.#video.srcObject = this.#stream;
    await this.#video.play();
    if (this.#isStopped) return;
    this.#onStatus("on");
    this.#look(this.#worker);
  }

  /** @param {Worker} worker */
  async #look(worker) {
    const [at, patterns] = [performance.now(), this.#patterns];
    const lookAgain = () => {
      this.#timer = setTimeout(() => this.#look(worker), at + BETWEEN_LOOKS_MS - performance.now());
    };
    const picture = await createImageBitmap(this.#video).catch(() => undefined); // fails while the camera starts
    if (this.#isStopped) {
      picture?.close();
    } else if (picture) {
      worker.onmessage = ({ data }) => {
        if (this.#isStopped) return;
        lookAgain();
        if (patterns === this.#patterns) this.#onSightings(data, at);
      };
      worker.postMessage(/** @satisfies {Look} */ ({ picture, patterns }), [picture]);
    } else {
      lookAgain();
    }
  }
}
