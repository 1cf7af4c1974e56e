"""What comes next?"""

from dataclasses import replace
from random import Random

from numbersense.core.facts import Numbers
from numbersense.pieces.line import marked, open_line
from numbersense.pieces.marks import Box, Mark, mark
from numbersense.pieces.mat import TrackMat
from numbersense.pieces.square import rows_around
from numbersense.tutor.pictures import CANVAS, Look, Picture
from numbersense.tutor.skills.base import Skill, Slip, ladder
from numbersense.tutor.strategies.steps import Hint, Step
from numbersense.tutor.tasks import Task, TaskKind

MOST, MOST_IN_TOWERS = 999, 10
# Each step between numbers, and the size from which it is asked.
STEPS = {1: 0, -1: 4, 2: 12, 5: 20, -2: 24, 10: 40, -10: 50, -5: 70, 100: 400, -100: 500}
PLACES = (48, 136, 224, 312)


def _step(numbers: Numbers) -> int:
    return numbers[1] - numbers[0]


def _run(numbers: Numbers) -> Numbers:
    return *numbers, numbers[-1] + _step(numbers)


def _wrong_ten(numbers: Numbers) -> list[int]:
    """The slip of landing in the wrong ten, as in "38, 39, 30" and "41, 40, 49"."""
    *_, last, answer = _run(numbers)
    crosses = abs(_step(numbers)) < 10 and last // 10 != answer // 10 and answer > 10
    return [answer - 10, answer + 10] if crosses else []


def _tops(step: int, size: int) -> list[int]:
    """The largest numbers of the runs worth asking. Past twenty, counting in ones is only hard across a ten."""
    near = range(size, max(3 * abs(step) + (step == 1), (3 * size + 3) // 4) - 1, -1)
    if abs(step) == 1:
        return [top for top in near if top % 10 == (0 if step > 0 else 2)][:2] if size > 20 else list(near[:1])
    anywhere = abs(step) >= 10 and size >= 6 * abs(step)
    return [top for top in near if anywhere or top % step == 0][: 10 if anywhere else 2]


def _path(run: Numbers, towers: bool) -> tuple[list[Mark], list[Mark]]:
    """Draws stones that climb or fall as the numbers do. Returns the towers under them, and the stones."""
    if towers:
        unit = min(26, 106 / max(run))
        bricks = [
            mark("brick", x, 166 - unit * (i + 0.5), 46, tall=round(unit, 1), colour="blue" if i < 5 else "sky")
            for x, number in zip(PLACES, run[:3], strict=False)
            for i in range(number)
        ]
        heights, size = [136 - unit * number for number in run], 58
    else:
        bricks, size = [], 76
        heights = [128.0, 116.0, 104.0, 92.0][:: 1 if run[1] > run[0] else -1]
    return bricks, [mark("stone", x, y, size, text=str(n)) for x, y, n in zip(PLACES, heights, run, strict=True)]


def _to_count_on(run: Numbers) -> TrackMat:
    """The marker is on the first number. A hundred square suits ones past twenty, and tens."""
    step = run[1] - run[0]
    if abs(step) in (1, 10) and max(run) > 20 and min(run) >= 1:
        hidden = range(max(run[:3]) + 1, max(run) + 20) if step > 0 else range(min(run) - 20, min(run[:3]))
        return rows_around(run, run[0], hidden, spare=int(abs(step) == 1))
    if abs(step) == 1:
        return replace(marked(max(0, min(run) - 1), max(run) + 1, run[0]), numbered=run[:3][::step])
    return open_line(run[0], [step] * 3, steps=(abs(step),))


def _go_on(numbers: Numbers) -> Task:
    board = _to_count_on(_run(numbers))
    return Task(replace(board, model=replace(board.model, stops=numbers), ball="?").asking(), "jump")


class Sequence(Skill):
    name = "sequence"
    levels = ladder(4, dots=(5, 7, 10), both=(14, 20), numerals=(30, 40, 60, 100, 150, 300, 600, 999))
    treasure = "kite"
    examples = ((2, 3, 4),)
    start = 3
    goal = 6
    needs = ("count",)
    usual = (7, 200)
    tasks = (TaskKind("go-on", lambda n: True, _go_on),)
    slips = (
        Slip("by-one", lambda n: [n[-1] + (1 if _step(n) > 0 else -1)] if abs(_step(n)) > 1 else []),
        Slip("turns-round", lambda n: [n[-1] - _step(n)] if _step(n) < 0 else []),
        Slip("wrong-ten", _wrong_ten, luck=0.4),
    )

    def answer(self, numbers: Numbers) -> int:
        return _run(numbers)[-1]

    def size(self, numbers: Numbers) -> int:
        return max(_run(numbers))

    def invent(self, size: int, rng: Random) -> Numbers:
        size = max(4, min(size, MOST))
        step = rng.choice([step for step, first in STEPS.items() if size >= first and _tops(step, size)])
        top = rng.choice(_tops(step, size))
        first = top - 3 * step if step > 0 else top
        return first, first + step, first + 2 * step

    def unit(self, numbers: Numbers) -> int:
        """Where counting in ones reaches a ten, the hard part is which ten, so the choices go up in tens."""
        step, answer = abs(_step(numbers)), self.answer(numbers)
        return 10 if step == 1 and answer > 20 and answer % 10 == 0 else step

    def can_ask(self, numbers: Numbers) -> bool:
        run = _run(numbers)
        return len(numbers) == 3 and run[2] - run[1] == _step(run) != 0 and min(run) >= 0 and max(run) <= MOST

    def can_explore(self, numbers: Numbers) -> bool:
        return self.can_ask(numbers) and self.size(numbers) <= 100

    def nudged(self, numbers: Numbers, place: int, by: int) -> Numbers:
        """The first number moves the whole run, and the others change its step."""
        first, step = numbers[0] + by * (place == 0), _step(numbers) + by * (place > 0)
        return first, first + (step or by), first + 2 * (step or by)

    def examples_before(self, asked: Numbers) -> list[Numbers]:
        """An example with the same step, in a run that ends on another number."""
        step = _step(asked)
        runs = (tuple(abs(step) * n for n in range(low, low + 4))[:: 1 if step > 0 else -1] for low in (1, 5))
        apart = [run[:3] for run in runs if run[-1] != self.answer(asked) and self.can_ask(run[:3])]
        return apart[:1] or list(self.examples)

    def wording(self, numbers: Numbers) -> str:
        return {1: "on", -1: "back"}.get(_step(numbers), "hops-on" if _step(numbers) > 0 else "hops-back")

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look, canvas: Box = CANVAS) -> Picture:
        run = _run(numbers)
        bricks, stones = _path(run, look != Look.NUMERALS and max(run) <= MOST_IN_TOWERS)
        shown = [{**stone, "of": of, "worth": run[of]} for of, stone in enumerate(stones[:3])]
        return Picture([*bricks, *shown, {**stones[3], "text": "?", "colour": "yellow"}])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        run, step = _run(numbers), abs(_step(numbers))
        return Hint(_to_count_on(run), (Step("", "place", to=run[-1], unit=step),), values={"step": step})

    def written(self, numbers: Numbers) -> str:
        return ", ".join(map(str, (*numbers, "?")))
