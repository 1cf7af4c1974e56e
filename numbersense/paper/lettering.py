"""Which font prints which letters, and which letters cannot be printed."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent / "fonts"
MAIN = FONTS / "main.ttf"
# In every other script, letters join, change places or run from the right, and only HarfBuzz can set them.
_SET_ONE_BY_ONE = {"noto-armenian", "noto-ethiopic", "noto-georgian", "noto-greek", "world-cjk"}
ISOLATES = "\u2066\u2067\u2068\u2069"  # they mark where the direction of writing may change, and have no shape


def can_shape() -> bool:
    """HarfBuzz has no build for Windows on Arm."""
    return find_spec("uharfbuzz") is not None


@cache
def letters_of(font: Path) -> frozenset[str]:
    return frozenset(map(chr, TTFont(font).getBestCmap() or ()))


def beyond_main(words: str) -> set[str]:
    return set(words) - letters_of(MAIN) - {"\n", *ISOLATES}


def fonts_for(words: str) -> tuple[list[Path], set[str]]:
    """(the other fonts that the words need, the letters that no font can print here)"""
    needed, missing = [], beyond_main(words)
    for font in sorted(FONTS.glob("*.ttf")):
        if missing and missing & letters_of(font) and (font.stem in _SET_ONE_BY_ONE or can_shape()):
            needed.append(font)
            missing -= letters_of(font)
    return needed, missing
