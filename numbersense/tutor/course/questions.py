"""What a lesson asks: with help, in its game, after it, and alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random

from numbersense.core.facts import Fact, Moment, Numbers
from numbersense.tutor.choosing.practising import MOST_TIMES, is_overused
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

TRIES, SHOWS = 3, 5
TO_PRACTISE = 6  # between those: in the game as far as its table raises the idea, and the rest after it
ALONE = "alone"  # what the last five questions are about


def to_try(learner: Learner, lesson: Lesson, done: int, seed: str, rng: Random) -> Question:
    numbers = _spread(lesson, lesson.easier_facts, TRIES, Random(f"{seed}/try"))[done]
    return replace(_ask(learner, lesson, Fact(lesson.skill, numbers), rng), guided=True, entry="")


def to_show(learner: Learner, lesson: Lesson, done: int, seed: str, rng: Random) -> Question:
    """The same standard for every child, whichever way in they had."""
    return _ask(learner, lesson, Fact(lesson.skill, _final_facts(lesson, seed)[done], ALONE), rng)


def questions_left(learner: Learner, lesson: Lesson, seed: str) -> int:
    """How many it can still ask before the last five. The first lessons have only a few facts."""
    asked = Counter([*learner.in_this_sitting(lesson.skill), *_final_facts(lesson, seed)])
    return sum(max(0, MOST_TIMES - asked[numbers]) for numbers in lesson.facts)


def on_the_table(learner: Learner, lesson: Lesson, moment: Moment, seed: str, rng: Random) -> Question | None:
    """What the move itself raises, if that is the lesson's idea and is fresh."""
    raised = (f for f in moment.facts if f.kind == lesson.skill and f.numbers in lesson.facts and not f.after)
    fact = next((fact for fact in raised if not _is_overused(learner, lesson, fact.numbers, seed)), None)
    return _ask(learner, lesson, fact, rng) if fact else None


def to_practise(learner: Learner, lesson: Lesson, done: int, is_eased: bool, seed: str, rng: Random) -> Question:
    """They go round in an order of their own, since a whole class has no memory of what it was asked."""
    facts = lesson.easier_facts if is_eased else lesson.facts
    order = Random(f"{seed}/more").sample(facts, len(facts))
    turn = done % len(order)
    in_turn = [*order[turn:], *order[:turn], *lesson.facts]
    numbers = min(in_turn, key=lambda numbers: _is_overused(learner, lesson, numbers, seed))
    return _ask(learner, lesson, Fact(lesson.skill, numbers), rng)


def _is_overused(learner: Learner, lesson: Lesson, numbers: Numbers, seed: str) -> bool:
    """The last five are still to come, and count too."""
    times = learner.in_this_sitting(lesson.skill).count(numbers) + _final_facts(lesson, seed).count(numbers)
    return times >= MOST_TIMES or is_overused(learner, lesson.skill, numbers)


def _final_facts(lesson: Lesson, seed: str) -> list[Numbers]:
    return _spread(lesson, lesson.facts, SHOWS, Random(f"{seed}/show"))


def _spread(lesson: Lesson, facts: Sequence[Numbers], count: int, rng: Random) -> list[Numbers]:
    """From all through the facts, with answers that differ, so that neither luck nor a favourite answer passes."""
    skill = SKILLS[lesson.skill]
    by_size, share = sorted(facts, key=skill.size), ceil(count / len(skill.words)) if skill.words else 1
    chosen: list[Numbers] = []
    for n in range(count):
        part = by_size[len(by_size) * n // count : len(by_size) * (n + 1) // count]
        answers = list(map(skill.answer, chosen))
        chosen.append(rng.choice([numbers for numbers in part if answers.count(skill.answer(numbers)) < share] or part))
    rng.shuffle(chosen)  # or the answers would climb
    return chosen


def _ask(learner: Learner, lesson: Lesson, fact: Fact, rng: Random) -> Question:
    return replace(ask(learner, fact, rng), shown_as=lesson.look.value, new_idea=False)
