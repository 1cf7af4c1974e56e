"""One child's progress: how it is going, what is hard, and what to do next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from numbersense.core.answers import Attempt, Placement
from numbersense.records import log
from numbersense.records.children import Child
from numbersense.records.store import Db
from numbersense.reports.scores import Period, Score, Trend, score_of, total, trend
from numbersense.tutor.learner import Learner
from numbersense.tutor.levels import level_for, parse
from numbersense.tutor.mastery import mastery
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill
from numbersense.tutor.slips import Habit, habits

ENOUGH_TO_SAY = 5
LATELY, NEEDS_HELP_UP_TO = 8, 0.5
RECOVERED_AFTER = 4  # right in a row
STRONG_SHARE = 0.7  # or the best of several weak skills would be called a strength
HARD_SHARE = 0.25  # the tutor aims for one miss in five, so a fact is only hard beyond that


@dataclass(frozen=True)
class SkillReport:
    skill: Skill
    history: list[Attempt]  # up to the end of the period: levels and mastery need it all
    attempts: list[Attempt]  # within the period
    placement: Placement | None

    @cached_property
    def score(self) -> Score:
        return score_of(self.attempts)

    @cached_property
    def level(self) -> int:
        return level_for(self.skill.name, self.history, self.placement)

    @cached_property
    def mastered(self) -> bool:
        return mastery(self.skill.name, self.history).now

    @cached_property
    def habits(self) -> list[Habit]:
        return habits(self.skill.name, self.attempts)

    @property
    def lately(self) -> Score:
        return score_of(self.attempts[-LATELY:])

    @cached_property
    def status(self) -> str:
        if not self.attempts:
            return "Not asked yet"
        if self.mastered:
            return "Mastered"
        if self.lately.asked < ENOUGH_TO_SAY:
            return "Too few to say"
        recovered = all(attempt.right for attempt in self.attempts[-RECOVERED_AFTER:])
        return "Needs help" if self.lately.share <= NEEDS_HELP_UP_TO and not recovered else "Learning"


class HardFact(NamedTuple):
    skill: Skill
    written: str
    missed: int
    asked: int


@dataclass(frozen=True)
class ChildReport:
    child: Child
    skills: dict[str, SkillReport]

    @property
    def score(self) -> Score:
        return total(skill.score for skill in self.skills.values())

    @property
    def trend(self) -> Trend:
        return trend(skill.attempts for skill in self.skills.values())

    @property
    def habits(self) -> list[Habit]:
        return [habit for skill in self.skills.values() for habit in skill.habits]

    @property
    def strength(self) -> SkillReport | None:
        known = [s for s in self.skills.values() if s.status in ("Mastered", "Learning")]
        strong = (s for s in known if s.score.asked >= ENOUGH_TO_SAY and s.score.share >= STRONG_SHARE)
        return max(strong, key=lambda s: (s.mastered, s.score.share), default=None)

    @property
    def why_no_strength(self) -> str:
        asked = self.score.asked
        if any(skill.score.asked >= ENOUGH_TO_SAY for skill in self.skills.values()):
            return f"No skill stands out yet, but {self.child.given} has kept going through {asked} questions."
        if asked >= ENOUGH_TO_SAY:
            return f"The {asked} answers so far are spread over several skills. It takes five in one skill to tell."
        return "There are too few answers to say yet."

    @cached_property
    def next_skill(self) -> Skill:
        learner = Learner(self.child.id, self.child.name, lambda name: self.skills[name].history, {})
        ranked = [self.skills[name] for name in learner.by_need()]
        return min(ranked, key=lambda s: (not s.habits, s.status != "Needs help", s.mastered)).skill

    @property
    def next_step(self) -> str:
        report = self.skills[self.next_skill.name]
        advice = report.skill.says(f"remedy-{report.habits[0].slip.key}" if report.habits else "advice")
        verb = (
            "Start on"
            if not report.history
            else "Practise"
            if len(report.history) >= ENOUGH_TO_SAY
            else "Carry on with"
        )
        return f"{verb} “{report.skill.title}”. {advice}"

    def as_json(self) -> dict[str, Any]:
        skills = {
            name: {**vars(skill.score), "level": skill.level, "mastered": skill.mastered}
            for name, skill in self.skills.items()
            if skill.attempts
        }
        return {"child": self.child.name, **vars(self.score), "skills": skills}


def child_report(db: Db, child: Child, period: Period | None = None) -> ChildReport:
    period, placements, skills = period or Period(), log.placements(db, child.id), {}
    for name, history in log.histories(db, child.id, SKILLS).items():
        skills[name] = SkillReport(
            SKILLS[name], period.up_to_the_end(history), period.within(history), placements.get(name)
        )
    return ChildReport(child, skills)


def hardest_facts(reports: Iterable[ChildReport], most: int = 5) -> list[HardFact]:
    asked: dict[str, Counter[str]] = {name: Counter() for name in SKILLS}
    missed: Counter[tuple[str, str]] = Counter()
    for report in reports:
        for name, skill in report.skills.items():
            asked[name].update([attempt.numbers for attempt in skill.attempts])
            missed.update([(name, attempt.numbers) for attempt in skill.attempts if not attempt.right])
    # Misses times the share missed, or the list would only show the facts that are asked most.
    hard = [fact for fact in missed if missed[fact] >= HARD_SHARE * asked[fact[0]][fact[1]]]
    worst = sorted(hard, key=lambda fact: -(missed[fact] ** 2) / (asked[fact[0]][fact[1]] + 1))[:most]
    return [
        HardFact(SKILLS[n], SKILLS[n].written(parse(numbers)), missed[n, numbers], asked[n][numbers])
        for n, numbers in worst
    ]


def tell(habit: Habit, name: str) -> str:
    """Different slips can give the same wrong answer, hence "possibly"."""
    example, skill = habit.example, SKILLS[habit.skill]
    return (
        f"{skill.says(f'habit-{habit.slip.key}', name=name)} It has happened {habit.times} times lately: for "
        f"{skill.written(parse(example.numbers))}, the answer given was {example.given}, not {example.expected}. "
        f"Try this: {skill.says(f'remedy-{habit.slip.key}')}"
    )
