"""Glances, sequences, place value, balances, stories, groups and halves, on every number that they can be asked."""

from collections import Counter
from dataclasses import replace
from importlib import import_module
from itertools import product
from random import Random
from zlib import crc32

import pytest

import numbersense as ns
from numbersense.language import Theme, Words
from numbersense.screens.child import asking
from numbersense.tutor.pictures import WIDTH, Look
from numbersense.tutor.pictures.stories import Plot, story_of
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, nodes, play_out
from tests.tutor.reading import counts

STEPS = (-100, -10, -5, -2, -1, 0, 1, 2, 3, 5, 10, 100)
CANDIDATES = {
    "glance": [(n,) for n in range(25)],
    "sequence": [(n, n + step, n + 2 * step) for n in (*range(45), 97, 100, 298, 699, 996) for step in STEPS],
    "place-value": list(product((0, 1, 4, 9), (0, 1, 5, 6, 9, 10, 19), (0, 1, 9, 10, 14, 29))),
    "balance": list(product((0, 1, 4, 9, 18, 60), (0, 2, 6, 40), (0, 1, 3, 10, 13))),
    "story": list(product((*range(15), 38, 99, 500), repeat=2)),
    "groups": list(product(range(12), (*range(12), 25, 99, 165, 170, 495, 995))),
    "half": [(n,) for n in range(205)],
}
each_skill = pytest.mark.parametrize("skill", [SKILLS[name] for name in CANDIDATES], ids=CANDIDATES)


def askable(skill):
    return list(filter(skill.can_ask, CANDIDATES[skill.name]))


def question_of(skill, numbers):
    return Question("Mia", skill.name, skill.start, numbers, skill.choices(numbers, Random(0)))


@each_skill
def test_any_size_gives_a_question_of_nearly_that_size(skill):
    rng = Random(0)
    for size, _ in product(range(skill.levels[0].low, skill.levels[-1].top + 1), range(3)):
        numbers = skill.invent(size, rng)
        assert skill.can_ask(numbers)
        assert 3 * size // 4 <= skill.size(numbers) <= size
        assert skill.largest(numbers) == skill.size(numbers)


@each_skill
def test_whatever_can_be_asked_is_drawn_and_worked_out(skill):
    truth = import_module(f"tests.tutor.truths.{skill.name.replace('-', '_')}")
    for numbers, look in product(askable(skill), Look):
        answer, hint = truth.answer(*numbers), skill.hint(numbers, look)
        choices = skill.choices(numbers, Random(sum(numbers)))
        assert skill.answer(numbers) == answer
        assert answer in choices, numbers
        assert len(set(choices)) == 6, numbers
        assert 0 <= min(choices) <= max(choices) <= 9999, numbers
        assert counts(hint)[-1:] == [str(answer)] or not (answer or hint.steps), numbers
        picture = skill.picture(numbers, ("die",), look)
        assert all(0 <= mark["x"] <= WIDTH and 0 <= mark["y"] <= picture.height for mark in picture.marks), numbers


@each_skill
@pytest.mark.parametrize("theme", Theme)
def test_whatever_can_be_asked_has_its_words(skill, theme):
    words = Words(theme)
    for numbers in askable(skill)[::3]:
        question = question_of(skill, numbers)
        said = [asking.sentence(words, kind, question) for kind in ("ask", "hint", "worked", "right", "idea")]
        text = " ".join(map(str, (*said, skill.written(numbers))))
        assert "{" not in text
        assert not any(f" 1 {noun}s" in f" {text}" for noun in ("heart", "soldier", "star", "apple", "ten", "group"))
        assert theme == Theme.BATTLE or ("heart" not in text and "soldier" not in text)


@each_skill
def test_an_introduction_has_another_answer(skill):
    for numbers in askable(skill):
        (example,) = skill.examples_before(numbers)
        assert skill.can_ask(example)
        assert skill.answer(example) != skill.answer(numbers)


@each_skill
def test_no_place_among_the_choices_is_a_good_guess(skill):
    rng, level, places = Random(0), skill.level(skill.goal + 1), Counter()
    for _ in range(600):
        numbers = skill.invent(rng.randint(level.low, level.top), rng)
        places[skill.choices(numbers, rng).index(skill.answer(numbers))] += 1
    assert max(places.values()) < 0.3 * 600


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("glance", (0,)),
        ("glance", (21,)),
        ("sequence", (2, 3, 5)),
        ("sequence", (4, 4, 4)),
        ("sequence", (2, 1, 0)),
        ("place-value", (0, 0, 0)),
        ("place-value", (9, 9, 10)),
        ("balance", (1, 2, 4)),
        ("story", (0, 1)),
        ("groups", (0, 3)),
        ("half", (7,)),
    ],
)
def test_what_makes_no_question_is_refused(name, numbers):
    assert not SKILLS[name].can_ask(numbers)


