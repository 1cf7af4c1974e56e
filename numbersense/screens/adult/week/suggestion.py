"""The group that a week proposes while none is being taught."""

import time
from datetime import date

from numbersense.records import classes, interventions
from numbersense.records.classes import Class
from numbersense.records.interventions import Intervention
from numbersense.records.store import Db
from numbersense.reports.school import ClassReport, report_on
from numbersense.reports.small_groups import SmallGroup
from numbersense.screens.adult.plan.intervention import proposed
from numbersense.tutor.learner.spacing import DAY

RESTS = 28 * DAY  # the report looks back over weeks, so it still shows what a group has just been taught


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
        lately = [own.aim for own in interventions.of_class(db, room.id) if time.time() - own.at < RESTS]
        fresh = (group for group in self._found if not any(aim.is_on(group.skill, group.slip) for aim in lately))
        return next((proposed(db, room, *group) for group in fresh), None)
