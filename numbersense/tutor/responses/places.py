"""Choosing a place on a number line."""

from numbersense.core.facts import Choice
from numbersense.language import msg, sentences
from numbersense.tutor.pictures import Look
from numbersense.tutor.responses.base import Asked, Choosing, Tries, choice_button
from numbersense.ui.tree import Node, art, el

# Names for the four lines. They sound unalike across a room, and no other key on the projector uses them.
LETTERS = "BJLS"


class Places(Choosing):
    """The question's second number is the end of the line."""

    def name(self, choice: Choice, question: Asked) -> str:
        return LETTERS[question.choices.index(choice)]

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        top = question.numbers[1]
        line = art("place", share=int(choice) / top, top=top, ticks=parts_marked(question, tries))
        letter = self.name(choice, question) if tries.are_called_out else ""
        label = sentences(letter, msg("choice.place", percent=round(100 * int(choice) / top)))
        face = el("span.letter", letter) if letter else None, line
        return choice_button(choice, question, tries, "place", *face, aria_label=label, data_key=letter.lower() or None)


def parts_marked(question: Asked, tries: Tries) -> int:
    """Into how many parts the line is marked."""
    if question.look == Look.DOTS:
        return question.numbers[1]
    return 2 if question.look == Look.BOTH or tries.misses else 0
