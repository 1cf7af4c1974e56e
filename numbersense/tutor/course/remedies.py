"""Which lesson treats a slip."""

from collections.abc import Sequence
from statistics import median_high

from numbersense.core.answers import Attempt
from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.slips import Habit
from numbersense.tutor.skills import SKILLS

_PLACES = {0: 9, 20: 15, 100: 23}
# For each skill and slip, a map from the smallest size of question to the lesson's number. It is empty where the course
# has no such lesson.
REMEDIES: dict[str, dict[str, dict[int, int]]] = {
    "count": {"one-few": {0: 1, 21: 15}, "one-many": {0: 1, 21: 15}, "digits-swapped": {0: 15}},
    "glance": {"one-part": {0: 4}, "five-out": {0: 4}},
    "compare": {"ones-digit": {0: 9, 20: 16}, "opposite": {0: 2, 20: 16}, "tie-wins": {0: 2}},
    "sequence": {"by-one": {0: 24}, "turns-round": {0: 5}, "wrong-ten": {0: 29}},
    "add": {"one-short": {0: 3, 7: 10}, "teen-swapped": {0: 9}, "ten-lost": {0: 12, 21: 21}, "one-missed": {}},
    "parity": {"tens-digit": {0: 18}, "counts-pairs": {0: 18}},
    "double": {"repeats": {0: 6}, "one-under": {0: 6}, "one-over": {0: 6}, "ten-lost": {0: 21}},
    "subtract": {
        "one-over": {0: 7, 11: 17},
        "one-under": {0: 7, 11: 17},
        "smaller-from-larger": {0: 17, 21: 22},
        "adds": {0: 7},
    },
    "bond": {"whole": {0: 25, 10: 8}, "adds": {0: 25, 10: 8}, "ten-over": {0: 22}},
    "story": {"other-way": {0: 7, 7: 11}, "repeats": {0: 7, 7: 11}},
    "difference": {"larger": {0: 13}, "adds": {0: 13}},
    "number-line": {"too-far-right": {0: 20}},
    "place-value": {"swapped": _PLACES, "counts-pieces": _PLACES, "ten-lost": {0: 15}, "side-by-side": {0: 15}},
    "half": {"doubles": {0: 19}, "whole": {0: 19}, "odd-ten": {0: 19}},
    "balance": {"total": {0: 14}, "adds-all": {0: 14}},
    "groups": {"adds": {0: 24}, "group-out": {0: 24}},
}


def lesson_for(habit: Habit, attempts: Sequence[Attempt]) -> Lesson | None:
    """The lesson for a habit, chosen by the size of the questions in which it usually happens."""
    given = ((parse(attempt.numbers), attempt.given) for attempt in attempts if not attempt.right)
    slipped = [numbers for numbers, answer in given if answer in map(str, habit.slip.gives(numbers))]
    size = median_high(map(SKILLS[habit.skill].size, slipped))
    lessons = REMEDIES.get(habit.skill, {}).get(habit.slip.key, {})
    return next((LESSONS[number] for least, number in reversed(lessons.items()) if size >= least), None)
