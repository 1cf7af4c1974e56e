"""Where on the line does this number go?"""

from itertools import accumulate
from random import Random

from numbersense.core.facts import Choice, Numbers
from numbersense.language import Text
from numbersense.tutor.hints import tens_then_ones
from numbersense.tutor.pictures import Hint, Look, Mark, Picture, mark, text
from numbersense.tutor.responses.places import Places
from numbersense.tutor.skills.base import Level, Skill, Slip

LEFT, LENGTH, LINE_Y = 24, 312, 60
PLACES_OFFERED = 4


def _x(number: float, top: int) -> float:
    return LEFT + LENGTH * number / top


def _line(top: int, labelled: tuple[int, ...], ticks: range) -> list[Mark]:
    marks = [mark("line", LEFT, LINE_Y, 4, to=[LEFT + LENGTH, LINE_Y])]
    for number in sorted({*ticks, *labelled}):
        x, reach = _x(number, top), 12 if number in labelled else 7
        marks.append(mark("line", x, LINE_Y - reach, 3, to=[x, LINE_Y + reach]))
    ends = [text(number, _x(number, top), 86, 24) for number in labelled if number != top]
    return [*marks, *ends, text(top, _x(top, top), 86, 24, of=1, worth=top)]


class NumberLine(Skill):
    name = "number-line"
    # The look says how much of the line is marked: every step, the middle, or only the ends.
    levels = tuple(
        Level(top, top, look)
        for top, look in (
            (5, Look.DOTS), (10, Look.DOTS), (10, Look.BOTH), (10, Look.NUMERALS), (20, Look.BOTH),
            (20, Look.NUMERALS), (30, Look.NUMERALS), (50, Look.NUMERALS), (100, Look.NUMERALS),
            (200, Look.NUMERALS), (500, Look.NUMERALS), (1000, Look.NUMERALS),
        )
    )  # fmt: skip
    treasure = "skateboard"
    examples = ((3, 10),)
    start = 2
    goal = 4
    needs = ("compare",)
    opens_at = 6
    usual = (5, 120)
    response = Places()
    slips = (Slip("too-far-right", lambda n: range(n[0] + 1, n[1] + 1) if n[0] < n[1] / 2 else [], luck=0.85),)

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        step = 50 if size >= 500 else 10 if size > 100 else rng.choice((1, 5)) if size >= 50 else 1
        return rng.randrange(step, size, step), size

    def choices(self, numbers: Numbers, rng: Random) -> tuple[Choice, ...]:
        """Places far enough apart to tell by eye."""
        number, top = numbers
        gap = max(1, top // 6 + (top == 10))
        return tuple(
            sorted(
                [number, *rng.sample([n for n in range(number % gap, top + 1, gap) if n != number], PLACES_OFFERED - 1)]
            )
        )

    def wording(self, numbers: Numbers) -> str:
        return "" if numbers[0] else "zero"

    def can_ask(self, numbers: Numbers) -> bool:
        return numbers[0] <= numbers[1] and numbers[1] >= PLACES_OFFERED - 1

    def can_explore(self, numbers: Numbers) -> bool:
        return 0 <= numbers[0] <= numbers[1] <= 20 and numbers[1] >= 5

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        number, top = numbers
        # The lines themselves are on the buttons below.
        ball = mark("stone", 130, 50, 90, text=str(number), colour="yellow", of=0, worth=number)
        return Picture([ball, text(f"0–{top}", 250, 50, 36, of=1, worth=top)], height=100)

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        number, top = numbers
        hops = [1] * number if top <= 10 else tens_then_ones(number)
        stops = list(accumulate(hops))
        steps = [
            [mark("hop", _x(stop - hop / 2, top), LINE_Y - 12, LENGTH * hop / top)]
            for stop, hop in zip(stops, hops, strict=True)
        ]
        if steps:
            steps[-1].append(mark("stone", _x(number, top), 20, 38, text=str(number), colour="yellow"))
        labelled = (0, top) if top % 2 else (0, top // 2, top)
        return Hint(
            _line(top, labelled, range(0, top + 1, 1 if top <= 30 else 10)),
            steps,
            list(map(str, stops)),
            ordered=True,
            height=100,
        )

    def describe(self, number: int) -> Text:
        level = self.level(number)
        return self.says(f"level-{level.look}", top=level.top)

    def written(self, numbers: Numbers) -> Text:
        return self.says("written", a=numbers[0], b=numbers[1])
