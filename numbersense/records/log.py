"""The answer log, and the levels that an adult or the check has set."""

import json
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from numbersense.core.answers import Answer, Attempt, Placement, Way, day_of, offset_here, rank_after
from numbersense.records import children
from numbersense.records.store import LISTED, Db
from numbersense.tutor.learner.fluency import HEARING, QUICK, WITH_FACTS

COLUMNS = ", ".join(Answer._fields)
_TO_QUESTION = "id = :id OR (question = :id AND question != '')"
# The child's own time for an answer, or NULL. An older answer has no way, and its time includes hearing the question,
# or on a projector was the teacher's. So a short time still shows that the child was quick, but a long one counts only
# where the child surely answered alone.
_OWN_TIME = f"""CASE
    WHEN way IN ('{Way.CARD}', '{Way.MARKED}', '{Way.HANDS}') THEN NULL
    WHEN way != '' OR seconds <= {QUICK} THEN seconds
    WHEN seconds > {QUICK + HEARING} AND (
        question != '' OR game IN ('today', 'practice', 'check')
        OR (SELECT class FROM children WHERE id = answers.child) IS NULL
    ) THEN seconds END"""


def _attempts(**instead: str) -> str:
    """The query for a child's attempts in a skill. `instead` gives an expression to select in place of a column."""
    columns = ", ".join(instead.get(name, name) for name in Attempt._fields)
    return f"SELECT {columns} FROM answers WHERE child = ? AND skill = ?"


_NONE = "''"
# All progress is worked out from these two queries, so this is where guided answers are left out.
_TIMED = f"{_attempts(seconds=_OWN_TIME, guided='0')} AND guided IS NOT 1"
_UNTIMED = (
    f"{_attempts(seconds='NULL', guided='0', strategy=_NONE)} AND guided IS NOT 1"  # this one reads only the index
)
# A guided answer from before the log kept the way counts as unguided here, because it earned rewards then and no child
# may lose one.
_REWARDED = _attempts(seconds="NULL", guided="guided IS 1 AND way != ''", strategy=_NONE)


def add(db: Db, answers: Iterable[Answer]) -> int:
    """Adds past answers, ranked by their time unless they have a rank. Returns how many were new."""
    marks = ", ".join("?" * len(Answer._fields))
    ranked = (answer if answer.rank else answer._replace(rank=answer.at) for answer in answers)
    return db.executemany(f"INSERT OR IGNORE INTO answers ({COLUMNS}) VALUES ({marks})", ranked).rowcount


def save(db: Db, answer: Answer) -> None:
    """Adds a new answer at the end of the log, unless its child was deleted or has answered that question already."""
    if child := children.with_id(db, answer.child):
        db.execute("DELETE FROM removed WHERE id = ?", (answer.id,))
        add(db, [answer._replace(child=child.id, rank=_next_rank(db, child.id, answer.skill, answer.at))])


def _next_rank(db: Db, child_id: str, skill: str, at: float) -> float:
    theirs = "WHERE child = :child AND skill = :skill"
    query = f"SELECT (SELECT max(rank) FROM answers {theirs}), (SELECT at FROM placements {theirs})"
    ranks = db.execute(query, {"child": child_id, "skill": skill}).fetchone()
    return rank_after(max(rank or 0 for rank in ranks), at)


def set_retries(db: Db, answer_id: str, retries: Iterable[object]) -> None:
    db.execute("UPDATE answers SET retries = ? WHERE id = ?", (" ".join(map(str, retries)), answer_id))


def correct(db: Db, answer_id: str, child_id: str, helped: bool) -> None:
    """Changes who gave an answer, and whether they had help."""
    if not (child := children.with_id(db, child_id)):
        return take_back(db, answer_id)  # the child who really gave it has been deleted
    change = "child = :child, helped = :helped, right = (right OR given = expected) AND NOT :helped"
    db.execute(f"UPDATE answers SET {change} WHERE id = :id", {"id": answer_id, "child": child.id, "helped": helped})


