"""A child's way of adding is read from their moves, reported, and built on."""

import time
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import numbersense as ns
from numbersense.cli import main
from numbersense.core.answers import Attempt, Placement
from numbersense.pieces.track import Track
from numbersense.pieces.trays import FREE, TOUCH, ImpossibleMove
from numbersense.tutor.choosing import practising
from numbersense.tutor.learner.adding import way_of_adding
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.strategies.jumps import by_place
from numbersense.tutor.strategies.reading import strategy_shown
from tests.helpers import Viewer
from tests.journeys.entry_scenes import asking
from tests.pieces.hands import Hands
from tests.tutor.test_tasks import send

RUNS = 200


def mat_for(numbers):
    return next(kind for kind in SKILLS["add"].tasks if kind.suits(numbers)).make(numbers).mat


def smaller_first(a, b):
    return ("right", "left") if a >= b else ("left", "right")


def counts_all(hands, a, b, rng):
    """Touches each counter, sometimes one twice, and sometimes after sliding them into one frame."""
    if a + b <= 10 and rng.random() < 0.3:
        hands.carry(*smaller_first(a, b), min(a, b))
    for side in rng.sample(("left", "right"), 2):
        hands.touch(side)
    return hands.make(*hands.moves[-1]) if rng.random() < 0.3 else hands


def counts_on(hands, a, b, rng):
    if isinstance(hands.mat.model, Track):
        return hands.jump(*[1] * min(a, b))
    fewer, more = smaller_first(a, b)
    return hands.carry(fewer, more, min(a, b)) if a + b <= 10 and rng.random() < 0.5 else hands.touch(fewer)


def makes_ten(hands, a, b, rng):
    if isinstance(hands.mat.model, Track):
        to_ten, rest = -max(a, b) % 10, (a + b) % 10
        return hands.jump(to_ten, *([1] * rest if to_ten > 1 and rng.random() < 0.5 else [rest]))
    source, target = smaller_first(a, b)[:: rng.choice((1, 1, -1))]
    return hands.carry(source, target, hands.tray(target)[1].pieces.count(FREE), at_once=rng.random() < 0.3)


