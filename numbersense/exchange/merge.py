"""Merging an export into the records: all of it, or none."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

from numbersense.answers import Answer
from numbersense.checks import InputError, clean_name, name_key, one_of
from numbersense.exchange import sheets, times
from numbersense.exchange.export import COLUMNS, MORE_COLUMNS, from_text
from numbersense.exchange.headings import words_in
from numbersense.exchange.roster_reader import Name, split
from numbersense.exchange.sheets import Row
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Db, Store
from numbersense.tutor.skills import SKILLS

MOST_BYTES, MOST_ROWS = 200 * 2**20, 1_000_000
NEEDED = ("time", "child", "skill", "numbers", "given", "right")
_YES, _NO = {"1", "true", "yes", "y", "wahr", "vrai", "verdadero"}, {"0", "false", "no", "n", "falsch", "faux", "falso"}
Cells = dict[str, str]


@dataclass
class Merged:
    added: int = 0
    already_there: int = 0
    new_children: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        counts = f"Added {self.added} answers; {self.already_there} were already there."
        if not self.new_children:
            return counts
        names = ", ".join(self.new_children[:10]) + "…" * (len(self.new_children) > 10)
        return f"{counts} New children: {names}. If one is already here under another name, merge the two."


def merge(store: Store, data: bytes, day_first: bool | None = None) -> Merged:
    records = _records(data)
    if day_first is None:
        day_first = times.day_comes_first(cells["time"] for _, cells in records)
    result, repeats = Merged(), Counter[str]()
    with store.writing() as db:
        roll = _Roll(db, result)
        for number, cells in records:
            try:
                answer = _answer(cells, repeats)
                if known := db.execute("SELECT skill, numbers FROM answers WHERE id = ?", (answer.id,)).fetchone():
                    if known != (answer.skill, answer.numbers):
                        raise InputError(f'the id "{answer.id}" already belongs to another answer. Empty that cell.')
                    result.already_there += 1
                    continue
                time = times.parse(cells["time"], day_first)
                # Rows from the same second keep the file's order.
                at, offset = time.timestamp() + number * 5e-7, (time.utcoffset() or timedelta()) // timedelta(minutes=1)
                result.added += log.add(db, [answer._replace(child=roll.child(cells).id, at=at, offset=offset)])
            except InputError as error:
                raise InputError(f"Nothing was imported. Row {number}: {error}") from None
    return result


def _records(data: bytes) -> list[tuple[int, Cells]]:
    lacking: list[str] = list(NEEDED)
    for rows in sheets.read(data, MOST_BYTES, MOST_ROWS):
        if len(rows) > MOST_ROWS:
            raise InputError(f"That file has over {MOST_ROWS:,} rows. Export one class at a time.")
        for start, heading in enumerate(rows[:25]):
            names = ["_".join(words_in(cell)) for cell in heading.cells]
            lacking = min(lacking, [name for name in NEEDED if name not in names], key=len)
            if not lacking:
                return _under(heading, names, rows[start + 1 :])
    raise InputError(
        f"That is not a numbersense export: it has no column for {', '.join(lacking)}. Nothing was imported. "
        "A class list goes in under Add a class."
    )


def _under(heading: Row, names: list[str], rows: list[Row]) -> list[tuple[int, Cells]]:
    if twice := [name for name in COLUMNS if names.count(name) > 1]:
        raise InputError(
            f'Nothing was imported. Row {heading.number}: two columns are called "{twice[0]}". Remove one.'
        )
    columns = {name: names.index(name) if name in names else None for name in COLUMNS + MORE_COLUMNS}
    body = (row for row in rows if row.cells != heading.cells)
    records = [(row.number, {name: from_text(row.cell(index)) for name, index in columns.items()}) for row in body]
    # A note or a total under the table is not an answer.
    return [record for record in records if any(record[1][name] for name in ("child", "skill", "numbers"))]


def _answer(cells: Cells, repeats: Counter[str]) -> Answer:
    """Without its child and time."""
    skill = SKILLS[one_of("skill", cells["skill"].lower(), SKILLS)]
    numbers = tuple(_whole("numbers", part) for part in cells["numbers"].split())
    if len(numbers) not in skill.counts_of_numbers():
        raise InputError(
            f'"{cells["numbers"]}" are not the numbers of a {skill.name} question. Format that column as text.'
        )
    expected, given, right = str(skill.answer(numbers)), _choice(cells["given"]), _flag("right", cells["right"])
    if _choice(cells["expected"]) not in ("", expected):
        raise InputError(
            f'the answer to "{cells["numbers"]}" is {expected}, not "{cells["expected"]}". Correct one of them.'
        )
    if right and given not in ("", expected):
        raise InputError(f'"{given}" is marked right, but the answer is {expected}. Correct one of them.')
    try:
        seconds = float(cells["seconds"].replace(",", ".")) if cells["seconds"] else None
    except ValueError:
        raise InputError(f'seconds is "{cells["seconds"]}". Write a number, or leave it empty.') from None
    level, helped = max(1, _whole("level", cells["level"] or "1")), _flag("with_help", cells["with_help"] or "0")
    written = " ".join(map(str, numbers))
    return Answer(
        _id(cells, repeats),
        "",
        0,
        0,
        cells["game"].lower(),
        skill.name,
        level,
        written,
        expected,
        given,
        right,
        seconds,
        cells["retries"],
        helped,
    )


def _id(cells: Cells, repeats: Counter[str]) -> str:
    if re.fullmatch(r"\d[.,]\d+E\+\d+", cells["id"]):
        raise InputError(f"a spreadsheet has rounded the id to {cells['id']}. Import the original file.")
    if cells["id"]:
        return cells["id"]
    content = "|".join(name_key(cells[name]) for name in NEEDED)
    repeats[content] += 1
    return "a" + hashlib.sha256(f"{content}|{repeats[content]}".encode()).hexdigest()[:32]


def _choice(cell: str) -> str:
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell.lower())


def _whole(column: str, cell: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", _choice(cell)):
        raise InputError(f'{column} has "{cell}", which is not a whole number from 0 to 999. Correct it.')
    return int(_choice(cell))


def _flag(column: str, cell: str) -> bool:
    if _choice(cell) not in _YES | _NO:
        raise InputError(f'{column} is "{cell}". Write 1 or 0.')
    return _choice(cell) in _YES


class _Roll:
    """Finds the child whom a row is about: by id, then by name and class. Otherwise adds them."""

    def __init__(self, db: Db, result: Merged) -> None:
        self._db, self._result = db, result
        self._before = children.everyone(db)
        self._found: dict[tuple[str, ...], Child] = {}
        self._added: dict[tuple[str, str], Child] = {}

    def child(self, cells: Cells) -> Child:
        key = (cells["child_id"], cells["child"], cells["class"])
        if key not in self._found:
            self._found[key] = children.with_id(self._db, cells["child_id"]) or self._by_name(cells)
        return self._found[key]

    def _by_name(self, cells: Cells) -> Child:
        name, room = name_key(clean_name(cells["child"])), name_key(cells["class"])
        possible = [c for c in self._before if not (room and c.class_name) or name_key(c.class_name) == room]
        matches = [c for c in possible if name in (name_key(c.name), name_key(c.full_name))]
        if room and len(matches) > 1:
            matches = [c for c in matches if name_key(c.name) == name] or matches
        if len(matches) > 1:
            names = " or ".join(child.name for child in matches)
            raise InputError(f'"{cells["child"]}" could be {names}. Fill in the class and the exact name.')
        elsewhere = (c for (n, r), c in self._added.items() if n == name and (r == room or not (r and room)))
        child = next(iter(matches), None) or next(elsewhere, None) or self._add(cells, name, room)
        if room and not child.class_name:
            classes.move(self._db, child, classes.find_or_add(self._db, cells["class"]))
        if cells["child_id"]:
            children.add_alias(self._db, cells["child_id"], child.id)
        return child

    def _add(self, cells: Cells, name: str, room: str) -> Child:
        parts = Name(cells["first_name"], cells["last_name"])
        if not re.fullmatch(re.escape(str(parts)) + r"( \(\d+\))?", cells["child"]):
            parts = split(cells["child"]) if str(split(cells["child"])) == cells["child"] else Name(cells["child"])
        twin = re.fullmatch(r" \((\d+)\)", cells["child"].removeprefix(str(parts)))
        child = children.add(self._db, Child(given=parts.given, family=parts.family, twin=int(twin[1]) if twin else 1))
        self._added[name, room] = child
        self._result.new_children.append(child.name)
        return child