def take_back(db: Db, question_id: str) -> None:
    """Removes every answer to the question."""
    _remove(db, _TO_QUESTION, question_id)


def take_back_marking(db: Db, question_id: str) -> None:
    """Removes the answers that marking the question added. Answers from cards stay."""
    _remove(db, f"({_TO_QUESTION}) AND way != '{Way.CARD}'", question_id)


def _remove(db: Db, condition: str, question_id: str) -> None:
    """Deletes answers but keeps their ids, so that importing an older export does not bring them back."""
    db.execute(f"INSERT OR IGNORE INTO removed SELECT id FROM answers WHERE {condition}", {"id": question_id})
    db.execute(f"DELETE FROM answers WHERE {condition}", {"id": question_id})


def everything(db: Db, child_ids: Collection[str] | None = None) -> Iterator[Answer]:
    """Those children's answers, or everybody's, in the log's order."""
    query, values = _given_by(child_ids)
    return map(Answer._make, db.execute(f"{query} ORDER BY rank, rowid", values))


@contextmanager
def copy(db: Db, child_ids: Collection[str] | None) -> Iterator[Db]:
    """A temporary copy of those children's answers, for `everything` to read slowly. It outlasts `db`."""
    with TemporaryDirectory() as folder, closing(Db(file := str(Path(folder, "copy")))) as copied:
        if child_ids is None:
            db.backup(copied)  # copying every page holds the lock for less time than copying every row
        else:
            query, values = _given_by(child_ids)
            db.execute("ATTACH ? AS copy", (file,))
            db.execute(f"CREATE TABLE copy.answers AS {query}", values)
            db.commit()
        yield copied


def _given_by(child_ids: Collection[str] | None) -> tuple[str, list[str]]:
    """The query lists the rows first, so that each page of the file is read once and in order."""
    query = f"SELECT {COLUMNS} FROM answers"
    if child_ids is None:
        return query, []
    return f"{query} WHERE rowid IN (SELECT rowid FROM answers WHERE child IN {LISTED})", [json.dumps(list(child_ids))]


def count(db: Db, child_id: str) -> int:
    return int(db.execute("SELECT count(*) FROM answers WHERE child = ?", (child_id,)).fetchone()[0])


def latest(db: Db, child_id: str, skill: str, most: int = -1) -> list[Attempt]:
    """A child's latest unguided attempts in a skill, or all of them, the oldest first.

    Times and strategies are slow to read, so only the skills with facts to 20 get them.
    """
    query = _TIMED if skill in WITH_FACTS else _UNTIMED
    rows = db.execute(f"{query} ORDER BY rank DESC LIMIT ?", (child_id, skill, most)).fetchall()
    return list(map(Attempt._make, reversed(rows)))


def digests(db: Db, child_id: str, skills: Collection[str], most: int) -> dict[str, object]:
    """For each skill, a value that changes whenever `latest` does. It is much quicker to read."""
    query = """SELECT value, (
            SELECT total(rank) || ' ' || total(rank * right) || group_concat(numbers) FROM (
                SELECT rank, right, numbers FROM answers
                WHERE child = ? AND skill = value AND guided IS NOT 1 ORDER BY rank DESC LIMIT ?))
        FROM json_each(?)"""
    return dict(db.execute(query, (child_id, most, json.dumps(list(skills)))))


def since(db: Db, child_id: str, skills: Collection[str], rank: float) -> list[Answer]:
    theirs = f"child = ? AND skill IN ({', '.join('?' * len(skills))}) AND rank >= ?"
    rows = db.execute(f"SELECT {COLUMNS} FROM answers WHERE {theirs} ORDER BY rank", (child_id, *skills, rank))
    return list(map(Answer._make, rows))


def with_ids(db: Db, ids: Collection[str]) -> list[Answer]:
    query = f"SELECT {COLUMNS} FROM answers WHERE id IN {LISTED} ORDER BY rank"
    return list(map(Answer._make, db.execute(query, (json.dumps(list(ids)),))))


