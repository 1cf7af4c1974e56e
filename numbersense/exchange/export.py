"""Answers as a spreadsheet: one row for each question put to a child."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from datetime import datetime, timedelta, timezone
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from numbersense.core.checks import InputError
from numbersense.exchange import protecting, xlsx_writer
from numbersense.exchange.whose import Whose, described, members
from numbersense.language import Text, msg
from numbersense.records import log
from numbersense.records.children import Child
from numbersense.records.store import Db, Store
from numbersense.records.trouble import explained

COLUMNS = ("id", "time", "child", "class", "game", "skill", "level", "numbers", "expected", "given", "right", "seconds")
MORE_COLUMNS = (
    *("retries", "with_help", "child_id", "first_name", "last_name", "question", "ordered_as"),
    *("guided", "way", "strategy"),
)
SPREADSHEET_ROWS = 1_048_576  # including the headings. A spreadsheet drops any more.


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"


FORMATS = tuple(Format)


def export(store: Store, kind: str, whose: Whose, to: Path) -> Text:
    """Returns a sentence about what was written. It reads a copy, since a long read would keep games from saving."""
    if kind == Format.XLSX:
        refuse_if_too_long(store, whose)
    with ExitStack() as stack:
        with store.reading() as db:
            counts = {child: count for child in members(db, whose) if (count := log.count(db, child.id))}
            db = stack.enter_context(log.copy(db, [child.id for child in counts] if whose else None))
        if kind == Format.XLSX:
            xlsx_writer.write(_rows(store, db, counts, _in_a_workbook, lambda numbers: numbers), to)
        else:
            # Excel needs the byte-order mark to read accents; other programs are happier without it.
            is_plain = all(f"{child.name}{child.class_name}".isascii() for child in counts)
            with to.open("w", encoding="utf-8" if is_plain else "utf-8-sig", newline="") as file:
                csv.writer(file).writerows(_rows(store, db, counts, protecting.protected, _in_a_csv))
    return msg("export.holds", count=sum(counts.values()), whose=described(whose, counts))


def refuse_if_too_long(store: Store, whose: Whose) -> None:
    with store.reading() as db:
        count = sum(log.count(db, child.id) for child in members(db, whose))
    if count >= SPREADSHEET_ROWS:
        raise InputError(msg("export.too-long", count=count, most=SPREADSHEET_ROWS - 1))


def _rows(
    store: Store, db: Db, chosen: Iterable[Child], text: Callable[[str], str], figures: Callable[[object], object]
) -> Iterator[tuple[object, ...]]:
    """`text` and `figures` write those cells so that no spreadsheet alters them."""
    by_id, text = {child.id: child for child in chosen}, lru_cache(2**12)(text)
    yield COLUMNS + MORE_COLUMNS
    with explained(store.path):
        for a in log.everything(db):
            if child := by_id.get(a.child):
                ordered_as = "" if int(a.rank) == int(a.at) else _written(a.rank, a.offset)
                yield (
                    *(text(a.id), _written(a.at, a.offset), text(child.name), text(child.class_name), text(a.game)),
                    *(a.skill, a.level, figures(a.numbers), a.expected, text(a.given), int(a.right)),
                    *(figures(a.seconds), figures(a.retries), int(a.helped)),
                    *(text(child.id), text(child.given), text(child.family), text(a.question), ordered_as),
                    *(a.guided, a.way, text(a.strategy)),
                )


def _written(at: float, offset: int) -> str:
    return datetime.fromtimestamp(int(at), timezone(timedelta(minutes=offset))).isoformat()


def _in_a_csv(figures: object) -> str:
    return "" if figures is None else protecting.spaced(str(figures))


def _in_a_workbook(text: str) -> str:
    """A workbook's cells are marked as text, so only those that our own import would misread need an apostrophe."""
    return protecting.protected(text) if text.startswith("'") or protecting.is_altered(text) else text
