"""A class's progress: who needs help with what."""

from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

from numbersense.records import children, class_questions, classes
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.reports.attainment import attainment
from numbersense.reports.child import ChildReport, Status, child_report
from numbersense.reports.scores import Period, Score, Trend, total, trend
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill, Slip


class SlipGroup(NamedTuple):
    skill: Skill
    slip: Slip
    children: list[ChildReport]


@dataclass(frozen=True)
class ClassReport:
    room: Class
    children: list[ChildReport]
    unmarked: int

    def score(self, skill: str) -> Score:
        return total(report.skills[skill].score for report in self.children)

    @cached_property
    def _overall(self) -> dict[str, float]:
        found = {r.child.id: attainment({name: s.attempts for name, s in r.skills.items()}) for r in self.children}
        return {id: own.sums for id, own in found.items() if own}

    def overall(self, report: ChildReport) -> float | None:
        """A figure to order children by: the sums that such a child can do. None when too little is known."""
        return self._overall.get(report.child.id)

    @property
    def _weakest_first(self) -> list[ChildReport]:
        return sorted(filter(self.overall, self.children), key=lambda report: self._overall[report.child.id])

    @cached_property
    def behind(self) -> list[ChildReport]:
        """Weakest first."""
        return [r for r in self._weakest_first if self._overall[r.child.id] < 0.65 * median(self._overall.values())]

    @cached_property
    def ready_for_more(self) -> list[ChildReport]:
        """Strongest first."""
        return [
            r for r in self._weakest_first[::-1] if self._overall[r.child.id] > 1.6 * median(self._overall.values())
        ]

    @property
    def needing_help(self) -> dict[str, list[ChildReport]]:
        groups = {name: [r for r in self.children if r.skills[name].status is Status.NEEDS_HELP] for name in SKILLS}
        return {name: group for name, group in groups.items() if group}

    @property
    def sharing_a_slip(self) -> list[SlipGroup]:
        groups: dict[tuple[str, Slip], list[ChildReport]] = {}
        for report in self.children:
            for habit in report.habits:
                groups.setdefault((habit.skill, habit.slip), []).append(report)
        found = (SlipGroup(SKILLS[name], slip, group) for (name, slip), group in groups.items())
        return sorted(found, key=lambda group: -len(group.children))

    @property
    def trend(self) -> Trend:
        return trend(skill.attempts for report in self.children for skill in report.skills.values())

    def as_json(self) -> dict[str, Any]:
        return {"class": self.room.name, "children": [report.as_json() for report in self.children]}


def report_on(db: Db, name: str, period: Period | None = None) -> ChildReport | ClassReport:
    """The class of that name, or else the child."""
    if room := classes.named(db, name):
        return ClassReport(
            room,
            [child_report(db, child, period) for child in classes.members(db, room)],
            class_questions.count_unmarked(db, room.id),
        )
    return child_report(db, children.find(db, name), period)
