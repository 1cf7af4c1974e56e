"""Choosing a number or a word."""

from numbersense.core.facts import Choice
from numbersense.language import Text, msg
from numbersense.tutor.pictures import Look
from numbersense.tutor.responses.base import Asked, Choosing, Tries, choice_button
from numbersense.ui.tree import Node, art, el, icon

MOST_DOTS = 20


class NumberButtons(Choosing):
    takes_any_number = True

    def __init__(self, dots_before_a_miss: bool = True) -> None:
        self._dots_before_a_miss = dots_before_a_miss

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        dots_suit = question.look != Look.NUMERALS and max(map(int, question.choices)) <= MOST_DOTS
        dots = art("dots", count=choice) if dots_suit and (self._dots_before_a_miss or tries.misses) else None
        return choice_button(choice, question, tries, "number", el("span", choice), dots, data_key=choice)


class WordButtons(Choosing):
    """Each word has an icon of its name, and its messages in choice.ftl."""

    def name(self, choice: Choice, question: Asked) -> Text:
        return msg(f"choice.{choice}-name")

    def _button(self, choice: Choice, question: Asked, tries: Tries) -> Node:
        word = str(choice)
        face = icon(word), el("span", msg(f"choice.{word}"))
        return choice_button(choice, question, tries, word, *face, data_key=msg(f"choice.{word}-keys"))
