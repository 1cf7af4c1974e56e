"""Each rule of the five thinking games, and a second, plain statement of them all."""

import json
from itertools import combinations, permutations
from random import Random
from statistics import mean

import pytest

from numbersense import games
from numbersense.games.base import numbers_in
from numbersense.games.thinking import SOLITAIRES, BigHearts, Race, Shields, Split, Wall
from numbersense.games.thinking.duel import evened
from numbersense.games.thinking.solitaire import turns_left
from numbersense.tutor.course import LESSONS
from tests.benchmarks.thinking import guesser, robot, share_won, thinker
from tests.helpers import after

LEVELS = {f"{name}-{size}": level for name, kind in SOLITAIRES.items() for size, level in kind.levels().items()}
each_level = pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)


def at(side, **options):
    return games.new(side.name, sides=(side, side), **options)


def test_how_each_game_is_set_out():
    set_out = {name: [games.new(name).standing(seat) for seat in (0, 1)] for name in SOLITAIRES}
    assert all(first == second for first, second in set_out.values())
    assert [set_out[name][0] for name in ("race", "wall", "split")] == [(0,), (30,), (1, 2, 3, 4, 5, 6, 7)]
    assert [2 <= heart <= 12 for heart in set_out["shields"][0]] == [True] * 5
    assert [10 <= heart < 60 for heart in set_out["big-hearts"][0]] == [True] * 5
    assert [len(games.new(name).actions()) for name in ("shields", "race", "wall")] == [6**3, 3**2, 6**2]


SHIELDS, BIG = Shields(start=(2, 6, 7, 8, 10)), BigHearts(start=(12, 35, 48, 53))
HUNDREDS, TENS = BigHearts(start=(352, 531), dice=3), Wall(start=(100,), has_tens=True)
LONG_PATH = Race(start=(10,), faces=(1, 2, 3, 4, 5, 6), end=50, by=10, springs=(13,), puddles=(15,))
# Each has the side, one turn, and what is left of the side after it.
RULES = {
    "a total breaks a lower heart of its kind": (SHIELDS, "roll 5 3 2, add 0 1, break 6", (2, 7, 8, 10)),
    "and one that is the same": (SHIELDS, "roll 5 3 2, add 0 1, break 8", (2, 6, 7, 10)),
    "odd breaks odd": (SHIELDS, "roll 5 3 2, add 0 2, break 7", (2, 6, 8, 10)),
    "even does not break odd": (SHIELDS, "roll 5 3 2, add 0 1, break 7", SHIELDS.start),
    "odd does not break even": (SHIELDS, "roll 5 3 2, add 0 2, break 6", SHIELDS.start),
    "a higher heart holds": (SHIELDS, "roll 5 3 2, add 0 1, break 10", SHIELDS.start),
    "a total that can break nothing fails at once": (SHIELDS, "roll 5 3 2, add 1 2", SHIELDS.start),
    "a roll that can break nothing passes": (Shields(start=(7, 9)), "roll 2 4 6", (7, 9)),
    "one die is split": (Split(), "roll 5 3, take 0, break 4, break 1", (2, 3, 5, 6, 7)),
    "or breaks its own heart": (Split(), "roll 5 3, take 1, break 3", (1, 2, 4, 5, 6, 7)),
    "both dice make three hearts": (Split(), "roll 5 3, add 0 1, break 1, break 4, break 3", (2, 5, 6, 7)),
    "but never four": (Split(start=(1, 2, 3, 4)), "roll 5 5, add 0 1", (1, 2, 3, 4)),
    "hearts that make too much all stay": (Split(), "roll 5 3, take 0, break 4, break 2", Split().start),
    "either die may be the tens": (BIG, "roll 3 5, lay 1, break 48", (12, 35, 53)),
    "the smaller too": (BIG, "roll 3 5, lay 0, break 12", (35, 48, 53)),
    "the same number is not enough": (BIG, "roll 3 5, lay 1, break 53", BIG.start),
    "nor is a lower one": (BIG, "roll 3 5, lay 0, break 48", BIG.start),
    "three dice make hundreds": (HUNDREDS, "roll 2 5 3, lay 1, lay 2, break 531", (352,)),
    "a runner takes either die": (Race(), "roll 1 2, take 1", (2,)),
    "a spring throws on by 2": (Race(), "roll 3 1, take 0", (5,)),
    "a puddle throws back by 2": (Race(start=(4,)), "roll 2 1, take 0", (4,)),
    "on a long path a spring is 10": (LONG_PATH, "roll 3 5, take 0", (23,)),
    "and so is a puddle": (LONG_PATH, "roll 3 5, take 1", (5,)),
    "a die knocks down bricks": (Wall(), "roll 2 5, take 0", (28,)),
    "so does the total": (Wall(), "roll 2 5, add 0 1", (23,)),
    "and the difference": (Wall(), "roll 2 5, subtract 1 0", (27,)),
    "and at 100 the two-digit number": (TENS, "roll 2 5, join 1 0", (48,)),
    "more than is left knocks down nothing": (Wall(start=(6,)), "roll 2 5, add 0 1", (6,)),
    "a roll that is all too much passes": (Wall(start=(1,)), "roll 2 5", (1,)),
}


