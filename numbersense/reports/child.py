"""One child's progress: how it is going, what is hard, and what to do next."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, NamedTuple

from numbersense.core.answers import Attempt, Placement
from numbersense.language import Message, Text, msg, sentences
from numbersense.records import lessons, log
from numbersense.records.children import Child
from numbersense.records.store import Db
from numbersense.reports.facts import FactsReport, facts_report
from numbersense.reports.growth import Growth, SkillHistory, growth_in
from numbersense.reports.scores import Period, Score, Trend, score_of, total, trend
from numbersense.tutor.choosing import checking, planning
from numbersense.tutor.course.next_step import CoursePath, NextStep
from numbersense.tutor.learner.adding import way_of_adding
from numbersense.tutor.learner.heights import parse
from numbersense.tutor.learner.levels import RECENT
from numbersense.tutor.learner.mastery import mastery
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.reach import reach
from numbersense.tutor.learner.slips import Habit, habits
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill

ENOUGH_TO_SAY = 5
LATELY, NEEDS_HELP_UP_TO = 8, 0.5
RECOVERED_AFTER = 4  # after this many right in a row, a child no longer needs help
STRONG_SHARE = 0.7  # without this floor, the best of several weak skills would be called a strength
HARD_SHARE = 0.25  # the tutor aims for one miss in five, so a fact is only hard beyond that


class Status(StrEnum):
    NOT_ASKED = "not-asked"
    TOO_FEW = "too-few"
    NEEDS_HELP = "needs-help"
    LEARNING = "learning"
    MASTERED = "mastered"

    @property
    def label(self) -> Message:
        return msg(f"report.{self}")


@dataclass(frozen=True)
class SkillReport:
    skill: Skill
    history: list[Attempt]  # all attempts up to the period's end, without a check's flukes, for reach and mastery
    attempts: list[Attempt]  # the attempts within the period
    in_checks: Collection[float]  # the ranks of the attempts that were given in a check
    placement: Placement | None
    learner: Learner

    @cached_property
    def score(self) -> Score:
        return score_of(self.attempts)

    @cached_property
    def level(self) -> int:
        return self.learner.level(self.skill.name)

    @cached_property
    def reach(self) -> int | None:
        return reach(self.skill.name, self.history)

    @property
    def is_shown(self) -> bool:
        """Whether the child has got a question right within their reach. If not, the reach is only an estimate."""
        sizes = (self.skill.largest(parse(attempt.numbers)) for attempt in self.history if attempt.right)
        return any(size <= (self.reach or 0) for size in sizes)

    @property
    def has_level(self) -> bool:
        """Whether `level` is the child's own, and not just where every child starts."""
        return bool(self.history or self.placement)

    @property
    def is_pinned(self) -> bool:
        return bool(self.placement and self.placement.pinned)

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
    def current(self) -> Sequence[Attempt]:
        """The answers that tell what is hard now. A check looks for misses, so its own are left out."""
        return [attempt for attempt in self.attempts[-RECENT:] if attempt.rank not in self.in_checks]

    @cached_property
    def status(self) -> Status:
        if not self.attempts:
            return Status.NOT_ASKED
        if self.mastered:
            return Status.MASTERED
        if self.lately.asked < ENOUGH_TO_SAY:
            return Status.TOO_FEW
        latest = score_of(self.current[-LATELY:])
        recovered = all(attempt.right for attempt in self.current[-RECOVERED_AFTER:])
        is_failing = latest.asked >= ENOUGH_TO_SAY and latest.share <= NEEDS_HELP_UP_TO and not recovered
        return Status.NEEDS_HELP if is_failing else Status.LEARNING


class HardFact(NamedTuple):
    skill: Skill
    written: Text
    missed: int
    asked: int


