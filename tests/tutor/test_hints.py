"""Every hint works its question out, in a few steps, and says only what is true."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from numbersense.language import Words
from numbersense.screens.child import asking
from numbersense.screens.child.explore import ExploreScreen
from numbersense.tutor.pictures import UPRIGHT, WIDTH, Look
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from tests.pieces.hands import mats_of, sides
from tests.tutor.reading import counts
from tests.tutor.truths import truth

FACES = (0, 1, 2, 5, 6, 7, 9, 10, 11, 12, 13, 19, 20, 21, 30, 31, 38, 99, 100, 101, 109, 490, 999)
PAIRS = sorted({*product(FACES, repeat=2), *product(range(21), repeat=2)})
HEARTS = [(0, 0, 0), (1, 2, 3), (6, 0, 999), (13, 38, 7, 30), (999,) * 5, (6,) * 10, (5,) * 20]
# What dice with other faces can bring, beyond what the levels ask.
FROM_DICE = {
    "count": [(n,) for n in (*range(131), 490, 999)],
    "compare": [*PAIRS, (9990, 9990), (9990, 9909), (1002, 998), (0, 4995)],
    "add": [*PAIRS, *HEARTS, (8991, 999)],
    "parity": [*PAIRS, *HEARTS, *((n,) for n in FACES)],
    "double": [(n,) for n in (*range(61), *FACES)],
    "subtract": [(a, b) for a, b in PAIRS if a >= b],
    "bond": [(a, b) for a, b in PAIRS if a >= b],
    "difference": PAIRS,
    "number-line": [(n, top) for top in (*range(3, 31), 100, 1000) for n in range(top + 1)],
}
SMALL = {"story": list(product(range(1, 11), repeat=2))}  # a sample would miss some of their kinds


@cache
def questions(name):
    """Some from every level, and those from dice at a level of each look."""
    skill, rng = SKILLS[name], Random(name)
    levels = list(enumerate(skill.levels, 1))
    asked = {(at, skill.invent(rng.randint(level.low, level.top), rng)) for at, level in levels for _ in range(30)}
    of_each_look = {level.look: at for at, level in levels}.values()
    asked |= set(product(of_each_look, (*skill.examples, *FROM_DICE.get(name, ()), *SMALL.get(name, ()))))
    return [Question("Mia", name, at, numbers, skill.choices(numbers, rng)) for at, numbers in sorted(asked)]


@cache
def hints(name):
    return [(question, question.hint()) for question in questions(name)]


def reach(mark):
    """How far a mark goes from its middle, across and down. A numeral's height is about 0.7 of its size."""
    size = abs(mark["size"])
    if mark["kind"] == "text":
        return size * sum(0.14 if letter == " " else 0.28 for letter in mark["text"]), size * 0.35
    if mark["kind"] in ("dot", "cell", "stone", "cube", "flat", "rod", "tray"):
        return size / (20 if mark["kind"] == "rod" else 2), mark.get("tall", size) / 2
    return 0, 0


def off_canvas(picture):
    def is_off(mark):
        across, down = reach(mark)
        return not (
            across - 1 <= mark["x"] <= WIDTH + 1 - across and down - 1 <= mark["y"] <= picture.height + 1 - down
        )

    return list(filter(is_off, picture.marks))


@pytest.mark.parametrize("skill", SKILLS)
def test_the_right_answer_can_be_given(skill):
    for question in questions(skill):
        assert question.answer == truth(skill).answer(*question.numbers)
        assert len(set(question.choices)) == len(question.choices) > 1, question
        assert [given for given in question.choices if question.is_right(given)] == [question.answer], question


@pytest.mark.parametrize("skill", SKILLS)
def test_the_steps_arrive_at_the_answer(skill):
    for question, hint in hints(skill):
        answer = truth(skill).answer(*question.numbers)
        if SKILLS[skill].words or hasattr(truth(skill), "read_off"):
            assert truth(skill).read_off(mats_of(hint)[-1]) == answer, question
        elif hint.steps:
            assert counts(hint)[-1] == str(answer), question
        else:
            assert answer in (0, hint.mat.value("place")), question


@pytest.mark.parametrize("skill", SKILLS)
def test_what_is_written_is_true_at_every_step(skill):
    for question, hint in hints(skill):
        for mat in mats_of(hint):
            assert mat.compares or len(set(map(sum, sides(mat)))) <= 1, (question, sides(mat))


