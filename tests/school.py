"""A school made of copies of Room 4, and the jobs whose cost must not grow with it."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path

import numbersense as ns
from numbersense.cli import main
from numbersense.core.answers import new_id
from numbersense.playing.audiences.own_question import own_question
from numbersense.playing.manner import Manner
from numbersense.records import cards, classes, editing, rounds, weeks
from numbersense.records.store import Store
from tests.helpers import Viewer, one_connection, play_out

ROOM, CHILD = "Room 4", "Child 0"
# Every other class has its own value in these columns. A row that has none of them is not copied.
_OWN = {"id", "child", "class", "key", "shared_key", "holder", "round", "group_id", "pattern"}
_ALSO_OWN = {
    "classes": {"name"},
    "children": {"family"},
    **{table: {"game"} for table in ("players", "class_questions", "class_activities", "dealt", "cards_read")},
}
_NOT_COPIED = ("settings", "removed", "on_projector")


def take_a_quiz(number):
    """Each number gives a quiz of its own."""
    play_out(ns.quiz(ROOM, [("add", number + 1, other) for other in range(1, 6)]))


def pile_up_quizzes(count):
    """Leaves that many finished quizzes, as releases that never removed one did."""
    take_a_quiz(0)
    with Store().writing() as db:
        _, *last = db.execute("SELECT * FROM games ORDER BY recency DESC").fetchone()
        copies = [(new_id(), *last) for _ in range(count - 1)]
        db.executemany(f"INSERT INTO games VALUES (?{', ?' * len(last)})", copies)


def teach(days, quizzes=190):
    """Leaves what teaching does besides answers: saved games, questions to mark, rounds, levels and past weeks."""
    pile_up_quizzes(quizzes)
    play_out(ns.classroom(ROOM, game="coin", answering="everyone", seed=1), most=3)
    play_out(ns.play(CHILD, game="coin", seed=1), most=1)
    a_round_on_tablets()
    with Store().writing() as db:
        room = classes.find(db, ROOM)
        members = classes.members(db, room)
        cards.give_out(db)
        for day in range(days):
            for activity in ("talk-dots", "quick" if day % 20 else f"lesson-{day // 20 + 1:02}"):
                weeks.note_finished(db, new_id(), room.id, activity, time.time() - (days - day) * 86_400)
    for child in members:
        editing.set_level(Store(), child, "count", 2, pinned=False)


def multiply(source, to, count):
    """Writes records with that many classes. Their rows alternate, as if all of them always answered at once."""
    shutil.copy(source, to)
    with closing(sqlite3.connect(to, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
        db.execute("ATTACH ? AS one", (str(source),))
        db.execute("CREATE TEMP TABLE copies AS SELECT key AS n FROM json_each(?)", (str([0] * count),))
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if table not in _NOT_COPIED:
                values = ", ".join(_copied(table, *column[1:3]) for column in db.execute(f"PRAGMA table_info({table})"))
                db.execute(f"DELETE FROM main.{table}")
                db.execute(f"INSERT INTO main.{table} SELECT {values} FROM one.{table} CROSS JOIN copies")


def _copied(table, column, kind):
    if column not in _OWN | _ALSO_OWN.get(table, set()):
        return column
    if kind == "INTEGER":
        return f"{column} + n * 1000000000"
    return f"CASE n WHEN 0 THEN {column} ELSE {column} || '-' || n END"


def keep_one_child(source, to):
    shutil.copy(source, to)
    with closing(sqlite3.connect(to, isolation_level=None)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM children WHERE key != ?", (CHILD.lower(),))
        db.execute("DELETE FROM games WHERE class IS NOT NULL")
        db.execute("VACUUM")


def on_tablets():
    table = ns.classroom(ROOM, game="hearts", hearts=10, answering="tablets", seed=1)
    table.do("start")
    return table


def deal(table):
    with one_connection():
        while not table._table.session.question:
            table.do(table._table.moves[0])


def answer_on_tablets(table):
    """Every child answers, and the teacher moves on."""
    outbox, room = table._table.outbox, table._table.players.room
    with one_connection():
        with outbox.together():
            projected = outbox.read(partial(rounds.projected, class_id=room.id))
            for id in table._table.players.participants.present:
                own = outbox.read(partial(own_question, projected=projected, child_id=id))
                own.answer(outbox, f"answer {own.question.answer}", Manner(seconds=3))
        table.do("move-on")


def a_round_on_tablets():
    deal(table := on_tablets())
    answer_on_tablets(table)


def run(*words):
    with redirect_stdout(StringIO()):
        assert not main(list(words))


def writing(ending, *words):
    """Runs a command that writes a file, whose name goes last."""
    with tempfile.TemporaryDirectory() as folder:
        run(*words, str(Path(folder, f"file.{ending}")))


def report(name):
    assert Viewer(ns.report(name)).having("aria-pressed")


def practise():
    play_out(ns.practice(CHILD, "add", seed=1))


FOR_A_CHILD = {
    "answers": partial(ns.answers, CHILD),
    "export": partial(writing, "xlsx", "export", "--child", CHILD),
    "report": partial(report, CHILD),
    "round": practise,
}
FOR_A_CLASS = {
    "answers": partial(ns.answers, ROOM),
    "export": partial(writing, "csv", "export", "--class", ROOM),
    "report": partial(report, ROOM),
    "round": a_round_on_tablets,
}
