"""A mat of trays, and how its panels are laid out to fill a room.

Besides its drawing, a panel has three kinds of mark that name a tray: an `area` that takes a drop, a `place` for each
piece, and any `grip`, which picks up the pieces in several places at once.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from numbersense.language import msg
from numbersense.pieces.marks import Box, Mark, Panel, mark, shifted
from numbersense.pieces.mat import Mat
from numbersense.pieces.trays import COLOURS, FREE, Tray, Trays

GAP, SHARER = 18, 76
FILLS = {"dot": 0.86}  # how much of its place a piece fills, if not all
TO_PREFER = 1.08  # a layout with more rows must be this much larger to be chosen
Rows = Sequence[Sequence[Panel]]


class Part(NamedTuple):
    """Trays and their panels. The panels stay next to one another, in a row or in several."""

    trays: tuple[Tray, ...]
    panels: tuple[Panel, ...]

    def beside(self, *others: Self) -> "Part":
        parts = (self, *others)
        return Part(sum((part.trays for part in parts), ()), sum((part.panels for part in parts), ()))

    def with_trays(self, **changes: Any) -> "Part":
        return self._replace(trays=tuple(tray._replace(**changes) for tray in self.trays))

    def in_one_row(self, gap: float = GAP) -> "Part":
        return self._replace(panels=(_joined([self.panels], gap),)) if self.panels else self

    def under(self, sharer: str) -> "Part":
        """Its one panel, with "child" or "friend" standing above it."""
        ((width, height, marks),) = self.panels
        actor = mark("actor", width / 2, SHARER / 2 + 2, SHARER + 6, friend=sharer == "friend")
        return self._replace(panels=(Panel(width, height + SHARER, [*shifted(marks, 0, SHARER), actor]),))

    def in_one_column(self) -> "Part":
        return self._replace(panels=(_joined(_in_rows(self.panels, 1)),))

    def tinted(self, colour: str) -> "Part":
        def tint(panel: Panel) -> Panel:
            return panel._replace(marks=[{**m, "colour": colour} if m["kind"] == "tray" else m for m in panel.marks])

        return self._replace(panels=tuple(map(tint, self.panels)))

    def closed(self) -> "Part":
        return self.with_trays(is_closed=True)

    def marks(self, box: Box, largest: float = 1.1) -> list[Mark]:
        return mat(self).marks(box, largest)


def area(tray: str, x: float, y: float, wide: float, tall: float) -> Mark:
    return mark("area", x, y, wide, tall=tall, tray=tray)


def place(tray: str, x: float, y: float, size: float, tall: float = 0, look: str = "") -> Mark:
    """Its `look` is "cell" in a frame and "spot" where an outline shows it. Otherwise it is not drawn."""
    return mark("place", x, y, size, tall=tall or size, tray=tray, look=look)


def grip(tray: str, x: float, y: float, places: range, counts: bool = False) -> Mark:
    """If it `counts`, it shows how many pieces it would take."""
    return mark("grip", x, y, 40, tray=tray, places=[places.start, places.stop], counts=counts)


def _size(rows: Rows, gap: float = GAP) -> tuple[float, float]:
    width = max(sum(panel.width + gap for panel in row) for row in rows)
    return width - gap, sum(max(panel.height for panel in row) + gap for row in rows) - gap


def _joined(rows: Rows, gap: float = GAP) -> Panel:
    (width, height), marks, top = _size(rows, gap), [], 0.0
    for row in rows:
        wide, tall = _size([row], gap)
        left = (width - wide) / 2
        for panel in row:
            marks += shifted(panel.marks, left, top + (tall - panel.height) / 2)
            left += panel.width + gap
        top += tall + gap
    return Panel(width, height, marks)


def _in_rows(panels: Sequence[Panel], across: int) -> Rows:
    return [panels[first : first + across] for first in range(0, len(panels), across)]


def _laid_out(parts: Sequence[Part], shape: float) -> Panel:
    """Tries each number of panels to a row, with the parts side by side and one above another."""
    best, choice = 0.0, (1, 1)
    for across in range(max(len(part.panels) for part in parts), 0, -1):
        outlines = [Panel(*_size(_in_rows(part.panels, across)), ()) for part in parts]
        for parts_across in (len(parts), 1):
            width, height = _size(_in_rows(outlines, parts_across))
            if (scale := min(shape / width, 1 / height)) > best * TO_PREFER:
                best, choice = scale, (across, parts_across)
    return _joined(_in_rows([_joined(_in_rows(part.panels, choice[0])) for part in parts], choice[1]))


@dataclass(frozen=True, kw_only=True)
class TrayMat(Mat[Trays]):
    parts: tuple[Part, ...]

    def view(self, shape: float) -> Panel:
        return _laid_out(self.parts, shape) if self.parts else Panel(1, 1, ())

    @property
    def stretches(self) -> tuple[float, float]:
        """A frame and a die's face keep their shape. Blocks are narrow, so they gain the most from room between."""
        kinds = {tray.kind for tray in self.model.trays}
        if kinds & {"frame", "part"}:
            return 1, 1
        return (1.5, 1.5) if "beads" in kinds else (2.4 if kinds & {"tens", "ones"} else 1.6, 1)

    def marks(self, box: Box, largest: float = 1.1) -> list[Mark]:
        view = replace(self, parts=tuple(map(_without_grips, self.parts))).view(box.width / box.height)
        fitted = view.fitted(box, largest)
        marks = [each for each in fitted if "tray" not in each]
        pieces: list[Mark] = []
        for tray in self.model.trays:
            for spot, letter in zip(_of(fitted, "place", tray), tray.pieces, strict=True):
                marks += [mark("cell", spot["x"], spot["y"], spot["size"])] if spot["look"] == "cell" else []
                pieces += [] if letter == FREE else [_piece(tray, letter.lower(), spot)]
        return marks + pieces

    def _details(self, views: list[Panel]) -> dict[str, Any]:
        model, seen = self.model, Counter[str]()
        trays = []
        for tray in model.trays:
            seen[tray.kind] += 1
            is_one_of_several = sum(other.kind == tray.kind for other in model.trays) > 1
            label = msg(f"pieces.tray-{tray.kind}")
            trays.append(
                {
                    **{name: getattr(tray, name) for name in ("name", "pieces", "face", "worth", "takes", "packs")},
                    "colour": tray.colour,
                    "isClosed": tray.is_closed,
                    "fills": FILLS.get(tray.face, 1),
                    "to": [index for index, target in enumerate(model.trays) if model.may_go(tray, target)],
                    "label": msg("pieces.numbered", tray=label, number=seen[tray.kind]) if is_one_of_several else label,
                    "piece": msg(f"pieces.piece-{tray.face if tray.face in _NAMED else 'dot'}"),
                }
            )
        sent = [_as_sent(view, model.trays) for view in views]
        return {"trays": trays, "flips": model.flips, "touches": model.touches, "views": sent}