def takes_tens_first(hands, a, b, rng):
    if isinstance(hands.mat.model, Track):
        return hands.jump(*by_place(max(a, b), min(a, b)))
    (source, target), moved = smaller_first(a, b), min(a, b)
    if rng.random() < 0.2:
        return hands.touch("left.tens").touch("right.tens").touch("left.ones").touch("right.ones")
    hands.carry(f"{source}.tens", f"{target}.tens", moved // 10, at_once=rng.random() < 0.5)
    hands.carry(f"{source}.ones", f"{target}.ones", moved % 10, at_once=rng.random() < 0.5)
    return hands.carry(f"{target}.ones", f"{target}.tens", 10 * (a % 10 + b % 10 >= 10 and rng.random() < 0.7))


# Each child, and the sums on which their way can be seen.
CHILDREN = {
    "count-all": (counts_all, lambda a, b: max(a, b) <= 10),
    "count-on": (counts_on, lambda a, b: 2 <= min(a, b) <= 6 and a + b <= 30),
    "make-ten": (makes_ten, lambda a, b: min(a, b) < 10 < a % 10 + b % 10 and a + b <= 40),
    "tens-first": (takes_tens_first, lambda a, b: min(a, b) > 10 and a % 10 and b % 10),
}


def sums(suits, rng):
    while True:
        numbers = SKILLS["add"].invent(rng.choice((rng.randint(3, 20), rng.randint(21, 130))), rng)
        if suits(*numbers):
            yield numbers


def at_random(mat, rng):
    hands, wanted = Hands(mat), rng.randint(1, 14)
    for _ in range(200):
        model = hands.mat.model
        with suppress(ImpossibleMove, IndexError):
            if isinstance(model, Track):
                hands.jump(rng.choice(model.steps) * rng.choice((1, -1)))
            else:
                source, target = rng.randrange(len(model.trays)), rng.randrange(TOUCH, len(model.trays))
                hands.make(source, target, rng.randrange(10), rng.choice(model.trays[source].filled))
        if len(hands.moves) == wanted:
            break
    return hands.moves


@pytest.mark.parametrize("strategy", CHILDREN)
def test_a_scripted_child_is_named_rightly_nine_times_in_ten_and_never_wrongly(strategy):
    (works, suits), rng, read = CHILDREN[strategy], Random(strategy), Counter()
    for _, numbers in zip(range(RUNS), sums(suits, rng), strict=False):
        mat = mat_for(numbers)
        read[strategy_shown(numbers, mat, works(Hands(mat), *numbers, rng).moves)] += 1
    assert set(read) <= {strategy, ""}
    assert read[strategy] >= 0.9 * RUNS


def test_a_child_who_moves_at_random_gets_no_strategy():
    """Even if every answer is right. Now and then one or two moves happen to look like a strategy."""
    rng, seen = Random(0), []
    for _ in range(30):
        asked = (numbers for _, numbers in zip(range(40), sums(min, rng), strict=False))
        own = [strategy_shown(numbers, mat := mat_for(numbers), at_random(mat, rng)) for numbers in asked]
        assert way_of_adding(own) is None
        seen += own
    assert sum(map(bool, seen)) <= 0.02 * len(seen)


@pytest.mark.parametrize(
    ("numbers", "works"),
    [
        ((8, 6), lambda hands: hands.carry("right", "left", 2).touch("right")),  # a ten, or counting on by moving?
        ((8, 6), lambda hands: hands.carry("right", "left", 1)),
        ((8, 6), lambda hands: hands.carry("left", "right", 1).carry("right", "left", 3)),
        ((5, 3), lambda hands: hands.carry("right", "left", 3, at_once=True)),
        ((7, 1), lambda hands: hands.touch("right")),
        ((27, 15), lambda hands: hands.carry("right.ones", "left.ones", 5).carry("right.tens", "left.tens", 1)),
        ((19, 2), lambda hands: hands.jump(1, 1)),
        ((14, 3), lambda hands: hands.jump(3)),
    ],
)
def test_moves_that_could_mean_two_things_say_nothing(numbers, works):
    mat = mat_for(numbers)
    assert strategy_shown(numbers, mat, works(Hands(mat)).moves) == ""


def adds(works, *numbers, given=None):
    table = asking("frames", "add", numbers)
    send(Viewer(table), given or sum(numbers), works(Hands(table.question.task.mat), *numbers, Random(1)).moves)


def test_the_strategy_is_kept_and_the_report_says_how_the_child_works(capsys):
    def said():
        return Viewer(ns.report("Mia")).text

    adds(counts_on, 8, 3, given=12)
    for numbers in ((7, 2), (8, 3)):
        adds(counts_on, *numbers)
    assert "To add" not in said()
    adds(counts_on, 9, 4)
    assert "To add, Mia counts on. The tutor is teaching them to make tens." in said()
    for numbers in ((9, 5), (8, 6)):
        adds(makes_ten, *numbers)
    assert "To add, Mia counts on; has begun to make tens." in said()
    assert main(["report", "Mia"]) == 0
    assert "To add, Mia counts on; has begun to make tens." in capsys.readouterr().out
    assert [row["strategy"] for row in ns.answers()] == [None, *["count-on"] * 3, *["make-ten"] * 2]


def who(*strategies, level):
    attempts = [Attempt(time.time() - 9e4, level, "5 4", "9", "9", True, strategy=name) for name in strategies]
    return Learner("id", "Mia", lambda skill: attempts * (skill == "add"), {"add": Placement(level, True, 0)})


@pytest.mark.parametrize(
    ("usual", "level", "taught"),
    [("count-all", 4, "count-on"), ("count-on", 9, "make-ten"), ("make-ten", 16, "tens-ones")],
)
def test_the_tutor_leads_a_child_through_the_next_way_until_they_begin_it(usual, level, taught):
    def led(learner):
        asked = (practising.for_practice(learner, "add", 0, Random(seed)) for seed in range(100))
        return Counter(question.hint().strategy for question in asked if question.guided)

    learner = who(*[usual] * 5, level=level)
    assert set(led(learner)) == {taught}
    assert not led(who(*[usual] * 5, *[learner.strategy_to_learn] * 2, level=level))
    assert not led(who(*[""] * 5, level=level))
