"""The form for picking particular facts: a box to type them in, and common ones to tick."""

from collections.abc import Sequence

from numbersense.core.checks import InputError
from numbersense.language import msg
from numbersense.tutor.choosing import typed_facts
from numbersense.tutor.choosing.topics import SetFact
from numbersense.ui.controls import checkbox, field, tool
from numbersense.ui.taps import Tap
from numbersense.ui.tree import Node, el, icon

_ACROSS_TEN = [(a, b) for a in (9, 8, 7) for b in range(11 - a, a - 1)]
_FAMILIES = {
    "making-ten": [SetFact("bond", (10, part)) for part in range(1, 10)],
    "doubles": [SetFact("double", (n,)) for n in range(2, 11)],
    "near-doubles": [SetFact("add", (n, n + 1)) for n in range(1, 10)],
    "adding-across-ten": [SetFact("add", pair) for pair in _ACROSS_TEN],
    "back-across-ten": [SetFact("subtract", (a + b, b)) for a, b in _ACROSS_TEN],
}


class FactForm:
    def __init__(self, chosen: Sequence[SetFact]) -> None:
        self._typed, self._ticked = "", list(chosen)
        others = {name: [fact for fact in own if fact not in chosen] for name, own in _FAMILIES.items()}
        self._rows = {"chosen": list(chosen), **others}

    def draw(self) -> Node:
        label, example = msg("topic.type-facts"), msg("topic.example")
        box = field(label, "typed", value=self._typed, placeholder=example, data_enter="facts", data_input="enter")
        rows = (
            el(
                ".fact-family",
                el("strong", msg(f"topic.{name}")),
                el(".row", *map(self._checkbox, facts)),
            )
            for name, facts in self._rows.items()
            if facts
        )
        use = tool("facts", "go", icon("tick"), msg("topic.use-facts"))
        return el(".card.topic-facts", el(".row", box, use), *rows, key="facts")

    def _checkbox(self, fact: SetFact) -> Node:
        return checkbox(fact.written, _box(fact), fact in self._ticked, data_input="enter")

    def note(self, tap: Tap) -> None:
        self._typed = tap.text("typed")
        self._ticked = [fact for facts in self._rows.values() for fact in facts if tap.fields.get(_box(fact))]

    def read(self) -> tuple[SetFact, ...]:
        facts = tuple(dict.fromkeys([*self._ticked, *typed_facts.read(self._typed)]))
        if not facts:
            raise InputError(msg("topic.no-facts"))
        if len(facts) > typed_facts.MOST_FACTS:
            raise typed_facts.too_many(len(facts))
        return facts


def _box(fact: SetFact) -> str:
    return " ".join(map(str, (fact.skill, *fact.numbers)))
