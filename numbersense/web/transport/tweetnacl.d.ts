// The parts of web/vendor/tweetnacl that we use.

type Bytes = Uint8Array<ArrayBuffer>;

declare global {
  const nacl: {
    hash(message: Uint8Array): Bytes;
    box: {
      keyPair(): { publicKey: Bytes; secretKey: Bytes };
      before(publicKey: Uint8Array, secretKey: Uint8Array): Bytes;
    };
    secretbox: {
      (message: Uint8Array, nonce: Uint8Array, key: Uint8Array): Bytes;
      open(box: Uint8Array, nonce: Uint8Array, key: Uint8Array): Bytes | null;
      keyLength: number;
      nonceLength: number;
    };
  };
}

export {};
