"""What the default game asks, with the tutor's die, over three weeks of daily play.

python -m tests.benchmarks.refereeing [RUNS]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean

from tests.benchmarks.children import KINDS, Child
from tests.benchmarks.measure import Results
from tests.benchmarks.weeks import LIMITS, household

DAYS = 21
THE_THREE = {"compare", "add", "parity"}
TARGETS = {
    "on the table": (1, 1),
    "attacks decided": (0.6, 1),
    "comparing, adding, even or odd": (0.6, 1),
    "games with all three": (1, 1),
    "beyond": (0, 0.1),
}


def numbers_on(state, pending):
    """The roll, the hearts and their totals, before and after the move, worked out without the tutor."""
    hearts = [each.standing(seat) for each in (state, state.apply(pending)) for seat in (0, 1)]
    return {int(pending.split()[1]), state.held, *map(sum, hearts), *(heart for row in hearts for heart in row)}


def decides(asked):
    state, question = asked.state, asked.question
    if state.stage != "attack" or question.skill not in ("compare", "difference"):
        return False
    return question.numbers == (int(asked.pending.split()[1]), state.rows[state.other][state.aim])


def figures(sittings):
    asked = [each for sitting in sittings for each in sitting.asked]
    skills = Counter(each.question.skill for each in asked)
    attacks = sum("target" in action for sitting in sittings for action in sitting.actions)
    return {
        "on the table": mean(set(each.question.numbers) <= numbers_on(each.state, each.pending) for each in asked),
        "attacks decided": sum(map(decides, asked)) / attacks,
        "comparing, adding, even or odd": sum(skills[skill] for skill in THE_THREE) / len(asked),
        "games with all three": mean({each.question.skill for each in own.asked} >= THE_THREE for own in sittings),
        "beyond": mean(each.is_beyond for each in asked),
        "right": mean(each.right for each in asked),
        "adding": skills["add"] / len(asked),
        "by how much": skills["difference"] / len(asked),
        "questions in a game": len(asked) / len(sittings),
        "the last die's top": sittings[-1].faces[-1],
    }


def played(child, days=DAYS):
    with household(child) as home:
        return figures([home.on_day(day).play("game") for day in range(days)])


if __name__ == "__main__":
    results, runs = Results(), int(sys.argv[1]) if sys.argv[1:] else 4
    children = [Child(*each) for each in product(LIMITS, KINDS, range(runs))]
    with ProcessPoolExecutor() as pool:
        outcomes = list(zip(children, pool.map(played, children), strict=True))
    for figure, limit in product(outcomes[0][1], LIMITS):
        own = sorted((found[figure], child.kind) for child, found in outcomes if child.sums == limit)
        detail = f"{own[0][0]:.2f} ({own[0][1]}) to {own[-1][0]:.2f} ({own[-1][1]}), mean {mean(v for v, _ in own):.2f}"
        if bounds := TARGETS.get(figure):
            worst = own[0] if bounds[0] else own[-1]
            results.check(f"sums to {limit}: {figure}, worst child", worst[0], *bounds, detail)
        else:
            print(f"sums to {limit}: {figure}: {detail}")
    results.finish()
