"""Reading a child's way of adding from their moves. Where the moves could mean two things, nothing is said."""

from collections.abc import Sequence
from enum import StrEnum
from functools import reduce

from numbersense.pieces.counters import FRAME
from numbersense.pieces.mat import AnyMat, Moves
from numbersense.pieces.track import Track
from numbersense.pieces.trays import TOUCH, Move, Trays


class Strategy(StrEnum):
    """In the order in which children learn them. The log keeps these names."""

    COUNT_ALL = "count-all"
    COUNT_ON = "count-on"
    MAKE_TEN = "make-ten"
    TENS_FIRST = "tens-first"


def strategy_shown(numbers: Sequence[int], mat: AnyMat, moves: Moves) -> str:
    """The strategy of moves that were made on this mat to add the numbers, or "" if they show none."""
    if isinstance(mat.model, Track):
        return _on_a_line(min(numbers), reduce(Track.after, moves, mat.model))
    made = [Move.read(move) for move in moves]
    return _with_blocks(mat.model, made) if mat.model.trades else _in_frames(mat.model, made)


def _on_a_line(added: int, track: Track) -> str:
    jumps = track.jumps
    if sum(jumps) != added or min(jumps) < 1 or len(jumps) < 2:
        return ""
    if set(jumps) == {1}:
        is_also_a_ten = added == 2 and track.stops[1] % 10 == 0
        return "" if is_also_a_ten else Strategy.COUNT_ON
    tens = [jump for jump in jumps if jump >= 10]
    if added % 10 and sum(tens) == added - added % 10 > 0:
        return Strategy.TENS_FIRST if jumps[: len(tens)] == tens else ""
    return Strategy.MAKE_TEN if added < 10 and max(jumps[:2]) > 1 and track.stops[1] % 10 == 0 else ""


def _in_frames(start: Trays, moves: Sequence[Move]) -> str:
    """A counter is *counted* if it is touched or moved by itself. It is known by the place where it started."""
    origins = {(tray, place): (tray, place) for tray, own in enumerate(start.trays) for place in own.filled}
    counters, counted, crossings, now = set(origins), set[tuple[int, int]](), [], start
    for move in moves:
        own = [origins[move.source, place] for place in move.picked]
        counted.update(own if len(own) == 1 else ())
        now = now.after(move.flat)
        if move.target != TOUCH:
            crossings += [(move.source, move.target, origin) for origin in own]
            origins = {spot: origin for spot, origin in origins.items() if origin not in own}
            arrived = [(move.target, p) for p in now.trays[move.target].filled if (move.target, p) not in origins]
            origins.update(zip(arrived, own, strict=True))
    moved = {origin for _, _, origin in crossings}
    ways = {(source, target) for source, target, _ in crossings}
    if len(ways) > 1 or any(source == target for source, target in ways):
        return ""
    if counted == counters:
        return Strategy.COUNT_ALL
    sizes = [len(tray.filled) for tray in start.trays]
    has_filled_one = any(len(now.trays[target].filled) == FRAME for _, target in ways)
    if has_filled_one and sum(sizes) > FRAME:
        return Strategy.MAKE_TEN if counted <= moved else ""
    lots = ({counter for counter in counters if counter[0] == tray} for tray in range(len(sizes)))
    return Strategy.COUNT_ON if len(counted) > 1 and counted in lots else ""


def _with_blocks(start: Trays, moves: Sequence[Move]) -> str:
    """All the rods are gathered or touched before any cube is, and then the cubes are, with no move wasted."""
    trays, now = start.trays, start
    worths = [trays[move.source].worth for move in moves]
    across = [move for move in moves if move.target != TOUCH and trays[move.source].heap != trays[move.target].heap]
    breaks = (move for move in moves if move.target != TOUCH and trays[move.source].worth > trays[move.target].worth)
    if set(worths) != {1, 10} or worths != sorted(worths, reverse=True) or any(breaks):
        return ""
    if len({trays[move.source].heap for move in across}) > 1:
        return ""
    for move in moves[: worths.count(10)]:
        now = now.after(move.flat)
    rods = [len(tray.filled) for tray in now.trays if tray.worth == 10]
    are_gathered = any(trays[move.source].worth == 10 for move in across) and min(rods) == 0
    return Strategy.TENS_FIRST if are_gathered or len(now.touched) == sum(rods) else ""
