"""How many dots were there? They show for a moment, which is too short to count them."""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text, listed, msg
from numbersense.pieces.counters import FRAME, ROW, frame_in_rows, frames, patterned
from numbersense.pieces.marks import Box, mark
from numbersense.pieces.tray_mat import Part
from numbersense.tutor.pictures import CANVAS, WIDTH, Look, Picture, on
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.counting import count_lots
from numbersense.tutor.strategies.steps import Hint, named

MOST = 20
# The pips of each face, as (across, down) from the middle, split into the two parts that the hint shows.
FACES = {
    1: ([(0, 0)], []),
    2: ([(-1, 1)], [(1, -1)]),
    3: ([(-1, 1), (0, 0)], [(1, -1)]),
    4: ([(-1, -1), (-1, 1)], [(1, -1), (1, 1)]),
    5: ([(-1, -1), (-1, 1), (0, 0)], [(1, -1), (1, 1)]),
    6: ([(-1, -1), (-1, 0), (-1, 1)], [(1, -1), (1, 0), (1, 1)]),
}


def _parts(number: int) -> list[int]:
    if number in FACES:
        return [len(spots) for spots in FACES[number] if spots]
    first = ROW if number <= FRAME else FRAME
    return [first, number - first]


def pattern(number: int, colours: str = "aa") -> Part:
    """A die's face or ten-frames, with each part in a tray of its own."""
    if number in FACES:
        return patterned(list(zip(("first", "second"), colours, FACES[number], strict=True)))
    first, second = _parts(number)
    if number <= FRAME:
        return frame_in_rows(("first", colours[0] * first), ("second", colours[1] * second))
    return frames("first", colours[0] * first).beside(frames("second", colours[1] * second))


class Glance(Skill):
    name = "glance"
    levels = ladder(1, dots=(3, 4, 5, 6, 8, 10, 14, 20))
    treasure = "rocket"
    examples = ((5,),)
    start = 3
    goal = 6
    usual = (4, 20)
    least = 1
    slips = (
        Slip("one-part", lambda n: _parts(n[0]) if n[0] > 6 else [], luck=0.4),
        Slip("five-out", lambda n: [m for m in (n[0] - 5, n[0] + 5) if n[0] > 10 and m <= MOST], luck=0.4),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (max(1, min(size, MOST)),)

    def can_ask(self, numbers: Numbers) -> bool:
        return 1 <= numbers[0] <= MOST

    def wording(self, numbers: Numbers) -> str:
        return "one" if numbers[0] == 1 else ""

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        cover = mark("cover", WIDTH / 2, canvas.y + canvas.height / 2, WIDTH - 4, tall=canvas.height + 8)
        return on(canvas, [*pattern(numbers[0]).marks(canvas, 1.7), cover])

    def picture_label(self, numbers: Numbers) -> Text:
        return listed([msg("board.dot")] * numbers[0])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        parts = _parts(numbers[0])
        return named(count_lots(pattern(numbers[0], "ab"), in_turn=True), "", first=parts[0], second=parts[-1])

    def describe(self, number: int) -> Text:
        return self.says("level", top=self.level(number).top)