def to_questions(db: Db, question_ids: Iterable[str]) -> list[Answer]:
    """Every child's answer to each of the questions."""
    query = f"SELECT {COLUMNS} FROM answers WHERE {_TO_QUESTION}"
    return [Answer._make(row) for id in question_ids for row in db.execute(query, {"id": id})]


def practised(db: Db, child_id: str, skills: Iterable[str]) -> dict[str, list[Attempt]]:
    """All of a child's attempts by skill, without times. Guided ones are there too, as they count towards rewards."""
    query = f"{_REWARDED} ORDER BY rank"
    return {name: list(map(Attempt._make, db.execute(query, (child_id, name)))) for name in skills}


def tallies(db: Db, child_id: str) -> dict[str, object]:
    """For each skill that the child has met, a value that changes whenever `practised` does."""
    query = "SELECT skill, count(*), total(rank), total(right) FROM answers WHERE child = ? GROUP BY skill"
    return {skill: tally for skill, *tally in db.execute(query, (child_id,))}


def in_lessons(db: Db, child_id: str) -> list[tuple[float, str, bool]]:
    """The time, game and result of each answer that the child has given in a lesson, in order."""
    query = "SELECT at, game, right FROM answers WHERE child = ? AND game GLOB 'lesson-*' ORDER BY at, rowid"
    return db.execute(query, (child_id,)).fetchall()


def latest_change(db: Db, child_ids: Collection[str]) -> tuple[object, ...]:
    """A value that changes whenever an answer is added, or a level is set for one of these children."""
    query = f"SELECT (SELECT max(rowid) FROM answers), total(at) FROM placements WHERE child IN {LISTED}"
    return tuple(db.execute(query, (json.dumps(list(child_ids)),)).fetchone())


def last_to_answer(db: Db) -> children.Child | None:
    row = db.execute("SELECT child FROM answers ORDER BY rowid DESC LIMIT 1").fetchone()
    return children.with_id(db, row[0]) if row else None


def placements(db: Db, child_id: str) -> dict[str, Placement]:
    rows = db.execute("SELECT skill, level, pinned, at FROM placements WHERE child = ?", (child_id,))
    return {skill: Placement(*placement) for skill, *placement in rows}


def place(db: Db, child_id: str, skill: str, placement: Placement) -> None:
    ranked = placement._replace(at=_next_rank(db, child_id, skill, placement.at))
    db.execute("INSERT OR REPLACE INTO placements VALUES (?, ?, ?, ?, ?)", (child_id, skill, *ranked))


def place_unless_pinned(db: Db, child_id: str, skill: str, placement: Placement) -> None:
    child = children.with_id(db, child_id)
    if child and not any(name == skill and own.pinned for name, own in placements(db, child.id).items()):
        place(db, child.id, skill, placement)


def days_played(db: Db, child_id: str, game: str, least: int, without: Collection[str] = ()) -> list[date]:
    """The days on which the child gave at least `least` answers in the game, ignoring the answer ids in `without`."""
    theirs = f"child = ? AND game = ? AND rowid NOT IN (SELECT rowid FROM answers WHERE id IN {LISTED})"
    day = "CAST((at + 60 * offset) / 86400 AS INT)"
    days = f"SELECT at, offset FROM answers WHERE {theirs} GROUP BY {day} HAVING count(*) >= ?"
    return [day_of(*row) for row in db.execute(days, (child_id, game, json.dumps(list(without)), least))]


def latest_offset(db: Db, child_id: str) -> int:
    """The zone where the child last answered, in minutes ahead of UTC. It dates whatever has no zone of its own."""
    row = db.execute("SELECT offset, max(rank) FROM answers WHERE child = ?", (child_id,)).fetchone()
    return offset_here(time.time()) if row[0] is None else int(row[0])


def check_ranks(db: Db, child_id: str) -> defaultdict[str, set[float]]:
    """The ranks of the answers that the child gave in a check, by skill."""
    found = defaultdict(set)
    for skill, rank in db.execute("SELECT skill, rank FROM answers WHERE child = ? AND game = 'check'", (child_id,)):
        found[skill].add(rank)
    return found
