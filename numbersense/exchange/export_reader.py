"""The answers in an export, row by row, however a spreadsheet has saved it since."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from numbersense.core.answers import Answer
from numbersense.core.checks import InputError, clean_name, name_key
from numbersense.exchange import export_cells, sheets, times
from numbersense.exchange.class_lists.names import Name, split
from numbersense.exchange.class_lists.vocabulary import words_in
from numbersense.exchange.export import COLUMNS, MORE_COLUMNS
from numbersense.exchange.protecting import is_altered, unprotected
from numbersense.exchange.sheets import Row
from numbersense.language import Text, listed, msg, sentences
from numbersense.records.staging import Staged

MOST_BYTES, MOST_ROWS = 200 * 2**20, 1_000_000
MOST_PEOPLE = 20_000
NEEDED = ("time", "child", "skill", "numbers", "given", "right")
Cells = dict[str, str]


class Person(NamedTuple):
    """A child as the file describes them."""

    id: str  # empty if the file has none
    name: Name
    twin: int  # the number after the name, or 1
    room: str

    @property
    def written(self) -> str:
        return str(self.name) if self.twin == 1 else f"{self.name} ({self.twin})"


class Reader:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        sheets.refuse_if_too_large(path.stat().st_size, MOST_BYTES)
        data = path.read_bytes()
        found = sheets.encoding_of(data, encoding)
        self.is_a_guess = not encoding and sheets.is_a_guess(found)
        self._rows = _answer_rows(data, found)
        self.people: list[Person] = []  # an answer's `child` is a place in this list
        self._places: dict[object, int] = {}
        self._repeats = Counter[bytes]()
        self._spoilt = Counter[str]()  # by column
        self._first_spoilt: dict[str, tuple[int, str]] = {}  # its row and its text

    def __iter__(self) -> Iterator[Staged]:
        """A date that could be day or month first is passed on as text, until the whole column has been seen."""
        for number, written in self._rows:
            with in_row(number):
                cells = self._as_text(number, written)
                unread = cells["time"] if times.NUMERIC.match(cells["time"]) else ""
                answer = self._answer(number, cells, *((0.0, 0) if unread else moment(number, cells["time"], None)))
            yield number, unread, answer

    @property
    def notes(self) -> Text:
        """Tells the adult which cells were left empty, and which names may be misspelt."""
        names = dict.fromkeys(name for person in self.people for name in (person.written, person.room))
        unsure = [name for name in names if "\ufffd" in name or (self.is_a_guess and not name.isascii())]
        return sentences(
            msg("import.check-spelling", names=listed(unsure[:10])) if unsure else None,
            *(
                msg("import.left-empty", column=column, count=self._spoilt[column], row=row, cell=cell)
                for column, (row, cell) in self._first_spoilt.items()
            ),
        )

    def _as_text(self, number: int, written: Cells) -> Cells:
        """Takes off the protecting apostrophes. A name or an id without one may have been altered by a spreadsheet."""
        for column in ("id", "child"):
            if is_altered(written[column]):
                raise InputError(msg("import.altered", column=column, cell=written[column]))
        cells = {column: unprotected(cell) for column, cell in written.items()}
        for column in ("class", "child_id", "question"):
            if is_altered(written[column]):
                self._leave_empty(number, column, written[column])
                cells[column] = ""
        return cells

    def _answer(self, number: int, cells: Cells, at: float, offset: int) -> Answer:
        asked = export_cells.question(*(cells[column] for column in export_cells.ASKED))
        seconds = export_cells.seconds(cells["seconds"])
        retries, rank = export_cells.retries(asked.skill, cells["retries"]), _rank(number, cells["ordered_as"])
        for column, read in (("given", asked.given), ("seconds", seconds), ("retries", retries), ("ordered_as", rank)):
            if read is None and cells[column]:
                self._leave_empty(number, column, cells[column])
        return Answer(
            self._id(cells),
            str(self._place(cells)),
            at,
            offset,
            export_cells.label("game", cells["game"].lower()),
            asked.skill,
            asked.level,
            asked.numbers,
            asked.expected,
            asked.given or "",
            asked.right,
            seconds,
            retries or "",
            asked.helped,
            cells["question"],
            rank or at,
            asked.guided,
            asked.way,
            export_cells.label("strategy", cells["strategy"]),
        )

    def _leave_empty(self, number: int, column: str, cell: str) -> None:
        self._spoilt[column] += 1
        self._first_spoilt.setdefault(column, (number, cell[: export_cells.LONGEST_LABEL]))

    def _place(self, cells: Cells) -> int:
        key = cells["child_id"] or (cells["child"], cells["class"])
        if key not in self._places:
            if len(self.people) == MOST_PEOPLE:
                raise InputError(msg("import.too-many-children", most=MOST_PEOPLE))
            self._places[key] = len(self.people)
            self.people.append(_person(cells))
        return self._places[key]

    def _id(self, cells: Cells) -> str:
        if cells["id"]:
            return cells["id"]
        content = "|".join(name_key(cells[name]) for name in NEEDED)
        seen = hashlib.sha256(content.encode()).digest()[:12]
        self._repeats[seen] += 1
        return "a" + hashlib.sha256(f"{content}|{self._repeats[seen]}".encode()).hexdigest()[:32]


@contextmanager
def in_row(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise refusal(number, error.message) from None


def refusal(row: int, problem: Text) -> InputError:
    return InputError(msg("import.in-row", row=row, problem=problem))


def moment(row: int, cell: str, day_first: bool | None) -> tuple[float, int]:
    """Seconds since 1970, and minutes ahead of UTC. The row's number orders answers from the same second."""
    time = times.parse(cell, day_first)
    offset = time.utcoffset()
    return time.timestamp() + row * 5e-7, int(offset.total_seconds()) // 60 if offset else 0


