"""A class of 24 that does only the week's routines and their closing question, for two weeks.

Five of its children are given a slip. Takes the first seed and how many (default 100 and 10).
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date, datetime, timedelta
from itertools import product
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple
from unittest.mock import patch

import numbersense as ns
from numbersense.core.years import Year
from numbersense.playing.audiences import marking
from numbersense.records import children, classes
from numbersense.records.store import Store
from numbersense.records.weeks import Slot
from numbersense.reports.first_estimate import first_estimate
from numbersense.reports.school import report_on
from numbersense.screens.adult.week.proposals import Week
from tests.benchmarks.measure import Results, scratch_records
from tests.benchmarks.needs import ROOM, SIZE, Pupil
from tests.helpers import one_connection

MONDAY = date(2027, 1, 4)
GIVEN_IT, SLIPS_THIS_OFTEN, AWAY = 5, 0.85, 0.04
SLIPS = {
    "add one-short": lambda n: sum(n) - 1,
    "add ten-lost": lambda n: sum(n) - 10 if sum(part % 10 for part in n) > 10 else None,
    "subtract one-over": lambda n: n[0] - n[1] + 1,
    "balance total": lambda n: n[0] + n[1],
}


class Outcome(NamedTuple):
    estimated: int  # children with a first estimate
    agreement: float  # of those estimates with the children's real limits, as a correlation of ranks
    found: int
    others: int
    stray_groups: int  # for slips that nobody was given


def ranks(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def answer_of(pupil, question, slip):
    """A child with a slip makes it most times that it applies, unless its answer is not on offer."""
    given = slip and slip.startswith(question.skill) and SLIPS[slip](question.numbers)
    return given if given in question.choices and pupil.rng.random() < SLIPS_THIS_OFTEN else pupil.answer(question)


def one_morning(room, way, answer, away):
    with Store().reading() as db:
        routine = Week(db, room, date.today(), date.today()).entries[date.today(), Slot.ROUTINE].what
    ns.classroom(ROOM, absent=away)
    widget = ns.talk(routine.name, ROOM)
    table = widget._table
    table.players.choose_way(way)
    for move in ("start", "wrap-up", "ask"):
        widget.do(move)
    question, present = table.session.question, table.players.participants.present
    shown = {id: answer(id, question) for id in present}
    if way == "cards":
        for id, given in shown.items():
            table.session.audience.round.cards(question).correct(id, question.choices.index(given))
    widget.do(f"answer {question.answer}")
    if way == "everyone":
        marking.mark(Store(), room, question.id, shown)


def fortnight(slip, way, seed):
    rng = Random(f"{slip}/{way}/{seed}")
    limits = [7 * 1.075**n for n in range(SIZE)]  # in sums, from 7 to 37
    with scratch_records(), patch("secrets.token_hex", lambda size: str(rng.random())):
        with Store().writing() as db:
            classes.set_year(db, room := classes.find_or_add(db, ROOM), Year.GRADE_1)
            members = [children.add(db, children.Child(f"n{n:02}", f"Child {n}"), room.id) for n in range(SIZE)]
        pupils = {
            own.id: Pupil(limit, seed=100 * seed + n)
            for n, (own, limit) in enumerate(zip(members, limits, strict=True))
        }
        slips = dict.fromkeys(rng.sample(list(pupils), GIVEN_IT), slip)
        for day in (MONDAY + timedelta(7 * seed + days) for days in range(14) if days % 7 < 5):
            away = [own.name for own in members if rng.random() < AWAY]
            with patch.object(time, "time", datetime(day.year, day.month, day.day, 9).timestamp), one_connection():
                one_morning(room, way, lambda id, question: answer_of(pupils[id], question, slips.get(id)), away)
        with Store().reading() as db:
            report = report_on(db, ROOM)
    estimates = {own.child.id: first_estimate(own) for own in report.children}
    known = [id for id, estimate in estimates.items() if estimate and id not in slips]
    groups = {
        f"{g.skill.name} {g.slip.key}": {own.child.id for own in g.children} for g in report.small_groups if g.slip
    }
    group = groups.pop(slip, set())
    agreement = correlation(ranks([estimates[id] for id in known]), ranks([pupils[id].sums for id in known]))
    return Outcome(
        sum(map(bool, estimates.values())), agreement, len(group & set(slips)), len(group - set(slips)), len(groups)
    )


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:] or (100, 10))
    results, seeds = Results(), range(first, first + count)
    with ProcessPoolExecutor() as pool:
        for slip, way in product(SLIPS, ("cards", "everyone")):
            runs = list(pool.map(fortnight, *zip(*((slip, way, seed) for seed in seeds), strict=True)))
            shown = " ".join(f"{run.found}+{run.others}" for run in runs)
            agreement, strays = fmean(run.agreement for run in runs), sum(run.stray_groups for run in runs)
            results.check(
                f"{slip}, {way}: fewest with an estimate",
                min(run.estimated for run in runs),
                low=SIZE,
                detail=f"agreement {agreement:.2f}",
            )
            met = fmean(run.found >= GIVEN_IT - 1 and run.others <= 1 for run in runs)
            results.check(
                f"{slip}, {way}: classes with the right group", met, low=1, detail=f"{shown}; {strays} other groups"
            )
    results.finish()