def test_sequences_grow_from_counting_on_to_hundreds():
    def steps(size):
        return {b - a for a, b, _ in (SKILLS["sequence"].invent(size, Random(seed)) for seed in range(80))}

    assert steps(5) == {1, -1}  # or the first level would have only two questions
    assert steps(10) == {1, -1}
    assert steps(40) >= {1, -1, 2, 5, 10}
    assert steps(600) >= {10, -10, 100, -100}


def test_only_larger_numbers_come_with_more_than_nine_ones():
    def most_ones(size):
        return max(SKILLS["place-value"].invent(size, Random(seed))[2] for seed in range(30))

    assert (most_ones(24), most_ones(54)) == (4, 14)


def test_harder_stories_wait_for_larger_numbers():
    def plots(sizes):
        return {story.plot for story in map(story_of, product(range(1, 20), repeat=2)) if story.size in sizes}

    first = {Plot.ARRIVE, Plot.GO, Plot.TOGETHER, Plot.PART, Plot.HOW_MANY_FEWER}
    assert plots(range(5)) == {Plot.ARRIVE, Plot.GO}
    assert plots(range(8)) == first
    assert plots(range(8, 12)) == {*first, Plot.CAME, Plot.WENT}
    assert plots(range(12, 20)) == set(Plot)


@pytest.mark.parametrize(
    ("numbers", "told", "answer"),
    [
        ((5, 1), "You have 5 hearts. You lose 1. How many are left?", 4),
        ((9, 4), "You had 4 soldiers. Now you have 9. How many came?", 5),
        ((8, 18), "You drop 8 apples. Now you have 18. How many at first?", 26),
        ((2, 10), "Owl has 10 stars. You have 2 more. How many do you have?", 12),
        ((2, 3), "You have 3 apples. Owl has 2. How many in all?", 5),
        ((6, 4), "You and Owl have 6 apples in all. You have 4. How many does Owl have?", 2),
        ((6, 2), "Owl has 6 stars. You have 2. How many fewer do you have?", 4),
        ((12, 3), "Owl has 12 stars. You have 3 fewer. How many do you have?", 9),
        ((12, 6), "Owl has 12 stars. That is 6 more than you have. How many do you have?", 6),
        ((7, 9), "Owl has 9 stars. That is 7 fewer than you have. How many do you have?", 16),
    ],
)
def test_a_story_says_what_its_numbers_ask(numbers, told, answer):
    question = question_of(SKILLS["story"], numbers)
    assert (str(asking.sentence(Words(), "ask", question)), question.answer) == (told, answer)


def test_stored_stories_are_reported_as_they_always_were():
    written = " ".join(str(SKILLS["story"].written(numbers)) for numbers in product(range(1, 100), repeat=2))
    assert crc32(written.encode()) == 2013959811


def test_the_child_acts_in_their_own_story():
    viewer = Viewer(ns.practice("Mia", "story", seed=1))
    viewer.move("start")
    drawn = list(nodes(viewer.scene["frames"][-1]["tree"]))
    (own,) = (node[1] for node in drawn if node[0] == "@character")
    marks = [mark for node in drawn if node[0] == "@picture" for mark in node[1]["marks"]]
    assert [mark["portrait"] for mark in marks if mark["kind"] == "actor"] == [own, own]  # wide and upright


def test_a_prize_is_shown_on_the_childs_own_character():
    play_out(table := ns.practice("Mia", "half", seed=1))
    designs = [
        node[1]["design"] for node in nodes(Viewer(table).scene["frames"][-1]["tree"]) if node[0] == "@character"
    ]
    assert ["ice-cream"] in [design.get("parts") for design in designs]
    assert len({(design["body"], design["colour"]) for design in designs}) == 1


def test_a_second_glance_at_the_same_number_is_drawn_afresh():
    first = question_of(SKILLS["glance"], (4,))
    panels = [asking.open_question(Words(), q, Tries()).maths for q in (first, replace(first, id="another"))]
    assert len({child.attributes.get("key") for panel in panels for child in panel.children} - {None}) == 2


@pytest.mark.parametrize("name", ["sequence", "half"])
def test_a_nudge_keeps_a_question_a_question(name):
    skill = SKILLS[name]
    (numbers,) = skill.examples
    for place, by in product(range(len(numbers)), (1, -1)):
        assert skill.can_ask(nudged := skill.nudged(numbers, place, by)) or min(nudged) < 1 or skill.answer(nudged) < 0
        assert nudged != numbers
