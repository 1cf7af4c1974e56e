"""Checking the questions of a quiz that an adult has written, such as ("add", 7, 8)."""

import operator
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from numbersense.core.checks import InputError, one_of
from numbersense.language import Text, msg, sentences
from numbersense.tutor.choosing.topics import SetFact
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill

MOST_QUESTIONS = 200
LARGEST = 999
# The skills whose pictures have a different limit. A skill's `can_ask` may refuse smaller numbers too.
LARGEST_IN = {"number-line": 1000, "double": 499, "groups": 150}
MOST_ADDED = 6


def checked(questions: object) -> tuple[SetFact, ...]:
    if not isinstance(questions, Iterable) or isinstance(questions, str | Mapping):
        raise InputError(msg("quiz.not-a-list", given=repr(questions)))
    given = list(islice(questions, MOST_QUESTIONS + 1))
    if not given:
        raise InputError(msg("quiz.empty"))
    if len(given) > MOST_QUESTIONS:
        raise InputError(msg("quiz.too-long", most=MOST_QUESTIONS))
    found = []
    for place, question in enumerate(given, 1):
        try:
            found.append(_checked(question))
        except InputError as error:
            raise InputError(sentences(msg("quiz.which", place=place, given=repr(question)), error.message)) from None
    return tuple(found)


def _checked(question: object) -> SetFact:
    if not isinstance(question, tuple | list) or not question:
        raise InputError(msg("quiz.not-a-question"))
    name, *rest = question
    skill = SKILLS[one_of("unknown.skill", name, SKILLS)]
    # ("add", (7, 8)) is accepted too, since a table's question and an answer's row hold their numbers that way.
    given = rest[0] if len(rest) == 1 and isinstance(rest[0], tuple | list) else rest
    if not_whole := [number for number in given if not _is_whole(number)]:
        raise _refusal(skill, msg("quiz.not-whole", given=repr(not_whole[0])))
    numbers = tuple(map(operator.index, given))
    if len(numbers) not in skill.counts_of_numbers() or len(numbers) > MOST_ADDED:
        raise _refusal(skill, msg("quiz.how-many", count=len(numbers)))
    if max(numbers) > (largest := LARGEST_IN.get(skill.name, LARGEST)) or skill.size(numbers) > largest:
        raise _refusal(skill, msg("quiz.too-large"))
    if not skill.can_ask(numbers):
        raise _refusal(skill)
    return SetFact(skill.name, numbers)


def _is_whole(number: Any) -> bool:
    """Whether it is a whole number. NumPy's integers count, and True does not."""
    return hasattr(number, "__index__") and not isinstance(number, bool) and number >= 0


def _refusal(skill: Skill, *causes: Text) -> InputError:
    return InputError(sentences(*causes, msg(f"quiz.takes-{skill.name}")))
