"""Equal groups: how many in all?"""

from dataclasses import replace
from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.counters import bowl, plate
from numbersense.pieces.line import open_line
from numbersense.pieces.marks import Box, text
from numbersense.pieces.tray_mat import Part, mat
from numbersense.tutor.pictures import CANVAS, Look, Picture, on
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.counting import count_lots
from numbersense.tutor.strategies.frames import SPARE
from numbersense.tutor.strategies.jumps import jumps
from numbersense.tutor.strategies.steps import Hint, named
from numbersense.tutor.tasks import Task, TaskKind

MOST_GROUPS, MOST_DOTS, MOST, MOST_PLATES, MOST_TO_LAY = 10, 10, 999, 5, 16
ASKED = sorted(
    {(groups, size) for groups in range(2, 6) for size in range(2, 6)}
    | {(groups, size) for groups in range(2, 11) for size in (2, 5, 10) if size < 10 or groups > 2}
)


def _is_array(numbers: Numbers) -> bool:
    return max(numbers) <= 5 and numbers[0] * numbers[1] > 10


def _plates(groups: int, pieces: str, room: int = 0, across: int = 0) -> Part:
    first, *others = (plate(f"plate{n}", pieces, room, across) for n in range(groups))
    return first.beside(*others)


def _groups(numbers: Numbers) -> Part:
    groups, size = numbers
    return (
        _plates(groups, "a" * size, across=size).in_one_column() if _is_array(numbers) else _plates(groups, "a" * size)
    )


def _lay_them(numbers: Numbers) -> Task:
    """Each plate has room for more than belong on it, and says faintly how many do."""
    groups, size = numbers
    plates = _plates(groups, "", 4 if size < 4 else 6)
    labelled = (
        p._replace(marks=[*p.marks, text(size, p.width / 2, p.height / 2, 70, colour="faint")]) for p in plates.panels
    )
    board = mat(plates._replace(panels=tuple(labelled)), bowl("bowl", "a", groups * size + SPARE), touches=True)
    return Task(board.asking(" ".join(f"plate{n}" for n in range(groups)), "a"), "lay")


def _is_to_lay(numbers: Numbers) -> bool:
    return 2 <= numbers[0] <= 4 and numbers[1] <= 5 and numbers[0] * numbers[1] <= MOST_TO_LAY


def _jump_them(numbers: Numbers) -> Task:
    groups, size = numbers
    return Task(replace(open_line(0, [size] * groups, steps=(size,)), ball="?").asking("jumps", "place"), "jump")


class Groups(Skill):
    name = "groups"
    levels = ladder(4, dots=(6, 8, 10), both=(15, 20, 25, 30), numerals=(40, 50, 100))
    treasure = "shoes"
    examples = ((3, 2),)
    start = 2
    goal = 6
    needs = ("add", "double")
    opens_at = 14
    usual = (3, 70)
    least = 1
    tasks = (
        TaskKind("lay", _is_to_lay, _lay_them),
        TaskKind("jumps", lambda n: n[0] > 1 and not _is_to_lay(n), _jump_them),
    )
    slips = (
        Slip("adds", lambda n: [n[0] + n[1]] if n != (2, 2) else []),
        Slip("group-out", lambda n: [(n[0] - 1) * n[1], (n[0] + 1) * n[1]], luck=0.5),
    )

    def answer(self, numbers: Numbers) -> int:
        return numbers[0] * numbers[1]

    def size(self, numbers: Numbers) -> int:
        return self.answer(numbers)

    def invent(self, size: int, rng: Random) -> Numbers:
        within = [pair for pair in ASKED if self.size(pair) <= max(size, 4)]
        least = min(0.75 * size, max(map(self.size, within)))
        return rng.choice([pair for pair in within if self.size(pair) >= least])

    def unit(self, numbers: Numbers) -> int:
        return numbers[1]

    def can_ask(self, numbers: Numbers) -> bool:
        return min(numbers) >= 1 and numbers[0] <= MOST_GROUPS and self.answer(numbers) <= MOST

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        return [next(n for n in (*self.examples, (2, 4)) if self.answer(n) != self.answer(asked))]

    def wording(self, numbers: Numbers) -> str:
        return "rows" if _is_array(numbers) else ""

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        groups, size = numbers
        if _is_array(numbers) or (look != Look.NUMERALS and size <= MOST_DOTS):
            return on(canvas, _groups(numbers).marks(canvas, 1.5))
        plates = _plates(groups, "", 4).marks(canvas)
        shows = {"colour": "blue", "of": 0, "worth": size}
        return on(
            canvas,
            plates + [text(size, m["x"], m["y"], m["size"] * (0.6 if size < 100 else 0.45), **shows) for m in plates],
        )

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        groups, size = numbers
        if groups <= MOST_PLATES and size <= MOST_DOTS:
            return count_lots(_groups(numbers))
        return named(jumps(0, [size] * groups, steps=(size,)), "jumps")