@pytest.mark.parametrize(("side", "turn", "left"), RULES.values(), ids=RULES)
def test_a_rule(side, turn, left):
    state = after(at(side), *turn.split(", "))
    assert (state.standings, state.player, state.is_chance) == ((left, side.start), 1, True)


@pytest.mark.parametrize(
    ("side", "turn"),
    [
        (Shields(start=(4,)), "roll 1 3 6, add 0 1, break 4"),
        (Split(start=(2, 7)), "roll 4 5, add 0 1, break 7, break 2"),
        (BigHearts(start=(41,)), "roll 2 4, lay 1, break 41"),
        (Race(start=(19,)), "roll 3 1, take 0"),
        (Wall(start=(3,)), "roll 2 5, subtract 1 0"),
    ],
)
def test_the_first_to_finish_wins(side, turn):
    state = after(at(side, first=1), *turn.split(", "))
    assert (state.winner, state.actions()) == (1, ())
    assert (state.standing(0), state.standing(1)) == {
        "race": ((19,), (20,)),
        "wall": ((3,), (0,)),
    }.get(side.name, ((), side.start))


def test_leaving_only_whole_rows_earns_another_roll():
    assert after(at(Wall()), "roll 6 4", "add 0 1").player == 0
    assert after(at(Wall(start=(18,), row=5)), "roll 3 1", "take 0").player == 0
    assert after(at(Wall(start=(10,))), "roll 6 5", "add 0 1").player == 1  # nothing fell
    assert at(Wall(start=(24,))).apply("roll 4 3").rate("take 0") == 1


def test_only_a_wall_with_tens_offers_them():
    assert {action.split()[0] for action in at(Wall()).apply("roll 2 5").actions()} == {"take", "add", "subtract"}
    assert at(TENS).apply("roll 4 4").actions() == ("take 0", "add 0 1", "join 0 1")


def test_a_second_go_comes_once_a_turn_and_only_to_those_who_have_it():
    once = after(at(SHIELDS, second_go=(0,)), "roll 5 3 2", "add 0 1", "break 7")
    assert (once.player, once.standing(1)) == (0, SHIELDS.start)
    assert once.apply("break 8").standing(1) == (2, 6, 7, 10)
    twice = once.apply("break 10")
    assert (twice.player, twice.standing(1)) == (1, SHIELDS.start)
    back = after(twice, "roll 5 3 2", "add 1 2")
    assert back.player == 0
    assert after(back, "roll 5 3 2", "add 1 2").stage == "pick"


def plainly(side, now, roll):
    """Everywhere that a roll can take a side, from the printed rules alone."""

    def less(*hearts):
        return tuple(heart for heart in now if heart not in hearts)

    if side.name == "shields":
        totals = [a + b for a, b in combinations(roll, 2)]
        return {less(heart) for heart in now for total in totals if total >= heart and (total + heart) % 2 == 0}
    if side.name == "split":
        groups = [group for size in (1, 2, 3) for group in combinations(now, size)]
        return {less(*group) for group in groups if sum(group) in (*roll, sum(roll))}
    if side.name == "big-hearts":
        numbers = [sum(digit * 10**place for place, digit in enumerate(order)) for order in permutations(roll)]
        return {less(heart) for heart in now if heart < max(numbers)}
    if side.name == "race":
        throws = dict.fromkeys(side.springs, side.by) | dict.fromkeys(side.puddles, -side.by)
        return {(min(now[0] + die + throws.get(now[0] + die, 0), side.end),) for die in roll}
    low, high = sorted(roll)
    blows = {low, high, low + high, high - low, *((10 * low + high, 10 * high + low) if side.has_tens else ())}
    return {(now[0] - blow,) for blow in blows if 0 < blow <= now[0]}


def is_on_a_star(side, now):
    return side.name == "wall" and now[0] in range(side.row, 101, side.row)


def ends_of_the_turn(state):
    if state.stage != "pick":
        return {state}
    return {end for action in state.actions() for end in ends_of_the_turn(state.apply(action))}


