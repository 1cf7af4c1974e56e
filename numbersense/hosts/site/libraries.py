"""Fetches the libraries for printing and spreadsheets when they are first imported."""

import sys
import warnings
from collections.abc import Callable
from importlib import invalidate_caches

from numbersense.core.checks import InputError
from numbersense.language import msg

FOLDER = "libraries"
PACKS = {
    "printing": ("fpdf", "fontTools", "defusedxml"),
    "spreadsheets": ("chardet", "dateutil", "six"),
}
_COMPILED = {"uharfbuzz": "printing", "python_calamine": "spreadsheets"}  # A pack may lack these.


class _Fetcher:
    """An import hook that finds no module itself. It unpacks a library where the usual finders will look next."""

    def __init__(self, unpack: Callable[[str], bool]) -> None:
        self._unpack = unpack
        self._pack_of = {module: pack for pack, modules in PACKS.items() for module in modules} | _COMPILED

    def find_spec(self, name: str, *_: object) -> None:
        if pack := self._pack_of.get(name):
            if not self._unpack(pack):
                raise InputError(msg("site.needs-connection"))
            invalidate_caches()


def fetch_on_first_use(unpack: Callable[[str], bool]) -> None:
    """`unpack` returns False if the pack cannot be fetched."""
    sys.path.append(f"/{FOLDER}")
    sys.meta_path.insert(0, _Fetcher(unpack))
    warnings.filterwarnings("ignore", "Pillow")  # fpdf warns that it is absent, but our PDFs hold no bitmaps.
