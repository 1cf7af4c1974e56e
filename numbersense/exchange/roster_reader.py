"""Children's names from a class list. Nothing else in the file is kept."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from numbersense.checks import LONGEST_NAME, InputError, name_key
from numbersense.exchange import sheets
from numbersense.exchange.headings import meaning, words_in
from numbersense.exchange.sheets import Row

MOST_BYTES, MOST_CHILDREN = 5 * 2**20, 5000
MOST_ROWS = 4 * MOST_CHILDREN  # some systems give a child one row for each contact
NAME_PARTS = ("given", "family", "full")
_NOT_A_CHILD = re.compile(
    r"(points( possible)?|date|(grand |class )?(totals?|average|mean)\b.*|student test|test student|manual posting"
    r"|(printed|generated|exported|created) .*|page \d+.*|end of .*|(number of \w+|count) \d+|\d+ "
    r"(students|pupils|children|rows))"
)
_TITLE = re.compile(r"\b(room|class|year|grade|register|list|roster|term|school)\b|:$|^sep=|^#", re.IGNORECASE)
_ADULT = re.compile(
    r"teach|coach|admin|staff|parent|guardian|aide|assistant|relative|instructor|observer|proctor|\bta\b"
)
_GONE = re.compile(
    r"tobedeleted|deleted|inactive|withdrawn|left|leaver|archived|dropped|transferred|suspended|false|no|0"
)
_BULLET = re.compile(r"^(\d+\s*[.):]\s*|\d+\s+(-\s+)?|[-*–]\s+|[•·]\s*)")
_EMAIL = re.compile(r"\s*[<(]?[^\s<(]+@\S+\.\S+")
_PARTICLES = {
    "van",
    "von",
    "der",
    "den",
    "de",
    "del",
    "della",
    "la",
    "le",
    "da",
    "di",
    "dos",
    "du",
    "bin",
    "al",
    "el",
    "st.",
}
_SUFFIXES = {"jr", "jr.", "ii", "iii", "iv"}


class Name(NamedTuple):
    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


@dataclass
class Roster:
    names: list[Name] = field(default_factory=list)
    ignored_rows: list[tuple[int, str]] = field(default_factory=list)  # with the reason
    ignored_columns: list[str] = field(default_factory=list)


class WhichColumns(InputError):
    """The names cannot be told from the rest, so the teacher is asked."""

    def __init__(self, first_row: Row) -> None:
        self.columns = [cell[:30] for cell in first_row.cells]
        super().__init__(f"Which of the {len(self.columns)} columns holds the children's names?")


def read(data: bytes, class_name: str = "", chosen: Mapping[str, int] | None = None, headed: bool = False) -> Roster:
    """`chosen` and `headed` answer WhichColumns: each name part's column, and whether the first row is headings."""
    tables = [rows for rows in sheets.read(data, MOST_BYTES, MOST_ROWS) if rows]
    if not tables:
        raise InputError("There are no names there. Paste one child on each line, or choose a class list.")
    rows = _the_class_sheet(tables)
    if len(rows) > MOST_ROWS:
        raise _too_many()
    start = _heading_index(rows)
    if chosen:
        start = start if start is not None else 0 if headed else None
        others = (
            {kind: at[0] for kind, at in _columns(rows[start]).items() if kind not in NAME_PARTS}
            if start is not None
            else {}
        )
        roster = _from_table(rows, start, {**others, **chosen}, class_name)
    elif start is not None:
        columns = _columns(rows[start])
        parts = ("given", "family") if {"given", "family"} <= set(columns) else NAME_PARTS
        if any(len(columns.get(part, ())) > 1 for part in parts) or not {"given", "full"} & set(columns):
            raise WhichColumns(rows[start])
        roster = _from_table(rows, start, {kind: at[0] for kind, at in columns.items()}, class_name)
    else:
        roster = _from_list(rows, data)
    if len(roster.names) > MOST_CHILDREN:
        raise _too_many()
    if not roster.names:
        raise InputError("No children's names were found there. Check that it is the class list, or paste the names.")
    return roster


def _too_many() -> InputError:
    return InputError(f"That list has over {MOST_CHILDREN:,} children. Export one class at a time.")


def _the_class_sheet(tables: Sequence[list[Row]]) -> list[Row]:
    with_names = [rows for rows in tables if _heading_index(rows) is not None] or tables
    if len(with_names) > 1:
        raise InputError(
            f"Which of that workbook's {len(with_names)} sheets is this class? Save it alone, or paste its names."
        )
    return with_names[0]


def _columns(row: Row) -> dict[str, list[int]]:
    """For each meaning, the columns that have the best claim to it."""
    claims = [(found[0], found[1], index) for index, cell in enumerate(row.cells) if (found := meaning(cell))]
    best = {kind: max(c for k, c, _ in claims if k == kind) for kind, _, _ in claims}
    if best.get("full", 0) > max(best.get("given", 0), 0):  # "Student name" beats a bare "First name"
        best = {kind: claim for kind, claim in best.items() if kind not in ("given", "family")}
    return {kind: [index for k, c, index in claims if (k, c) == (kind, claim)] for kind, claim in best.items()}


