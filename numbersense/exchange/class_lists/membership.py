"""Whether a row is a child on the roll, or a title, a note, an adult or a leaver."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from numbersense.core.checks import LONGEST_NAME, name_key
from numbersense.exchange.class_lists import names
from numbersense.exchange.class_lists.grid import BULLET, Column, Table, is_title, lone_cell
from numbersense.exchange.class_lists.groups import is_class_title
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.class_lists.vocabulary import is_one, key, keys_in, known, mentions, words_in
from numbersense.exchange.headings import NAME_KINDS, meaning
from numbersense.exchange.sheets import Row

ADULT, GONE, ANOTHER_CLASS, NOT_A_NAME = "an adult", "no longer on the roll", "another class", "not a child's name"
MAYBE_A_HEADING = "it may be a heading or a note"
_NOT_A_CHILD = re.compile(
    r"(points( possible)?|date|(grand |class )?(totals?|average|mean)\b.*|student test|test student|manual posting"
    r"|(printed|generated|exported|created) .*|page \d+.*|end of .*|(number of \w+|count) \d+)"
)
_ADULT_STEM = re.compile(r"teach|coach|admin|staff|parent|guardian|assistant|lehr|enseign")
_GARBLED = re.compile(r"\ufffd|\w\?\w|\?\?|[ÃÅÄÐ][\x80-\xbf\u0152-\u0192\u2013-\u2122]")


@dataclass
class Entry:
    row: Row
    name: Name
    as_written: str
    left_out: str = ""  # why
    doubt: str = ""

    @property
    def can_be_added(self) -> bool:
        return bool(self.name.given) and len(str(self.name)) <= LONGEST_NAME


def judge(table: Table, entries: list[Entry], used: Collection[int | None]) -> None:
    """Says on each entry why it is left out, or in doubt."""
    at_the_top = table.heading is None
    for entry in entries:
        text = lone_cell(entry.row)
        is_a_title = bool(text) and (is_class_title(text) or (at_the_top and is_title(text))) and len(entries) > 1
        at_the_top = at_the_top and is_a_title
        entry.left_out = "a title" if is_a_title else _why_not(entry, table, used)
    _spot_lists_of_adults(entries)
    for column in table.columns:
        if column.index not in used and column.counts:
            _apply(column, [entry for entry in entries if not entry.left_out])
    _spot_odd_ones([entry for entry in entries if not entry.left_out], table, used)


def drop_repeats(table: Table, entries: list[Entry], within: int | None = None) -> None:
    """Two rows with one name are two children, unless they have one id too, and one cell in the column `within`."""
    ids = [max(found, key=lambda c: c.meaning.claim).index for k in ("id", "login") if (found := table.headed(k))]
    seen = set()
    for entry in entries:
        identity = next(filter(None, map(entry.row.cell, ids)), "")
        if identity and not entry.left_out:
            if (child := (identity, entry.row.cell(within), name_key(str(entry.name)))) in seen:
                entry.left_out = "the same child again"
            seen.add(child)


def _spot_lists_of_adults(entries: list[Entry]) -> None:
    under = ""
    for entry in entries:
        text = lone_cell(entry.row)
        if is_one(text, "teacher", "adult", "child", "staff") and not is_one(text, "also_a_name"):
            entry.left_out = "a title"
            under = "" if is_one(text, "child") else text
        elif entry.left_out == "a title":
            under = ""
        elif under:
            entry.doubt = f'it is under "{under}"'


def _why_not(entry: Entry, table: Table, used: Collection[int | None]) -> str:
    name, cells = str(entry.name), [cell for at in used if (cell := entry.row.cell(at))]
    if table.heading and entry.row.cells == table.heading.cells:
        return "the headings again"
    if not entry.name.given:
        return "no first name"
    if len(name) > LONGEST_NAME:
        return "too long for a name"
    words = keys_in(name)
    is_a_count = any(word.isdigit() for word in words) and (mentions(name, "total") or _counts_children(words))
    if re.fullmatch(r"[\W\d]+", entry.name.given) and not name.startswith("=") and "?" not in name:
        return NOT_A_NAME
    if "@" in name and names.EMAIL.search(name):
        return NOT_A_NAME
    is_a_label = is_one(name, "total", "gender") and not is_one(name, "also_a_name")
    if is_a_count or is_a_label or _NOT_A_CHILD.fullmatch(" ".join(words_in(name))):
        return NOT_A_NAME
    are_headings = all(meaning(cell).kind in NAME_KINDS and not is_one(cell, "also_a_name") for cell in cells)
    if mentions(name, "instruction") or name.startswith("e.g.") or (are_headings and len(cells) > 1):
        return "an instruction or a heading"
    for aside in re.findall(r"\((.*?)\)|^(.*?):| [-–] (.*)", " ".join(cells)):
        if mentions("".join(aside), "teacher", "adult"):
            return ADULT
        if mentions("".join(aside), "gone"):
            return GONE
    return ""


def _counts_children(words: tuple[str, ...]) -> bool:
    """As "28 pupils" does, but "Child 28" is a made-up name."""
    return len(words) == 2 and words[0].isdigit() and (words[1] in known("child") or words[1] == "rows")


def _apply(column: Column, entries: list[Entry]) -> None:
    """Leaves out adults or leavers, if the column's heading or its cells show that it tells them apart."""
    verdict = _kind_of_verdict(column)
    if not verdict:
        return
    verdicts = {cell: verdict(cell) for cell in column.counts}
    if column.meaning.kind == "leaving" and all(verdicts.get(e.row.cell(column.index)) == GONE for e in entries):
        return  # last year's list, or the day that this year ends
    for entry in entries:
        cell = entry.row.cell(column.index)
        found = verdicts.get(cell, "")
        if found is not None:
            entry.left_out = found
        elif len(column.counts) > 1 or column.meaning.kind == "leaving":
            entry.doubt = f'{column.title} is "{cell[:30]}"'