@each_level
def test_the_engine_agrees_with_the_plain_rules_over_random_games(level):
    rng = Random(0)
    for _ in range(4):
        state = at(side := level.shuffled(rng))
        while state.winner is None:
            mover, roll = state.player, rng.choice(state.actions())
            now, ends = state.standings[mover], ends_of_the_turn(state.apply(roll))
            assert {end.standings[mover] for end in ends} - {now} == plainly(side, now, numbers_in(roll)) - {now}
            assert {end.standings[1 - mover] for end in ends} == {state.standings[1 - mover]}
            state = rng.choice(sorted(ends, key=lambda end: end.standings))
            is_done = state.standings[mover] in ((), (side.end,) if side.name == "race" else (0,))
            next_to_roll = (
                mover if state.standings[mover] != now and is_on_a_star(side, state.standings[mover]) else 1 - mover
            )
            assert (state.winner, state.player) == ((mover, mover) if is_done else (None, next_to_roll))


@each_level
def test_every_deal_can_be_finished_in_a_few_turns_and_is_saved_whole(level):
    for side in {level.shuffled(Random(seed)) for seed in range(12)}:
        assert 3 <= turns_left(side)[side.start] <= 11
        assert len(set(side.start)) == len(level.start)
        assert type(side).load(json.loads(json.dumps(side.dump()))) == side


@pytest.mark.parametrize("level", Race.levels().values())
def test_no_spring_or_puddle_leads_to_another_or_off_the_path(level):
    for path in {level.shuffled(Random(seed)) for seed in range(12)}:
        special = {*path.springs, *path.puddles}
        assert len(special) == len(path.springs) + len(path.puddles)
        assert {path.thrown_to(stone) for stone in special} <= set(range(1, path.end)) - special


@pytest.mark.parametrize("game", SOLITAIRES)
def test_the_solver_gives_the_turns_that_the_best_play_takes(game):
    rng, side, turns = Random(0), SOLITAIRES[game].usual(), []
    for _ in range(300):
        standing, count = side.start, 0
        while side.left(standing):
            outcomes = plainly(side, standing, [rng.choice(side.faces) for _ in range(side.dice)])
            standing = min(outcomes or [standing], key=lambda each: turns_left(side)[each] - is_on_a_star(side, each))
            count += not (outcomes and is_on_a_star(side, standing))
        turns.append(count)
    assert mean(turns) == pytest.approx(turns_left(side)[side.start], rel=0.08)


@pytest.mark.parametrize("game", SOLITAIRES)
def test_thinking_wins(game):
    def usual(rng):
        return (SOLITAIRES[game].usual(),) * 2

    assert share_won(game, usual, (thinker, guesser), 150) >= 0.78
    assert share_won(game, usual, (thinker, guesser), 150, second_go=(1,)) >= 0.7
    assert 0.55 <= share_won(game, usual, (thinker, robot), 300, second_go=(0,)) <= 0.75


@pytest.mark.parametrize("kind", SOLITAIRES.values())
def test_the_slower_of_two_levels_gets_a_head_start_and_keeps_its_dice(kind):
    for sides in permutations(kind.levels().values(), 2):
        one, other = evened(sides)
        assert abs(turns_left(one)[one.start] - turns_left(other)[other.start]) <= 0.6
        assert (one.faces, other.faces) == (sides[0].faces, sides[1].faces)


def test_a_better_move_is_found_only_once_the_turn_is_over():
    rolled = at(SHIELDS, second_go=(0,)).apply("roll 6 4 1")
    chosen = rolled.apply("add 0 1")
    assert rolled.better_than("add 1 2") == chosen.better_than("break 7") == chosen.better_than("break 10") == ()
    assert chosen.better_than("break 2") == ("add 0 1", "break 10")
    assert chosen.apply("break 7").better_than("break 7") == ("add 0 1", "break 10")


def test_a_first_turn_at_split_shows_a_split():
    state = games.new("split").apply("roll 1 3")
    while state.stage == "pick":
        state = state.apply(state.pick_to_teach())
    assert len(state.standing(1)) <= 5


def test_the_levels_that_lessons_play_never_change():
    """An unfinished lesson holds only its level's key, and is replayed from that."""
    used = {(own.game, own.level) for own in LESSONS.values() if own.game in SOLITAIRES}
    assert {key: SOLITAIRES[key[0]].levels()[key[1]] for key in used} == {
        ("wall", 0): Wall(start=(18,), row=5, faces=(1, 2, 3), has_tens=False),
        ("race", 0): Race(faces=(1, 2, 3), end=20, by=2, springs=(3, 8, 14), puddles=(6, 11, 17)),
        ("shields", 15): Shields(start=(15, 12, 11, 10, 14), faces=(4, 5, 6, 7, 8, 9)),
        ("split", 7): Split(start=(1, 2, 3, 4, 5, 6, 7), faces=(1, 2, 3, 4, 5, 6), dice=2),
        ("big-hearts", 48): BigHearts(start=(43, 26, 58, 34, 52), faces=(1, 2, 3, 4, 5, 6), dice=2),
    }
