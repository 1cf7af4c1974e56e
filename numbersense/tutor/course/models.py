"""What the lessons show: the skills' own hints, and other ways into the same ideas."""

from dataclasses import replace
from itertools import accumulate

from numbersense.pieces import blocks
from numbersense.pieces.counters import bowl, frames, plate, rows
from numbersense.pieces.line import marked
from numbersense.pieces.square import rows_around
from numbersense.pieces.tray_mat import mat
from numbersense.pieces.trays import FREE
from numbersense.tutor.pictures import Look, Picture
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.strategies.counting import count_each
from numbersense.tutor.strategies.frames import SPARE, to_take_from
from numbersense.tutor.strategies.matching import count_the_extra
from numbersense.tutor.strategies.steps import Carry, Hint, Step, asks, carry, needed
from numbersense.tutor.strategies.tens_and_ones import KINDS, places_of


def worked_out(skill: str, *numbers: int, look: Look = Look.BOTH) -> Hint:
    return SKILLS[skill].hint(numbers, look)


def as_asked(skill: str, *numbers: int, look: Look = Look.BOTH, things: tuple[str, ...] = ()) -> Picture:
    return SKILLS[skill].picture(numbers, things, look)


def _sum_of(lots: tuple[int, ...]) -> tuple[str, ...]:
    return (" ".join(map(str, lots)), str(sum(lots))) if len(lots) > 1 else ()


def on_plates(things: str, *lots: int) -> Hint:
    """Each touch numbers one thing. Several lots are counted together."""
    first, *others = (plate(f"lot{n}", "a" * lot, face=things) for n, lot in enumerate(lots))
    return count_each(first.beside(*others), sentence=_sum_of(lots))


def into_a_frame(things: str, *lots: int) -> Hint:
    """Each thing is moved as it is counted, so that none is counted twice."""
    first, *others = (plate(f"lot{n}", "a" * lot, face=things) for n, lot in enumerate(lots))
    board = mat(first.beside(*others), frames("frame", "", 5, things)).asking(*_sum_of(lots)[:-1], "frame")
    sources = tuple(f"lot{n}" for n in range(len(lots)))
    return Hint(board, (Step("", "frame", (Carry(sources, "frame", sum(lots)),), unit=1),))


def eaten(whole: int, part: int) -> Hint:
    """Apples go one at a time, and each move says how many are left."""
    board = to_take_from(whole, part, "apples").showing(f"{whole} -gone", "ten")
    return Hint(board, (carry("ten", "gone", part, says="ten", unit=1),))


def side_by_side(upper: int, lower: int) -> Hint:
    """Two rows from one line. Any counters that stick out are counted."""
    hint = count_the_extra(upper, lower)
    return replace(hint, mat=hint.mat.asking(str(upper), str(lower), compares="sign"))


def a_double_and_one(half: int) -> Hint:
    hint = count_the_extra(half + 1, half)
    return replace(hint, mat=hint.mat.showing(f"{half + 1} {half}", f"{half} {half} 1"))


def in_parts(upper: tuple[int, ...], lower: tuple[int, ...]) -> Hint:
    """Two rows, each in parts of different colours. A part keeps its colour if the rows are the same parts swapped."""
    colours = "acd", "ca" if upper == lower[::-1] and len(upper) == 2 else "bed"
    top, bottom = ("".join(map(str.__mul__, own, lots)) for own, lots in zip(colours, (upper, lower), strict=True))
    board = mat(rows([("top", top)], [("bottom", bottom)]).closed())
    return Hint(board.asking(*(" ".join(map(str, lots)) for lots in (upper, lower)), compares="sign").showing())


def catching_up(upper: tuple[int, ...], lower: int, *lots: int) -> Hint:
    """Lots of counters join the bottom row, until it is as long as the top one."""
    top = "".join(map(str.__mul__, "AC", upper))
    both = rows([("top", top)], [("bottom", "B" * lower + FREE * (len(top) - lower))])
    board = mat(both, bowl("bowl", "e", sum(lots) + SPARE))
    steps = (carry("bowl", "bottom", lot, asks("rest" if i else ""), "e") for i, lot in enumerate(lots))
    return Hint(board.asking(" ".join(map(str, upper)), f"{lower} e", compares="sign").showing(), tuple(steps))


def two_teams(number: int) -> Hint:
    """One for each row in turn, until all have a place."""
    room = FREE * -(-number // 2)
    board = mat(plate("pile", "a" * number), rows([("top", room)], [("bottom", room)]))
    carries = Carry(("pile",), "top", len(room)), Carry(("pile",), "bottom", number // 2)
    return Hint(board.showing("top bottom", "top+bottom"), (Step("", "", carries, unit=1),))


def split(whole: int, part: int) -> Hint:
    """The known part moves to a plate, which leaves the other part."""
    board = mat(frames("whole", "a" * whole, grips=True), plate("part", "", whole)).showing(str(whole), "part whole")
    return Hint(board, (carry("whole", "part", part, says="whole"),))


def one_by_one_apart(whole: int, part: int) -> Hint:
    """Some of a row move to the row below, one at a time, so that each pair of parts is written in turn."""
    board = mat(rows([("top", "a" * whole)], [("bottom", FREE * whole)])).showing(str(whole), "top bottom")
    return Hint(board, (carry("top", "bottom", part, says="bottom", unit=1),))


def counted_on(start: int, count: int) -> Hint:
    """The marker uncovers one number after another, on a hundred square that goes on past 100."""
    square = rows_around((start, start + count), start, range(start + 1, start + count + 10), spare=0)
    return Hint(square, (Step("", "place", to=start + count, unit=1),))


def counted_along(start: int, count: int) -> Hint:
    return Hint(marked(start - 1, start + count + 1, start), (Step("", "place", to=start + count, unit=1),))


def built(number: int) -> Hint:
    """Blocks are brought place by place, and the sentence grows with them."""
    counts = blocks.digits(number)
    room = [count + 1 for count in counts[:1]] + [9, 9] if number >= 100 else [0, 9, 9]
    board = mat(blocks.heap("built", (0, 0, 0), room, trays="bare"), blocks.box(room))
    steps = (
        carry(f"box.{kind}", f"built.{kind}", count, asks(f"bring-{kind}", count=count), "built")
        for kind, count in zip(KINDS, counts, strict=True)
    )
    return Hint(board.showing(places_of("built"), "built"), needed(*steps))


def on_the_square(start: int, *lengths: int) -> Hint:
    """The marker goes down a row for each ten, and along for the ones."""
    stops = list(accumulate(lengths, initial=start))
    steps = (
        Step(asks("on" if length > 0 else "back", count=abs(length)), "place", to=stop)
        for length, stop in zip(lengths, stops[1:], strict=True)
    )
    return Hint(rows_around(stops, start).showing(f"{start} jumps", "place"), tuple(steps))
