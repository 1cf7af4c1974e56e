// A websocket whose messages are encrypted with keys derived from the join code. hosts/tablets/sealing.py explains it.
// It uses TweetNaCl because a page on plain HTTP has no crypto.subtle.
import nacl from "tweetnacl";

const SEALING_PURPOSE = "numbersense tablets 1";
const TAP_BLOCK_BYTES = 1024; // taps are padded, so that a message's length does not reveal what was tapped

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array[]} parts */
function joinBytes(...parts) {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

/** @param {number} count of the messages already sent in the same direction */
function nonceFor(count) {
  const nonce = new Uint8Array(nacl.secretbox.nonceLength);
  new DataView(nonce.buffer).setUint32(nonce.length - 4, count);
  return nonce;
}

export class SealedSocket {
  /** @type {(() => void) | null} Called once the server has proved that it knows the code too. */
  onopen = null;
  /** @type {((message: { data: string }) => void) | null} */
  onmessage = null;
  /** @type {((closing: { code: number }) => void) | null} */
  onclose = null;
  #socket;
  /** @type {Uint8Array} */
  #outgoingKey = new Uint8Array();
  /** @type {Uint8Array} */
  #incomingKey = new Uint8Array();
  #sent = 0;
  #received = 0;

  /**
   * @param {string} url
   * @param {string} code
   * @param {string} greeting the first message, which proves that this tablet has the code
   */
  constructor(url, code, greeting) {
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => this.#greet(new Uint8Array(data), code, greeting);
    this.#socket.onclose = (closing) => this.onclose?.(closing);
  }

  /** @param {string} text */
  send(text) {
    this.#socket.send(this.#sealed(text));
  }

  close() {
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  /**
   * @param {Uint8Array} listenersKey
   * @param {string} code
   * @param {string} greeting
   */
  #greet(listenersKey, code, greeting) {
    const { publicKey, secretKey } = nacl.box.keyPair();
    const shared = nacl.box.before(listenersKey, secretKey);
    const keys = nacl.hash(joinBytes(utf8(SEALING_PURPOSE), shared, listenersKey, publicKey, utf8(code)));
    this.#outgoingKey = keys.slice(0, nacl.secretbox.keyLength);
    this.#incomingKey = keys.slice(nacl.secretbox.keyLength);
    this.#socket.onmessage = ({ data }) => this.#unseal(new Uint8Array(data));
    this.#socket.send(joinBytes(publicKey, this.#sealed(greeting)));
  }

  /** @param {string} text */
  #sealed(text) {
    const plain = utf8(text);
    const padded = new Uint8Array(Math.ceil(plain.length / TAP_BLOCK_BYTES) * TAP_BLOCK_BYTES).fill(0x20);
    padded.set(plain);
    return /** @type {Uint8Array<ArrayBuffer>} */ (nacl.secretbox(padded, nonceFor(this.#sent++), this.#outgoingKey));
  }

  /** @param {Uint8Array} sealed */
  #unseal(sealed) {
    const plain = nacl.secretbox.open(sealed, nonceFor(this.#received++), this.#incomingKey);
    if (!plain) this.close();
    else if (this.#received === 1) this.onopen?.();
    else this.onmessage?.({ data: new TextDecoder().decode(plain) });
  }
}
