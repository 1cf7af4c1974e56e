"""Prepares files for the adult to download."""

import re
import tempfile
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from numbersense.core.checks import InputError
from numbersense.exchange import export
from numbersense.exchange.whose import Whose, title
from numbersense.language import Text, msg
from numbersense.records.store import Store
from numbersense.ui.outcomes import Download, Slow

MOST_BYTES = 350 * 2**20  # a file travels as one string of base64, and Chrome holds none over 512 MB


def file_name(*parts: Text, ending: str) -> str:
    return re.sub(r"\W+", "-", " ".join(map(str, parts))).strip("-").lower() + f".{ending}"


def exporting(store: Store, kind: str, whose: Whose) -> Slow:
    export.refuse_if_too_long(store, whose)  # an export from a page must fit a spreadsheet, even as CSV
    name = file_name("numbersense", title(whose), str(date.today()), ending=kind)
    work = partial(written_by, partial(export.export, store, kind, whose))
    return Slow(msg("records-page.exporting"), work, partial(Download, name))


def written_by(write: Callable[[Path], object]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        write(path := Path(folder, "file"))
        return contents(path)


def contents(path: Path) -> bytes:
    refuse_if_too_large(path)
    return path.read_bytes()


def refuse_if_too_large(path: Path) -> None:
    if path.exists() and path.stat().st_size > MOST_BYTES:
        raise InputError(msg("records-page.too-large-to-save", megabytes=MOST_BYTES // 2**20))
