"""Fifteen days on the island by simulated children, for each way of picking places. Takes the runs (default 1)."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from statistics import mean, quantiles
from typing import NamedTuple

from numbersense.games import GAMES
from numbersense.playing.learners import learner_in
from numbersense.records import children
from numbersense.tutor.jobs import JOBS
from numbersense.tutor.skills import SKILLS
from tests.benchmarks.children import Child
from tests.benchmarks.measure import Results
from tests.benchmarks.weeks import TARGETS, household, shares

DAYS, FORTNIGHT = 15, 14
CHILDREN = {"weak": 6, "middling": 15, "strong": 100}


def liking(is_liked):
    return lambda places, rng: rng.choice([place for place in places if is_liked(place)] or places)


PICKERS = {
    "at random": liking(bool),
    "games": liking(GAMES.__contains__),
    "jobs": liking(JOBS.__contains__),
    "lessons": liking(lambda place: place.startswith("lesson")),
    "never a lesson or the stall": liking(lambda place: not place.startswith(("lesson", "stall"))),
    "first by name": lambda places, rng: min(places),
}


class Fortnight(NamedTuple):
    sittings: list
    open_skills: list  # for each day, those that were open as it began

    @property
    def places(self):
        return {place for sitting in self.sittings for place in sitting.state.been}

    @property
    def lessons(self):
        return {place for place in self.places if place.startswith("lesson")}

    @property
    def fewest_choices(self):
        return min(sum(action.startswith("visit") for action in sitting.actions) for sitting in self.sittings)

    @property
    def most_repeats(self):
        days = ([each.question for each in sitting.asked if each.stage != "game"] for sitting in self.sittings)
        return max(max(Counter((each.skill, each.numbers) for each in day).values(), default=0) for day in days)

    @property
    def longest_wait(self):
        """The most days in a row on which a skill was open and did not come up."""
        asked = [{each.question.skill for each in sitting.asked} for sitting in self.sittings]
        longest = 0
        for skill in SKILLS:
            breaks = [day for day, own in enumerate(asked) if skill in own or skill not in self.open_skills[day]]
            longest = max(longest, *(b - a - 1 for a, b in pairwise((-1, *breaks, len(asked)))))
        return longest

    @property
    def skills(self):
        return Counter(each.question.skill for sitting in self.sittings for each in sitting.asked)


def fortnight(child, picker, days=DAYS):
    """The child takes the tour first, as the app has them do."""
    sittings, open_skills = [], []
    with household(child) as home:
        home.play("check")
        for day in range(days):
            home.on_day(day).now += 600
            with home.store.reading() as db, home.at_its_time():
                learner = learner_in(db, children.find(db, home.name).id)
                open_skills.append(set(filter(learner.is_open, SKILLS)))
            sittings.append(home.play("today", picker=PICKERS[picker]))
    return Fortnight(sittings, open_skills)


def _figures(child, picker):
    found = fortnight(child, picker)
    return {
        **shares(found.sittings),
        "lessons": len(found.lessons),
        "others": len(found.places - found.lessons),
        "choices": found.fewest_choices,
        "repeats": found.most_repeats,
        "wait": found.longest_wait,
        "minutes": [sitting.minutes for sitting in found.sittings],
        "skills": found.skills,
    }


def measure(results, pool, runs):
    limits = TARGETS | {"lessons": (3, None), "others": (7, None), "choices": (1, None), "repeats": (None, 2)}
    limits["wait"] = None, FORTNIGHT - 1
    for name, sums in CHILDREN.items():
        cases = list(product(("steady", "learns"), range(runs), PICKERS))
        found = list(pool.map(_figures, [Child(sums, *case[:2]) for case in cases], [case[2] for case in cases]))
        for figure, (low, high) in limits.items():
            own = sorted((each[figure], case[2]) for each, case in zip(found, cases, strict=True))
            worst = own[0] if high is None or (low and own[0][0] < low) else own[-1]
            detail = f"{own[0][0]:.2f} ({own[0][1]}) to {own[-1][0]:.2f} ({own[-1][1]})"
            results.check(f"{name}: {figure}, worst child", worst[0], low, high, detail)
        ninth = max(quantiles(each["minutes"], n=10)[-1] for each in found)
        detail = f"mean {mean(mean(each['minutes']) for each in found):.1f}"
        results.check(f"{name}: minutes within which nine in ten end, worst child", ninth, high=12, detail=detail)
        skills = sum((each["skills"] for each in found), Counter())
        print(" ", ", ".join(f"{skill} {count / skills.total():.0%}" for skill, count in skills.most_common()))


if __name__ == "__main__":
    outcome = Results()
    with ProcessPoolExecutor() as workers:
        measure(outcome, workers, int(sys.argv[1]) if sys.argv[1:] else 1)
    outcome.finish()