def test_a_false_sentence_would_be_noticed():
    frames = SKILLS["add"].hint((8, 7), Look.BOTH).mat
    assert list(map(sum, sides(frames.showing("8 7", "left right 1", "left")))) == [15, 16, 8]


@pytest.mark.parametrize("skill", SKILLS)
def test_a_hint_has_few_steps_and_each_after_the_first_is_asked_for(skill):
    for question, hint in hints(skill):
        assert len(hint.steps) <= (10 if skill == "groups" else 6), question
        assert all(step.ask for step in hint.steps[1:]), question


@pytest.mark.parametrize("skill", SKILLS)
def test_marks_stay_on_the_canvas(skill):
    for question in questions(skill):
        upright = SKILLS[skill].picture(question.numbers, (), question.look, UPRIGHT)
        assert off_canvas(question.picture()) == off_canvas(upright) == [], question


@pytest.mark.parametrize("skill", FROM_DICE)
def test_things_from_the_table_show_their_numbers(skill):
    for question, thing in product(questions(skill)[::5], ("die", "heart", "hearts", "total")):
        picture = replace(question, things=(thing,) * len(question.numbers)).picture()
        numbers = getattr(truth(skill), "shown", lambda *same: same)(*question.numbers)
        shown = [sum(m["worth"] for m in picture.marks if m.get("of") == of) for of in range(len(numbers))]
        assert (tuple(shown), off_canvas(picture)) == (numbers, []), (question, thing)


@pytest.mark.parametrize("skill", SKILLS)
def test_every_sentence_has_its_values(skill):
    kinds = ("ask", "hint", "worked", "idea", "right", *(f"slip-{slip.key}" for slip in SKILLS[skill].slips))
    # One question stands for all that get the same messages.
    alike = {
        (h.strategy, SKILLS[skill].wording(q.numbers), str(q.answer)[:6].lstrip("0123456789")): q
        for q, h in hints(skill)
    }
    for question, kind in product(alike.values(), kinds):
        said = str(asking.sentence(Words(), kind, question, *([] if kind == "hint" else [str(question.answer)])))
        assert said[-1] in ".?!", said
        assert not {"{", "$"} & set(said), said
        assert kind != "worked" or str(question.answer) in said, said


@pytest.mark.parametrize(
    ("skill", "numbers", "look", "strategy", "counted"),
    [
        ("add", (2, 3), Look.DOTS, "count-all", "1 2 3 4 5"),
        ("add", (2, 3), Look.NUMERALS, "count-on", "4 5"),
        ("add", (6, 6), Look.DOTS, "count-on", "7 8 9 10 11 12"),
        ("add", (7, 7), Look.BOTH, "double-five", "10 14"),
        ("add", (6, 7), Look.BOTH, "near-double", "12 13"),
        ("add", (8, 7), Look.NUMERALS, "make-ten", "10 15"),
        ("add", (38, 7), Look.NUMERALS, "next-ten", "40 45"),
        ("add", (36, 27), Look.NUMERALS, "tens-ones", "50 13 63"),
        ("add", (38, 29), Look.NUMERALS, "round", "68 67"),
        ("add", (170, 60), Look.NUMERALS, "jumps", "200 230"),
        ("double", (27,), Look.NUMERALS, "split", "40 14 54"),
        ("subtract", (13, 5), Look.NUMERALS, "back-to-ten", "10 8"),
        ("subtract", (15, 9), Look.NUMERALS, "fill-up", "1 6"),
        ("subtract", (52, 27), Look.NUMERALS, "jumps", "32 30 25"),
        ("subtract", (52, 47), Look.NUMERALS, "count-up", "3 5"),
        ("bond", (20, 3), Look.NUMERALS, "fill-up", "7 17"),
        ("bond", (100, 35), Look.NUMERALS, "count-up", "5 65"),
        ("count", (27,), Look.DOTS, "tens", "10 20 21 22 23 24 25 26 27"),
        ("number-line", (70, 100), Look.NUMERALS, "quarter", "50 75 70"),
    ],
)
def test_the_strategy_suits_the_numbers_and_the_child(skill, numbers, look, strategy, counted):
    hint = SKILLS[skill].hint(numbers, look)
    assert (hint.strategy, " ".join(counts(hint))) == (strategy, counted)


def test_exploring_larger_numbers_shows_their_strategy():
    screen = ExploreScreen("add")
    screen.numbers = (6, 6)
    assert "double" in str(screen.frame().say)