_NAMED = ("bead", "cube", "rod", "flat")


def mat(*parts: Part, flips: bool = False, trades: bool = False, touches: bool = False) -> TrayMat:
    trays = tuple(tray for part in parts for tray in part.trays)
    return TrayMat(model=Trays(trays, flips, trades, touches), parts=parts)


def _of(marks: Sequence[Mark], kind: str, tray: Tray) -> list[Mark]:
    return [each for each in marks if each["kind"] == kind and each["tray"] == tray.name]


def _without_grips(part: Part) -> Part:
    """A still picture gives the grips' room to its pieces."""
    panels = []
    for panel in part.panels:
        kept = [each for each in panel.marks if each["kind"] != "grip"]
        right = max(each["x"] + each["size"] / 2 for each in kept)
        bottom = max(each["y"] + (each.get("tall") or each["size"]) / 2 for each in kept)
        panels.append(Panel(right, bottom, kept))
    return part._replace(panels=tuple(panels))


def _piece(tray: Tray, letter: str, spot: Mark) -> Mark:
    size = max(spot["size"], spot["tall"]) * FILLS.get(tray.face, 1)
    shows = {"of": list(COLOURS).index(letter), "worth": tray.worth}
    if tray.face == "bead":
        return mark("bead", spot["x"], spot["y"], spot["size"], tall=spot["tall"], colour=COLOURS[letter], **shows)
    if tray.face in ("dot", *_NAMED):
        return mark(tray.face, spot["x"], spot["y"], size, colour=COLOURS[letter], **shows)
    return mark("thing", spot["x"], spot["y"], size, thing=tray.face, **shows)


def _as_sent(view: Panel, trays: Sequence[Tray]) -> dict[str, Any]:
    def boxes(kind: str, tray: Tray) -> list[list[float]]:
        return [[each[side] for side in ("x", "y", "size", "tall")] for each in _of(view.marks, kind, tray)]

    own = [
        {
            "look": _of(view.marks, "place", tray)[0]["look"],
            "places": boxes("place", tray),
            "areas": boxes("area", tray),
            "grips": [
                [each["x"], each["y"], *each["places"], each["counts"]] for each in _of(view.marks, "grip", tray)
            ],
        }
        for tray in trays
    ]
    drawn = [each for each in view.marks if "tray" not in each]
    return {"width": view.width, "height": view.height, "marks": drawn, "trays": own}
