"""Which encoding a text file is in."""

import re
from collections import Counter

_LIKELY_LETTERS = "àáâãäåæçèéêëíîïñóôõöøúùûüßÉÁÓÖÜÅØÇ’"


def likeliest(data: bytes) -> str:
    """Accents among Latin letters are too few for a detector, so pick the reading that looks most like names."""
    if sum(map(len, re.findall(rb"[\x80-\xff]{3,}", data))) * 2 > len(re.findall(rb"[\x80-\xff]", data)):
        from charset_normalizer import from_bytes

        if best := from_bytes(
            data, cp_isolation=["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gbk", "big5", "cp949"]
        ).best():
            return best.encoding

    def likeliness(text: str) -> int:
        found = Counter(re.findall(r"[^\x00-\x7f]", text))
        misplaced = len(re.findall(r"[a-z][À-ÞŠŽŒŸ]", text))
        letters = sum(n * (2 if c in _LIKELY_LETTERS else 1 if c.isalpha() else -3) for c, n in found.items())
        return letters - 3 * misplaced

    return max(("cp1252", "mac_roman", "cp1250", "cp850"), key=lambda name: likeliness(data.decode(name, "replace")))
