"""Weeks of Today by simulated children, and the check. Takes the runs of each child (default 2).

With `--week SUMS` it prints that child's second week of Today instead, to be read.

There are four kinds of child: steady; learning, so that every limit doubles; lacking one skill; and having one bad day
a week. They play at the real tables, with real records and no check.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import groupby, product
from pathlib import Path
from random import Random
from statistics import correlation, mean, median, quantiles
from tempfile import TemporaryDirectory

from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from tests.benchmarks.children import KINDS, Child
from tests.benchmarks.household import Household
from tests.benchmarks.measure import Results

LIMITS = (4, 6, 10, 15, 25, 50, 100)
DAYS, SETTLING = 42, 7
TARGETS = {"right": (0.7, 0.88), "beyond": (0, 0.1), "trivial": (0, 0.35), "commonest": (0, 0.35)}
CLASS_SIZE = 24


@contextmanager
def household(child):
    with TemporaryDirectory() as folder:
        yield Household(child, Store(Path(folder) / "records.sqlite"))


def shares(sittings):
    """The shares of the questions outside the game. In a game, an easy question is no fault."""
    asked = [each for sitting in sittings for each in sitting.asked if each.stage != "game"]
    return {
        "right": mean(each.right for each in asked),
        "beyond": mean(each.is_beyond for each in asked),
        "trivial": mean(each.is_trivial for each in asked),
        "commonest": max(Counter(each.question.skill for each in asked).values()) / len(asked),
    }


def six_weeks(child):
    with household(child) as home:
        sittings = [home.on_day(day).play("today") for day in range(DAYS)][SETTLING:]
    return shares(sittings), [sitting.minutes for sitting in sittings]


def fitting(results, pool, runs):
    children = [Child(*each) for each in product(LIMITS, KINDS, range(runs))]
    outcomes = list(zip(children, pool.map(six_weeks, children), strict=True))
    for (figure, (low, high)), limit in product(TARGETS.items(), LIMITS):
        own = sorted((found[figure], child.kind) for child, (found, _) in outcomes if child.sums == limit)
        worst = own[0] if own[0][0] < low else own[-1]
        detail = f"{own[0][0]:.2f} ({own[0][1]}) to {own[-1][0]:.2f} ({own[-1][1]})"
        results.check(f"sums to {limit}: {figure}, worst child", worst[0], low, high, detail)
    minutes = [each for _, (_, own) in outcomes for each in own]
    results.check("median minutes", median(minutes), low=7)
    results.check("minutes within which nine in ten end", quantiles(minutes, n=10)[-1], high=12)


def ways_in_three_weeks(child):
    with household(child) as home:
        ways = [each.question.way for day in range(21) for each in home.on_day(day).play("today").asked]
    return {way: ways.count(way) / len(ways) for way in ("hands", "choice")}


def by_hand(results, pool, runs):
    for name, limit in (("weak", 6), ("middling", 15), ("strong", 100)):
        found = list(pool.map(ways_in_three_weeks, [Child(limit, *each) for each in product(KINDS, range(runs))]))
        hands, choice = (sorted(own[way] for own in found) for way in ("hands", "choice"))
        results.check(f"{name}: by hand, worst child", hands[0], low=0.3, detail=f"up to {hands[-1]:.2f}")
        results.check(f"{name}: by choice, worst child", choice[-1], high=0.5, detail=f"down to {choice[0]:.2f}")


def checked(child):
    """Their reach in adding, the share of their next sums that fit, and the share right in the check."""
    with household(child) as home:
        asked, reach = home.play("check").asked, home.report()["add"]["reach"]
        sums = home.play("practice", focus=("add",)).asked
    return reach or 0, mean(not (each.is_beyond or each.is_trivial) for each in sums), mean(a.right for a in asked)


def ranks(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def checking(results, pool, runs):
    agreements, fits, rights = [], [], []
    for seed in range(10 * runs):
        rng = Random(seed)
        room = [Child(4 * 25 ** rng.random(), rng.choice(("steady", "uneven")), seed) for _ in range(CLASS_SIZE)]
        reaches, fit, right = zip(*pool.map(checked, room), strict=True)
        agreements.append(correlation(ranks([child.sums for child in room]), ranks(reaches)))
        fits.append(mean(fit))
        rights += right
    results.check(
        "check: rank correlation, worst class", min(agreements), low=0.85, detail=f"mean {mean(agreements):.2f}"
    )
    detail = f"mean {mean(fits):.2f}; right in the check {mean(rights):.2f}"
    results.check("check: next sums that fit, worst class", min(fits), low=0.75, detail=detail)


def print_a_week(sums, what="today"):
    with household(Child(sums, "learns")) as home:
        for day in range(2 * SETTLING):
            sitting = home.on_day(day).play(what)
            if day >= SETTLING:
                print(f"\nDay {day + 1}, {sitting.minutes:.0f} minutes, die {sitting.faces}")
                for place, asked in groupby(sitting.asked, lambda each: getattr(each.state, "place", each.stage)):
                    print(f"  {place}:", "; ".join(map(_written, asked)))


def _written(asked):
    question = asked.question
    notes = (question.entry, "guided" * question.guided, "" if asked.right else f"said {asked.given}")
    return str(SKILLS[question.skill].written(question.numbers)) + "".join(f" [{note}]" for note in notes if note)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--week"]:
        print_a_week(float(sys.argv[2]), *sys.argv[3:])
    else:
        outcome = Results()
        with ProcessPoolExecutor() as workers:
            for part in (by_hand, checking, fitting):
                part(outcome, workers, int(sys.argv[1]) if sys.argv[1:] else 2)
        outcome.finish()