def _kind_of_verdict(column: Column) -> Callable[[str], str | None] | None:
    """A verdict is a reason to leave a row out, "" to keep it, or None when the cell's word is unknown."""
    kind = column.meaning.kind
    if kind == "leaving":
        return _by_leaving
    if kind == "staff":
        return lambda cell: ADULT if is_one(cell, "yes") else ""
    if kind == "other" or len(column.counts) > 20:
        return {"role": _by_role, "status": _by_status}.get(kind)
    if kind == "status":
        return _by_status
    if kind == "role" or _holds_roles(column):
        return _by_role
    if kind:
        return None
    if key(column.heading) == "type" or column.share(lambda cell: is_one(cell, "teacher")) > 0.9:
        return lambda cell: _by_role(cell) or ""
    # Beside "Right", "Left" is a hand.
    if any(is_one(cell, "gone") for cell in column.counts) and "right" not in map(key, column.counts):
        return lambda cell: GONE if is_one(cell, "gone") else ""
    return None


def _holds_roles(column: Column) -> bool:
    """By its cells: "Student", or "/Students/2B" beside "/Staff"."""
    if any(is_one(cell, "child") and not is_one(cell, "also_a_name") for cell in column.counts):
        return True
    return {_by_role(cell) for cell in column.counts} == {"", ADULT}


def _by_role(cell: str) -> str | None:
    if mentions(cell, "teacher", "adult") or _ADULT_STEM.search(cell.lower()):
        return ADULT
    return "" if mentions(cell, "child") else _by_status(cell) if is_one(cell, "gone") else None


def _by_status(cell: str) -> str | None:
    if is_one(cell, "no", "gone") or mentions(cell, "gone"):
        return GONE
    if is_one(cell, "yes", "staying") or mentions(cell, "staying", "child"):
        return None if mentions(cell, "no") or "not" in keys_in(cell) else ""
    return ADULT if mentions(cell, "teacher", "adult") else None


def _by_leaving(cell: str) -> str | None:
    if is_one(cell, "no") or not key(cell):
        return ""
    if is_one(cell, "yes", "gone"):
        return GONE
    past = {day < date.today() for day in _dates(cell)}
    return None if len(past) != 1 else GONE if past.pop() else ""


