"""Reading a picture or a mat as a child would see it."""

import re
from collections import Counter
from itertools import pairwise

from numbersense.pieces.track import Track
from tests.pieces.hands import beats, mats_of, sides

PIECES = ("dot", "bead", "cube", "rod", "flat")


def of_kind(marks, kind):
    return [mark for mark in marks if mark["kind"] == kind]


def lines(marks):
    """What is written, line by line and from left to right. Digits that stand side by side are one number."""
    written = sorted(of_kind(marks, "text"), key=lambda mark: mark["x"])
    return ["".join(m["text"] for m in written if m["y"] == y) for y in sorted({m["y"] for m in written})]


def counts(hint):
    """What the tutor counts aloud as it works the hint out, ending with what the sentence then shows."""
    said = [count for _, count in beats(hint) if count]
    end = mats_of(hint)[-1]
    last = str(sum(sides(end)[-1])) if end.is_secret and end.sentence and not end.compares else ""
    return [*said, last] if last and said[-1:] != [last] else said


def numbers_shown(hint):
    """All that is written, counted aloud, or there to be counted, at any beat."""
    found = {0, *map(int, counts(hint))}
    found |= {abs(int(b) - int(a)) for a, b in pairwise(counts(hint))}
    for mat in mats_of(hint):
        found |= {abs(n) for terms in sides(mat) for n in (*terms, sum(terms))}
        if isinstance(mat.model, Track):
            written = " ".join(str(mark.get("text", "")) for mark in mat.view(2).marks)
            found |= {*mat.model.stops, *map(abs, mat.model.jumps), len(mat.model.jumps), mat.value("jumped")}
            found |= set(map(int, re.findall(r"\d+", written)))
        else:
            trays = mat.model.trays
            found |= {len(trays), *(n for t in trays for n in (len(t.filled), len(t.pieces), mat.model.value(t.name)))}
            found |= {n for tray in trays for n in (*Counter(tray.pieces).values(), mat.model.value(tray.heap))}
    return found


def things_in(hint):
    """The kinds of piece and of tray on its mat, or "hop" for a track."""
    if isinstance(hint.mat.model, Track):
        return {"hop"}
    return {name for tray in hint.mat.model.trays for name in (tray.face, tray.kind)}
