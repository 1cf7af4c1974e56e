"""How many dots were there? They show for a moment, which is too short to count them."""

from itertools import accumulate
from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text, listed, msg
from numbersense.tutor.pictures import COLOURS, HEIGHT, WIDTH, Hint, Look, Mark, Picture, dot, mark, text
from numbersense.tutor.skills.base import Skill, Slip, ladder

MOST = 20
X, Y = WIDTH / 2, HEIGHT / 2
# The pips of each face, as (across, down) from the middle, split into the two parts that the hint rings.
FACES = {
    1: ([(0, 0)], []),
    2: ([(-1, 1)], [(1, -1)]),
    3: ([(-1, 1), (0, 0)], [(1, -1)]),
    4: ([(-1, -1), (-1, 1)], [(1, -1), (1, 1)]),
    5: ([(-1, -1), (-1, 1), (0, 0)], [(1, -1), (1, 1)]),
    6: ([(-1, -1), (-1, 0), (-1, 1)], [(1, -1), (1, 0), (1, 1)]),
}


def _pattern(number: int) -> tuple[list[Mark], list[list[Mark]]]:
    """Draws a die's face or ten-frames. Returns the background, and the dots in their two parts."""
    if number in FACES:
        parts = [[dot(X + 50 * x, Y + 46 * y, 37, 0) for x, y in part] for part in FACES[number] if part]
        return [mark("tray", X, Y, 170, tall=160)], parts
    if number <= 10:
        squares = [mark("cell", 36 + 58 * (i % 5), Y + 58 * (i // 5 - 0.5), 58) for i in range(10)]
    else:
        squares = [mark("cell", 90 + 37 * (i % 5), 25 + 37 * (i // 5) + 9 * (i // 10), 37) for i in range(20)]
    dots = [dot(cell["x"], cell["y"], cell["size"] * 0.72, 0) for cell in squares[:number]]
    first = 5 if number <= 10 else 10
    return squares, [dots[:first], dots[first:]]


def _ring(dots: list[Mark], colour: str) -> Mark:
    xs, ys, room = [d["x"] for d in dots], [d["y"] for d in dots], dots[0]["size"] * 1.3
    wide, tall = max(xs) - min(xs) + room, max(ys) - min(ys) + room
    return mark("loop", (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, wide, tall=round(tall), colour=colour)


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
        Slip("one-part", lambda n: list(map(len, _pattern(n[0])[1])) if n[0] > 6 else [], luck=0.4),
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

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        behind, parts = _pattern(numbers[0])
        marks = [*behind, *(d for part in parts for d in part)]
        shift = X - (min(m["x"] for m in behind) + max(m["x"] for m in behind)) / 2
        marks = [{**m, "x": m["x"] + shift} for m in marks]
        # The picture's one step draws nothing. Taking it, or taking it back, lifts the cover for another look.
        return Picture([*marks, mark("cover", X, Y, 304, tall=164)], [[mark("peek", X, Y, 0)]], [""])

    def picture_label(self, numbers: Numbers) -> Text:
        return listed([msg("board.dot")] * numbers[0])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        behind, parts = _pattern(numbers[0])
        steps = []
        for i, part in enumerate(parts):
            ring = _ring(part, COLOURS[i])
            x, y = (52 + 256 * i, Y) if numbers[0] in FACES else (326 if numbers[0] <= 10 else 300, ring["y"])
            coloured = [{**d, "colour": COLOURS[i]} for d in part]
            steps.append([ring, *coloured, text(len(part), x, y, 56, colour=COLOURS[i])])
        sizes = [len(part) for part in parts]
        return Hint(
            [*behind, *(d for part in parts for d in part)],
            steps,
            [str(total) for total in accumulate(sizes)],
            ordered=True,
            values={"first": sizes[0], "second": sizes[-1]},
        )

    def describe(self, number: int) -> Text:
        return self.says("level", top=self.level(number).top)
