"""Which columns hold the children's names, by their headings and by their cells."""

from dataclasses import dataclass

from numbersense.core.checks import name_key
from numbersense.exchange.class_lists import names
from numbersense.exchange.class_lists.choices import NameColumns, Order, WhichColumns
from numbersense.exchange.class_lists.grid import BULLET, Column, Grid, has_letters, is_title, lone_cell
from numbersense.exchange.class_lists.headings import NAME_KINDS, WHOLE_KINDS
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.class_lists.vocabulary import Kind
from numbersense.exchange.sheets import Row
from numbersense.language import msg


@dataclass(frozen=True)
class NameReader:
    columns: NameColumns
    order: Order | None = None
    prefix: int | None = None  # Dutch lists keep "van der" apart
    has_exceptions: bool = False  # if so, the few names with a comma or capitals are not read in `order`

    @property
    def used(self) -> set[int]:
        return {index for index in (*self.columns, self.prefix) if index is not None}

    @property
    def splits(self) -> bool:
        """Whether one cell holds the whole name, so that its order matters."""
        return self.used == {self.columns.full}

    def whole(self, row: Row) -> str:
        return names.without_notes(BULLET.sub("", row.cell(self.columns.full)))

    def has_a_note(self, row: Row) -> bool:
        return any(names.without_notes(cell) != names.without_email(cell) for cell in map(row.cell, self.used))

    def as_written(self, row: Row) -> str:
        return BULLET.sub("", " ".join(filter(None, map(row.cell, sorted(self.used)))))

    def name(self, row: Row) -> Name:
        at, full = self.columns, self.whole(row)
        given, *families = (
            names.without_notes(row.cell(n)) for n in (at.given, self.prefix, at.family, at.second_family)
        )
        family = " ".join(filter(None, families))
        if at.given is not None and (at.family is not None or at.full is None):
            return names.split(given) if "," in given and at.family is None else Name(given, family)
        if family and (rest := _without(full, family)):
            return Name(rest, family)
        if given and (rest := _without(full, given)):
            return Name(given, rest)
        if given and not names.is_whole(full):
            return Name(given, full)
        is_an_exception = self.has_exceptions and names.shown_order(full)
        return names.split(full or given, None if is_an_exception else self.order)


def reader(grid: Grid, columns: NameColumns, order: Order | None) -> NameReader:
    prefixes = grid.headed(Kind.PREFIX) if columns.family is not None else []
    prefix = next((column.index for column in prefixes if column.index not in columns), None)
    if columns.full is None or columns.full >= len(grid.columns):
        return NameReader(columns, order, prefix)
    whole = grid.columns[columns.full]
    return NameReader(columns, order or _order_of(whole), prefix, whole.share(names.shown_order) < 0.5)


def find(grid: Grid) -> tuple[NameColumns, WhichColumns | None]:
    """The columns that the headings name. If they leave a doubt, the columns are only a suggestion for the question."""
    which = WhichColumns(msg("list-reading.which-columns", count=len(grid.columns)))
    if not grid.body:
        return NameColumns(), None
    if not grid.headed(*NAME_KINDS):
        return _without_headings(grid, which)
    candidates = [_best(grid, *kinds) for kinds in ((Kind.GIVEN,), (Kind.FAMILY,), WHOLE_KINDS)]
    given, family, whole = (next(iter(found), None) for found in candidates)
    if whole and _is_another_name(whole, given, family):
        return NameColumns(full=whole.index), which
    columns = _by_headings(given, family, whole)
    if family and (second := grid.headed(Kind.SECOND_FAMILY)):
        columns = columns._replace(second_family=second[0].index)
    has_rivals = any(
        len({tuple(c.cells) for c in found}) > 1 and found[0].index in columns for found in candidates if found
    )
    if has_rivals or not columns.are_enough:
        return columns, which
    for column in grid.columns:
        if _could_be_part_of_names(column, columns):
            return columns, WhichColumns(msg("list-reading.is-part-of-names", column=column.title))
    return columns, None


