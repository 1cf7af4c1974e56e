"""How many dots?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.language import Text, listed, msg
from numbersense.pieces.beads import rack
from numbersense.pieces.blocks import digits
from numbersense.pieces.counters import FRAME, bowl, frames, scattered
from numbersense.pieces.marks import Box
from numbersense.pieces.tray_mat import Part, mat
from numbersense.tutor.pictures import CANVAS, MOST_IN_BLOCKS, MOST_IN_FRAMES, Look, Picture, amount, on
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.counting import count_each, count_in_frames, gather_ten
from numbersense.tutor.strategies.frames import IN_FRAMES
from numbersense.tutor.strategies.steps import BY_ONES, Hint, named
from numbersense.tutor.strategies.tens_and_ones import read_by_place
from numbersense.tutor.tasks import Task, TaskKind, build

# These numbers are drawn scattered, so that a child learns to keep track without a frame.
SCATTERED = (7, 9, 11, 12)


def _has_dots(number: int) -> bool:
    return 0 < number <= MOST_IN_FRAMES or number % 10 > 0


def _to_count(number: int, is_upright: bool = False) -> Part:
    return (
        scattered("loose", "a" * number, *((4, 4) if is_upright else (5, 3)))
        if number in SCATTERED
        else frames("frame", "a" * number)
    )


def _give_me(numbers: Numbers) -> Task:
    (number,) = numbers
    room = FRAME * (1 + (number >= FRAME))
    board = mat(frames("frame", "", room), bowl("bowl", "a", room)).asking("frame")
    return Task(board, "build", "frame", wanted=str(number), offers="pictures")


def _on_the_beads(numbers: Numbers) -> Task:
    board = mat(rack()).asking("top bottom", "top+bottom")
    if numbers[0] <= FRAME:
        board = board.asking("top+bottom")
    return Task(board, "beads", "top+bottom", wanted=str(numbers[0]), offers="pictures")


class Count(Skill):
    name = "count"
    levels = ladder(1, dots=(4, 6, 8, 10, 13, 16, 20, 30, 40, 50, 70, 99, 120))
    treasure = "glasses"
    examples = ((5,),)
    start = 2
    goal = 4
    usual = (7, 160)
    least = 1
    tasks = (
        TaskKind("counters", lambda n: 1 <= n[0] <= IN_FRAMES, _give_me, is_optional=False),
        TaskKind("beads", lambda n: 3 <= n[0] <= IN_FRAMES, _on_the_beads, is_optional=False),
        TaskKind("blocks", lambda n: IN_FRAMES < n[0] <= MOST_IN_BLOCKS, lambda n: build(n[0]), is_optional=False),
    )
    slips = (
        Slip("one-few", lambda n: [n[0] - 1] if _has_dots(n[0]) else [], luck=0.5),
        Slip("one-many", lambda n: [n[0] + 1] if _has_dots(n[0]) else [], luck=0.5),
        Slip("digits-swapped", lambda n: [n[0] % 10 * 10 + n[0] // 10] if 20 < n[0] < 100 and n[0] % 10 else []),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0]

    def invent(self, size: int, rng: Random) -> Numbers:
        return (size,)

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        (number,), thing = numbers, things[0] if things else ""
        if not number or (number in SCATTERED and thing != "hearts"):
            return on(canvas, _to_count(number, canvas.height > canvas.width).marks(canvas, 1.2))
        # A numeral would give the answer away.
        return on(canvas, amount(number, thing, Look.DOTS, canvas, 0))

    def wording(self, numbers: Numbers) -> str:
        return "hundred" if numbers[0] >= 100 else "blocks" if numbers[0] > MOST_IN_FRAMES else ""

    def picture_label(self, numbers: Numbers) -> Text:
        """Lists the dots or blocks one by one, so that a child with a screen reader still has to count."""
        if numbers[0] <= MOST_IN_FRAMES:
            return listed([msg("board.dot")] * numbers[0])
        names = self.says("hundred"), self.says("ten"), msg("board.dot")
        return listed(name for name, count in zip(names, digits(numbers[0]), strict=True) for _ in range(count))

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        (number,) = numbers
        if number > BY_ONES and number in SCATTERED:
            return named(gather_ten(number), "gather")
        if number <= BY_ONES:
            return named(count_each(_to_count(number)), "each" if number else "zero")
        hint = count_in_frames(number) if number <= MOST_IN_FRAMES else read_by_place(digits(number))
        return named(hint, "hundreds" if number >= 100 else "tens" if number % 10 else "only-tens")
