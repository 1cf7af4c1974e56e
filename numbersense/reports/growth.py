"""What a child can do now, against what they could do before."""

from dataclasses import dataclass
from datetime import date

from numbersense.core.answers import Attempt
from numbersense.language import Text, msg, sentences
from numbersense.tutor.reach import reach
from numbersense.tutor.skills.base import Skill

SETTLING, CLEARLY_MORE = 25, 1.5


@dataclass(frozen=True)
class SkillGrowth:
    skill: Skill
    then: int | None = None
    now: int | None = None
    since: date | None = None  # the day of `then`
    has_grown: bool = False

    @property
    def can_do(self) -> Text:
        """Empty while their reach is unknown. It only tells of then if they have grown since."""
        if self.now is None:
            return ""
        before = self.has_grown and self.since and self.then and msg("growth.then", since=self.since, reach=self.then)
        return sentences(msg(f"growth.can-{self.skill.name}", reach=self.now), before or None)


@dataclass(frozen=True)
class Growth:
    skills: dict[str, SkillGrowth]  # all of them

    @property
    def has_grown(self) -> bool:
        return any(skill.has_grown for skill in self.skills.values())


def skill_growth(skill: Skill, history: list[Attempt], within: int, now: int | None) -> SkillGrowth:
    """The last `within` answers are the period's."""
    early = history[: max(SETTLING, len(history) - within)]
    then = reach(skill.name, early) if len(history) > len(early) else None
    if then is None or now is None:
        return SkillGrowth(skill, now=now)
    return SkillGrowth(skill, then, now, date.fromtimestamp(early[-1].at), now >= CLEARLY_MORE * then)