def _heading_index(rows: Sequence[Row]) -> int | None:
    """The fullest of the first rows that names a name column: a title may mention pupils too."""
    found = [
        (len(columns), -index)
        for index, row in enumerate(rows[:25])
        if set(columns := _columns(row)) & set(NAME_PARTS) and _only_labels(row, rows[:index])
    ]
    return -max(found)[1] if found else None


def _only_labels(row: Row, above: Sequence[Row]) -> bool:
    """A role of "student", or a child called Nome, does not make their row the headings."""
    is_role = any(name_key(cell) in ("student", "pupil", "learner", "child") for cell in row.cells)
    return not (is_role and above and sum(map(bool, above[-1].cells)) >= sum(map(bool, row.cells)))


def _from_table(rows: Sequence[Row], start: int | None, columns: Mapping[str, int], class_name: str) -> Roster:
    roster, seen = Roster(), set()
    body = rows if start is None else rows[start + 1 :]
    if start is not None:
        roster.ignored_rows += [(row.number, "above the headings") for row in rows[:start]]
        used = {columns.get(part) for part in NAME_PARTS}
        roster.ignored_columns = [
            cell[:40] for index, cell in enumerate(rows[start].cells) if cell and index not in used
        ]
    rooms = {name_key(row.cell(columns.get("class"))) for row in body}
    only = name_key(class_name) if class_name and name_key(class_name) in rooms else None
    for row in body:
        cells = {kind: row.cell(index) for kind, index in columns.items()}
        name = _name_from(cells)
        identity = (cells.get("id") or cells.get("login"), name_key(str(name)))
        if start is not None and row.cells == rows[start].cells:
            reason = "the headings again"
        elif _ADULT.search(cells.get("role", "").lower()):
            reason = "an adult"
        elif _GONE.fullmatch("".join(words_in(cells.get("status", "")))):
            reason = "no longer on the roll"
        elif identity[0] and identity in seen:
            reason = "the same child again"
        elif only and name_key(cells["class"]) not in (only, ""):
            reason = "another class"
        else:
            reason = _why_not(name)
        if reason:
            roster.ignored_rows.append((row.number, reason))
        else:
            seen.add(identity)
            roster.names.append(name)
    return roster


def _name_from(cells: Mapping[str, str]) -> Name:
    given, family, full = (cells.get(part, "") for part in NAME_PARTS)
    if "given" in cells and ("family" in cells or "full" not in cells):
        return Name(given, family) if "family" in cells else split(given) if "," in given else Name(given)
    # In French and German lists, the plain "name" beside a first name is the family name.
    return (
        Name(given, full)
        if given and full and len(full.split()) < 2 + any(w in _PARTICLES for w in full.split())
        else split(full or given)
    )


def split(full: str) -> Name:
    family, comma, given = (part.strip() for part in _EMAIL.sub("", full).partition(","))
    if comma and given and given.lower() not in _SUFFIXES:
        return Name(given, family)
    words = f"{family} {given}".split()
    cut = len(words) - 1 - (len(words) > 2 and words[-1].lower() in _SUFFIXES)
    while cut > 1 and words[cut - 1].lower() in _PARTICLES:
        cut -= 1
    return Name(" ".join(words[:cut]), " ".join(words[cut:])) if cut > 0 else Name(" ".join(words))


def _why_not(name: Name) -> str:
    if not name.given:
        return "no first name"
    if len(str(name)) > LONGEST_NAME:
        return "too long for a name"
    is_number = re.fullmatch(r"[\d\s.,/:%-]+", name.given)
    return (
        "not a child's name"
        if is_number or _EMAIL.search(str(name)) or _NOT_A_CHILD.fullmatch(" ".join(words_in(str(name))))
        else ""
    )


def _from_list(rows: list[Row], data: bytes) -> Roster:
    """With no headings, it must be plain which cells are names."""
    roster = Roster()
    if _columns(rows[0]) and len(rows) > 1 and not _TITLE.search(" ".join(rows[0].cells)):
        raise WhichColumns(rows[0])
    while len(rows) > 1 and sum(map(bool, rows[0].cells)) == 1 and _TITLE.search("".join(rows[0].cells)):
        roster.ignored_rows.append((rows.pop(0).number, "a title"))
    wordy = sorted(
        {i for row in rows for i, cell in enumerate(row.cells) if re.search(r"[^\W\d]|^=", _EMAIL.sub("", cell))}
    )
    if len(rows) == 1 and len(wordy) > 2:
        lines = [(rows[0].number, rows[0].cell(column)) for column in wordy]
    elif len(wordy) == 1:
        lines = [(row.number, row.cell(wordy[0])) for row in rows]
    elif wordy == [0, 1] and _reads_family_comma_given(rows, data):
        lines = [(row.number, ", ".join(filter(None, row.cells[:2]))) for row in rows]
    else:
        raise WhichColumns(rows[0])
    for number, line in lines:
        name = split(_BULLET.sub("", line))
        if reason := _why_not(name):
            roster.ignored_rows.append((number, reason))
        else:
            roster.names.append(name)
    return roster


def _reads_family_comma_given(rows: Sequence[Row], data: bytes) -> bool:
    """A person types a space after the comma, and a spreadsheet does not."""
    if not sheets.is_text(data) or any(re.search(r"\d", row.cell(1)) for row in rows):
        return False
    text = data.replace(b"\0", b"").decode("latin-1")
    return ", " in text and not re.search(r",\S|[\t;|]", text)
