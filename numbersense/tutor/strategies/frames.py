"""Strategies in ten-frames, for numbers to twenty."""

from itertools import pairwise

from numbersense.pieces.counters import FRAME, basket, bowl, frames
from numbersense.pieces.tray_mat import Part, TrayMat, mat
from numbersense.tutor.strategies import doubles
from numbersense.tutor.strategies.jumps import jumps_between
from numbersense.tutor.strategies.steps import Hint, asks, carry, named, needed, touch

IN_FRAMES = 20
SPARE = 3  # a bowl holds a few more than are needed, so that it cannot be emptied without thought


def two_frames(a: int, b: int) -> TrayMat:
    """Each number to ten in a frame of its own."""
    both = frames("left", "a" * a, grips=True).beside(frames("right", "b" * b, grips=True))
    return mat(both, touches=True).asking(f"{a} {b}", "left right", "left+right")


def make_ten(a: int, b: int) -> Hint:
    """Both numbers are under ten, and together they reach it."""
    fuller, other = ("right", "left") if b > a else ("left", "right")
    need = FRAME - max(a, b)
    return Hint(two_frames(a, b), (carry(other, fuller, need, says=fuller),), values={"need": need, "rest": a + b - 10})


def ten_and_more(pieces: str, face: str = "dot", room: int = 0) -> Part:
    """Frames whose first ten places are the tray "ten", and any others the tray "more"."""
    room = room or FRAME * (1 + (len(pieces) > FRAME))
    first = frames("ten", pieces[:FRAME], min(room, FRAME), face, grips=True)
    return first.beside(frames("more", pieces[FRAME:], room - FRAME, face, grips=True)) if room > FRAME else first


def other_part(part: int, whole: int) -> Hint:
    """Finds the missing part: as a double, by filling the empty places, or by counting on if those are hard to see."""
    if 2 * part == whole:
        return named(doubles.other_row(part), "double")
    if part < 5 < whole < 10:
        return named(jumps_between(range(part, whole + 1)), "count-on")
    return fill(part, whole)


def fill(part: int, whole: int, face: str = "dot", unit: int = 0) -> Hint:
    """The empty places fill up to ten, and then to the end."""
    stops = [part, *([FRAME] if part < FRAME < whole else []), whole]
    lots = [b - a for a, b in pairwise(stops)]
    spare = bowl("bowl", "b", whole - part + SPARE, face=face)
    board = mat(ten_and_more("A" * part, face, room=whole), spare).showing(f"{part} b", f"{part}+b")
    steps = (
        carry("bowl", "ten" if stop <= FRAME else "more", lot, asks("rest" if i else ""), "b", unit)
        for i, (stop, lot) in enumerate(zip(stops[1:], lots, strict=True))
    )
    values = {"start": part, "first": lots[0], "stop": stops[1], "rest": whole - stops[1]}
    return Hint(board, tuple(steps), "fill" if len(lots) == 1 else "fill-up", values)


def to_take_from(whole: int, part: int, face: str = "dot") -> TrayMat:
    board = mat(ten_and_more("a" * whole, face), basket("gone", "", whole, face), touches=True)
    # 13 - 5 = 10 - 2 is a step on the way, but 7 - 4 = 6 - 3 looks like a new question.
    so_far = [f"ten+more gone-{part}"] if whole > FRAME else []
    return board.asking(f"{whole} -{part}", *so_far, f"{whole}-{part}")


def take_and_count(whole: int, part: int, face: str = "dot") -> Hint:
    """Takes some of up to ten away, and counts what is left."""
    steps = needed(
        carry("ten", "gone", part, asks("basket", count=part)), touch("ten", pieces=whole - part, ask=asks("left"))
    )
    return Hint(to_take_from(whole, part, face), steps)


def take_away(whole: int, part: int) -> Hint:
    """From more than ten: a full ten at once, or else the loose ones and then some of the ten."""
    first = FRAME if part >= FRAME else min(part, whole - FRAME)
    trays = ("ten", "more") if part >= FRAME else ("more", "ten")
    steps = needed(
        carry(trays[0], "gone", first, asks("basket", count=first), "ten+more"),
        carry(trays[1], "gone", part - first, asks("basket-more", count=part - first), "ten+more"),
    )
    values = {"start": whole, "first": first, "stop": whole - first, "rest": part - first}
    return Hint(to_take_from(whole, part), steps, values=values)


def to_add_to(start: int, more: int, face: str = "dot") -> TrayMat:
    held = ten_and_more("A" * start, face, room=FRAME * (1 + (start + more > FRAME)))
    return mat(held, bowl("bowl", "b", more + SPARE, face=face), touches=True).asking(f"{start} b", f"{start}+b")


def bring(start: int, *lots: int, face: str = "dot", unit: int = 0) -> Hint:
    """Lots of counters join those in the frames. No lot crosses from one frame to the next."""
    steps, total = [], start
    for lot in lots:
        total += lot
        tray = "ten" if total <= FRAME else "more"
        steps.append(carry("bowl", tray, lot, asks("bring", count=lot), f"{start}+b", unit))
    return Hint(to_add_to(start, sum(lots), face).showing(), tuple(steps))


def to_act_with(start: int, most: int, face: str) -> TrayMat:
    """Things in frames, and a bowl that they can both come from and go to."""
    room = FRAME * (1 + (most > FRAME))
    return mat(
        frames("frame", "a" * start, room, face),
        bowl("bowl", "a", room - start + SPARE, room + SPARE, face),
        touches=True,
    )
