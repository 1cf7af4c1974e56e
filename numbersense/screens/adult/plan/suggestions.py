"""Suggested groups, each with a name that says nothing of how its children are doing."""

from collections.abc import Iterator
from itertools import count

from numbersense.core.checks import name_key
from numbersense.language import listed, msg
from numbersense.records.classes import Class
from numbersense.records.groups import Group
from numbersense.records.store import Db
from numbersense.reports.school import Findings, Suggestion, groups_by_progress, groups_by_slip
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el, icon


class Suggestions:
    def __init__(self) -> None:
        self._found = Findings(lambda report: [groups_by_progress(report), *([one] for one in groups_by_slip(report))])
        self._offers: dict[int, dict[str, Suggestion]] = {}  # one tap makes all the groups of an offer

    def update(self, db: Db, room: Class, groups: list[Group]) -> None:
        names, made = free_names(groups), [set(group.members) for group in groups]
        offers = ({next(names): one for one in own if set(one.members) not in made} for own in self._found.of(db, room))
        self._offers = {number: offer for number, offer in enumerate(offers) if offer}

    def draw(self) -> Iterator[Node]:
        for number, offer in self._offers.items():
            label = msg("plan.accept", count=len(offer))
            yield el(
                ".row.spread.plan-row.suggested",
                el(".plan-words", *(_described(name, one) for name, one in offer.items())),
                tool("accept", "plain", icon("tick"), label, value=number),
            )

    def offered(self, number: int) -> dict[str, list[str]]:
        """The ids of the children in each group of that offer, by the group's name."""
        return {name: [child.id for child in one.members] for name, one in self._offers.get(number, {}).items()}


def _described(name: str, one: Suggestion) -> Node:
    title = msg("plan.suggested", name=name, reason=one.reason)
    return el("div", el("strong", title), el("p.note", listed(child.name for child in one.members)))


def free_names(groups: list[Group]) -> Iterator[str]:
    """Yields group names that are not taken yet. They are stored as plain text, in the current language."""
    taken, animals = {name_key(group.name) for group in groups}, str(msg("plan.group-names")).split(",")
    names = (f"{animal} {lap if lap > 1 else ''}".strip() for lap in count(1) for animal in animals)
    return (name for name in names if name_key(name) not in taken)