def _dates(cell: str) -> Iterator[date]:
    from dateutil import parser

    for day_first in (False,) if re.match(r"\d{4}", cell) else (False, True):
        with suppress(ValueError, OverflowError):
            yield parser.parse(cell, dayfirst=day_first, ignoretz=True).date()


def _spot_odd_ones(entries: list[Entry], table: Table, used: Collection[int | None]) -> None:
    """A note or a heading in words that are not in the vocabulary still looks unlike the names around it."""
    tests: list[tuple[Callable[[str], object], str]] = [
        (lambda name: mentions(name, "honorific") and " " in name, "it may be an adult"),
        (_reads_like_a_note, "it does not look like a name"),
    ]
    for test, why in tests:
        odd = [entry for entry in entries if test(str(entry.name))]
        if len(odd) < len(entries):
            for entry in odd:
                entry.doubt = why
    for entry in entries:
        if _GARBLED.search(str(entry.name)):
            entry.doubt = "some letters were lost when the file was saved"
    if entries and not table.heading and _may_be_a_heading(entries[0]):
        entries[0].doubt = MAYBE_A_HEADING
    if len(entries) > 2 and _stands_apart(entries[0], entries[1:60], table, used):
        entries[0].doubt = MAYBE_A_HEADING
    if len(entries) > 2 and _is_a_footer(entries[-1], entries[-60:-1]):
        entries[-1].doubt = "it may be a note"


def _reads_like_a_note(name: str) -> bool:
    words = re.sub(r"\(.*?\)", "", name).split()
    small = sum(word.islower() and len(word) > 2 and not is_one(word, "particle") for word in words)
    is_an_example = key(name) in ("johndoe", "janedoe", "maxmustermann", "erikamustermann")
    is_a_sentence = len(words) > 7 or (len(words) > 2 and small > 1 and not name.islower()) or small > 3
    return is_an_example or is_a_sentence or bool(re.search(r"[:!\uff1a]|\d{3}|^[(\[<]", name))


def _may_be_a_heading(first: Entry) -> bool:
    has_heading_words = any(meaning(cell).kind in NAME_KINDS for cell in first.row.cells)
    return has_heading_words or (mentions(str(first.name), "title") and names.givenness(first.name.given) <= 0)


def _stands_apart(first: Entry, rest: list[Entry], table: Table, used: Collection[int | None]) -> bool:
    def alone(test: Callable[[Entry], object]) -> bool:
        return not test(first) and all(map(test, rest))

    def has_figures(at: int) -> Callable[[Entry], object]:
        return lambda entry: re.search(r"\d", entry.row.cell(at))

    if names.givenness(str(first.name)) > 0 and len(str(first.name).split()) < 4:
        return False
    if any(alone(has_figures(at)) for at, cell in enumerate(first.row.cells) if len(cell) > 3 and at not in used):
        return True
    if first.name.given == first.name.family:
        return True
    if table.heading:
        return False
    is_set_off = rest[0].row.number > first.row.number + 1 and rest[-1].row.number - rest[0].row.number < len(rest)
    return (
        is_set_off
        or alone(lambda entry: entry.name.family)
        or alone(lambda entry: BULLET.match(next(filter(None, entry.row.cells))))
        or alone(lambda entry: not any(w.islower() and not is_one(w, "particle") for w in str(entry.name).split()))
        or alone(lambda entry: not re.search(r"\d", str(entry.name)))
        or alone(lambda entry: not str(entry.name).isupper())
    )


def _is_a_footer(last: Entry, rest: list[Entry]) -> bool:
    is_alone = bool(lone_cell(last.row)) and not any(lone_cell(entry.row) for entry in rest)
    has_figures = re.search(r"\d", str(last.name)) and not any(re.search(r"\d", str(entry.name)) for entry in rest)
    is_set_off = last.row.number > rest[-1].row.number + 1
    return bool(is_set_off and (is_alone or has_figures)) and names.givenness(str(last.name)) <= 0