def _rank(row: int, cell: str) -> float | None:
    if cell:
        with suppress(InputError):
            return moment(row, cell, None)[0]
    return None


def _answer_rows(data: bytes, encoding: str | None) -> Iterator[tuple[int, Cells]]:
    lacking: list[str] = list(NEEDED)
    try:
        found = sheets.read(data, encoding, MOST_ROWS + 1)  # the headings are a row too
    except sheets.TooManyRows:
        raise sheets.TooManyRows(MOST_ROWS) from None
    for _, rows in found:
        for heading in islice(rows, 25):
            names = ["_".join(words_in(cell)) for cell in heading.cells]
            lacking = min(lacking, [name for name in NEEDED if name not in names], key=len)
            if not lacking:
                return _under(heading, names, rows)
    raise InputError(msg("import.not-an-export", columns=listed(lacking)))


def _under(heading: Row, names: list[str], rows: Iterator[Row]) -> Iterator[tuple[int, Cells]]:
    if twice := [name for name in COLUMNS if names.count(name) > 1]:
        raise refusal(heading.number, msg("import.column-twice", column=twice[0]))
    columns = {name: names.index(name) if name in names else None for name in COLUMNS + MORE_COLUMNS}
    for row in rows:
        cells = {name: row.cell(index) for name, index in columns.items()}
        # A note or a total under the grid is not an answer.
        if row.cells != heading.cells and (cells["child"] or cells["skill"] or cells["numbers"]):
            yield row.number, cells


def _person(cells: Cells) -> Person:
    written, parts = cells["child"], Name(cells["first_name"], cells["last_name"])
    numbered = None if written == str(parts) else re.fullmatch(r"(.+) \((\d{1,4})\)", written)
    plain = clean_name(numbered[1] if numbered else written)
    if plain != str(parts) or not parts.given:
        parts = split(plain) if str(split(plain)) == plain else Name(plain)
    twin = max(1, int(numbered[2])) if numbered else 1
    room = clean_name(cells["class"]) if cells["class"] else ""
    return Person(cells["child_id"], parts, twin, room)
