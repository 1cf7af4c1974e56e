"""Which font prints which letters, and which letters cannot be printed."""

from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent / "fonts"
MAIN = "main"
MAIN_FILE = FONTS / "main.ttf"
# The other fonts are packed with xz, which makes them a quarter smaller than a wheel's own zip does.
_PACKED = ".ttf.xz"
# In every other script, letters join, change places or run from the right, and only HarfBuzz can set them.
_SET_ONE_BY_ONE = {"noto-armenian", "noto-ethiopic", "noto-georgian", "noto-greek", "world-cjk"}
ISOLATES = "\u2066\u2067\u2068\u2069"  # they mark where the direction of writing may change, and have no shape


def can_shape() -> bool:
    """HarfBuzz has no build for Windows on Arm."""
    return find_spec("uharfbuzz") is not None


@cache
def font_data(font: str) -> bytes:
    if font == MAIN:
        return MAIN_FILE.read_bytes()
    import lzma

    return lzma.decompress((FONTS / f"{font}{_PACKED}").read_bytes())


@cache
def letters_of(font: str) -> frozenset[str]:
    return frozenset(map(chr, TTFont(BytesIO(font_data(font))).getBestCmap() or ()))


def beyond_main(words: str) -> set[str]:
    return set(words) - letters_of(MAIN) - {"\n", *ISOLATES}


def other_fonts() -> list[str]:
    """Those that can be used here. A Python that was compiled at home may have been built without xz."""
    if find_spec("_lzma") is None:
        return []
    fonts = sorted(file.name.removesuffix(_PACKED) for file in FONTS.glob(f"*{_PACKED}"))
    return fonts if can_shape() else [font for font in fonts if font in _SET_ONE_BY_ONE]


def fonts_for(words: str) -> tuple[list[str], set[str]]:
    """(the other fonts that the words need, the letters that no font can print here)"""
    needed, missing = [], beyond_main(words)
    for font in other_fonts() if missing else ():
        if missing and missing & letters_of(font):
            needed.append(font)
            missing -= letters_of(font)
    return needed, missing
