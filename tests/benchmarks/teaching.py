"""How the tutor treats simulated children. Takes the number of runs for each figure (default 200).

A child's chance falls from 97% to a guess around their limit, either sharply or gradually.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.mastery import mastery
from numbersense.tutor.learner.slips import habits
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import simulated
from tests.benchmarks.measure import Results


def ever_named(skill, attempts):
    return any(habits(skill, attempts[:end]) for end in range(1, len(attempts) + 1))


def steering(results, seeds):
    for softness in (0.3, 1.5):
        previous = None
        for limit in (7, 12, 22):
            runs = [simulated.run("add", simulated.sums_fade_at(limit, softness), 200, s)[40:] for s in seeds]
            shares = [mean(attempt.right for attempt in run) for run in runs]
            size = mean(sum(parse(attempt.numbers)) for run in runs for attempt in run)
            label = f"sums give out at {limit}, softness {softness}"
            detail = f"runs {min(shares):.2f} to {max(shares):.2f}, mean sum {size:.1f}"
            results.check(f"{label}: right", mean(shares), 0.75, 0.85, detail)
            if previous:
                results.check(f"{label}: mean sum against the weaker child's", size / previous, low=1.1)
            previous = size


def one_skill(name, seeds):
    """Each figure, with its lower and upper target."""
    fixed = [simulated.always(answer) for answer in SKILLS[name].words or range(1, 7)]
    fixed += [simulated.always_in_place(place) for place in range(6)]
    guessing = [simulated.run(name, simulated.guesses, 200, seed) for seed in seeds]
    stubborn = [simulated.run(name, fixed[seed % len(fixed)], 200, seed) for seed in seeds]
    knowing = [simulated.run(name, simulated.right_with(lambda q: 0.95), 80, seed) for seed in seeds]
    careless = [simulated.run(name, simulated.right_with(lambda q: 0.7), 200, seed) for seed in seeds]
    return [
        (f"{name}: guesser mastered", mean(mastery(name, run).ever for run in guessing), None, 0.0099),
        (f"{name}: one answer mastered", mean(mastery(name, run).ever for run in stubborn), None, 0.0099),
        (f"{name}: 95% right mastered", mean(mastery(name, run).ever for run in knowing), 0.9, None),
        (f"{name}: guesser given a slip", mean(ever_named(name, run) for run in guessing), None, 0.0499),
        (f"{name}: random errors given a slip", mean(ever_named(name, run) for run in careless), None, 0.0499),
    ]


def mastering(results, seeds):
    with ProcessPoolExecutor() as pool:
        for figures in pool.map(one_skill, SKILLS, [seeds] * len(SKILLS)):
            for figure in figures:
                results.check(*figure)


def slipping(results, seeds):
    runs = [simulated.run("add", simulated.one_short, 30, seed) for seed in seeds]
    named = mean([habit.slip.key for habit in habits("add", run)] == ["one-short"] for run in runs)
    results.check("one short named within 30 sums", named, low=1)


if __name__ == "__main__":
    results = Results()
    for part in (steering, slipping, mastering):
        part(results, range(int(sys.argv[1]) if sys.argv[1:] else 200))
    results.finish()
