"""A question in another form, such as with signs, is as true as the usual one."""

from random import Random

import pytest

from numbersense.core.facts import Fact
from numbersense.language import Words, shipped, speaking
from numbersense.screens.child import asking
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.course import LESSONS
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from tests.pieces.hands import mats_of, sides
from tests.speech.lines import without_clips
from tests.tutor.reading import counts, numbers_shown
from tests.tutor.test_hint_words import spoken
from tests.tutor.test_hints import off_canvas
from tests.tutor.truths import truth

QUESTIONS = [
    Question("Mia", skill, 1, numbers, (), shown_as=lesson.look.value, teaches=lesson.form)
    for lesson in LESSONS.values()
    if lesson.form
    for skill in lesson.skills
    for numbers in lesson.facts
]


def said(question):
    """The question, its hint, its worked answer and its praise."""
    panels = [asking.open_question(Words(), question, Tries([-1] * misses)) for misses in range(3)]
    return [str(panel.say) for panel in (*panels, asking.praise(Words(), question, 0))]


def test_every_form_is_taught_and_its_pieces_arrive_at_the_answer():
    every = {(name, form.name) for name, skill in SKILLS.items() for form in skill.forms}
    assert {(question.skill, question.teaches) for question in QUESTIONS} == every
    for question in QUESTIONS:
        hint, own = question.hint(), truth(question.skill)
        reached = own.read_off(mats_of(hint)[-1]) if SKILLS[question.skill].words else int(counts(hint)[-1])
        assert reached == own.answer(*question.numbers), question
        assert all(mat.compares or len(set(map(sum, sides(mat)))) == 1 for mat in mats_of(hint)), question
        assert off_canvas(question.picture()) == []


@pytest.mark.parametrize("tag", shipped())
def test_its_lines_say_only_the_numbers_shown_and_have_clips(tag):
    with speaking(shipped()[tag]):
        for question in QUESTIONS:
            lines = said(question)
            assert set(spoken(" ".join(lines))) <= numbers_shown(question.hint()), lines
            assert without_clips(tag, lines) == set()


@pytest.mark.parametrize(
    ("skill", "numbers", "form", "asked", "praised"),
    [
        ("compare", (36, 63), "signs", "Is 36 greater than, equal to, or less than 63?", "Yes! 36 is less than 63."),
        ("add", (34, 10), "ten-more", "What is 10 more than 34?", "Yes! 10 more than 34 is 44."),
        ("subtract", (34, 10), "ten-more", "What is 10 less than 34?", "Yes! 10 less than 34 is 24."),
        ("subtract", (9, 7), "family", "What is 9 minus 7?", "Yes! 7 plus 2 makes 9. So 9 minus 7 is 2."),
        ("subtract", (13, 5), "", "What is 13 minus 5?", "Yes! 13 minus 5 is 8."),
        ("subtract", (9, 7), "", "What is 9 take away 7?", "Yes! 9 take away 7 leaves 2."),
    ],
)
def test_what_a_child_hears(skill, numbers, form, asked, praised):
    assert said(Question("Mia", skill, 9, numbers, (), teaches=form))[::3] == [asked, praised]


@pytest.mark.parametrize(
    ("numbers", "setting", "form"),
    [((63, 36), Setting.MADE_UP, "signs"), ((6, 3), Setting.MADE_UP, ""), ((63, 36), Setting.TABLE, "")],
)
def test_large_numbers_are_compared_with_signs_except_in_a_game(numbers, setting, form):
    assert ask(Learner("", "", lambda skill: [], {}), Fact("compare", numbers), Random(0), setting).teaches == form
