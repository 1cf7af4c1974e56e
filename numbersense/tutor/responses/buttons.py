"""Choosing an answer from buttons: a number, a word, or a place on a number line."""

from numbersense.core.facts import Choice
from numbersense.language import Text, msg, sentences
from numbersense.pieces.line import to_place_on
from numbersense.pieces.marks import Box
from numbersense.tutor.pictures import WIDTH, Look, Picture
from numbersense.tutor.responses.base import Asked, Choosing, Tries, choice_button
from numbersense.ui.tree import Node, art, el, icon

MOST_DOTS = 20
PLACE_BOX = Box(0, 0, WIDTH, 72)
# The names of the four places. They sound different across a room, and no other key on the projector uses them.
LETTERS = "BJLS"
SIGNS = {"higher": ">", "same": "=", "lower": "<"}


class NumberButtons(Choosing):
    takes_any_number = True

    def __init__(self, dots_before_a_miss: bool = False) -> None:
        """Dots under the numerals wait for a miss, because a child could often match them to the picture."""
        self._dots_before_a_miss = dots_before_a_miss

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        dots_suit = question.look != Look.NUMERALS and max(map(int, question.choices)) <= MOST_DOTS
        dots = art("dots", count=choice) if dots_suit and (self._dots_before_a_miss or tries.misses) else None
        look = "number.in-hundreds" if max(map(int, question.choices)) >= 100 else "number"
        return choice_button(choice, question, tries, look, el("span", choice), dots, data_key=choice)


class WordButtons(Choosing):
    """A button for each word. A word needs an icon of the same name, and its messages in choice.ftl."""

    def name(self, choice: Choice, question: Asked) -> Text:
        return msg(f"choice.{choice}-name")

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        word = str(choice)
        face = icon(word), el("span", msg(f"choice.{word}"))
        return choice_button(choice, question, tries, word, *face, data_key=msg(f"choice.{word}-keys"))


class SignButtons(Choosing):
    """A comparison's three answers, each as its sign with the way to read it."""

    def name(self, choice: Choice, question: Asked) -> Text:
        return msg(f"choice.{choice}-sign")

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        face = el("b", SIGNS[str(choice)], dir="ltr", aria_hidden="true"), el("span", self.name(choice, question))
        return choice_button(choice, question, tries, f"{choice}.by-sign", *face, data_key=msg(f"choice.{choice}-keys"))


class Places(Choosing):
    """A button for each of four places on a line, which ends at the question's second number."""

    def name(self, choice: Choice, question: Asked) -> str:
        return LETTERS[question.choices.index(choice)]

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        top = question.numbers[1]
        marks = to_place_on(top, parts_marked(question, tries) or 1, at=int(choice)).marks(PLACE_BOX)
        line = art("picture", **Picture(marks, int(PLACE_BOX.height)).as_details())
        letter = self.name(choice, question) if tries.are_called_out else ""
        label = sentences(letter, msg("choice.place", percent=round(100 * int(choice) / top)))
        face = el("span.letter", letter) if letter else None, line
        return choice_button(choice, question, tries, "place", *face, aria_label=label, data_key=letter.lower() or None)


def parts_marked(question: Asked, tries: Tries) -> int:
    """Into how many parts the line's ticks divide it."""
    if question.look == Look.DOTS:
        return question.numbers[1]
    return 2 if question.look == Look.BOTH or tries.misses else 0
