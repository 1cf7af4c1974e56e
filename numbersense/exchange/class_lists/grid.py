"""A sheet as headings and columns."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from numbersense.core.checks import InputError
from numbersense.exchange.class_lists import names
from numbersense.exchange.class_lists.choices import NO_HEADINGS
from numbersense.exchange.class_lists.headings import NAME_KINDS, Meaning, meaning
from numbersense.exchange.class_lists.vocabulary import Kind, is_one, keys_in, known
from numbersense.exchange.sheets import Row
from numbersense.language import Text, msg

TOP_ROWS = 25  # where headings are looked for
_SAMPLE = 60
BULLET = re.compile(r"^(\d+\s*[.):、]\s*|\d+\s+(-\s+)?|[-*–]\s+|[•·]\s*)")


@dataclass
class Column:
    index: int
    heading: str
    cells: Sequence[str]

    @cached_property
    def meaning(self) -> Meaning:
        return meaning(self.heading)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(filter(None, self.cells))

    @cached_property
    def sample(self) -> list[str]:
        return [cell for cell in self.cells if cell][:_SAMPLE]

    @property
    def title(self) -> Text:
        return self.heading[:40] if self.heading else msg("list-reading.column", number=self.index + 1)

    def share(self, test: Callable[[str], object]) -> float:
        """The fraction of its first filled cells that pass the test."""
        return sum(bool(test(cell)) for cell in self.sample) / max(len(self.sample), 1)

    @property
    def could_be_names(self) -> bool:
        is_filled = 2 * self.counts.total() >= len(self.cells)
        is_varied = 2 * len(set(self.sample)) > len(self.sample)
        words = ("yes", "no", "child", "teacher", "adult", "gone")
        return is_filled and is_varied and self.share(lambda c: names.could_be_name(c) and not is_one(c, *words)) > 0.6


@dataclass
class Grid:
    above: list[Row]
    heading: Row | None
    body: list[Row]

    @cached_property
    def columns(self) -> list[Column]:
        headings = self.heading.cells if self.heading else []
        across = zip_longest(headings, *(row.cells for row in self.body), fillvalue="")
        return [Column(index, cells[0], cells[1:]) for index, cells in enumerate(across)]

    def headed(self, *kinds: Kind) -> list[Column]:
        return [column for column in self.columns if column.meaning.kind in kinds and column.counts]


def arranged(rows: list[Row], heading_row: int | None, has_typed_commas: bool) -> Grid:
    start = heading_index(rows) if heading_row is None else _index_of(rows, heading_row)
    if start is not None:
        grid = Grid(rows[:start], rows[start], rows[start + 1 :])
    elif len(rows) == 1 and sum(map(has_letters, rows[0].cells)) > 2:  # names along one line
        return Grid([], None, [Row(n, [cell]) for n, cell in enumerate(filter(None, rows[0].cells), 1)])
    else:
        grid = Grid([], None, rows)
    if has_typed_commas and _is_family_comma_given(grid):
        return Grid(grid.above, grid.heading, [Row(n, [", ".join(filter(None, c))]) for n, c in grid.body])
    return grid


def has_letters(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]|^=", names.without_email(cell)))


def lone_cell(row: Row) -> str:
    """The row's only filled cell, or "" if it has several."""
    filled = [cell for cell in row.cells if cell]
    return filled[0] if len(filled) == 1 else ""


def is_title(text: str) -> bool:
    """Whether it is a title such as "Oak Class". Anna List and Tom Year are children."""
    text = BULLET.sub("", text)
    if text.endswith((":", "\uff1a")) or text.startswith(("sep=", "#")):
        return True
    words = set(keys_in(text))
    telling = words & known("class_name", "title")
    is_plain = bool(telling - known("also_a_name") or words & known("child") or re.search(r"\d", text))
    return bool(telling) and is_plain


def _index_of(rows: Sequence[Row], number: int) -> int | None:
    numbers = [row.number for row in rows]
    if number != NO_HEADINGS and number not in numbers:
        raise InputError(msg("list-reading.empty-heading-row", row=number))
    return None if number == NO_HEADINGS else numbers.index(number)


def heading_index(rows: Sequence[Row]) -> int | None:
    """Of the first rows that mention names, the one with most known headings: a title may mention pupils too."""
    found = [
        (len(kinds & set(NAME_KINDS)), len(kinds), -index)
        for index, row in enumerate(rows[:TOP_ROWS])
        if (kinds := _kinds(row)) & set(NAME_KINDS) and not _is_a_childs_row(row, rows[:index], rows[index + 1 :])
    ]
    return -max(found)[-1] if found else None


def _kinds(row: Row) -> set[Kind]:
    """What the cells would mean as headings. A word that is also a name, such as Nimi, is not enough by itself."""
    kinds = {meaning(cell).kind for cell in row.cells if cell} - {Kind.UNKNOWN, Kind.TEACHER, Kind.STAFF}
    if len(kinds) == 1 and all(is_one(cell, "also_a_name") for cell in row.cells if meaning(cell).kind):
        return set()
    return kinds


def _is_a_childs_row(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """A role of "student", or a child called Nome, does not make their row the headings."""
    named = [at for at, cell in enumerate(row.cells) if meaning(cell).kind in NAME_KINDS]
    if lone_cell(row):
        return len(above) > 0 and all(_is_plain_name(other) for other in above) and not is_one(lone_cell(row), "child")
    if all(is_one(row.cell(at), "child") for at in named) and any(
        is_one(other.cell(named[0]), "child", "teacher") for other in (*above[-1:], *below[:1])
    ):
        return True
    return len(_kinds(row)) < 2 and bool(above) and sum(map(bool, above[-1].cells)) >= sum(map(bool, row.cells))


def _is_plain_name(row: Row) -> bool:
    text = lone_cell(row)
    return names.could_be_name(text) and not is_title(text) and names.has_a_first_name(text)


def _is_family_comma_given(grid: Grid) -> bool:
    if grid.heading and not lone_cell(grid.heading):
        return False
    return all(len(row.cells) < 3 and not re.search(r"\d", row.cell(1)) for row in grid.body)
