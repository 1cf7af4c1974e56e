"""Higher, lower or the same?"""

from itertools import permutations
from random import Random

from numbersense.core.facts import Choice, Numbers
from numbersense.pieces import blocks
from numbersense.pieces.counters import FRAME, bowl, frames
from numbersense.pieces.tray_mat import mat
from numbersense.tutor.pictures import Look
from numbersense.tutor.pictures.relations import missing_sign
from numbersense.tutor.responses.buttons import SignButtons, WordButtons
from numbersense.tutor.skills.base import Form, Skill, Slip, ladder
from numbersense.tutor.strategies.matching import find_partners, to_match
from numbersense.tutor.strategies.steps import BY_ONES, Hint
from numbersense.tutor.strategies.tens_and_ones import highest_place_first
from numbersense.tutor.tasks import Task, TaskKind

MOST_WITHOUT_SIGNS = 50  # children who compare larger numbers are of an age to know the signs


def _relation(a: int, b: int) -> str:
    return "higher" if a > b else "lower" if a < b else "same"


def _easily_confused(number: int) -> list[list[int]]:
    """Lower numbers that could be taken for higher: close ones, the same digits swapped, and higher later digits."""
    close = list(range(max(1, number - (12 if number <= 20 else 5)), number))
    if number <= 20:
        return [close]
    swapped = sorted({int("".join(order)) for order in permutations(str(number)) if order[0] != "0"})
    kinds = [close, [n for n in swapped if n < number]]
    for place in (10, 100):
        start = number - number % place
        kinds.append(list(range(number - place + 1, start)) if start else [])
    return kinds


def _make_one(numbers: Numbers) -> Task:
    """The child makes any number that is higher than the second, or lower, or the same."""
    a, b = numbers
    if b < FRAME:
        parts = frames("mine", "").beside(frames("other", "b" * b).closed()), bowl("bowl", "a", min(FRAME, b + 3))
    else:
        room = 0, b // 10 + 1, 9
        other = blocks.heap("other", blocks.digits(b), colour="b", trays="bare").closed()
        parts = blocks.heap("mine", (0, 0, 0), room, trays="bare").beside(other), blocks.box(room)
    word, examples = _relation(a, b), {"higher": b + 2, "same": b, "lower": b - 1}

    def example(choice: Choice) -> str:
        return str(examples[str(choice)])

    return Task(
        mat(*parts).asking("mine", str(b), compares="sign"),
        f"make-{word}",
        word=word,
        needs_some=("mine",),
        own_numbers=lambda made: (made.value("mine"), b),
        offers=example,
    )


class Compare(Skill):
    name = "compare"
    levels = ladder(2, dots=(6,), both=(6, 10), numerals=(10, 15, 20, 30, 50, 99, 150, 300, 600, 999))
    treasure = "medal"
    examples = ((5, 3),)
    goal = 4
    needs = ("count",)
    usual = (7, 250)
    words = ("higher", "same", "lower")
    response = WordButtons()
    forms = (Form("signs", picture=missing_sign, response=SignButtons()),)
    tasks = (
        TaskKind("match", lambda n: min(n) >= 1 and max(n) <= BY_ONES, lambda n: Task(to_match(*n), "match")),
        TaskKind("make", lambda n: 2 <= n[1] < 90 and n[0] < 100, _make_one, is_optional=False),
    )
    slips = (
        Slip("ones-digit", lambda n: [_relation(n[0] % 10, n[1] % 10)] if max(n) > BY_ONES else [], luck=0.5),
        Slip("opposite", lambda n: [_relation(n[1], n[0])], luck=0.5),
        Slip("tie-wins", lambda n: ["higher"] if n[0] == n[1] else [], luck=0.5),
    )

    def answer(self, numbers: Numbers) -> str:
        return _relation(*numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        lower = rng.choice(rng.choice([kind for kind in _easily_confused(size) if kind]))
        return rng.choice([(size, lower), (size, size), (lower, size)])

    def form_in_practice(self, numbers: Numbers) -> str:
        return "signs" if max(numbers) > MOST_WITHOUT_SIGNS else ""

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        if max(numbers) > BY_ONES:
            return highest_place_first(numbers)
        return find_partners(*numbers)
