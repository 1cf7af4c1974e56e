"""In every game and at every level, a question is true of its numbers, and so is its picture."""

from collections import Counter
from importlib import import_module
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersense import games
from numbersense.core.answers import Placement
from numbersense.language import Words
from numbersense.screens.child import asking
from numbersense.tutor import choice, practising
from numbersense.tutor.learner import Learner
from numbersense.tutor.pictures import WIDTH
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS


def pinned_at(level):
    return Learner("id", "Mia", lambda skill: [], dict.fromkeys(SKILLS, Placement(level, True, 0)))


def check(question):
    truth = import_module(f"tests.tutor.truths.{question.skill.replace('-', '_')}")
    assert question.answer == truth.answer(*question.numbers)
    assert question.answer in question.choices
    assert len(set(question.choices)) == len(question.choices) > 1
    shown = Counter()
    for mark in question.picture().marks:
        shown[mark.get("of")] += mark.get("worth", 0)
    numbers = truth.shown(*question.numbers) if hasattr(truth, "shown") else question.numbers
    assert tuple(shown[place] for place in range(len(numbers))) == numbers
    for picture in (question.picture(), question.hint()):
        assert all(0 <= mark["x"] <= WIDTH and 0 <= mark["y"] <= picture.height for mark in picture.marks)
    if counts := question.hint().counts:
        assert counts[-1] == str(question.answer)
    for wrong in set(question.choices) - {question.answer}:
        assert str(asking.open_question(Words(), question, Tries([wrong])).say)


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.parametrize("level", range(1, max(len(skill.levels) for skill in SKILLS.values()) + 1))
@settings(max_examples=3)
@given(seed=st.integers(), focus=st.sampled_from([(), tuple(SKILLS)]))
def test_game_questions(game, level, seed, focus):
    rng, state, learner = Random(seed), games.new(game), pinned_at(level)
    for _ in range(25):
        if state.winner is not None:
            break
        action = rng.choice(state.actions())
        moment = state.moment(action)
        for question in choice.for_moment(learner, moment, focus, [("count", True)] * 9, rng):
            check(question)
            assert question.skill != "add" or sorted(question.numbers) != sorted(moment.never_add)
        state = state.apply(action)


@pytest.mark.parametrize("skill", SKILLS)
@settings(max_examples=10)
@given(seed=st.integers())
def test_practice_questions(skill, seed):
    for level in range(1, len(SKILLS[skill].levels) + 1):
        question = practising.for_practice(pinned_at(level), skill, 0, Random(seed))
        assert question.level == level
        check(question)
