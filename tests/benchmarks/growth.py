"""A term in which half of the children double their range. Takes the children in each routine (default 32), and a seed.

The report's constants were chosen on other children, who had other routines.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from copy import copy
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from statistics import mean, median
from typing import NamedTuple

from numbersense.reports.school import report_on
from numbersense.reports.scores import Period
from tests.benchmarks.children import Child, largest
from tests.benchmarks.household import FIRST_DAY
from tests.benchmarks.measure import Results
from tests.benchmarks.simulated import miss
from tests.benchmarks.weeks import household

MOST_GROWN, FEW_OTHERS = 0.8, 0.15
EARLY_DAYS, RATIOS = (7, 14, 28), (1.4, 1.5)  # for judging by the JSON's reach alone


class Routine(NamedTuple):
    what: str
    days_a_week: int
    checked: bool
    weeks: int


ROUTINES = (
    Routine("today", 4, checked=True, weeks=10),
    Routine("today", 3, checked=False, weeks=13),
    Routine("today", 5, checked=True, weeks=8),
    Routine("game", 5, checked=False, weeks=11),
    Routine("game", 4, checked=True, weeks=13),
)


@dataclass
class Pupil(Child):
    doubles: tuple = ()  # the first and last days of the period in which their limit doubles
    is_sharp: bool = False  # all is known up to their limit, and nothing past it
    is_level: bool = False  # the same limit in every skill
    careless: float = 0  # the share of answers that are wrong whatever they know

    def limit(self, skill):
        first, last = self.doubles or (self.day, self.day + 1)
        grown = copy(self)
        grown.sums *= 2 ** min(max((self.day - first) / (last - first), 0), 1)
        return grown.sums if self.is_level else Child.limit(grown, skill)

    def knows(self, question):
        return largest(question) <= self.limit(question.skill) if self.is_sharp else super().knows(question)

    def answer(self, question):
        return miss(question, self.rng) if self.rng.random() < self.careless else super().answer(question)


def pupils(count, routine, seed):
    """Every second pupil doubles their limit, either gradually through the term or overnight in its middle third."""
    rng, days = Random(f"{routine}/{seed}"), 7 * routine.weeks
    for number in range(count):
        night = rng.randrange(days // 3, 2 * days // 3)
        yield Pupil(
            round(5 * 10 ** rng.random()),
            rng.choice(("steady", "uneven", "bad days")),
            rng.randrange(10**6),
            softness=rng.choice((0.08, 0.12, 0.2)),
            doubles=((), (0, days), (), (night, night + 1))[number % 4],
            is_sharp=rng.random() < 0.4,
            is_level=rng.random() < 0.4,
            careless=rng.choice((0, 0, 0.1)),
        )


def play_a_term(home, routine):
    if routine.checked:
        home.play("check")
    for week in range(routine.weeks):
        for day in sorted(home.child.rng.sample(range(5), routine.days_a_week)):
            home.on_day(7 * week + day).now += 3600
            home.play(routine.what)


def judged(pupil, routine):
    """Plays a term, and says whether growth shows: in the report, and by each way of comparing two reaches."""
    with household(pupil) as home:
        play_a_term(home, routine)
        with home.store.reading() as db:
            end = report_on(db, home.name).as_json()
            days = {day: Period(last=date.fromtimestamp(FIRST_DAY) + timedelta(day)) for day in EARLY_DAYS}
            earlier = {day: report_on(db, home.name, period).as_json()["skills"] for day, period in days.items()}
    shown = {"the report": end["grown"]}
    for day, skills in earlier.items():
        reaches = {name: (own["reach"], end["skills"][name]["reach"]) for name, own in skills.items()}
        rises = {name: now / then for name, (then, now) in reaches.items() if then and now}
        for ratio in RATIOS:
            shown[f"adding, {ratio} times day {day}"] = rises.get("add", 1) >= ratio
            shown[f"the median skill, {ratio} times day {day}"] = median(rises.values() or [1]) >= ratio
    return shown


def kinds_of(pupil, routine):
    yield f"{routine.what}, {routine.days_a_week} days for {routine.weeks} weeks{', checked' * routine.checked}"
    yield "a sharp limit" if pupil.is_sharp else "a soft limit"
    yield "careless" if pupil.careless else "careful"
    yield "overnight" if pupil.doubles and pupil.doubles[0] else "gradually" if pupil.doubles else "never"


def shares(outcomes, way="the report"):
    """The share of pupils for whom growth shows, among those who doubled and among the rest."""
    groups = ([shown[way] for pupil, _, shown in outcomes if bool(pupil.doubles) is wanted] for wanted in (True, False))
    return [mean(group) if group else float("nan") for group in groups]


if __name__ == "__main__":
    count, seed = int(sys.argv[1]) if sys.argv[1:] else 32, sys.argv[2:]
    terms = [(pupil, routine) for routine in ROUTINES for pupil in pupils(count, routine, seed)]
    with ProcessPoolExecutor() as pool:
        found = [(*term, shown) for term, shown in zip(terms, pool.map(judged, *zip(*terms, strict=True)), strict=True)]
    print("Growth shows, for those who doubled and for the rest:")
    for kind in sorted({kind for term in terms for kind in kinds_of(*term)}):
        own = [each for each in found if kind in kinds_of(*each[:2])]
        print("  {:.2f} {:.2f} {} ({} children)".format(*shares(own), kind, len(own)))
    for way in found[0][2]:
        print("  {:.2f} {:.2f} by {}".format(*shares(found, way), way))
    results, (doubled, others) = Results(), shares(found)
    results.check("growth is shown for those who doubled", doubled, low=MOST_GROWN)
    results.check("and for the rest", others, high=FEW_OTHERS)
    results.finish()
