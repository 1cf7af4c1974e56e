"""Sealed messages between the listener and one tablet. web/transport/sealed-socket.js is the other end.

Each end sends a new X25519 public key, and the keys for sealing are a hash of that exchange and the code. Somebody who
records the traffic lacks the exchange's secret, so has no way to test a guess at the code. The tablet seals first,
and the listener seals nothing until that has opened, so a guesser needs a connection for each guess.
"""

import hashlib
from itertools import count

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from nacl.secret import SecretBox

PURPOSE = b"numbersense tablets 1"
BLOCK_BYTES = 16 * 1024  # replies are padded to this, so that their length does not reveal a right answer


class Channel:
    """Each direction has its own key and counts its nonces, so a replayed or reordered message does not open."""

    def __init__(self, incoming_key: bytes, outgoing_key: bytes) -> None:
        self._incoming, self._received = SecretBox(incoming_key), count()
        self._outgoing, self._sent = SecretBox(outgoing_key), count()

    def seal(self, text: str) -> bytes:
        plain = text.encode()
        padded = plain + b" " * (-len(plain) % BLOCK_BYTES)
        return self._outgoing.encrypt(padded, _nonce(next(self._sent))).ciphertext

    def unseal(self, sealed: bytes) -> bytes | None:
        """Returns None if the message was altered, is out of order, or was sealed with another code."""
        try:
            return self._incoming.decrypt(sealed, _nonce(next(self._received)))
        except CryptoError:
            return None


class Handshake:
    def __init__(self, code: str) -> None:
        self._code, self._private = code, PrivateKey.generate()
        self.public_key = bytes(self._private.public_key)

    def accept(self, first: bytes) -> tuple[Channel, bytes] | None:
        """Opens a tablet's first message: its public key and a sealed greeting. Returns None if the code is wrong."""
        tablets_key, sealed = first[: PublicKey.SIZE], first[PublicKey.SIZE :]
        try:
            shared = Box(self._private, PublicKey(tablets_key)).shared_key()
        except CryptoError:
            return None
        keys = hashlib.sha512(PURPOSE + shared + self.public_key + tablets_key + self._code.encode()).digest()
        channel = Channel(keys[: SecretBox.KEY_SIZE], keys[SecretBox.KEY_SIZE :])
        greeting = channel.unseal(sealed)
        return None if greeting is None else (channel, greeting)


def _nonce(number: int) -> bytes:
    return number.to_bytes(SecretBox.NONCE_SIZE)
