"""Which class each row is in, when a list holds several."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from numbersense.core.checks import name_key
from numbersense.exchange.class_lists.grid import Column, Grid, is_title, lone_cell
from numbersense.exchange.class_lists.vocabulary import Kind, is_one, mentions

MOST_CLASSES = 300
_LARGEST_CLASS = 40
_PLAIN_LABEL = re.compile(r"\d{1,2}º?\W{0,3}[^\W\d]{1,2}|\w{1,2}[年级級]\w{1,3}[班組]|\d학년 ?\d+반")  # 2B
_LOOSE_LABEL = re.compile(r"[^\W\d]{0,10}\W?\d{1,2}\W{0,3}[^\W\d]{1,10}|[^\W\d]{1,10}\W?\d{1,2}")  # CE1 A, P2, 2 Oak


@dataclass
class Groups:
    column: int | None  # None where the classes are titles between the names
    cells: Sequence[str]  # one for each row of the grid's body

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each class as it is first spelt, by its key."""
        spelt = [label for cell in dict.fromkeys(self.cells) for label in labels_in(cell)]
        return {name_key(label): label for label in reversed(spelt)}

    def matching(self, class_name: str) -> frozenset[str]:
        wanted = {name_key(label) for label in labels_in(class_name)}
        return frozenset(self.labels[k] for k in wanted) if wanted <= self.labels.keys() else frozenset()

    def by_class(self, children: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
        """Each class's names, from pairs of a child's name and their cell."""
        found = defaultdict(list)
        for name, cell in children:
            for label in labels_in(cell):
                found[self.labels[name_key(label)]].append(name)
        return dict(found)


@lru_cache(2**10)
def labels_in(cell: str) -> list[str]:
    """A child can be in "Room 4, Choir"."""
    return [label.strip() for label in re.split(r"[,;|]", cell) if label.strip()]


def find(grid: Grid, used: Collection[int | None], class_name: str) -> Groups | None:
    """The column or the titles that name the class that was typed, or else those that seem to hold classes."""
    free = [c for c in grid.columns if c.index not in used and 0 < len(c.counts) <= MOST_CLASSES]
    named, unknown, years, teachers = (
        [c for c in free if c.meaning.kind == k] for k in (Kind.CLASS, Kind.UNKNOWN, Kind.YEAR, Kind.TEACHER)
    )
    titles = _from_titles(grid)
    # A column of numbers may be scores, so a 2 in it is not taken for class 2.
    unknown = [c for c in unknown if not c.share(lambda cell: not re.search(r"[^\W\d]", cell)) > 0.5]
    possible = [in_column(grid, c.index, class_name) for c in (*named, *unknown, *years, *teachers)] + titles
    if match := next((groups for groups in possible if groups.matching(class_name)), None):
        return match
    likely = [
        *(column for column in unknown if _looks_like_classes(column)),
        *(column for column in teachers if 2 * len(column.counts) <= column.counts.total()),
        *(column for column in years if not column.share(_is_a_score)),
    ]
    by_column = {groups.column: groups for groups in possible}
    offered = [by_column[c.index] for c in named] or [*titles, *(by_column[c.index] for c in likely)]
    splitting = [groups for groups in offered if len(groups.labels) > 1]
    return next(iter(splitting or offered), None)


def in_column(grid: Grid, index: int, class_name: str) -> Groups:
    column = grid.columns[index]
    plain = Groups(index, _filled_down(column))
    years = [year for year in grid.headed(Kind.YEAR) if len(year.counts) > 1 and year is not column]
    # Class B of year 1 is not class B of year 2.
    if years and column.share(lambda cell: len(cell) == 1 or cell.isdigit()) == 1 and not plain.matching(class_name):
        joint = "-" if column.share(str.isdigit) else ""
        cells = zip(years[0].cells, plain.cells, strict=True)
        return Groups(index, [f"{year}{joint}{cell}" if cell else "" for year, cell in cells])
    return plain


def is_class_title(text: str) -> bool:
    return bool(_PLAIN_LABEL.fullmatch(text)) or (is_title(text) and (mentions(text, "class_name") or text[-1] == ":"))


def _from_titles(grid: Grid) -> list[Groups]:
    cells: list[str] = []
    current, seen = "", set()
    for row in (*grid.above, *grid.body):
        if (text := lone_cell(row)) and is_class_title(text):
            current = re.sub(r"[,;|]|:$", "", text).strip()
        elif len(cells) >= len(grid.above):
            seen.add(current)
        cells.append(current)
    return [Groups(None, cells[len(grid.above) :])] if 1 < len(seen - {""}) <= MOST_CLASSES else []


def _filled_down(column: Column) -> Sequence[str]:
    """A merged cell has its text only in its first row."""
    is_merged = column.cells and column.cells[0] and not column.cells[-1] and max(column.counts.values()) == 1
    if not is_merged or 2 * len(column.counts) > len(column.cells):
        return column.cells
    cells = list(column.cells)
    for at in range(1, len(cells)):
        cells[at] = cells[at] or cells[at - 1]
    return cells


def _looks_like_classes(column: Column) -> bool:
    if column.share(lambda cell: _PLAIN_LABEL.fullmatch(cell) or mentions(cell, "class_name")) > 0.8:
        return True
    sizes = column.counts.values()
    if column.share(_LOOSE_LABEL.fullmatch) > 0.8:
        return max(sizes) > 1
    # Classes called Otters and Badgers: every row has one, and shares it with others.
    kinds = ("yes", "no", "gone", "gender", "colour", "child", "teacher", "adult")
    are_words = column.share(lambda cell: len(cell) > 2 and not is_one(cell, *kinds)) == 1
    is_shared = sum(size for size in sizes if size > 1) > 0.9 * len(column.cells)
    return are_words and is_shared and max(sizes) <= 2 * _LARGEST_CLASS


def _is_a_score(cell: str) -> bool:
    """A "Grade" of 85 is not a school year."""
    return cell.isdecimal() and 13 < int(cell) <= 100
