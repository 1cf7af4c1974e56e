"""The part of a class list's preview about children who are in the records already."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from numbersense.exchange import rosters
from numbersense.exchange.roster_reader import Name
from numbersense.exchange.rosters import Plan
from numbersense.records.store import Db
from numbersense.screens.adult import who_is_who
from numbersense.screens.adult.roster.controls import children
from numbersense.ui.controls import toggle
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, el


@dataclass
class Moves:
    """What the adult has said about them."""

    all_move: bool | None = None  # until it is said, they move if the list looks like a new year's
    # By place and name, as a correction may shift both.
    chosen: dict[tuple[int, str], str] = field(default_factory=dict)

    def plan(self, db: Db, class_name: str, names: Sequence[Name]) -> Plan:
        plan = rosters.plan(db, class_name, names)
        plan = plan.moving() if self._are_moving(plan) else plan
        matches = [
            replace(match, choice=self.chosen.get((place, match.name), match.choice))
            for place, match in enumerate(plan.matches)
        ]
        return replace(plan, matches=matches)

    def take(self, db: Db, shown: Plan, tap: Tap) -> Plan:
        """Returns the plan as it stood on screen at the tap."""
        matches = who_is_who.as_chosen(db, shown.matches, tap)
        for place, match in enumerate(matches):
            if match != shown.matches[place]:
                self.chosen[place, match.name] = match.choice
        return replace(shown, matches=matches)

    def card(self, db: Db, plan: Plan) -> Node | None:
        places = [place for place, match in enumerate(plan.matches) if match.namesakes]
        if not places:
            return None
        moving = self._are_moving(plan)
        year = el(
            ".row",
            toggle("year", "plain", moving, "The same children: move them", value="move"),
            toggle("year", "plain", not moving, "Other children", value="new"),
        )
        guide = "A child who moves keeps their answers and characters, and leaves their old class."
        return el(
            ".card",
            el("h3", "Is this a new school year?" if plan.is_a_new_year else "Names that are here already"),
            el("p", guide),
            len(plan.movers) > 1 and year,
            who_is_who.rows(db, plan.matches, [""] * len(plan.matches), places),
        )

    def _are_moving(self, plan: Plan) -> bool:
        return plan.is_a_new_year if self.all_move is None else self.all_move


def button_words(plan: Plan) -> str:
    new, moved = rosters.summary(plan)
    if not moved:
        return f"Add {children(new)}"
    return f"Move {children(moved)}" + f", and add {new:,}" * bool(new)
