"""Higher, lower or the same?"""

from itertools import permutations
from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import Hint, Look, around
from numbersense.tutor.pictures.hints import aligned_rows, partners
from numbersense.tutor.responses.buttons import WordButtons
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.places import highest_place_first
from numbersense.tutor.strategies.working import BY_ONES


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

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        if max(numbers) > BY_ONES:
            return highest_place_first(numbers)
        marks, rows = aligned_rows(numbers)
        links = [[link] for link in partners(rows, "link")]
        extra = max(rows, key=len)[min(numbers) :]
        return Hint(([around(extra, 2)] if extra else []) + marks + partners(rows, "dashes"), links)
