"""Whether a row is a child on the roll, or a title, a note, an adult or a leaver, by its name."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from numbersense.core.checks import LONGEST_NAME, name_key
from numbersense.exchange.class_lists import names
from numbersense.exchange.class_lists.grid import BULLET, Grid, is_title, lone_cell
from numbersense.exchange.class_lists.groups import is_class_title
from numbersense.exchange.class_lists.headings import NAME_KINDS, meaning
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.class_lists.vocabulary import Kind, is_one, key, keys_in, mentions, words_in
from numbersense.exchange.sheets import Row
from numbersense.language import Message, Text, listed, msg

_NOT_A_CHILD = re.compile(
    r"(points( possible)?|date|(grand |class )?(totals?|average|mean)\b.*|student test|test student|manual posting"
    r"|(printed|generated|exported|created) .*|page \d+.*|end of .*|(number of \w+|count) \d+)"
)
_FIGURE = re.compile(r"\d")
_GARBLED = re.compile(r"\ufffd|\w\?\w|\?\?|[ÃÅÄÐ][\x80-\xbf\u0152-\u0192\u2013-\u2122]")


class Reason(Enum):
    """Why a row is left out."""

    ABOVE_HEADINGS = msg("list-note.above-headings"), msg("list-note.above-headings-label")
    TITLE = msg("list-note.title"), msg("list-note.title-label")
    HEADINGS_AGAIN = msg("list-note.headings-again"), msg("list-note.headings-again-label")
    INSTRUCTION = msg("list-note.instruction"), msg("list-note.instruction-label")
    NO_FIRST_NAME = msg("list-note.no-first-name"), msg("list-note.no-first-name-label")
    TOO_LONG = msg("list-note.too-long"), msg("list-note.too-long-label")
    NOT_A_NAME = msg("list-note.not-a-name"), msg("list-note.not-a-name-label")
    ADULT = msg("list-note.adult"), msg("list-note.adult-label")
    GONE = msg("list-note.gone"), msg("list-note.gone-label")
    ANOTHER_CLASS = msg("list-note.another-class"), msg("list-note.another-class-label")
    REPEAT = msg("list-note.repeat"), msg("list-note.repeat-label")
    BY_CHOICE = msg("list-note.by-choice"), msg("list-note.by-choice-label")

    def __init__(self, note: Message, label: Message) -> None:
        self.note = note  # beside one row
        self.label = label  # before a list of rows


@dataclass(frozen=True)
class Doubt:
    """Why the adult is asked whether a row is a child."""

    note: Message
    is_about_headings: bool = False  # if so, saying that the list has no headings settles it


MAYBE_A_HEADING = Doubt(msg("list-note.maybe-heading"), is_about_headings=True)
MAYBE_A_NOTE = Doubt(msg("list-note.maybe-note"))
MAYBE_AN_ADULT = Doubt(msg("list-note.maybe-adult"))
UNLIKE_A_NAME = Doubt(msg("list-note.unlike-a-name"))
GARBLED = Doubt(msg("list-note.garbled"))
NO_CLASS = Doubt(msg("list-note.no-class"))


@dataclass
class Entry:
    """One row of the list."""

    row: Row
    name: Name
    as_written: str
    left_out: Reason | None = None
    doubt: Doubt | None = None

    @property
    def can_be_added(self) -> bool:
        return bool(self.name.given) and len(str(self.name)) <= LONGEST_NAME


def about_a_cell(column: Text, cell: str) -> Message:
    if not cell:
        return msg("list-note.empty-cell", column=column)
    return msg("list-note.unknown-cell", column=column, cell=cell[:30])


def a_few(names: Sequence[str]) -> Text:
    """The first few names, which are enough to recognise a group."""
    if len(names) <= 4:
        return listed(names)
    return msg("list-note.and-more", names=listed(names[:3]), count=len(names) - 3)


def leave_out(grid: Grid, entries: list[Entry], used: Collection[int | None]) -> None:
    """Marks the entries that are plainly not children, each with its reason."""
    at_the_top = grid.heading is None
    for entry in entries:
        text = lone_cell(entry.row)
        is_a_title = bool(text) and (is_class_title(text) or (at_the_top and is_title(text))) and len(entries) > 1
        at_the_top = at_the_top and is_a_title
        entry.left_out = Reason.TITLE if is_a_title else _why_not(entry, grid, used)
    _spot_lists_of_adults(entries)


def drop_repeats(grid: Grid, entries: list[Entry], within: int | None = None) -> None:
    """Two rows with one name are two children, unless they have one id too, and one cell in the column `within`."""
    headed = (grid.headed(Kind.ID), grid.headed(Kind.LOGIN))
    ids = [max(found, key=lambda c: c.meaning.priority).index for found in headed if found]
    seen = set()
    for entry in entries:
        identity = next(filter(None, map(entry.row.cell, ids)), "")
        if identity and not entry.left_out:
            if (child := (identity, entry.row.cell(within), name_key(str(entry.name)))) in seen:
                entry.left_out = Reason.REPEAT
            seen.add(child)


def _spot_lists_of_adults(entries: list[Entry]) -> None:
    under = ""
    for entry in entries:
        text = lone_cell(entry.row)
        if is_one(text, "teacher", "adult", "child", "staff") and not is_one(text, "also_a_name"):
            entry.left_out = Reason.TITLE
            under = "" if is_one(text, "child") else text
        elif entry.left_out == Reason.TITLE:
            under = ""
        elif under:
            entry.doubt = Doubt(msg("list-note.under-label", label=under))


def _why_not(entry: Entry, grid: Grid, used: Collection[int | None]) -> Reason | None:
    name, cells = str(entry.name), [cell for at in used if (cell := entry.row.cell(at))]
    if grid.heading and entry.row.cells == grid.heading.cells:
        return Reason.HEADINGS_AGAIN
    if not entry.name.given:
        return Reason.NO_FIRST_NAME
    if len(name) > LONGEST_NAME:
        return Reason.TOO_LONG
    is_a_count = mentions(name, "total") and any(map(str.isdigit, keys_in(name)))
    if re.fullmatch(r"[\W\d]+", entry.name.given) and not name.startswith("=") and "?" not in name:
        return Reason.NOT_A_NAME
    if "@" in name and names.EMAIL.search(name):
        return Reason.NOT_A_NAME
    is_a_label = is_one(name, "total", "gender", "child") and not is_one(name, "also_a_name")
    if is_a_count or is_a_label or _NOT_A_CHILD.fullmatch(" ".join(words_in(name))):
        return Reason.NOT_A_NAME
    are_headings = all(meaning(cell).kind in NAME_KINDS and not is_one(cell, "also_a_name") for cell in cells)
    if mentions(name, "instruction") or name.startswith("e.g.") or (are_headings and len(cells) > 1):
        return Reason.INSTRUCTION
    for aside in re.findall(r"\((.*?)\)|^(.*?):| [-–] (.*)", " ".join(cells)):
        if mentions("".join(aside), "teacher", "adult"):
            return Reason.ADULT
        if mentions("".join(aside), "gone"):
            return Reason.GONE
    return None


def raise_doubts(children: list[Entry], grid: Grid) -> None:
    """A note or a heading in words that are not in the vocabulary still looks unlike the names around it."""
    for test, doubt in ((_has_an_honorific, MAYBE_AN_ADULT), (_reads_like_a_note, UNLIKE_A_NAME)):
        odd = [entry for entry in children if test(str(entry.name))]
        for entry in odd if len(odd) < len(children) else ():
            entry.doubt = doubt
    for entry in children:
        if _GARBLED.search(str(entry.name)):
            entry.doubt = GARBLED
    if len(children) > 1:
        first, last = children[0], children[-1]
        if not first.doubt and _may_be_a_heading(first, children[1:60], grid):
            first.doubt = MAYBE_A_HEADING
        if last.row == grid.body[-1] and _may_be_a_footer(last, children[-2].name, grid.body[-2]):
            last.doubt = MAYBE_A_NOTE


def _has_an_honorific(name: str) -> bool:
    return mentions(name, "honorific") and " " in name


def _reads_like_a_note(name: str) -> bool:
    words = name.split()
    small = [word for word in words if word.islower() and len(word) > 2 and not is_one(word, "particle")]
    is_a_sentence = len(words) > 7 or (bool(small) and not name.islower())
    is_an_example = key(name) in ("johndoe", "janedoe", "maxmustermann", "erikamustermann")
    return is_an_example or is_a_sentence or bool(re.search(r"[:!\uff1a]|\d{3}|^[(\[<\d]", name))


def _may_be_a_heading(first: Entry, rest: list[Entry], grid: Grid) -> bool:
    """Nothing tells a title such as "Blue Whales" from a child, so a list with no headings is asked about it."""
    gaps = [below.number - above.number for above, below in pairwise(grid.body[:3])]
    if not grid.heading and first.row == grid.body[0] and gaps[0] > gaps[-1]:  # a blank line sets it off
        return True
    if names.has_a_first_name(first.name.given) and len(str(first.name).split()) < 4:
        return False
    if not grid.heading:
        is_like_the_next = first.name.given == rest[0].name.given or BULLET.match(first.row.cell(0))
        return not is_like_the_next and not names.shown_order(first.as_written)
    # A second row of headings has words where the children have dates or numbers.
    words = (at for at, cell in enumerate(first.row.cells) if len(cell) > 3 and not _FIGURE.search(cell))
    is_over_figures = any(all(_FIGURE.search(entry.row.cell(at)) for entry in rest) for at in words)
    return is_over_figures or first.name.given == first.name.family


def _may_be_a_footer(last: Entry, before: Name, above: Row) -> bool:
    is_set_off = last.row.number > above.number + 1
    is_narrower = lone_cell(last.row) and not lone_cell(above)
    has_a_figure = any(map(str.isdigit, str(last.name).split())) and not _FIGURE.search(str(before))
    return bool(is_set_off or is_narrower or has_a_figure) and not names.has_a_first_name(str(last.name))
