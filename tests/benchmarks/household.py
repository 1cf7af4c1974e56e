"""A simulated child at the real tables and in real records, with a clock that goes six seconds a move.

The child uses the pieces whenever they are there, which takes two seconds more for each drag or jump.
"""

import time
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from numbersense.host import Host
from numbersense.playing.manner import Manner
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from numbersense.screens.child.activities import parts_of
from numbersense.screens.child.opening import family_table
from numbersense.tutor.question import Question
from tests.benchmarks.children import Child
from tests.tutor.solving import solved

A_MOVE, A_DRAG = 6, 2
FIRST_DAY = datetime(2026, 9, 7, 16).timestamp()


class Asked(NamedTuple):
    question: Question
    given: object
    is_beyond: bool
    is_trivial: bool
    state: object
    pending: str | None

    @property
    def stage(self):
        return self.state.stage

    @property
    def right(self):
        return self.given == self.question.answer


class Sitting(NamedTuple):
    asked: list[Asked]
    minutes: float
    faces: tuple
    actions: tuple
    state: object

    @property
    def winner(self):
        return self.state.winner


@dataclass
class Household:
    child: Child
    store: Store
    name: str = "Child"
    now: float = FIRST_DAY
    seconds_a_move: float = A_MOVE

    def on_day(self, day):
        self.child.day, self.now = day, FIRST_DAY + day * 86_400
        return self

    def play(self, what, chooser=None, picker=None, **options):
        """The dice are seeded behind the table's back, because a table that is given a seed keeps the ordinary die."""
        outbox, child = Outbox.of(self.store), self.child
        asked, began, rng = [], self.now, Random(child.rng.random())
        with self._seeded(rng), outbox.visit():
            table = family_table(Host(outbox), parts_of(what).activity(**options), self.name)
            table.do("start")
            with outbox.together():  # one transaction, for speed
                while table.phase != "over":
                    move, session = rng.choice(table.moves), table.session
                    if question := session.question:
                        given = child.answer(question)
                        if not session.position.misses:
                            marks = child.is_beyond(question), child.is_trivial(question)
                            pending = None if table.state.plays_itself else session.position.pending
                            asked.append(Asked(question, given, *marks, table.state, pending))
                            self.now += A_DRAG * len(solved(question).moves) if question.way == "hands" else 0
                        move = f"answer {question.answer if len(session.position.misses) > 1 else given}"
                    elif move.startswith("visit "):
                        move = f"visit {picker(table.state.inner.places, rng)}" if picker else move
                    elif chooser and not table.state.is_chance:
                        move = chooser(table.state, rng)
                    self.now += self.seconds_a_move
                    table.do(move, Manner(seconds=self.seconds_a_move))
        position = table.session.position
        return Sitting(asked, (self.now - began) / 60, position.faces, position.actions, position.state)

    def at_its_time(self):
        return patch.object(time, "time", lambda: self.now)

    @contextmanager
    def _seeded(self, rng):
        with self.at_its_time(), patch("secrets.token_hex", lambda size: str(rng.random())):
            yield

    def report(self):
        with self.store.reading() as db:
            return report_on(db, self.name).as_json()["skills"]
