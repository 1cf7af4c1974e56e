"""Which font prints which letters, and which letters cannot be printed."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent / "fonts"
MAIN = "main"
# In every other script, letters join, change places or run from the right, and only HarfBuzz can set them.
_SET_ONE_BY_ONE = {"noto-armenian", "noto-ethiopic", "noto-georgian", "noto-greek", "world-cjk"}
ISOLATES = "\u2066\u2067\u2068\u2069"  # they mark where the direction of writing may change, and have no shape


def can_shape() -> bool:
    """Whether HarfBuzz is installed. It has no build for Windows on Arm."""
    return find_spec("uharfbuzz") is not None


def file_of(font: str) -> Path:
    return FONTS / f"{font}.ttf"


@cache
def letters_of(font: str) -> frozenset[str]:
    with TTFont(file_of(font), lazy=True) as opened:
        return frozenset(map(chr, opened.getBestCmap() or ()))


def _other_fonts() -> list[str]:
    """The fonts for other scripts that can be used on this machine."""
    fonts = sorted(file.stem for file in FONTS.glob("*.ttf") if file.stem != MAIN)
    return fonts if can_shape() else [font for font in fonts if font in _SET_ONE_BY_ONE]


def fonts_for(words: str) -> tuple[list[str], set[str]]:
    """The fonts that the words need besides the main one, and the letters that no font can print here."""
    needed, missing = [], set(words) - letters_of(MAIN) - {"\n", *ISOLATES}
    for font in _other_fonts() if missing else ():
        if missing and missing & letters_of(font):
            needed.append(font)
            missing -= letters_of(font)
    return needed, missing
