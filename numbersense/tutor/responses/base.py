"""The interface of a response, which is a way of giving an answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from numbersense.core.answers import Way
from numbersense.core.facts import Choice, Numbers
from numbersense.language import Text
from numbersense.tutor.pictures import Look
from numbersense.ui.controls import move
from numbersense.ui.tree import Content, Node, el

ANSWER = "answer "  # how a move that gives an answer begins
MISSES_BEFORE_SHOWING = 2


class Asked(Protocol):
    """The part of a question that a response needs."""

    @property
    def id(self) -> str: ...
    @property
    def numbers(self) -> Numbers: ...
    @property
    def choices(self) -> tuple[Choice, ...]: ...
    @property
    def answer(self) -> Choice: ...
    @property
    def look(self) -> Look: ...


class Tries(NamedTuple):
    """The wrong answers that have been given to the open question so far."""

    misses: Sequence[Choice] = ()
    are_called_out: bool = False  # children say their answers, and an adult taps them

    @property
    def answer_is_shown(self) -> bool:
        return len(self.misses) >= MISSES_BEFORE_SHOWING


class Response(ABC):
    way = Way.CHOICE
    takes_any_number = False  # a number that a class calls out is a try, even if it is none of the choices
    wording = ""  # picks a variant of the prompt, as in `ask-build`

    @abstractmethod
    def parse(self, given: str, question: Asked) -> Choice | None:
        """Reads what follows "answer " in a move. Returns None if that is no possible answer, right or wrong."""

    def score(self, given: Choice, question: Asked) -> bool:
        return given == question.answer

    @abstractmethod
    def draw(self, question: Asked, tries: Tries) -> Node:
        """Draws the controls. They must not give the answer away until `tries.answer_is_shown`."""

    def name(self, choice: Choice, question: Asked) -> Text:
        """What a child in a class calls out to pick this choice."""
        return str(choice)


class Choosing(Response):
    """A button for each of the question's choices."""

    def parse(self, given: str, question: Asked) -> Choice | None:
        return next((choice for choice in question.choices if str(choice) == given), None)

    def draw(self, question: Asked, tries: Tries) -> Node:
        buttons = (self._button(choice, question, tries) for choice in question.choices)
        return el(f".choices.of-{len(question.choices)}", *buttons)

    @abstractmethod
    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node: ...


def choice_button(choice: Choice, question: Asked, tries: Tries, look: str, *face: Content, **attributes: Any) -> Node:
    marks = {"tried": choice in tries.misses, "shown": tries.answer_is_shown and choice == question.answer}
    return move(f"{ANSWER}{choice}", f"choice.{look}", *face, marks=marks, **attributes)
