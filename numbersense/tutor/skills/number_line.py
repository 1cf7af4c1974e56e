"""Where on the line does this number go?"""

from random import Random

from numbersense.core.facts import Choice, Numbers
from numbersense.language import Text
from numbersense.pieces.line import to_place_on
from numbersense.pieces.marks import Box, mark
from numbersense.tutor.pictures import CANVAS, Look, Picture
from numbersense.tutor.responses.buttons import Places
from numbersense.tutor.skills.base import Level, Skill, Slip
from numbersense.tutor.strategies.landmarks import at_an_end, by_halves, hop_along
from numbersense.tutor.strategies.steps import BY_ONES, Hint
from numbersense.tutor.tasks import TaskKind, jump_to

PLACES_OFFERED = 4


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
    tasks = (
        TaskKind("jump-to", lambda n: 10 < n[0] <= n[1] <= 100, lambda n: jump_to(n[0], n[1], ""), is_optional=False),
    )
    # The slip counts only past the middle. Any other place too far right cannot be told from a guess.
    slips = (Slip("too-far-right", lambda n: range(n[1] // 2 + 1, n[1] + 1) if n[0] < n[1] / 2 else [], luck=0.67),)

    @property
    def luck(self) -> float:
        return 1 / PLACES_OFFERED

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        step = 50 if size >= 500 else 10 if size > 100 else 1
        return rng.randrange(step, size, step), size

    def choices(self, numbers: Numbers, rng: Random) -> tuple[Choice, ...]:
        """Places far enough apart to tell by eye. The ends are seldom asked, so they are seldom offered."""
        number, top = numbers
        gap = max(1, top // 6 + (top == 10))
        others = [place for place in range(number % gap, top + 1, gap) if place != number]
        inside = [place for place in others if 0 < place < top]
        offered = rng.sample(inside if len(inside) >= PLACES_OFFERED - 1 else others, PLACES_OFFERED - 1)
        return tuple(sorted([number, *offered]))

    def can_ask(self, numbers: Numbers) -> bool:
        return numbers[0] <= numbers[1] and numbers[1] >= PLACES_OFFERED - 1

    def can_explore(self, numbers: Numbers) -> bool:
        return 0 <= numbers[0] <= numbers[1] <= 20 and numbers[1] >= 5

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        number, top = numbers
        # The ball waits beside the line, since above it would suggest a place.
        ball = mark("stone", 52, 60, 96, text=str(number), colour="yellow", of=0, worth=number)
        return Picture([ball, *to_place_on(top).marks(Box(104, 26, 256, 84))], height=120)

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        number, top = numbers
        if number in (0, top):
            return at_an_end(number, top)
        if top <= BY_ONES and (look == Look.DOTS or top % 2):
            return hop_along(number, top)
        return by_halves(number, top)

    def describe(self, number: int) -> Text:
        level = self.level(number)
        return self.says(f"level-{level.look}", top=level.top)
