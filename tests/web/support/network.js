// Stands in for a page's websockets, and carries their messages to Python when the test lets it.
import { python } from "./python.js";

export class Network {
  /** Every message that has left the page, parsed. */
  sent = [];
  /** Every reply that Python has given, parsed. */
  replies = [];
  sockets = [];
  /** "requests" or "replies" are dropped on the way, and with "everything" no socket opens. */
  loses = "";
  #jobs = [];

  get socket() {
    return this.sockets.at(-1);
  }

  install(window) {
    const network = this;
    window.WebSocket = class {
      isClosed = false;

      constructor(url) {
        this.url = url;
        network.sockets.push(this);
        network.later(() => (network.loses === "everything" ? network.hangUp() : network.connect(this)));
      }

      send(data) {
        network.carry(this, data);
      }

      close() {
        this.isClosed = true;
      }
    };
  }

  later(job) {
    this.#jobs.push(job);
  }

  /** Does the oldest job, and says whether there was one. */
  async step() {
    const job = this.#jobs.shift();
    await job?.();
    return Boolean(job);
  }

  /** A page that is reloaded never finishes what it began. */
  forget() {
    this.#jobs = [];
  }

  connect(socket) {
    socket.onopen?.();
  }

  carry(socket, text) {
    this.sent.push(JSON.parse(text));
    const { loses } = this;
    if (loses === "requests") return;
    this.later(async () => {
      const reply = await python("receive", text);
      this.replies.push(JSON.parse(reply));
      if (loses !== "replies") await this.deliver(reply, socket);
    });
  }

  deliver(data, socket = this.socket) {
    socket.onmessage?.({ data });
  }

  hangUp(code = 1006) {
    this.socket.onclose?.({ code });
  }
}

const WRONG_CODE = 4001;
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const bytesOf = (text) => Uint8Array.from(Buffer.from(text, "hex")).buffer;

/** The tablets' listener, with Python's own end of the sealing. */
export class SealedNetwork extends Network {
  /** The bytes of each message from the page, as somebody on the wifi would see them. */
  overheard = [];
  greetings = [];
  #code;

  constructor(code) {
    super();
    this.#code = code;
  }

  async connect(socket) {
    socket.onmessage?.({ data: bytesOf(await python("open_sealed", this.#code)) });
  }

  carry(socket, bytes) {
    this.overheard.push(Buffer.from(bytes));
    this.later(async () => {
      if (socket.isAdmitted) return super.carry(socket, await python("unseal", hex(bytes)));
      const greeting = await python("accept", hex(bytes));
      if (!greeting) return this.hangUp(WRONG_CODE);
      this.greetings.push(JSON.parse(greeting));
      socket.isAdmitted = true;
      await this.deliver("{}", socket);
    });
  }

  async deliver(text, socket = this.socket) {
    super.deliver(bytesOf(await python("seal", text)), socket);
  }
}
