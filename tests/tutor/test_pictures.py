"""Pictures are to scale, and a question's own does not do its work."""

import re
from itertools import product

import pytest

from numbersense.language import Words
from numbersense.paper.worksheets.pen import KINDS
from numbersense.paper.worksheets.tasks.counting import split_into_blocks
from numbersense.screens.child import asking
from numbersense.tutor.course import LESSONS
from numbersense.tutor.pictures import CANVAS, Look, Picture
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.tree import Node
from tests.tutor.reading import lines, of_kind
from tests.tutor.test_hints import hints


def is_to_scale(marks):
    """Whether a one has the same side in every block, and no counter stands for one beside them."""
    large = [mark["size"] / 10 for mark in of_kind(marks, "rod") + of_kind(marks, "flat")]
    sides = large and [*large, *(mark["size"] for mark in of_kind(marks, "cube") + of_kind(marks, "dot"))]
    return not sides or max(sides) - min(sides) < 0.11


def drawn(shown):
    return shown.marks if isinstance(shown, Picture) else shown.mat.marks(CANVAS)


@pytest.mark.parametrize("skill", SKILLS)
def test_ten_ones_are_as_long_as_a_ten_in_questions_and_hints(skill):
    for question, hint in hints(skill)[::3]:
        assert is_to_scale(drawn(hint)), question
        assert is_to_scale(question.picture().marks), question


def test_ten_ones_are_as_long_as_a_ten_in_lessons():
    for lesson in LESSONS.values():
        shown = [*(slide.shows for slide in (*lesson.watch, *lesson.other_way)), *lesson.talk]
        assert all(is_to_scale(drawn(each)) for each in shown), lesson.number


def test_a_storys_sum_is_only_in_its_hint():
    for question, hint in hints("story"):
        assert not re.search("[-+−=]", "".join(lines(question.picture().marks))), question
        assert hint.mat.sentence, question
        for task in (kind.make(question.numbers) for kind in SKILLS["story"].tasks if kind.suits(question.numbers)):
            assert not re.search("[-+−=]", "".join(lines(task.mat.view(2).marks))), question


def test_every_storys_picture_can_be_printed():
    assert {mark["kind"] for question, _ in hints("story") for mark in question.picture().marks} <= set(KINDS)


def test_the_places_of_a_chart_never_spell_its_number():
    for numbers in product(range(10), range(1, 10), range(1, 10)):
        (digits,) = lines(SKILLS["place-value"].picture(numbers, (), Look.NUMERALS).marks)
        in_order = "".join(map(str, numbers)).lstrip("0")
        assert digits != in_order or len(set(in_order)) < len(in_order), numbers


def has_dots(node):
    return isinstance(node, Node) and (node.tag == "@dots" or any(map(has_dots, node.children)))


@pytest.mark.parametrize(("skill", "numbers"), [("count", (4,)), ("subtract", (6, 2))])
def test_no_button_repeats_the_dots_that_are_to_be_counted(skill, numbers):
    question = Question("Mia", skill, 1, numbers, (2, 3, 4, 5))
    panels = (asking.open_question(Words(), question, Tries(misses)) for misses in ((), (3,)))
    assert [has_dots(*panel.answers) for panel in panels] == [False, True]


def test_a_worksheets_one_is_a_tenth_of_its_ten():
    assert is_to_scale(split_into_blocks((0, 2, 5), Look.BOTH).marks)


@pytest.mark.parametrize("look", Look)
def test_a_small_roll_is_drawn_like_a_large_heart(look):
    marks = SKILLS["compare"].picture((6, 14), ("die", "heart"), look).marks
    small, large = (any(m["kind"] in ("die", "heart") for m in marks if m.get("of") == of) for of in (0, 1))
    assert small == large
