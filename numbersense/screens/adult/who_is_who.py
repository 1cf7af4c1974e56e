"""The part of a preview that says which child each name in a file goes to, and lets the adult change it."""

from collections.abc import Mapping, Sequence

from numbersense.exchange import matching
from numbersense.exchange.matching import Match, Outcome
from numbersense.language import Text, msg
from numbersense.records import children
from numbersense.records.store import Db
from numbersense.ui.controls import select
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, el

MOST_ROWS = 200
MOST_OPTIONS = 10_000  # on one page; beyond that only namesakes are offered


def rows(db: Db, matches: Sequence[Match], places: Sequence[int], about: Sequence[Text] = ()) -> Node:
    """Shows the matches at `places`, those that need a look first. Changing one sends the tap "who".

    `about` has a remark for each match, or none at all.
    """
    known = {child.id: child.placed_name for child in children.everyone(db)}
    shown = sorted(places, key=lambda place: not matches[place].note)[:MOST_ROWS]
    offers_everyone = len(known) * len(shown) <= MOST_OPTIONS

    def row(place: int) -> Node:
        match = matches[place]
        options = _options(match, known, offers_everyone)
        label = msg("list-match.who-is", name=match.name)
        remark = el(".note", about[place]) if about else None
        return el(
            "li",
            el("", el("bdi", el("strong", match.name)), remark),
            el("span.unlabelled", select(label, _field(place), options.items(), match.choice, data_change="who")),
            el("span.note", match.note),
            marks={"check": match.note},
            key=place,
        )

    hidden = len(places) - len(shown)
    more = el("li", msg("list-match.more", count=hidden), key="more") if hidden else None
    return el("ul.who-is-who", *map(row, shown), more)


def as_chosen(db: Db, matches: Sequence[Match], tap: Tap) -> list[Match]:
    return [
        matching.chosen(db, match, tap.text(_field(place))) if _field(place) in tap.fields else match
        for place, match in enumerate(matches)
    ]


def _options(match: Match, known: Mapping[str, Text], offers_everyone: bool) -> dict[str, Text]:
    """The choices for one name, with the likeliest children before the rest."""
    options: dict[str, Text] = {}
    if match.choice == Outcome.UNDECIDED:
        options[Outcome.UNDECIDED] = msg("list-match.choose")
    options[Outcome.NEW] = msg("list-match.new-child")
    options[Outcome.NOBODY] = msg("list-match.leave-out")
    likeliest = (match.choice, *(child.id for child in match.namesakes))
    options.update({id: known[id] for id in likeliest if id in known})
    if offers_everyone:
        options.update(known)
    return options


def _field(place: int) -> str:
    return f"who {place}"
