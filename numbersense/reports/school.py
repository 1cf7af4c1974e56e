"""A class's progress: who needs help with what, and the groups that a teacher might make."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from numbersense.language import Text, msg
from numbersense.records import children, class_questions, classes, groups, interventions, lessons
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.store import Db
from numbersense.reports.attainment import Attainment, attainment
from numbersense.reports.child import ChildReport, child_report
from numbersense.reports.grid import Column, Mark, columns, has_met
from numbersense.reports.needs import Needs, needs
from numbersense.reports.scores import Period, Score, Trend, total, trend
from numbersense.reports.small_groups import FEWEST, SmallGroup, by_need, by_slip
from numbersense.tutor.course.next_step import NextStep, for_class
from numbersense.tutor.learner.whole_class import sample

MOST_SLIPS = 3
ENOUGH_KNOWN = 1 / 3  # a share of the children
T = TypeVar("T")


@dataclass(frozen=True)
class ClassReport:
    """A report on a few children takes its judgements from the whole class's, so they are never their own yardstick."""

    room: Class
    children: list[ChildReport]
    unmarked: int
    taught: list[int]  # the numbers of the lessons that it has been taught
    moved_on: Collection[tuple[str, str, str]] = ()  # a child, and the skill and slip that they have been taught out of
    part_of: "ClassReport | None" = None
    group_name: str = ""  # if those few are one of the class's groups

    @property
    def whole(self) -> "ClassReport":
        return self.part_of or self

    @property
    def title(self) -> Text:
        if not self.part_of:
            return self.room.name
        if self.group_name:
            return msg("school.title-of-group", room=self.room.name, group=self.group_name)
        return msg("school.title-of-few", room=self.room.name, count=len(self.children), all=len(self.whole.children))

    def score(self, skill: str) -> Score:
        return total(report.skills[skill].score for report in self.children)

    @cached_property
    def known(self) -> dict[str, Attainment]:
        """The attainment of each child who has answered enough to tell, by id."""
        if self.part_of:
            return {id: own for id, own in self.part_of.known.items() if id in self._by_id}
        found = {r.child.id: attainment({name: s.attempts for name, s in r.skills.items()}) for r in self.children}
        return {id: own for id, own in found.items() if own}

    @property
    def is_early(self) -> bool:
        """Whether too few of the children are known for the firm lists to say much."""
        return not self.known or len(self.known) < ENOUGH_KNOWN * len(self.children)

    def overall(self, report: ChildReport) -> float | None:
        """A figure to order children by: the sums that such a child can do. None when too little is known."""
        own = self.known.get(report.child.id)
        return own.sums if own else None

    @cached_property
    def needs(self) -> Needs:
        if self.part_of:
            return Needs(*([id for id in ids if id in self._by_id] for ids in self.part_of.needs))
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
        if self.part_of:
            return [own._replace(cells={id: own.cells[id] for id in self._by_id}) for own in self.part_of.columns]
        return columns(self.children, self.room.year)

    @property
    def asked_columns(self) -> list[Column]:
        """Those worth showing. There are none until somebody has answered enough to be judged."""
        return [column for column in self.columns if column.is_asked] if self.known else []

    @cached_property
    def next_step(self) -> NextStep:
        paths = {report.child.id: report.path for report in self.children}
        return for_class([] if self.part_of else self.taught, self.room.year, (paths[id] for id in sample(paths)))

    @cached_property
    def _by_id(self) -> dict[str, ChildReport]:
        return {report.child.id: report for report in self.children}

    def _with_ids(self, ids: list[str]) -> list[ChildReport]:
        return [self._by_id[id] for id in ids]

    @cached_property
    def sharing_a_slip(self) -> list[SmallGroup]:
        shared = by_slip(self.whole.children)
        chosen = (own._replace(children=[r for r in own.children if self._still_has(r, own)]) for own in shared)
        return [group for group in chosen if group.children]

    def _still_has(self, report: ChildReport, group: SmallGroup) -> bool:
        id = report.child.id
        return id in self._by_id and (id, group.skill.name, group.slip and group.slip.key) not in self.moved_on

    def with_its_need(self, report: ChildReport) -> ChildReport:
        """The child's report, knowing the skill of their small group, so that what is sent home agrees with this."""
        skills = (group.skill for group in self.small_groups if any(own is report for own in group.children))
        return replace(report, in_a_group_for=next(skills, None))

    @cached_property
    def small_groups(self) -> list[SmallGroup]:
        """Those who need help, by skill and with the weakest first; and then each shared slip, the commonest first."""
        return by_need(self.behind, self.columns) + self.sharing_a_slip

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


def report_on(
    db: Db, name: str, period: Period | None = None, only: Collection[str] | None = None
) -> ChildReport | ClassReport:
    """The report on the class of that name, or else on the child. `only` has the ids of the pupils to show."""
    if not (room := classes.named(db, name)):
        return child_report(db, children.find(db, name), period)
    everyone = [child_report(db, child, period) for child in classes.members(db, room)]
    unmarked, taught = class_questions.count_unmarked(db, room.id), lessons.taught(db, room.id)
    whole = ClassReport(room, everyone, unmarked, taught, interventions.moved_on(db, room.id))
    if only is None:
        return whole
    chosen = [report for report in everyone if report.child.id in only]
    group_name = groups.name_of(db, room.id, [report.child for report in chosen])
    return replace(whole, children=chosen, part_of=whole, group_name=group_name)


class Findings(Generic[T]):
    """What `find` takes from a class's report. A report is slow to make, so this is kept for the day."""

    def __init__(self, find: Callable[[ClassReport], T]) -> None:
        self._find = find
        self._kept: tuple[object, T] | None = None

    def of(self, db: Db, room: Class) -> T:
        key = room, classes.members(db, room), date.today()
        if not self._kept or self._kept[0] != key:
            report = report_on(db, room.name)
            assert isinstance(report, ClassReport)
            self._kept = key, self._find(report)
        return self._kept[1]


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
    return [Suggestion(group.title, [r.child for r in group.children]) for group in shared]