def _order_of(whole: Column) -> Order | None:
    # A comma or capitals say more than a heading that lists the first name first.
    if whole.meaning.order not in (None, Order.GIVEN_FIRST):
        return whole.meaning.order
    return names.common_order([BULLET.sub("", cell) for cell in whole.sample])


def _best(grid: Grid, *kinds: Kind) -> list[Column]:
    """The likeliest columns of these kinds. There are several if they tie."""
    found = grid.headed(*kinds)
    # A "Preferred name" that few children have cannot stand for them all.
    filled = [column for column in found if 2 * column.counts.total() > max(c.counts.total() for c in found)]
    ranks = [(c.meaning.priority, c.share(has_letters) > 0.5, c.meaning.kind == Kind.FULL) for c in filled]
    return [column for column, rank in zip(filled, ranks, strict=True) if rank == max(ranks)]


def _is_another_name(whole: Column, given: Column | None, family: Column | None) -> bool:
    """Whether the whole names disagree with the parts, which may then be a parent's name or a nickname."""
    part = family or given
    if not part or whole.share(names.is_whole) <= 0.6 or _contains(whole, part):
        return False
    if given and family:
        return whole.meaning.priority > given.meaning.priority
    return not (family and whole.meaning.kind == Kind.NAME_OR_GIVEN)  # Spanish first names often have two words


def _by_headings(given: Column | None, family: Column | None, whole: Column | None) -> NameColumns:
    at_given, at_family = (column.index if column else None for column in (given, family))
    part = given or family
    if not whole or (given and family):
        return NameColumns(at_given, at_family)
    if not part:
        is_given = whole.meaning.kind == Kind.NAME_OR_GIVEN and whole.share(names.is_whole) < 0.7
        return NameColumns(given=whole.index) if is_given else NameColumns(full=whole.index)
    if _contains(whole, part):
        return NameColumns(at_given, at_family, full=whole.index)
    return NameColumns(at_given, whole.index) if given else NameColumns(whole.index, at_family)


def _without_headings(grid: Grid, which: WhichColumns) -> tuple[NameColumns, WhichColumns | None]:
    rows = [row for row in grid.body if not is_title(lone_cell(row))] or grid.body
    wordy = [column for column in grid.columns if any(has_letters(row.cell(column.index)) for row in rows)]
    if len(wordy) == 1:
        pairs = [cell.split(",") for cell in wordy[0].sample]
        are_pairs = all(len(pair) == 2 and all(map(names.is_whole, pair)) for pair in pairs)
        question = WhichColumns(msg("list-reading.one-on-each-line")) if are_pairs else None
        return NameColumns(full=wordy[0].index), question
    match [column for column in wordy if column.could_be_names]:
        case [first, second, *_] if first.share(names.is_whole) <= 0.7:
            return NameColumns(first.index, second.index), which
        case [first, *_]:
            return NameColumns(full=first.index), which
    return NameColumns(), which


def _could_be_part_of_names(column: Column, columns: NameColumns) -> bool:
    """Whether a column with an unknown heading could be the missing half, a second family name or a "van der"."""
    if column.index in columns or column.meaning.kind not in (Kind.UNKNOWN, Kind.SECOND_FAMILY):
        return False
    if columns.family is None:
        return column.could_be_names
    is_a_surname = (
        abs(column.index - columns.family) == 1 and column.could_be_names and column.share(names.is_whole) < 0.5
    )
    return is_a_surname or any(cell.split()[0] == "van" for cell in column.counts)


def _contains(whole: Column, part: Column) -> bool:
    pairs = [pair for pair in zip(whole.cells[:60], part.cells[:60], strict=True) if all(pair)]
    return 2 * sum(bool(_without(*pair)) for pair in pairs) > len(pairs)


def _without(full: str, part: str) -> str:
    """What is left of a whole name that starts or ends with `part`."""
    words, count = full.replace(",", " ").split(), len(part.split())
    if name_key(" ".join(words[:count])) == name_key(part):
        return " ".join(words[count:])
    if name_key(" ".join(words[-count:])) == name_key(part):
        return " ".join(words[:-count])
    return full.removeprefix(part).removesuffix(part) if names.is_unspaced(full) and part in full else ""
