"""The group that a week proposes while none is being taught."""

from numbersense.records import interventions
from numbersense.records.classes import Class
from numbersense.records.interventions import Intervention
from numbersense.records.store import Db
from numbersense.reports.school import Findings
from numbersense.reports.small_groups import SmallGroup
from numbersense.screens.adult.plan.intervention import proposed


def most_pressing(db: Db, room: Class, small_groups: Findings[list[SmallGroup]]) -> Intervention | None:
    lately = [own for own in interventions.of_class(db, room.id) if own.is_recent]
    taught = {(own.aim.skill, child.id) for own in lately for child in own.group.members}
    fresh = (group for group in small_groups.of(db, room) if not _has_just_had_it(group, taught))
    return next((proposed(db, room, *group) for group in fresh), None)


def _has_just_had_it(group: SmallGroup, taught: set[tuple[str, str]]) -> bool:
    return 2 * sum((group.skill.name, own.child.id) in taught for own in group.children) >= len(group.children)
