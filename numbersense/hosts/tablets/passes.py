"""A pass is an encrypted note of a tablet's place. The tablet sends it back after a reload or a restart."""

import hashlib
import json

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from numbersense.records.sharing import Share
from numbersense.screens.child.tablet.joining import Place


def made(share: Share, place: Place) -> str:
    return _box(share).encrypt(json.dumps(place).encode()).hex()


def read(share: Share, given: str) -> Place | None:
    """Returns the place in a pass, or None if this share did not make it."""
    try:
        return Place(*json.loads(_box(share).decrypt(bytes.fromhex(given))))
    except (CryptoError, ValueError):
        return None


def _box(share: Share) -> SecretBox:
    return SecretBox(hashlib.sha256(share.key.encode()).digest())
