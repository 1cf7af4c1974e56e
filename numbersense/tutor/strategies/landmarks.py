"""Finding a number's place on a line: by hops, or from the middle and the quarters."""

from numbersense.tutor.pictures import Hint, Mark, gone_at, mark, text

LEFT, LENGTH, LINE_Y, HEIGHT = 32, 296, 60, 100


def hop_along(number: int, top: int) -> Hint:
    steps = [[mark("hop", _x(n - 0.5, top), LINE_Y - 12, LENGTH / top, rise=14)] for n in range(1, number + 1)]
    steps[-1].append(_ball(number, top, number - 1))
    return Hint(_line(top, 1), steps, [str(n) for n in range(1, number + 1)], ordered=True, height=HEIGHT)


def at_an_end(number: int, top: int) -> Hint:
    step = [_ball(number, top, top / 2)]
    return Hint(_line(top, top), [step], [str(number)], True, HEIGHT, "end" if number else "zero")


def by_halves(number: int, top: int) -> Hint:
    """Each touch halves the stretch that holds the number, at most twice. Then the ball lands on it."""
    low, high = 0, top
    found: list[int] = []
    steps: list[list[Mark]] = []
    while number not in found and (not found or (len(found) == 1 and top >= 20 and top % 4 == 0)):
        middle = (low + high) // 2
        if top % 2 and middle == number:
            middle += 1  # an odd line has no whole middle, so a number beside it serves as the landmark
        found.append(middle)
        low, high = (low, middle) if number < middle else (middle, high)
        if steps:
            gone_at(len(steps), steps[-1][-1])
        steps.append(_tick(middle, top))
        if number != middle:
            steps[-1].append(mark("box", _x((low + high) / 2, top), LINE_Y, LENGTH * (high - low) / top, height=18))
    counts = found if number in found else [*found, number]
    steps += [[] for _ in counts[len(found) :]]
    steps[-1].append(_ball(number, top, found[-1]))
    landmark = "landmark" if top % 2 else "middle" if len(found) == 1 else "quarter"
    strategy = f"at-{landmark}" if number in found else landmark
    values = {"halfway": found[0], "low": low, "high": high}
    return Hint(_line(top, 1 if top <= 20 else top), steps, list(map(str, counts)), True, HEIGHT, strategy, values)


def _x(number: float, top: int) -> float:
    return LEFT + LENGTH * number / top


def _line(top: int, every: int) -> list[Mark]:
    ticks = [mark("line", _x(n, top), LINE_Y - 6, 2, to=[_x(n, top), LINE_Y + 6]) for n in range(every, top, every)]
    return [mark("line", LEFT, LINE_Y, 4, to=[LEFT + LENGTH, LINE_Y]), *ticks, *_tick(0, top), *_tick(top, top)]


def _tick(number: int, top: int) -> list[Mark]:
    x = _x(number, top)
    return [mark("line", x, LINE_Y - 12, 3, to=[x, LINE_Y + 12]), text(number, x, 87, 24)]


def _ball(number: int, top: int, since: float) -> Mark:
    return mark("stone", _x(number, top), 24, 44, text=str(number), colour="yellow", **{"from": [_x(since, top), 24]})
