"""Which facts to 20 a child knows at once, and which they still work out."""

from numbersense.language import listed, msg
from numbersense.reports.facts import FactsReport
from numbersense.ui.tree import Node, el

MOST_NAMED = 8


def facts_card(facts: FactsReport) -> Node | None:
    if not facts.known and not facts.worked_out:
        return None
    lines = [
        el(
            "p",
            el("strong", msg(key, count=len(own))),
            " ",
            listed([*own[:MOST_NAMED], *["…"][: len(own) > MOST_NAMED]]),
        )
        for key, own in (("progress.facts-known", facts.known), ("progress.facts-worked-out", facts.worked_out))
        if own
    ]
    return el(".card", el("h3", msg("progress.facts")), *lines, el("p.note", msg("progress.facts-how")))
