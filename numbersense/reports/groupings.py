"""Groups that a teacher might make: by how far on children are, and by a slip that they share."""

from typing import NamedTuple

from numbersense.language import Text, msg
from numbersense.records.children import Child
from numbersense.reports.school import ClassReport

FEWEST = 2  # children in a group
MOST_SLIPS = 3


class Suggestion(NamedTuple):
    reason: Text
    members: list[Child]


def by_progress(report: ClassReport) -> list[Suggestion]:
    """Those whom the class's report names, and the rest. A child of whom little is known goes with the rest."""
    behind = [own.child for own in report.behind]
    ahead = [own.child for own in report.ready_for_more]
    others = [own.child for own in report.children if own.child not in behind + ahead]
    parts = {"plan.behind": behind, "plan.in-the-middle": others, "plan.ahead": ahead}
    found = [Suggestion(msg(reason), members) for reason, members in parts.items() if members]
    return found if len(found) > 1 else []


def by_slip(report: ClassReport) -> list[Suggestion]:
    shared = [group for group in report.sharing_a_slip if len(group.children) >= FEWEST][:MOST_SLIPS]
    return [Suggestion(skill.says(f"group-{slip.key}"), [r.child for r in own]) for skill, slip, own in shared]
