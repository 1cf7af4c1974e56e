"""Answers that are put together in the browser and sent with a tick. The keypad is the simplest."""

import re
from abc import abstractmethod
from typing import ClassVar

from numbersense.core.answers import Way
from numbersense.core.facts import Choice
from numbersense.language import Text, msg
from numbersense.tutor.responses.base import Asked, Response, Tries
from numbersense.tutor.responses.buttons import NumberButtons
from numbersense.ui.tree import Content, Node, el, icon

KEYPAD, LINE = "keypad", "line"  # saved games store these names, so they must not change
MOST_DIGITS = 4
_WHOLE = re.compile(f"[0-9]{{1,{MOST_DIGITS}}}")


class Entering(Response):
    """An answer that is entered. The usual choices are sent too, and stay hidden until the child asks for them."""

    kind: ClassVar[str]  # the name by which the browser's code knows this response
    takes_any_number = True
    usual: Response = NumberButtons()

    def parse(self, given: str, question: Asked) -> Choice | None:
        return int(given) if _WHOLE.fullmatch(given) else None

    def draw(self, question: Asked, tries: Tries) -> Node:
        if tries.answer_is_shown:
            return self.usual.draw(question, tries)
        attempt = f"{question.id}/{len(tries.misses)}"
        entry = el(f".entry.by-{self.kind}", el(".keys-and-tick", *self._parts(question, tries)), key=attempt)
        return el("", entry, self._choices(question, tries), data_entry=self.kind, data_attempt=attempt)

    @abstractmethod
    def _parts(self, question: Asked, tries: Tries) -> list[Node]:
        """The response's elements. The browser fills in each one that has a `data_part`."""

    def _choices(self, question: Asked, tries: Tries) -> Node:
        return self.usual.draw(question, tries)


def put(what: object, look: str, *face: Content, **attributes: object) -> Node:
    """A button that changes what is entered, and sends nothing."""
    return el(f"button.{look}", *face, marks=None, type="button", data_put=what, key=f"put {what}", **attributes)


def tick_row(own: Node | None = None) -> Node:
    """The row of buttons to show the choices, rub out and send. `own` goes before them."""
    tiles = el("span.six-tiles", *(el("span") for _ in range(6)))
    return el(
        ".tick-row",
        own,
        _button("offer", msg("entry.choices"), tiles),
        put("rub", "rub", icon("eraser"), data_part="rub", aria_label=msg("entry.rub"), title=msg("entry.rub")),
        _button("tick", msg("entry.tick"), icon("tick")),
    )


def _button(part: str, label: Text, face: Node) -> Node:
    return el(f"button.{part}", face, type="button", data_part=part, aria_label=label, title=label, key=part)


class Keypad(Entering):
    """Digits in one row, or in two rows of five like a ten-frame."""

    kind = KEYPAD
    way = Way.KEYPAD

    def _parts(self, question: Asked, tries: Tries) -> list[Node]:
        slot = el(".slot", data_part="slot", data_most=MOST_DIGITS, role="group", aria_label=msg("entry.slot"))
        return [el(".digits", *(put(digit, "digit", digit) for digit in "1234567890")), tick_row(slot)]
