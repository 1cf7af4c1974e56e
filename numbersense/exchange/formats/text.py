"""CSV, TSV and plain lists, a line at a time."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from operator import itemgetter
from typing import BinaryIO

from numbersense.core.checks import InputError
from numbersense.exchange.formats import charsets
from numbersense.exchange.formats.rows import WIDEST, Row, TooManyRows, as_text, is_tidy
from numbersense.language import msg

Opener = Callable[[], BinaryIO]
LONGEST_LINE, _BLOCK = 2**18, 2**15
_SAMPLE = 2**14  # bytes of accented lines that are enough to tell encodings apart
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def unicode_encoding(opener: Opener) -> str | None:
    """None for a file in one of the older encodings, which do not say what they are."""
    with opener() as file:
        start = file.read(200)
        for bom, encoding in _BOMS:
            if start.startswith(bom):
                return encoding
        if start.count(0) * 3 > len(start):
            return "utf-16-le" if start[0] else "utf-16-be"
        file.seek(0)
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            while piece := file.read(2**20):
                decoder.decode(piece)
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            return None
    return "utf-8-sig"


def accented_lines(opener: Opener) -> bytes:
    sample = bytearray()
    for line in _lines(opener, "latin-1"):
        if not line.isascii():
            sample += line.encode("latin-1")
            if len(sample) > _SAMPLE:
                break
    return bytes(sample[: 2 * _SAMPLE])


def rows(opener: Opener, most_rows: int, encoding: str | None = None) -> Iterator[Row]:
    """Refuses at once, and then reads lazily."""
    encoding = encoding or unicode_encoding(opener) or charsets.likeliest(accented_lines(opener))
    start = list(islice(filter(str.strip, _lines(opener, encoding)), 60))
    opening = "".join(start)[:2000]
    if opening.startswith(("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")) or re.search(
        r"[\x00-\x08]", opening.rstrip("\0")
    ):
        raise InputError(msg("sheet-file.other-format"))
    _count(_lines(opener, encoding), most_rows)
    return _filled(_split(_lines(opener, encoding), _delimiter(start)))


def _lines(opener: Opener, encoding: str) -> Iterator[str]:
    return chain.from_iterable(map(io.StringIO, _blocks(opener, encoding)))


def _blocks(opener: Opener, encoding: str) -> Iterator[str]:
    """Whole lines, many at a time."""
    with io.TextIOWrapper(opener(), encoding, errors="replace") as file:
        while block := file.read(_BLOCK):
            if len(rest := file.readline(LONGEST_LINE)) == LONGEST_LINE:
                raise InputError(msg("sheet-file.long-line"))
            yield block + rest


def _count(lines: Iterator[str], most: int) -> None:
    """Splitting a million lines into cells would take too long, so only follow their quotes."""
    count = quotes = 0
    for line in filter(str.strip, lines):
        if '"' in line:
            quotes += line.count('"')
        if quotes % 2 == 0 and line.strip(' \t\n,;|"'):
            count += 1
            if count > most:
                raise TooManyRows(most)


def _delimiter(start: list[str]) -> str:
    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(cells) for cells in _split(iter(start), delimiter) if len(cells) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    declared = re.fullmatch(r'"?sep=([^"\n])"?\s*', start[0]) if start else None
    return declared[1] if declared else max("\t;|,", key=regularity)


def _split(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    except csv.Error as error:
        raise InputError(msg("sheet-file.unreadable-text", cause=str(error))) from None


def _filled(lines: Iterator[list[str]]) -> Iterator[Row]:
    for number, cells in filter(itemgetter(1), enumerate(lines, 1)):
        if not any(cells):
            continue
        del cells[WIDEST:]
        whole = "|".join(cells)
        if not is_tidy(whole) or " |" in whole or "| " in whole:
            cells = [as_text(cell) for cell in cells]
        if any(cells):
            yield Row(number, cells)
