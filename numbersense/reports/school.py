"""A class's progress: who needs help with what, and the groups that a teacher might make."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from numbersense.language import Text, msg
from numbersense.records import children, class_questions, classes, lessons
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.reports.attainment import Attainment, attainment
from numbersense.reports.child import ChildReport, Status, child_report
from numbersense.reports.grid import Column, Mark, columns, has_met
from numbersense.reports.needs import Needs, needs
from numbersense.reports.scores import Period, Score, Trend, total, trend
from numbersense.tutor.course.next_step import NextStep, for_class
from numbersense.tutor.learner.whole_class import sample
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.base import Skill, Slip

FEWEST = 2  # the fewest children in a suggested group
MOST_SLIPS = 3


class SlipGroup(NamedTuple):
    skill: Skill
    slip: Slip
    children: list[ChildReport]


@dataclass(frozen=True)
class ClassReport:
    room: Class
    children: list[ChildReport]
    unmarked: int
    taught: list[int]  # the numbers of the lessons that it has been taught

    def score(self, skill: str) -> Score:
        return total(report.skills[skill].score for report in self.children)

    @cached_property
    def known(self) -> dict[str, Attainment]:
        """The attainment of each child who has answered enough to tell, by id."""
        found = {r.child.id: attainment({name: s.attempts for name, s in r.skills.items()}) for r in self.children}
        return {id: own for id, own in found.items() if own}

    def overall(self, report: ChildReport) -> float | None:
        """A figure to order children by: the sums that such a child can do. None when too little is known."""
        own = self.known.get(report.child.id)
        return own.sums if own else None

    @cached_property
    def needs(self) -> Needs:
        return needs(self.known, self.room.year, self.meeting)

    @cached_property
    def meeting(self) -> list[str]:
        """The ids of the children who meet most of this year's standards."""
        year = self.room.year
        return [id for id in self.known if has_met(year, self.columns, id)] if year else []

    @property
    def behind(self) -> list[ChildReport]:
        """The children who need help, the weakest first."""
        return self._with_ids(self.needs.behind)

    @property
    def ready_for_more(self) -> list[ChildReport]:
        """The children who are ready for more, the strongest first."""
        return self._with_ids(self.needs.ahead)

    @property
    def not_known_yet(self) -> list[ChildReport]:
        return [report for report in self.children if report.child.id not in self.known]

    @cached_property
    def grown(self) -> list[ChildReport]:
        return [report for report in self.children if report.growth.has_grown]

    @cached_property
    def columns(self) -> list[Column]:
        return columns(self.children, self.room.year)

    @cached_property
    def next_step(self) -> NextStep:
        paths = {report.child.id: report.path for report in self.children}
        return for_class(self.taught, self.room.year, (paths[id] for id in sample(paths)))

    def _with_ids(self, ids: list[str]) -> list[ChildReport]:
        by_id = {report.child.id: report for report in self.children}
        return [by_id[id] for id in ids]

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
        year = self.room.year
        return {
            "class": self.room.name,
            "year": year and year.value,
            "needs_help": [report.child.name for report in self.behind],
            "ready_for_more": [report.child.name for report in self.ready_for_more],
            "grown": [report.child.name for report in self.grown],
            "standards": {
                column.skill.name: {
                    "code": standard.code,
                    "reach": standard.reach,
                    "met_by": [r.child.name for r in self.children if column.cells[r.child.id].mark is Mark.MEETS],
                }
                for column in (self.columns if year else ())
                if (standard := column.standard)
            },
            "children": [report.as_json() for report in self.children],
        }


def report_on(db: Db, name: str, period: Period | None = None) -> ChildReport | ClassReport:
    """The report on the class of that name, or else on the child."""
    if room := classes.named(db, name):
        return ClassReport(
            room,
            [child_report(db, child, period) for child in classes.members(db, room)],
            class_questions.count_unmarked(db, room.id),
            lessons.taught(db, room.id),
        )
    return child_report(db, children.find(db, name), period)


class Suggestion(NamedTuple):
    reason: Text
    members: list[Child]


def groups_by_progress(report: ClassReport) -> list[Suggestion]:
    """Groups for those behind, those ahead and the rest. A child of whom little is known goes with the rest."""
    behind = [own.child for own in report.behind]
    ahead = [own.child for own in report.ready_for_more]
    others = [own.child for own in report.children if own.child not in behind + ahead]
    parts = {"plan.behind": behind, "plan.in-the-middle": others, "plan.ahead": ahead}
    found = [Suggestion(msg(reason), members) for reason, members in parts.items() if members]
    return found if len(found) > 1 else []


def groups_by_slip(report: ClassReport) -> list[Suggestion]:
    shared = [group for group in report.sharing_a_slip if len(group.children) >= FEWEST][:MOST_SLIPS]
    return [Suggestion(skill.says(f"group-{slip.key}"), [r.child for r in own]) for skill, slip, own in shared]
