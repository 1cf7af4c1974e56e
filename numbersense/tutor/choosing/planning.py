"""What Today should teach: the jobs that a child needs, how each is shared among its skills, and their questions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from numbersense.core.facts import Fact
from numbersense.core.years import Year
from numbersense.tutor.choosing.practising import for_practice, questions_left, usable, varied
from numbersense.tutor.choosing.topics import SetFact, Topic
from numbersense.tutor.choosing.ways import Setting
from numbersense.tutor.jobs import JOB, JOBS, Job, job_of
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question, ask
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import standards

# How much a skill's need counts for. Adding and taking away are most of every year's work, and the games ask
# much more of the first.
WEIGHTS, IN_THE_YEAR, IN_ANOTHER_YEAR = {"add": 1.4, "subtract": 2.2}, 1, 0.5
YEARS_BY_SUMS = {0: Year.KINDERGARTEN, 11: Year.GRADE_1, 40: Year.GRADE_2}
FEWEST_JOBS, FEWEST_QUESTIONS = 2, 2
MOST_OF_ANOTHER_SKILL = 5  # questions in one job
LEAST_BY_CHANCE = 0.4
SHARES_A_JOB = 0.45  # a job's other skill is asked if it is worth this share of the first
STRUGGLING = 2  # misses in a row
OVERDUE = 7  # days
DAYS_TO_MEET_EVERY_SKILL = 5


def year_for(learner: Learner, year: Year | None = None) -> Year:
    """The year of the child's class, or else the one that their sums suggest."""
    return year or YEARS_BY_SUMS[max(least for least in YEARS_BY_SUMS if least <= learner.overall.sums)]


@dataclass(frozen=True)
class Needs:
    """What one child needs from the rest of today."""

    learner: Learner
    year: Year | None
    asked: Sequence[str] = ()  # the skill of each question so far
    reserved: Collection[str] = ()  # the skills of today's lesson, whose few facts a job would use up

    @cached_property
    def skills(self) -> list[str]:
        """The skills to ask. A beginner also gets the first skills that are not open yet, so that there is a choice."""
        learner, skills = self.learner, usable(self.learner)
        left = [name for name in skills if questions_left(learner, name) >= FEWEST_QUESTIONS]
        if len(set(map(job_of, left))) < FEWEST_JOBS:
            first = (name for name, skill in SKILLS.items() if not skill.opens_at and learner.may_try(name))
            left += [name for name in first if name not in skills and questions_left(learner, name) >= FEWEST_QUESTIONS]
        unreserved = [name for name in left if name not in self.reserved]
        return unreserved if len(set(map(job_of, unreserved))) >= FEWEST_JOBS else left

    def _weight(self, skill: str) -> float:
        in_the_year = any(own.skill == skill for own in standards(year_for(self.learner, self.year)))
        return WEIGHTS.get(skill, IN_THE_YEAR if in_the_year else IN_ANOTHER_YEAR)

    def worth(self, skill: str) -> float:
        return self._weight(skill) * max(self.learner.need(skill), 0.01) / (1 + self.asked.count(skill))

    @property
    def most_needed(self) -> str:
        return max(self.skills or usable(self.learner), key=self.worth)

    def _of(self, job: Job) -> list[str]:
        return sorted((name for name in job.skills if name in self.skills), key=self.worth, reverse=True)

    def jobs(self, rng: Random) -> list[Job]:
        """The jobs that have something to ask, the most needed first. Chance keeps each day from starting alike."""
        jobs = filter(self._of, JOBS.values())
        return sorted(jobs, key=lambda job: -self.worth(self._of(job)[0]) * rng.uniform(LEAST_BY_CHANCE, 1))

    def questions_in(self, job: Job, length: int) -> list[str]:
        """The skill of each of the job's questions. Those of one skill come together, so they need explaining once."""
        first, *others = self._of(job) or self.learner.by_need(job.skills)[:1]
        shared = [name for name in others if self.worth(name) >= SHARES_A_JOB * self.worth(first)]
        lengths = {name: length // 3 for name in shared if length // 3 >= FEWEST_QUESTIONS}
        lengths = {first: length - sum(lengths.values()), **lengths}
        return [name for name, most in lengths.items() for _ in range(self._at_most(name, most))]

    def _at_most(self, skill: str, most: int) -> int:
        own = most if skill in WEIGHTS else MOST_OF_ANOTHER_SKILL
        return max(1, min(most, own, questions_left(self.learner, skill) - 1))

    def overdue(self, days_played: int) -> str | None:
        """The open skill that has waited longest, if the child's choices have passed it over for too long."""
        learner, never = self.learner, OVERDUE if days_played >= DAYS_TO_MEET_EVERY_SKILL else 0
        waits = {name: never if learner.is_new_to(name) else learner.days_since(name) for name in self.skills}
        late = (name for name, days in waits.items() if days >= OVERDUE and name not in self.asked)
        return max(late, key=waits.__getitem__, default=None)


def should_leave(learner: Learner, skill: str, done: int) -> bool:
    """Whether to end a job early: the skill is going badly, or its numbers have all been asked today."""
    is_hard = done >= STRUGGLING and not any(attempt.right for attempt in learner.recent(skill)[-STRUGGLING:])
    return is_hard or learner.is_put_away(skill) or questions_left(learner, skill) < FEWEST_QUESTIONS


def for_job(learner: Learner, skill: str, done: int, rng: Random) -> Question:
    """An easy one follows an unsure child's miss, or opens an unproven skill. A new skill's comes with its hint."""
    own = learner.standing(skill)
    has_just_missed = bool(own.recent) and not own.recent[-1].right and not own.is_sure
    if has_just_missed or not (done or (own.fresh and own.goes_well)):
        question = ask(learner, Fact(skill, varied(learner, skill, done, rng, is_easy=True)), rng, Setting.MADE_UP)
    else:
        question = for_practice(learner, skill, done, rng)
    if question.new_idea and not done and SKILLS[skill].needs:
        question = replace(question, guided=True)
    entry = "counters" if question.entry == "beads" else question.entry  # a hungry friend has no use for beads
    return replace(question, about=JOB, new_idea=False, entry=entry)


def for_set_work(learner: Learner, topic: Topic, fact: SetFact | None, done: int, rng: Random) -> Question:
    """A question of set work. `fact` is the one that is due, if the topic lists any.

    A child who is not ready for the skill gets the hint with the question.
    """
    skill, numbers = fact or (topic.skill, topic.numbers_for(learner, done, rng))
    question = ask(learner, Fact(skill, numbers), rng)
    if not fact and question.level == 1 and not learner.may_try(skill):
        return replace(question, guided=True, entry="")
    return question
