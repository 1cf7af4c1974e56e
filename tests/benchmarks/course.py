"""Simulated children take the check, and then their next step on each of thirty days.

python -m tests.benchmarks.course
"""

import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

from numbersense.playing.activities.lesson import path_of
from numbersense.records import children
from numbersense.records.store import Store
from numbersense.tutor.course import LESSONS, place_of
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household

DAYS, SUMS, SEEDS = 30, (4, 6, 10, 15, 25, 50, 100), range(3)


def followed(child, store):
    """Each day's step, with its sitting."""
    home = Household(child, store)
    home.play("check")
    for day in range(1, DAYS + 1):
        with store.reading() as db:
            step = path_of(db, children.find(db, home.name).id).next_step
        what, options = ("lesson", {"number": step.lesson.number}) if step.lesson else ("today", {})
        yield step, home.on_day(day).play(what, **options)


def main():
    print("adds to  first  furthest  lessons  on idea  right  repeated")
    for sums in SUMS:
        with tempfile.TemporaryDirectory() as folder:
            runs = [list(followed(Child(sums, "learns", seed=n), Store(Path(folder) / str(n)))) for n in SEEDS]
        places = [[place_of(step.lesson) + 1 for step, _ in run if step.lesson] or [len(LESSONS) + 1] for run in runs]
        lessons = [(step.lesson, sitting) for run in runs for step, sitting in run if step.lesson]
        asked = [(lesson, each) for lesson, sitting in lessons for each in sitting.asked]
        on_idea = fmean(a.question.skill in lesson.skills and a.question.numbers in lesson.facts for lesson, a in asked)
        repeated = sum(bool(a.lesson) and a.title == b.title for run in runs for (a, _), (b, _) in pairwise(run))
        print(
            f"{sums:7}  {median(n[0] for n in places):5}  {median(map(max, places)):8}"
            f"  {len(lessons) / len(runs):7.0f}"
            f"  {on_idea:7.0%}  {fmean(a.right for _, a in asked):5.0%}  {repeated:8}"
        )


if __name__ == "__main__":
    main()
