"""The thinking games: what thinking is worth, how long they last, and how they fit simulated children.

python -m tests.benchmarks.thinking [GAMES]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product
from random import Random
from statistics import mean, quantiles

from numbersense import games
from numbersense.games.thinking import SOLITAIRES
from numbersense.games.thinking.duel import evened
from tests.benchmarks.children import KINDS, Child
from tests.benchmarks.measure import Results
from tests.benchmarks.weeks import LIMITS, household

DUELS, DAYS_OF_TODAY = 1000, 3


def thinker(state, rng):
    rated = {action: state.rate(action) or 0 for action in state.actions()}
    return rng.choice([action for action in rated if rated[action] == max(rated.values())])


def guesser(state, rng):
    return rng.choice(state.actions())


def robot(state, rng):
    return state.robot_action(rng)


def share_won(game, deal, players, duels=DUELS, second_go=()):
    """How often the first of the players wins, with the first move shared equally. `deal` gives the two sides."""
    rng, won = Random(game), 0
    deals = [deal(rng) for _ in range(10)]
    for number in range(duels):
        state = games.new(game, sides=deals[number // 2 % len(deals)], first=number % 2, second_go=second_go)
        while state.winner is None:
            state = state.apply((guesser if state.is_chance else players[state.player])(state, rng))
        won += state.winner == 0
    return won / duels


def engine_figures(game):
    levels = list(SOLITAIRES[game].levels().values())

    def at_each_level(*players, **options):
        return [share_won(game, lambda rng, own=own: (own.shuffled(rng),) * 2, players, **options) for own in levels]

    def mixed(one, other):
        return share_won(game, lambda rng: evened((one.shuffled(rng), other.shuffled(rng))), (thinker, thinker))

    return {
        "a thinker beats a guesser": (at_each_level(thinker, guesser), 0.78, None),
        "and one who has the second go": (at_each_level(thinker, guesser, second_go=(1,)), 0.7, None),
        "a thinker beats the robot": (at_each_level(thinker, robot, second_go=(0,)), 0.55, 0.75),
        "a guesser beats the robot": (at_each_level(guesser, robot, second_go=(0,)), None, 0.35),
        "two thinkers at different levels": ([mixed(*two) for two in combinations(levels, 2)], 0.4, 0.6),
    }


def sittings_of(child, count):
    """A few days of Today let the tutor place the child, who then plays each game once a day."""
    with household(child) as home:
        for day in range(DAYS_OF_TODAY):
            home.on_day(day).play("today")
        days = range(DAYS_OF_TODAY, DAYS_OF_TODAY + count)
        return [{game: home.on_day(day).play("game", thinker, game=game) for game in SOLITAIRES} for day in days]


def table_figures(sittings):
    asked = [each for sitting in sittings for each in sitting.asked]
    return {
        "games won": (mean(sitting.winner == 0 for sitting in sittings), 0.55, 0.75),
        "minutes for nine games in ten": (quantiles([sitting.minutes for sitting in sittings], n=10)[-1], None, 6),
        "beyond": (mean([each.is_beyond for each in asked] or [0]), None, 0.1),
        "trivial": (mean([each.is_trivial for each in asked] or [0]), None, 0.35),
        "questions in a game": (len(asked) / len(sittings), None, None),
    }


if __name__ == "__main__":
    results, count = Results(), int(sys.argv[1]) if sys.argv[1:] else 20
    children = [Child(*each) for each in product(LIMITS, KINDS, range(3))]
    with ProcessPoolExecutor() as pool:
        for game, figures in zip(SOLITAIRES, pool.map(engine_figures, SOLITAIRES), strict=True):
            for what, (shares, low, high) in figures.items():
                for value, bounds in ((min(shares), (low, None)), (max(shares), (None, high))):
                    if any(bounds):
                        results.check(f"{game}: {what}", value, *bounds, f"{min(shares):.2f} to {max(shares):.2f}")
        played = list(zip(children, pool.map(sittings_of, children, [count] * len(children)), strict=True))
    for game, limit in product([*SOLITAIRES, "all five"], LIMITS):
        days = [day for child, own in played if child.sums == limit for day in own]
        figures = table_figures([day[each] for day in days for each in day if game in (each, "all five")])
        for what, (value, low, high) in figures.items():
            results.check(f"{game}, sums to {limit}: {what}", value, low, high)
    results.finish()