@dataclass(frozen=True)
class ChildReport:
    child: Child
    skills: dict[str, SkillReport]
    learner: Learner
    path: CoursePath
    period: Period
    in_a_group_for: Skill | None = None  # if their class's report has put them in a small group

    @property
    def score(self) -> Score:
        return total(skill.score for skill in self.skills.values())

    @property
    def trend(self) -> Trend:
        return trend(skill.attempts for skill in self.skills.values())

    @cached_property
    def facts(self) -> FactsReport:
        return facts_report({name: skill.history for name, skill in self.skills.items()})

    @cached_property
    def growth(self) -> Growth:
        def record(own: SkillReport) -> SkillHistory:
            return SkillHistory(own.history, len(own.history) - len(self.period.within(own.history)), own.reach)

        return growth_in({name: record(own) for name, own in self.skills.items()})

    @property
    def habits(self) -> list[Habit]:
        return [habit for skill in self.skills.values() for habit in skill.habits]

    @property
    def strength(self) -> SkillReport | None:
        known = [s for s in self.skills.values() if s.status in (Status.MASTERED, Status.LEARNING)]
        strong = (s for s in known if s.score.asked >= ENOUGH_TO_SAY and s.score.share >= STRONG_SHARE)
        return max(strong, key=lambda s: (s.mastered, s.score.share), default=None)

    @property
    def way_of_adding(self) -> Text:
        """How the child's moves show that they add, and the way that comes next. It is "" if they show nothing."""
        if not (way := way_of_adding(attempt.strategy for attempt in self.skills["add"].attempts)):
            return ""
        name, usual = self.child.given, msg(f"report.adds-{way.usual}")
        if way.begun:
            return msg("report.way-begun", name=name, usual=usual, begun=msg(f"report.to-{way.begun}"))
        next_way = way.to_learn and msg("report.way-next", next=msg(f"report.to-{way.to_learn}"))
        return sentences(msg("report.way", name=name, usual=usual), next_way)

    @property
    def why_no_strength(self) -> Message:
        asked = self.score.asked
        if any(skill.score.asked >= ENOUGH_TO_SAY for skill in self.skills.values()):
            return msg("report.no-strength-yet", name=self.child.given, count=asked)
        if asked >= ENOUGH_TO_SAY:
            return msg("report.spread-thin", count=asked)
        return msg("report.too-few-answers")

    @cached_property
    def next_step(self) -> NextStep:
        return self.path.next_step

    @property
    def skill_for_home(self) -> Skill:
        """The skill that the next step teaches, or the one that it builds on if the child is stuck."""
        lesson = self.next_step.lesson
        own = self.skills[lesson.skill if lesson else planning.Needs(self.learner, self.path.year).most_needed]
        return SKILLS[own.skill.needs[0]] if own.status is Status.NEEDS_HELP and own.skill.needs else own.skill

    @property
    def hardest_skill(self) -> Skill | None:
        failing = (own for own in self.skills.values() if own.status is Status.NEEDS_HELP)
        hard = (own.skill for own in failing if not self.learner.is_put_away(own.skill.name))
        return self.in_a_group_for or next(hard, None)

    def as_json(self) -> dict[str, Any]:
        skills = {
            name: {**vars(skill.score), "level": skill.level, "mastered": skill.mastered, "reach": skill.reach}
            | self.growth.skills[name].as_json()
            for name, skill in self.skills.items()
            if skill.attempts
        }
        added = {"grown": self.growth.has_grown, "facts": self.facts.as_json()}
        return {"child": self.child.name, **vars(self.score), "skills": skills, **added}


def child_report(db: Db, child: Child, period: Period | None = None) -> ChildReport:
    period = period or Period()
    is_by_the_end = partial(period.is_by_the_end, offset=log.latest_offset(db, child.id) if period.last else None)
    placements = {name: own for name, own in log.placements(db, child.id).items() if is_by_the_end(own.at)}
    histories = {name: period.up_to_the_end(log.latest(db, child.id, name)) for name in SKILLS}
    learner = Learner(child.id, child.name, histories.__getitem__, placements)
    in_checks, skills = log.check_ranks(db, child.id), {}
    for name, history in histories.items():
        believed, attempts = checking.without_flukes(name, history, in_checks[name]), period.within(history)
        skills[name] = SkillReport(SKILLS[name], believed, attempts, in_checks[name], placements.get(name), learner)
    return ChildReport(child, skills, learner, lessons.path(db, learner, is_by_the_end), period)


def hardest_facts(reports: Iterable[ChildReport], most: int = 5) -> list[HardFact]:
    asked: dict[str, Counter[str]] = {name: Counter() for name in SKILLS}
    missed: Counter[tuple[str, str]] = Counter()
    for report in reports:
        for name, skill in report.skills.items():
            asked[name].update([attempt.numbers for attempt in skill.current])
            missed.update([(name, attempt.numbers) for attempt in skill.current if not attempt.right])
    # Facts are ranked by misses times the share missed. Misses alone would only list the facts that are asked most.
    hard = [fact for fact in missed if missed[fact] >= HARD_SHARE * asked[fact[0]][fact[1]]]
    worst = sorted(hard, key=lambda fact: -(missed[fact] ** 2) / (asked[fact[0]][fact[1]] + 1))[:most]
    return [
        HardFact(SKILLS[n], SKILLS[n].written(parse(numbers)), missed[n, numbers], asked[n][numbers])
        for n, numbers in worst
    ]


def why_nothing_is_hard(reports: Iterable[ChildReport]) -> Message:
    """What to say when no fact is hard. If the score is poor all the same, it says where the misses were."""
    skills = [own for report in reports for own in report.skills.values()]
    score = total(own.score for own in skills)
    if not score.asked:
        return msg("report.too-few-answers")
    if score.share > 1 - HARD_SHARE:
        return msg("progress.nothing-hard")
    in_checks = sum(not a.right and a.rank in own.in_checks for own in skills for a in own.attempts)
    if 2 * in_checks > score.asked - score.right:
        return msg("progress.missed-in-the-check", count=in_checks)
    return msg("progress.missed-earlier")


def tell(habit: Habit, name: str) -> Text:
    """Describes a habit to an adult. It says "possibly", because different slips can give the same wrong answer."""
    example, skill = habit.example, SKILLS[habit.skill]
    evidence = msg(
        "report.habit-example",
        count=habit.times,
        question=skill.written(parse(example.numbers)),
        given=_answer_name(skill, example.given),
        expected=_answer_name(skill, example.expected),
    )
    remedy = msg("report.try-this", remedy=skill.says(f"remedy-{habit.slip.key}"))
    return sentences(skill.says(f"habit-{habit.slip.key}", name=name), evidence, remedy)


def _answer_name(skill: Skill, answer: str) -> Text:
    return msg(f"choice.{answer}-name") if answer in skill.words else answer
