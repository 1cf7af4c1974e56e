"""Hands that move pieces on a mat in Python, one at a time as a child would, and keep the moves."""

from numbersense.pieces.track import Track
from numbersense.pieces.trays import FREE, TOUCH, Takes
from numbersense.tutor.strategies.jumps import by_place


class Hands:
    def __init__(self, mat):
        self.mat, self.moves = mat, []

    def make(self, *move):
        self.mat = self.mat.after([move])
        self.moves.append(list(move))
        return self

    def tray(self, name):
        return next((index, tray) for index, tray in enumerate(self.mat.model.trays) if tray.name == name)

    def movable(self, name):
        return [place for place, piece in enumerate(self.tray(name)[1].pieces) if piece.islower()][::-1]

    def carry(self, source, target, count, at_once=False):
        """Beads, pairs and a trade's ten go together."""
        while count:
            (start, own), (end, other) = self.tray(source), self.tray(target)
            together = at_once or own.takes == Takes.SLIDE or own.worth < other.worth
            picked = self.movable(source)[: count if together else min(count, 1 + (own.takes == Takes.PAIR))]
            self.make(start, end, other.pieces.index(FREE), *picked)
            count -= len(picked)
        return self

    def untouched(self, name):
        index, tray = self.tray(name)
        return [place for place in tray.filled if (index, place) not in self.mat.model.touched]

    def touch(self, name, count=None):
        for place in self.untouched(name)[:count]:
            self.make(self.tray(name)[0], TOUCH, 0, place)
        return self

    def jump(self, *lengths):
        for length in lengths:
            self.make(self.mat.value("place") + length)
        return self

    def jump_to(self, place):
        return self.jump(*by_place(self.mat.value("place"), place - self.mat.value("place")))


def beats(hint):
    """The mat after each of the tutor's moves, with what is counted aloud for it."""
    hands = Hands(hint.mat)
    for step in hint.steps:
        for _ in _jumps(hands, step) if isinstance(hint.mat.model, Track) else _carries(hands, step):
            yield hands.mat, str(hands.mat.value(step.says)) if step.says else ""


def _jumps(hands, step):
    while hands.mat.model.stops[-1:] != (step.to,):
        left = step.to - hands.mat.value("place")
        yield hands.make(step.to) if not step.unit else hands.jump(max(-step.unit, min(step.unit, left)))


def _carries(hands, step):
    left = [carry.pieces for carry in step.carries]
    names = {tray.name for tray in hands.mat.model.trays}
    while any(left):
        before = sum(left)
        for index, (sources, target, _) in enumerate(step.carries):
            wanted = min(step.unit or left[index], left[index])
            for source in (name for name in sources if name in names):
                if count := min(wanted, len(hands.movable(source) if target else hands.untouched(source))):
                    hands.carry(source, target, count, at_once=True) if target else hands.touch(source, count)
                    wanted, left[index] = wanted - count, left[index] - count
        assert sum(left) < before, f"{step} cannot be taken"
        yield


def mats_of(hint):
    """The mat at the start, and after each beat."""
    return [hint.mat, *(mat for mat, _ in beats(hint))]


def sides(mat):
    """The terms of each side of the mat's sentence."""

    def terms(side):
        if side == "jumps":
            return [abs(jump) for jump in mat.model.jumps]
        return [n for amount in side.split() for n in (mat.model.jumps if amount == "jumps" else [mat.value(amount)])]

    return list(map(terms, mat.sentence))
