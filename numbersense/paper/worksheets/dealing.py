"""Dealing cards to the parts of a page, so that none gives another's answer away and no guess pays."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from numbersense.core.facts import Numbers
from numbersense.paper.worksheets.clues import Clue, Clues, clues, guesses
from numbersense.paper.worksheets.tasks import Task
from numbersense.paper.worksheets.tasks.card import Card
from numbersense.tutor.pictures import Look
from numbersense.tutor.skills import SKILLS

FEWEST_IN_A_PART, FEWEST_ON_A_PAGE = 3, 5  # questions
KINDS_OF_NUMBER = 8  # so within a part, any one number is the answer to about one question in eight
TIMES_ON_A_PAGE, SHARE_OF_A_PAGE = 3, 0.2  # one number may be the answer this often, whichever is more
DEALS = 40  # among the smallest numbers, few deals have enough questions


class Offer(NamedTuple):
    numbers: Numbers
    card: Card
    clues: Clues
    guesses: list[Hashable]


class Deck(NamedTuple):
    """All that one part could have, with the best first."""

    skill: str
    task: Task
    offers: list[Offer]
    larger: list[Offer]  # too hard to ask, but usable as the example when no question can be spared
    wanted: Sequence[Numbers] = ()  # what a teacher has set

    @property
    def has_wanted(self) -> int:
        return len({offer.numbers for offer in self.offers}.intersection(self.wanted))

    @property
    def examples(self) -> list[Offer]:
        """Those that can be worked out without using up, or giving away, a fact that is wanted."""
        asked = {clue for offer in self.offers if offer.numbers in self.wanted for clue in offer.clues.asks}
        return [offer for offer in self.offers if not asked & (offer.clues.asks | offer.clues.shows)] or self.offers


def offers(name: str, task: Task, questions: Sequence[Numbers], look: Look, rng: Random) -> list[Offer]:
    """An offer for each set of numbers, in every form that the task has."""
    found = []
    for numbers in filter(task.takes, questions):
        cards = task.cards(numbers, look)
        rng.shuffle(cards)
        found += [Offer(numbers, card, clues(name, numbers, card), guesses(name, numbers, card)) for card in cards]
    return found


class _Page:
    def __init__(self, decks: Sequence[Deck]) -> None:
        self.decks = decks
        self.parts: list[list[Offer]] = [[] for _ in decks]  # the example, and then the questions
        self._asked: set[Clue] = set()
        self._shown: set[Clue] = set()
        self._facts: set[Hashable] = set()
        self._guessed = [Counter[Hashable]() for _ in decks]
        self._answers = Counter[Hashable]()

    def show(self, part: int, choices: Sequence[Offer], is_scarce: bool) -> None:
        """Avoids an example with a number twice, which would look like copying. Parts share one if facts are scarce."""
        skill = SKILLS[self.decks[part].skill]
        fresh = [offer for offer in choices if is_scarce or not offer.clues.facts & self._facts] or choices
        fresh = sorted(fresh, key=lambda o: o.numbers == (1,))  # a lone dot shows no working
        example = min(fresh[:4], key=lambda o: len({*o.numbers, skill.answer(o.numbers)}) <= len(o.numbers))
        self.parts[part].append(example)
        self._shown |= example.clues.asks | example.clues.shows
        self._facts |= example.clues.facts

    def ask(self, part: int, choices: Sequence[Offer]) -> bool:
        """Whether there was a fair one to add. A fact or an answer is overused only to give a part enough."""
        taken = {offer.numbers for offer in self.parts[part]}
        fair = (o for o in choices if o.numbers not in taken and not self._gives_away(o.clues))
        best, least = None, (0, False)
        for offer in fair:
            wear = (0, False) if offer.numbers in self.decks[part].wanted else self._wear(part, offer)
            if wear < least or not best:
                best, least = offer, wear
            if not any(least):
                break
        if not best or (any(least) and len(self.parts[part]) > fewest(len(self.decks))):
            return False
        self.parts[part].append(best)
        self._asked |= best.clues.asks
        self._shown |= best.clues.shows
        self._facts |= best.clues.facts
        self._guessed[part].update(best.guesses)
        self._answers[best.guesses[0]] += 1
        return True

    def _gives_away(self, own: Clues) -> bool:
        return bool(own.asks & self._shown or own.shows & self._asked)

    def _wear(self, part: int, offer: Offer) -> tuple[int, bool]:
        """By how much its guesses would pay too often, and whether its fact is on the page already."""
        deck, count, answer = self.decks[part], len(self.parts[part]), offer.guesses[0]
        is_a_number = str(answer).isdigit()

        def kinds(guess: Hashable) -> int:
            if isinstance(guess, int):
                return deck.task.places or 2
            return KINDS_OF_NUMBER if is_a_number else len(SKILLS[deck.skill].words) or KINDS_OF_NUMBER

        over = [self._guessed[part][guess] + 1 - _most(count, kinds(guess)) for guess in offer.guesses]
        if is_a_number:
            over.append(self._answers[answer] + 1 - max(TIMES_ON_A_PAGE, int(SHARE_OF_A_PAGE * self._answers.total())))
        return max(0, *over), bool(offer.clues.facts & self._facts)

    @property
    def shortfall(self) -> int:
        return sum(max(0, fewest(len(self.decks)) + 1 - len(part)) for part in self.parts)


def _most(questions: int, kinds: int) -> int:
    """A little over an equal share. With exactly equal shares, the last answer could be deduced from the others."""
    return ceil(questions / kinds + 0.5)


def fewest(parts: int) -> int:
    """The fewest questions that each part may have."""
    return max(FEWEST_IN_A_PART, ceil(FEWEST_ON_A_PAGE / parts))


def deal(decks: Sequence[Deck], most: int, rng: Random) -> list[list[Offer]]:
    """For each deck an example, and then up to `most` questions. It stays fair if any part is cut short."""
    pages = []
    for turn in range(DEALS):
        page = _Page(decks)
        orders = [rng.sample(deck.offers, len(deck.offers)) if turn > 1 else deck.offers for deck in decks]
        for part, (deck, order) in enumerate(zip(decks, orders, strict=True)):
            examples = deck.examples if deck.wanted else order
            page.show(part, deck.larger if turn and deck.larger else examples, is_scarce=bool(turn))
        going = list(range(len(decks)))
        for _ in range(most):
            going = [part for part in going if page.ask(part, orders[part])]
        pages.append(page)
        if not page.shortfall:
            break
    return min(pages, key=lambda page: page.shortfall).parts


def shuffled(questions: Sequence[Offer], rng: Random) -> list[Offer]:
    """Shuffles the questions until their answers do not count up or down, or take turns."""
    order = list(questions)
    for _ in range(DEALS):
        rng.shuffle(order)
        if not any(map(_has_a_pattern, zip(*(offer.guesses for offer in order), strict=False))):
            break
    return order


def _has_a_pattern(guesses: Sequence[Hashable]) -> bool:
    numbers = [int(guess) for guess in guesses if isinstance(guess, str) and guess.isdigit()]
    steps = {after - before for before, after in pairwise(numbers)}
    return len(steps) == 1 or (len(guesses) > FEWEST_IN_A_PART and guesses[2:] == guesses[:-2])
