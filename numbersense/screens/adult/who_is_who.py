"""The part of a preview that says which child each name in a file goes to, and lets the adult change it."""

from collections.abc import Sequence

from numbersense.exchange import matching
from numbersense.exchange.matching import NEW, NOBODY, UNDECIDED, Match
from numbersense.records import children
from numbersense.records.store import Db
from numbersense.ui.controls import select
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, el

MOST_ROWS = 200
MOST_OPTIONS = 10_000  # on one page; beyond that only namesakes are offered


def rows(db: Db, matches: Sequence[Match], about: Sequence[str], places: Sequence[int]) -> Node:
    """Shows the matches at `places`, those that need a look first. Changing one calls `on_who`."""
    known = children.everyone(db)
    shown = sorted(places, key=lambda place: not matches[place].note)[:MOST_ROWS]
    by_id = {child.id: child for child in known}

    def row(place: int) -> Node:
        match = matches[place]
        first = [by_id[id] for id in (match.choice, *(child.id for child in match.namesakes)) if id in by_id]
        offered = {
            child.id: child.placed_name for child in first + (known if len(known) * len(shown) <= MOST_OPTIONS else [])
        }
        options = [
            *([(UNDECIDED, "Choose…")] * (match.choice == UNDECIDED)),
            (NEW, "A new child"),
            (NOBODY, "Leave out"),
        ]
        chooser = select(
            f"Who is {match.name}?", f"who {place}", [*options, *offered.items()], match.choice, data_change="who"
        )
        return el(
            f"li.{'check' * bool(match.note)}",
            el("span", el("bdi", el("strong", match.name)), about[place] and el("span.note", f" {about[place]}")),
            el("span.unlabelled", chooser),
            el("span.note", match.note),
            key=place,
        )

    hidden = len(places) - len(shown)
    return el("ul.who-is-who", *map(row, shown), hidden > 0 and el("li", f"And {hidden:,} more.", key="more"))


def as_chosen(db: Db, matches: Sequence[Match], tap: Tap) -> list[Match]:
    return [
        matching.chosen(db, match, tap.text(f"who {place}")) if f"who {place}" in tap.fields else match
        for place, match in enumerate(matches)
    ]
