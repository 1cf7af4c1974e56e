"""In every game and at every level, a question is true of its numbers, and so is its picture."""

import time
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersense import games
from numbersense.core.answers import Placement
from numbersense.language import Words
from numbersense.screens.child import asking
from numbersense.tutor.choosing import choice, practising
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.pictures import WIDTH
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from tests.helpers import pairs
from tests.tutor import truths
from tests.tutor.reading import counts

TOP_LEVEL = max(len(skill.levels) for skill in SKILLS.values())


def pinned_at(level):
    return Learner("id", "Mia", lambda skill: [], dict.fromkeys(SKILLS, Placement(level, True, 0)))


def check(question):
    truth = truths.truth(question.skill)
    assert question.answer == truth.answer(*question.numbers)
    assert question.answer in question.choices
    assert len(set(question.choices)) == len(question.choices) > 1
    shown, asked, hint = Counter(), question.picture(), question.hint()
    for mark in asked.marks:
        shown[mark.get("of")] += mark.get("worth", 0)
    numbers = truth.shown(*question.numbers) if hasattr(truth, "shown") else question.numbers
    assert tuple(shown[place] for place in range(len(numbers))) == numbers
    assert all(0 <= mark["x"] <= WIDTH and 0 <= mark["y"] <= asked.height for mark in asked.marks)
    if hint.steps and isinstance(question.answer, int):
        assert counts(hint)[-1] == str(question.answer)
    # What is said after a miss depends only on its slip, so one miss stands for each.
    misses = (choice for choice in question.choices if choice != question.answer)
    for wrong in {SKILLS[question.skill].slip(question.numbers, miss): miss for miss in misses}.values():
        assert str(asking.open_question(Words(), question, Tries([wrong])).say)


@pytest.mark.parametrize(("game", "level"), pairs(games.GAMES, range(1, TOP_LEVEL + 1)))
def test_game_questions(game, level):
    for focus in ((), tuple(SKILLS)):
        rng, state, learner, checked = Random(f"{level}/{focus}"), games.new(game), pinned_at(level), set()
        for _ in range(25):
            if state.winner is not None:
                break
            action = rng.choice(state.actions())
            moment = state.moment(action)
            for question in choice.for_moment(learner, moment, focus, ["count"] * 9, rng):
                assert question.skill != "add" or sorted(question.numbers) != sorted(moment.never_add)
                if (apart_from_choices := replace(question, choices=())) not in checked:
                    checked.add(apart_from_choices)
                    check(question)
            state = state.apply(action)


@pytest.mark.parametrize("skill", SKILLS)
@settings(max_examples=10)
@given(seed=st.integers())
def test_practice_questions(skill, seed):
    for level in range(1, len(SKILLS[skill].levels) + 1):
        question = practising.for_practice(pinned_at(level), skill, 0, Random(seed))
        assert question.level == level
        check(question)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_any_size_gives_a_question_of_nearly_that_size(skill):
    rng, tops = Random(0), [level.top for level in skill.levels]
    for size in tops if skill.name == "number-line" else range(skill.levels[0].low, tops[-1] + 1):
        numbers = skill.invent(size, rng)
        assert skill.can_ask(numbers)
        # A skill with gaps between its sizes, such as one that only halves even numbers, may have nothing nearer.
        assert min(0.75 * size, size - 1) <= skill.size(numbers) <= size, numbers


def invented(skill, low, top):
    rng = Random(0)
    return [SKILLS[skill].invent(rng.randint(low, top), rng) for _ in range(1200)]


def share(found):
    return sum(found) / len(found)


def test_questions_are_mixed_as_a_teacher_would_mix_them():
    two_digits = [(a, b) for a, b in invented("add", 41, 99) if min(a, b) > 10 and a % 10 and b % 10]
    assert 0.35 < share([a % 10 + b % 10 >= 10 for a, b in two_digits]) < 0.65
    assert not any(1 in numbers for skill in ("add", "subtract") for numbers in invented(skill, 10, 100))
    assert 0.28 < share([a == b for a, b in invented("compare", 21, 999)]) < 0.38
    assert 0.45 < share([n % 2 for (n,) in invented("parity", 200, 200)]) < 0.55
    assert all(whole % 10 == 0 for whole, _ in invented("bond", 30, 100))
    assert all(number % 50 == 0 for number, _ in invented("number-line", 1000, 1000))


@pytest.mark.parametrize(("name", "low", "top"), [("add", 41, 999), ("count", 41, 120), ("subtract", 71, 100)])
def test_no_place_and_no_last_digit_gives_a_large_answer_away(name, low, top):
    skill, rng = SKILLS[name], Random(1)
    asked = [(skill.answer(n), skill.choices(n, rng)) for n in invented(name, low, top) if skill.answer(n) > 20]
    assert max(Counter(choices.index(answer) for answer, choices in asked).values()) < 0.22 * len(asked)
    assert all({answer - 10, answer + 10} & set(choices) or answer % 10 == 0 for answer, choices in asked)


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_question_comes_a_third_time_in_a_round_even_if_it_is_always_missed(skill, level):
    learner, asked = pinned_at(level), Counter()
    for done in range(practising.ROUND):
        question = practising.for_practice(learner, skill, done, Random(done))
        check(question)
        asked[question.numbers] += 1
        learner.note(skill, question.attempt("", time.time()))
    assert max(asked.values()) <= 2
