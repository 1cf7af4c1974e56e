"""The two cards of a class list's preview: who will be added, and what was ignored."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from numbersense.core.checks import name_key
from numbersense.exchange.class_lists.names import Name
from numbersense.exchange.class_lists.reading import Roster
from numbersense.exchange.matching import Outcome
from numbersense.exchange.rosters import Plan
from numbersense.language import Text, listed, msg
from numbersense.screens.adult.roster.controls import MOST_LISTED
from numbersense.ui.tree import Node, el

_MOST_ROWS_NAMED = 8


def added(roster: Roster, plan: Plan) -> Node:
    unadded = (Outcome.NOBODY, Outcome.UNDECIDED)
    new = [name for name, match in zip(plan.names, plan.matches, strict=True) if match.choice not in unadded]
    classes = msg("list.from-classes", classes=listed(sorted(roster.classes)))
    hidden = len(new) - MOST_LISTED
    return el(
        ".card",
        el("h3", msg("list.will-join" if plan.known else "list.will-be-added")),
        el("p.note", classes) if len(roster.by_class) > 1 else None,
        el("ol.names", *(el("li", _name(name)) for name in new[:MOST_LISTED])),
        el("p", msg("list-match.more", count=hidden)) if hidden > 0 else None,
        _twice(new),
        el("p.note", msg("list.bold" if new else "list.nobody-new")),
    )


def ignored(roster: Roster, already_there: int) -> Node:
    by_reason = defaultdict(list)
    for number, reason in roster.ignored_rows:
        by_reason[reason].append(number)
    lines = []
    if already_there:
        lines.append(msg("list.ignored-members", count=already_there))
    for reason, numbers in by_reason.items():
        lines.append(msg("common.labelled", label=reason.label, value=_rows(numbers)))
    if count := roster.ignored_notes:
        lines.append(msg("list.ignored-notes", count=count))
    if roster.ignored_columns:
        lines.append(msg("list.ignored-columns", columns=listed(roster.ignored_columns)))
    if roster.ignored_sheets:
        lines.append(msg("list.ignored-sheets", sheets=listed(roster.ignored_sheets[:MOST_LISTED])))
    if not lines:
        lines.append(msg("list.ignored-nothing"))
    return el(".card", el("h3", msg("list.ignored")), el("ul", *(el("li", line) for line in lines)))


def _name(name: Name) -> Node:
    return el("bdi", el("strong", name.given), f" {name.family}")


def _twice(names: Sequence[Name]) -> Node | None:
    uses = Counter(name_key(str(name)) for name in names)
    twice = {name_key(str(name)): str(name) for name in reversed(names) if uses[name_key(str(name))] > 1}
    if not twice:
        return None
    return el("p.caution", msg("list.listed-twice", names=listed(list(twice.values())[:MOST_LISTED])))


def _rows(numbers: list[int]) -> Text:
    if len(numbers) > _MOST_ROWS_NAMED:
        return msg("list.row-count", count=len(numbers))
    return msg("list.row-numbers", count=len(numbers), numbers=listed(map(str, numbers)))
