"""What one card could tell a child about another."""

from collections.abc import Hashable
from itertools import pairwise
from typing import NamedTuple

from numbersense.core.facts import Numbers
from numbersense.paper.worksheets.tasks.card import Card
from numbersense.tutor.skills import SKILLS

# Each of their questions is two parts and a whole, so 2 + 3 and 5 − 2 are one fact.
SUMS = ("add", "double", "subtract", "bond", "story", "difference", "half")
COPY = "copy"  # the guess that the answer is a number on the card


class Clue(NamedTuple):
    fact: Hashable
    member: object  # one of that fact's numbers


class Clues(NamedTuple):
    asks: frozenset[Clue]
    shows: frozenset[Clue]

    @property
    def facts(self) -> set[Hashable]:
        return {clue.fact for clue in self.asks | self.shows}


def clues(name: str, numbers: Numbers, card: Card) -> Clues:
    skill = SKILLS[name]
    answer, shows = skill.answer(numbers), set[Clue]()
    if name == "sequence":  # two neighbours are a fact, in either order
        pairs = [Clue(frozenset(pair), None) for pair in pairwise((*numbers, answer))]
        asks = {pair for at, pair in enumerate(pairs) if card.place in (at, at + 1)}
        shows = set(pairs)
    elif name == "balance":
        a, b, c = numbers
        asks = {Clue(_parts(c, int(answer)), answer)}
        shows = {Clue(_parts(a, b), a), Clue(_parts(a, b), b), Clue(_parts(c, int(answer)), c)}
    elif name in SUMS:
        *smaller, _ = sorted((*numbers, int(answer)))
        fact = _parts(smaller[0], smaller[-1])
        asks, shows = {Clue(fact, answer)}, {Clue(fact, number) for number in numbers}
    else:
        asks = {Clue((name, answer if name == "place-value" else frozenset(numbers)), None)}
    return Clues(frozenset(asks), frozenset(shows - asks))


def _parts(a: int, b: int) -> Hashable:
    return min(a, b), max(a, b)


def guesses(name: str, numbers: Numbers, card: Card) -> list[Hashable]:
    """The ways of getting it right that a child could repeat down the page, without reading it."""
    is_copied = name in (*SUMS, "balance") and SKILLS[name].answer(numbers) in numbers
    is_ringed = card.place is not None and name != "sequence"
    answer = card.answer if isinstance(card.answer, str) else SKILLS[name].answer(numbers)
    return [answer, *([card.place] * is_ringed), *([COPY] * is_copied)]
