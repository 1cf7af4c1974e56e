"""What comes next?"""

from random import Random

from numbersense.core.facts import Numbers
from numbersense.tutor.pictures import WIDTH, Hint, Look, Mark, Picture, gone_at, mark, signed, text
from numbersense.tutor.skills.base import Skill, Slip, ladder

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


def _square(run: Numbers) -> dict[int, Mark]:
    """The tiles of a hundred square around the run, by number. It is empty unless the run follows a row or column."""
    rows, columns = [(n - 1) // 10 for n in run], [(n - 1) % 10 for n in run]
    if max(run) <= 20 or min(run) < 1 or abs(_step(run)) not in (1, 10) or max(columns) - min(columns) > 3:
        return {}
    down = range(min(rows), max(rows) + 1) if rows[0] != rows[-1] else range(rows[0] - 2, rows[0] + 1)
    left, tall = min(5, max(0, (min(columns) + max(columns)) // 2 - 2 + (rows[0] == rows[-1]))), 164 / len(down)
    numbers = [(10 * row + left + across + 1, across, i) for i, row in enumerate(down) for across in range(5)]
    return {
        n: mark("tile", WIDTH / 2 + 68 * (across - 2), 3 + tall * (i + 0.5), 68, tall=round(tall, 1), text=str(n))
        for n, across, i in numbers
    }


class Sequence(Skill):
    name = "sequence"
    levels = ladder(4, dots=(5, 7, 10), both=(14, 20), numerals=(30, 40, 60, 100, 150, 300, 600, 999))
    treasure = "kite"
    examples = ((2, 3, 4),)
    start = 3
    goal = 6
    needs = ("count",)
    usual = (7, 200)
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

    def picture(self, numbers: Numbers, things: tuple[str, ...], look: Look) -> Picture:
        run = _run(numbers)
        bricks, stones = _path(run, look != Look.NUMERALS and max(run) <= MOST_IN_TOWERS)
        shown = [{**stone, "of": of, "worth": run[of]} for of, stone in enumerate(stones[:3])]
        return Picture([*bricks, *shown, {**stones[3], "text": "?", "colour": "yellow"}])

    def hint(self, numbers: Numbers, look: Look) -> Hint:
        run, step = _run(numbers), _step(numbers)
        on_square = bool(tiles := _square(run))
        if on_square:
            stops = [tiles.pop(number) for number in run]
            marks = [{**tile, "faint": True} for tile in tiles.values()]
        else:
            marks, stops = _path(run, max(run) <= MOST_IN_TOWERS)
        steps = [[{**stop, "colour": "sky"}] for stop in stops[:3]] + [[{**stops[3], "colour": "yellow"}]]
        if max(run) <= MOST_IN_TOWERS:
            last = _path((*run[1:], run[0]), True)[0][-run[3] :] if run[3] else []
            steps[3] += [{**brick, "x": PLACES[3], "from": [PLACES[2], brick["y"]]} for brick in last]
        elif not on_square:
            for before, stop, shown in zip(stops, stops[1:], steps[1:], strict=False):
                x, y = (before["x"] + stop["x"]) / 2, min(before["y"], stop["y"]) - 34
                shown += [mark("hop", x, y, 76), text(signed(step), x, y - 41, 28, colour="green")]
        marks += [*stops[:3], gone_at(3, {**stops[3], "text": "?"})]
        return Hint(marks, steps, list(map(str, run)), ordered=True, values={"step": abs(step)})

    def written(self, numbers: Numbers) -> str:
        return ", ".join(map(str, (*numbers, "?")))
