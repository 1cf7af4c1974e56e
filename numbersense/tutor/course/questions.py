"""The questions of a lesson: guided tries, those in its game, more practice, and the last five alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random

from numbersense.core.facts import Fact, Moment, Numbers
from numbersense.tutor.choosing.practising import MOST_TIMES, is_overused
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.course.lesson import Lesson
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.responses.entering import KEYPAD
from numbersense.tutor.skills import SKILLS

TRIES, SHOWS = 3, 5
# Questions between the tries and the last five. The game asks those that it can, and the rest follow it.
TO_PRACTISE = 6
ALONE = "alone"  # the `about` of the last five questions


def to_try(learner: Learner, lesson: Lesson, done: int, seed: str, rng: Random) -> Question:
    lesson = _in_turn(lesson, done, f"{seed}/try")
    tries = _spread(lesson, lesson.easier_facts, TRIES, Random(f"{seed}/try"))
    numbers = _unless_used_up(learner, lesson, tries[done], _final_facts(lesson, seed))
    return replace(_ask(learner, lesson, Fact(lesson.skill, numbers), rng), guided=True, entry="")


def to_show(learner: Learner, lesson: Lesson, done: int, seed: str, rng: Random) -> Question:
    """One of the last five questions. They are equally hard for every child, whichever explanation they had."""
    final, lesson = _final_facts(lesson, seed), _in_turn(lesson, done, f"{seed}/show")
    numbers = _unless_used_up(learner, lesson, final[done], final[done + 1 :])
    return _ask(learner, lesson, Fact(lesson.skill, numbers, ALONE), rng)


def _in_turn(lesson: Lesson, done: int, seed: str) -> Lesson:
    """The lesson in the skill that is to be asked now. If it has two, each pair of questions has both."""
    if not lesson.other_skill:
        return lesson
    return replace(lesson, skill=Random(f"{seed}/{done // 2}").sample(lesson.skills, 2)[done % 2])


def _unless_used_up(learner: Learner, lesson: Lesson, wanted: Numbers, to_come: Sequence[Numbers]) -> Numbers:
    """If that fact has just been asked, or asked enough for one day, the nearest in size takes its place."""
    size = SKILLS[lesson.skill].size
    others = sorted(lesson.facts, key=lambda other: (other in to_come, abs(size(other) - size(wanted))))
    return next((own for own in (wanted, *others) if not is_overused(learner, lesson.skill, own)), wanted)


def has_room_today(learner: Learner, lesson: Lesson) -> bool:
    """Whether other play has left enough of its facts for a short lesson."""
    asked = learner.in_this_sitting(lesson.skill)
    return sum(max(0, MOST_TIMES - asked.count(numbers)) for numbers in lesson.facts) > SHOWS


def questions_left(learner: Learner, lesson: Lesson, seed: str) -> int:
    """How many more the lesson can ask before the last five. The first lessons have only a few facts."""
    asked = Counter([*learner.in_this_sitting(lesson.skill), *_final_facts(lesson, seed)])
    return sum(max(0, MOST_TIMES - asked[numbers]) for numbers in lesson.facts)


def on_the_table(learner: Learner, lesson: Lesson, moment: Moment, seed: str, rng: Random) -> Question | None:
    """A question that the move itself raises, if one is on the lesson's idea and has not been overused."""
    facts = [fact for step in moment.steps for fact in step] if moment.is_a_thinking_game else moment.facts
    raised = (f for f in facts if f.kind in lesson.skills and f.numbers in lesson.facts and not f.after)
    fact = next((f for f in raised if not _is_overused(learner, replace(lesson, skill=f.kind), f.numbers, seed)), None)
    setting = Setting.BOARD if moment.is_a_thinking_game else Setting.TABLE
    return _ask(learner, lesson, fact, rng, setting) if fact else None


def to_practise(learner: Learner, lesson: Lesson, done: int, is_eased: bool, seed: str, rng: Random) -> Question:
    """A question for after the game. The facts rotate in a seeded order, as a whole class has no answer history."""
    facts, lesson = lesson.easier_facts if is_eased else lesson.facts, _in_turn(lesson, done, f"{seed}/more")
    order = Random(f"{seed}/more").sample(facts, len(facts))
    turn = done % len(order)
    in_turn = [*order[turn:], *order[:turn], *lesson.facts]
    numbers = min(in_turn, key=lambda numbers: _is_overused(learner, lesson, numbers, seed))
    return _ask(learner, lesson, Fact(lesson.skill, numbers), rng)


def _is_overused(learner: Learner, lesson: Lesson, numbers: Numbers, seed: str) -> bool:
    """Like `is_overused`, but it also counts the last five questions, which are still to come."""
    times = learner.in_this_sitting(lesson.skill).count(numbers) + _final_facts(lesson, seed).count(numbers)
    return times >= MOST_TIMES or is_overused(learner, lesson.skill, numbers)


def _final_facts(lesson: Lesson, seed: str) -> list[Numbers]:
    return _spread(lesson, lesson.facts, SHOWS, Random(f"{seed}/show"))


def _spread(lesson: Lesson, facts: Sequence[Numbers], count: int, rng: Random) -> list[Numbers]:
    """Picks facts of all sizes, with different answers, so that neither luck nor a favourite answer passes."""
    skill = SKILLS[lesson.skill]
    by_size, share = sorted(facts, key=skill.size), ceil(count / len(skill.words)) if skill.words else 1
    chosen: list[Numbers] = []
    for n in range(count):
        part = by_size[len(by_size) * n // count : len(by_size) * (n + 1) // count]
        answers = list(map(skill.answer, chosen))
        kinds = list(map(lesson.kind_of, chosen))
        fewest = min(kinds.count(lesson.kind_of(numbers)) for numbers in part)
        part = [numbers for numbers in part if kinds.count(lesson.kind_of(numbers)) == fewest]
        chosen.append(rng.choice([numbers for numbers in part if answers.count(skill.answer(numbers)) < share] or part))
    rng.shuffle(chosen)  # otherwise the answers would come in rising order
    return chosen


def _ask(learner: Learner, lesson: Lesson, fact: Fact, rng: Random, setting: Setting = Setting.GIVEN) -> Question:
    return in_its_form(lesson, replace(ask(learner, fact, rng, setting), shown_as=lesson.look.value, teaches=""))


def in_its_form(lesson: Lesson, question: Question) -> Question:
    """The question as this lesson puts it. A form has pieces of its own, which a keypad's button brings."""
    question = replace(question, new_idea=False)
    if not lesson.form or question.skill not in lesson.skills or question.numbers not in lesson.facts:
        return question
    entry = KEYPAD if question.entry and not SKILLS[question.skill].words else ""
    return replace(question, teaches=lesson.form, entry=entry)
