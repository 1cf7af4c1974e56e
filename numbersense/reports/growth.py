"""What a child can do now against what they could do before, and whether the difference is real.

For each skill, one reach for both times is weighed against a clearly larger reach now. If the child was never asked
anything hard at first, one large reach explains all their answers, so harder questions alone are no evidence.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate
from math import exp, inf, log
from operator import attrgetter, mul
from typing import NamedTuple

from numbersense.core.answers import Attempt
from numbersense.language import Text, msg, sentences
from numbersense.language.messages import Value
from numbersense.tutor.learner.reach import likelihood, reach, weighed
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill

FIRST_WEEKS, LEAST_SPAN = timedelta(20), timedelta(14)
SURE = 0.9
CLEARLY_MORE, LEAST_GAIN = 1.25, 2  # growth is reported only if the reach rose by this factor and this amount
LEAST_RISE, MOST_RISE = 3, 12  # in steps of REACHES: from 1.3 times as far to 2.5 times
A_LARGER_RISE = 0.002  # the weight of each step beyond MOST_RISE, which a whole year can bring
AT_BEST = 0.93  # lower than for reach, because a careless child's early misses look like a limit
# The share of skills that grow, in a child who is hardly growing and in one who is. Growth in one skill therefore makes
# growth in the others likelier.
SHARES = (0.02, 0.85)

Answers = Sequence[Attempt]


class SkillHistory(NamedTuple):
    """A child's answers in one skill."""

    history: list[Attempt]
    before: int  # how many of them came before the period
    reach: int | None


@dataclass(frozen=True)
class SkillGrowth:
    skill: Skill
    then: int | None = None
    now: int | None = None
    since: date | None = None  # the day on which the reach was `then`
    has_grown: bool = False
    latest: date | None = None  # the day of the latest answer

    @property
    def now_in_words(self) -> Text:
        return msg(f"growth.can-{self.skill.name}", reach=self.now) if self.now else ""

    @property
    def then_in_words(self) -> Text:
        """What the child could do before, if they have grown. Any other difference may be luck."""
        return msg("growth.then", reach=self.then, **self.when) if self.has_grown and self.then else ""

    @property
    def when(self) -> dict[str, Value]:
        """The message values that date `then`. A month's name serves, unless it is this month or ambiguous."""
        assert self.since
        assert self.latest
        months = 12 * (self.latest.year - self.since.year) + self.latest.month - self.since.month
        return {"since": self.since, "ago": "days" if months < 1 else "months" if months < 11 else "years"}

    @property
    def can_do(self) -> Text:
        """What the child can do now and could do before. It is empty while their reach is unknown."""
        return sentences(self.now_in_words, self.then_in_words)

    def as_json(self) -> dict[str, object]:
        return {"reach_then": self.then, "since": self.since and self.since.isoformat(), "grown": self.has_grown}


@dataclass(frozen=True)
class Growth:
    skills: dict[str, SkillGrowth]  # every skill, by name

    @property
    def has_grown(self) -> bool:
        return any(skill.has_grown for skill in self.skills.values())


def growth_in(records: Mapping[str, SkillHistory]) -> Growth:
    starts = {name: start for name, record in records.items() if (start := _start(name, record))}
    chances = chances_of_growth(
        {name: (early, records[name].history[len(early) :]) for name, (early, _) in starts.items()}
    )

    def of(name: str, now: int | None) -> SkillGrowth:
        if name not in starts or now is None:
            return SkillGrowth(SKILLS[name], now=now)
        early, then = starts[name]
        has_grown = chances[name] >= SURE and now >= max(CLEARLY_MORE * then, then + LEAST_GAIN)
        return SkillGrowth(SKILLS[name], then, now, early[-1].day, has_grown, records[name].history[-1].day)

    return Growth({name: of(name, record.reach) for name, record in records.items()})


def up_to(day: date, history: list[Attempt]) -> list[Attempt]:
    return history[: bisect_right(history, day, key=attrgetter("day"))]


def _start(name: str, record: SkillHistory) -> tuple[list[Attempt], int] | None:
    """The answers up to "then", and the reach that they show. It is None if it is too soon to compare.

    "Then" is the start of the period, but no earlier than the end of the skill's first weeks, in which the tutor is
    still finding the child's level.
    """
    history = record.history
    if record.reach is None or (span := history[-1].day - history[0].day) < LEAST_SPAN:
        return None
    count = max(1, record.before, len(up_to(history[0].day + min(FIRST_WEEKS, span / 3), history)))
    while count < len(history):
        if then := reach(name, history[:count]):
            return history[:count], then
        count += max(1, count // 4)  # they had too few answers, or were still guessing
    return None


def chances_of_growth(skills: Mapping[str, tuple[Answers, Answers]]) -> dict[str, float]:
    """The chance that each skill has grown, given its answers up to "then" and its answers since."""
    odds = {name: _odds(name, then, now) for name, (then, now) in skills.items()}
    fits = [sum(log(1 - share + share * own) for own in odds.values()) for share in SHARES]
    kinds = {share: exp(fit - max(fits)) for share, fit in zip(SHARES, fits, strict=True)}

    def chance(own: float) -> float:
        return sum(weight * share * own / (1 - share + share * own) for share, weight in kinds.items())

    return {name: chance(own) / sum(kinds.values()) for name, own in odds.items()}


def _odds(name: str, early: Answers, late: Answers) -> float:
    """How many times likelier the answers are if the reach has grown than if it is the same."""
    then, now = (likelihood(name, weighed(name, answers, half_life=inf), AT_BEST) for answers in (early, late))
    from_here_up = [*reversed([*accumulate(reversed(now))]), *[0.0] * MOST_RISE]
    ends = zip(from_here_up[LEAST_RISE:], from_here_up[MOST_RISE:], strict=False)
    risen = ((least - most) / (MOST_RISE - LEAST_RISE) + A_LARGER_RISE * most for least, most in ends)
    return sum(map(mul, then, risen), 0.0) / sum(map(mul, then, now))
