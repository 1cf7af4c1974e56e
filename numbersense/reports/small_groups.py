"""The children whom a teacher might teach together."""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import ceil
from typing import NamedTuple

from numbersense.language import Text
from numbersense.reports.child import ChildReport
from numbersense.reports.grid import Column, gaps
from numbersense.tutor.learner.shared_slips import Evidence
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill, Slip

FEWEST, MOST = 2, 6  # children in a group
TELLING = 0.5  # the most luck that a slip can have and still be told from a few answers


class SmallGroup(NamedTuple):
    skill: Skill
    slip: Slip | None  # None if they are behind in the skill
    children: list[ChildReport]

    @property
    def title(self) -> Text:
        return self.skill.says(f"group-{self.slip.key}") if self.slip else self.skill.title

    @property
    def advice(self) -> Text:
        return self.skill.says(f"remedy-{self.slip.key}" if self.slip else "advice")


def by_slip(children: Sequence[ChildReport]) -> list[SmallGroup]:
    """A group for each slip that is shared, the largest first."""
    found = (group for skill in SKILLS.values() for group in _sharing(skill, children))
    return sorted((group for group in found if len(group.children) >= FEWEST), key=lambda group: -len(group.children))


def _sharing(skill: Skill, children: Sequence[ChildReport]) -> Iterator[SmallGroup]:
    """Fewer answers will do where several children show a slip, unless guesses would often look like it."""
    own = [report.skills[skill.name] for report in children]
    for slip in skill.slips:
        is_telling = not skill.words and slip.luck <= TELLING
        sharing = Evidence(skill, slip, [each.attempts for each in own]).sharing if is_telling else [False] * len(own)
        has_it = (
            shares or any(habit.slip is slip for habit in each.habits)
            for each, shares in zip(own, sharing, strict=True)
        )
        yield SmallGroup(skill, slip, list(compress(children, has_it)))


def by_need(behind: Sequence[ChildReport], columns: Sequence[Column]) -> list[SmallGroup]:
    """Takes the weakest first, and keeps that order. Whoever would be alone joins others in their next gap."""
    needs = {report.child.id: _needs(report, columns) for report in behind}
    chosen = {id: own[0] for id, own in needs.items()}
    for id, own in reversed(needs.items()):
        others = {skill for other, skill in chosen.items() if other != id}
        chosen[id] = next((skill for skill in own if skill in others), own[0])
    found = []
    for name in dict.fromkeys(chosen.values()):
        members = [report for report in behind if chosen[report.child.id] == name]
        size = ceil(len(members) / ceil(len(members) / MOST))
        found += [SmallGroup(SKILLS[name], None, members[at : at + size]) for at in range(0, len(members), size)]
    return found


def _needs(report: ChildReport, columns: Sequence[Column]) -> list[str]:
    """The skills with the child's widest gaps, or else the one with their most misses."""
    most_missed = max(report.skills.values(), key=lambda own: own.score.asked - own.score.right)
    return [gap.skill.name for gap in gaps(columns, report.child.id)] or [most_missed.skill.name]
