"""Who needs help, in simulated terms with a class of 24 at real tables. Takes the seeds (default 0).

A class's game asks only four or five skills, which leaves more doubt about each child. Discounting that doubt would
meet the target in a few more terms, but name several times as many children in classes of equals.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from numbersense.core.years import Year
from numbersense.host import Host
from numbersense.playing.activities.game import Game
from numbersense.playing.audiences import marking
from numbersense.playing.class_players import ClassPlayers
from numbersense.playing.lobby import Lobby
from numbersense.playing.manner import Manner
from numbersense.playing.table import Table
from numbersense.records import children, class_questions, classes
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from tests.benchmarks.children import Child
from tests.benchmarks.household import A_MOVE, FIRST_DAY, Household
from tests.benchmarks.measure import Results
from tests.benchmarks.simulated import miss

ROOM, SIZE, WEAKEST, WEEKS = "Room 4", 24, 6, 12
SHAPES = {  # each child's limit in sums when the term begins
    "six weak": [4, 5, 5, 6, 6, 7] + [12 + n for n in range(18)],
    "even": [5 + 1.5 * n for n in range(SIZE)],
    "geometric": [4 * 1.13**n for n in range(SIZE)],
    "narrow": [8 + 0.5 * n for n in range(SIZE)],
    "older": [15 * 1.1**n for n in range(SIZE)],
    "equals": [15] * SIZE,
}
WAYS = ("today", "check, today", "game", "practice", "one", "everyone")
CARELESS = 0.15  # how often one strong child answers without looking


class Pupil(Child):
    is_careless = False

    def limit(self, skill):
        return min(super().limit(skill), 999)

    def answer(self, question):
        return (
            miss(question, self.rng) if self.is_careless and self.rng.random() < CARELESS else super().answer(question)
        )


def pupils(limits, seed):
    """A third double their range in the term, and each class has hard or soft limits."""
    rng, are_equal = Random(seed), len(set(limits)) == 1
    kinds = ["steady" if are_equal else rng.choice(("steady", "steady", "learns")) for _ in limits]
    softness = (0.12, 0.01, 0.25)[seed % 3]
    made = [
        Pupil(limit, kind, 100 * seed + n, softness) for n, (limit, kind) in enumerate(zip(limits, kinds, strict=True))
    ]
    made[-min(8, len(made))].is_careless = True
    return {f"Child {n}": child for n, child in enumerate(made)}


def at_the_projector(store, room, by_name, answering, now, rng):
    outbox, shown = Outbox.of(store), {}
    with patch.object(time, "time", lambda: now), patch("secrets.token_hex", lambda size: str(rng.random())):
        with outbox.visit():
            table = Table(Lobby(Game(game="quick", hearts=3), ClassPlayers(Host(outbox), room, answering)))
            table.do("start")
            with outbox.together():
                while table.phase != "over":
                    move, now = rng.choice(table.moves), now + A_MOVE
                    if question := table.session.question:
                        is_first_try = question.child_id and not table.session.position.misses
                        move = f"answer {by_name[question.child].answer(question) if is_first_try else question.answer}"
                        if question.number:
                            members = table.players.participants.children
                            shown[question.id] = {c.id: by_name[c.name].answer(question) for c in members}
                    table.do(move, Manner(seconds=A_MOVE))
        with store.reading() as db:
            waiting = class_questions.unmarked(db, room.id)
        for asked in waiting:
            marking.mark(store, room, asked.id, shown[asked.id])


def term(store, by_name, way, weeks=WEEKS):
    """Each child plays once a week. On the projector it is two games a day, or two a week if everyone answers."""
    with store.writing() as db:
        room = classes.find_or_add(db, ROOM)
        for name in by_name:
            children.add(db, children.Child(given=name), room.id)
    homes, rng = [Household(child, store, name) for name, child in by_name.items()], Random(str(by_name))
    for day in range(7 * weeks):
        for home in homes:
            home.on_day(day).child.day = day // 2  # so that one who learns takes twelve weeks to double
        if way in ("one", "everyone"):
            games = 2 * (day % 7 < 5) if way == "one" else day % 7 in (0, 3)
            for game in range(games):
                at_the_projector(store, room, by_name, way, FIRST_DAY + day * 86_400 + game * 3600, rng)
        elif day % 7 == 0:
            for home, what in product(homes, way.split(", ")[-1 if day else 0 :]):
                home.play(what)
    return room


def named(store, room, year):
    with store.writing() as db:
        classes.set_year(db, room, year)
        return set(report_on(db, ROOM).as_json()["needs_help"])


def outcome(shape, way, seed):
    """For no year, and then for Grade 1: how many of the weakest at the end of term are named, and how many others."""
    by_name = pupils(SHAPES[shape], seed)
    with TemporaryDirectory() as folder:
        store = Store(Path(folder) / "records.sqlite")
        room = term(store, by_name, way)
        lists = [named(store, room, year) for year in (None, Year.GRADE_1)]
    weakest = set() if shape == "equals" else set(sorted(by_name, key=lambda n: by_name[n].limit("add"))[:WEAKEST])
    return [(len(names & weakest), len(names - weakest)) for names in lists]


if __name__ == "__main__":
    results, runs = Results(), list(product(SHAPES, WAYS, [*map(int, sys.argv[1:])] or [0]))
    with ProcessPoolExecutor() as pool:
        for (shape, way, seed), found in zip(runs, pool.map(outcome, *zip(*runs, strict=True)), strict=True):
            for year, (weakest, others) in zip(("no year", "Grade 1"), found, strict=True):
                label = f"{shape}, {way}, {year}, seed {seed}"
                if shape != "equals":
                    results.check(f"{label}: of the six weakest", weakest, low=5)
                results.check(f"{label}: others", others, high=2)
    results.finish()
