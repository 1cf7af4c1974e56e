"""Marks in a spoken message that keep its picture in step with the voice. They are never shown."""

import re

# Unicode keeps these two for a program's own use, so no name holds them.
STEP, COUNT = "\ufdd0", "\ufdd1"
AS_TYPED = str.maketrans({"|": STEP, "#": COUNT})
_ANY = re.compile(f"[{STEP}{COUNT}]")
_BEFORE_ANY = re.compile(f"(?={_ANY.pattern})")


def unmarked(text: str) -> str:
    return _ANY.sub("", text)


def from_each_mark(text: str) -> list[str]:
    """Splits the text before each mark."""
    return [stretch.strip() for stretch in _BEFORE_ANY.split(text) if stretch.strip()]
