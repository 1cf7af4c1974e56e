"""A class's progress: who needs help with what."""

from dataclasses import dataclass
from typing import Any

from numbersense.records import children, class_questions, classes
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.reports.child import ChildReport, child_report
from numbersense.reports.scores import Period, Score, Trend, total, trend
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Slip


@dataclass(frozen=True)
class ClassReport:
    room: Class
    children: list[ChildReport]
    unmarked: int

    def score(self, skill: str) -> Score:
        return total(report.skills[skill].score for report in self.children)

    @property
    def needing_help(self) -> dict[str, list[ChildReport]]:
        groups = {name: [r for r in self.children if r.skills[name].status == "Needs help"] for name in SKILLS}
        return {name: group for name, group in groups.items() if group}

    @property
    def sharing_a_slip(self) -> list[tuple[str, Slip, list[ChildReport]]]:
        groups: dict[tuple[str, Slip], list[ChildReport]] = {}
        for report in self.children:
            for habit in report.habits:
                groups.setdefault((habit.skill, habit.slip), []).append(report)
        return sorted(((*key, group) for key, group in groups.items()), key=lambda entry: -len(entry[2]))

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
