"""The questions of Today: its warm-up, its lessons and its review."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from numbersense.core.facts import Fact, Numbers
from numbersense.tutor.choosing.practising import CANDIDATES, for_practice, made_up, questions_left, usable, varied
from numbersense.tutor.choosing.topics import SetFact, Topic, up_to
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS

FEWEST_IN_A_WARM_UP = 3
FEWEST_IN_A_LESSON = 3


def _with_questions_left(learner: Learner, least: int = 2) -> list[str]:
    """The usable skills that have questions left for today."""
    skills = usable(learner)
    return [name for name in skills if questions_left(learner, name) >= least] or skills


def for_warm_up(learner: Learner, asked: Sequence[str], rng: Random) -> Question:
    """A question in a skill that goes well, a little easier than usual. `asked` has the skills asked so far."""
    skills = _with_questions_left(learner)
    wins = [name for name in skills if learner.standing(name).goes_well and _ended_well(learner, name)]
    skill = _most_needed_next(learner, list(dict.fromkeys(wins + skills))[: max(len(wins), FEWEST_IN_A_WARM_UP)], asked)
    return ask(
        learner, Fact(skill, varied(learner, skill, asked.count(skill), rng, is_easy=True)), rng, Setting.MADE_UP
    )


def _ended_well(learner: Learner, skill: str) -> bool:
    return any(attempt.right for attempt in learner.recent(skill)[-2:])


def for_review(learner: Learner, asked: Sequence[str], rng: Random) -> Question:
    skills = _with_questions_left(learner)
    skill = _most_needed_next(learner, [name for name in skills if not learner.is_new_to(name)] or skills, asked)
    return for_practice(learner, skill, min(asked.count(skill), 2), rng)


def _most_needed_next(learner: Learner, skills: Sequence[str], asked: Sequence[str]) -> str:
    others = [skill for skill in skills if skill not in asked[-1:]] or skills
    return max(others, key=lambda skill: learner.need(skill) / (1 + asked.count(skill)))


def to_learn(learner: Learner, taught: Sequence[str]) -> str:
    """The most needed skill that has not been `taught` today. A day has at most one new skill, if there is a choice."""
    skills = _with_questions_left(learner, FEWEST_IN_A_LESSON)
    growing = [name for name in skills if name not in taught and not learner.is_at_the_top(name)]
    familiar = [name for name in growing if not (taught and learner.is_new_to(name))]

    def worth(name: str) -> float:
        """A skill whose answers are words has little left to teach once its goal is reached, so it counts half."""
        return learner.need(name) / (2 if SKILLS[name].words and learner.level(name) >= SKILLS[name].goal else 1)

    return max(familiar or growing or [name for name in skills if name not in taught] or skills, key=worth)


def lesson_length(learner: Learner, skill: str, longest: int) -> int:
    return max(2, min(longest, questions_left(learner, skill) - 1))


def for_lesson(learner: Learner, skill: str, done: int, rng: Random) -> Question:
    question = for_practice(learner, skill, done, rng)
    return question if done else _with_example(question, (made_up(learner, skill, rng) for _ in range(CANDIDATES)))


def for_set_work(learner: Learner, topic: Topic, fact: SetFact | None, done: int, rng: Random) -> Question:
    """A question of set work. `fact` is the one that is due, if the topic lists any.

    A child who is not ready for the skill gets the hint with the question.
    """
    skill, numbers = fact or (topic.skill, topic.numbers_for(learner, done, rng))
    question = ask(learner, Fact(skill, numbers), rng)
    if not fact and question.level == 1 and not learner.may_try(skill):
        question = replace(question, guided=True, entry="")
    others = (up_to(skill, SKILLS[skill].size(numbers), rng) for _ in range(CANDIDATES))
    return question if done else _with_example(question, others)


def _with_example(question: Question, others: Iterable[Numbers]) -> Question:
    """Adds a worked example to watch first, which uses the question's own strategy if one can be found."""
    skill = question.skill
    if question.new_idea and question.level <= SKILLS[skill].start:  # a new skill's introduction has an example already
        return question
    family = {*question.numbers, question.answer}
    examples = [numbers for numbers in others if {*numbers, SKILLS[skill].answer(numbers)} != family]
    strategy = question.hint().strategy
    alike = (numbers for numbers in examples if replace(question, numbers=numbers).hint().strategy == strategy)
    return replace(question, example=next(alike, examples[0] if examples else ()))
