"""The group that a week proposes while none is being taught."""

from datetime import date

from numbersense.records import classes, interventions
from numbersense.records.classes import Class
from numbersense.records.interventions import Intervention
from numbersense.records.store import Db
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.small_groups import SmallGroup
from numbersense.screens.adult.plan.intervention import proposed


class GroupSuggestion:
    def __init__(self) -> None:
        self._read_for: object = None
        self._found: list[SmallGroup] = []

    def of(self, db: Db, room: Class) -> Intervention | None:
        """The report's most pressing group. The report is slow to make, so it is kept for the day."""
        if self._read_for != (key := (room, classes.members(db, room), date.today())):
            report = report_on(db, room.name)
            assert isinstance(report, ClassReport)
            self._read_for, self._found = key, report.small_groups
        lately = [own for own in interventions.of_class(db, room.id) if own.is_recent]
        taught = {(own.aim.skill, child.id) for own in lately for child in own.group.members}
        fresh = (group for group in self._found if not _has_just_had_it(group, taught))
        return next((proposed(db, room, *group) for group in fresh), None)


def _has_just_had_it(group: SmallGroup, taught: set[tuple[str, str]]) -> bool:
    return 2 * sum((group.skill.name, own.child.id) in taught for own in group.children) >= len(group.children)
