"""Still pictures of the components and the workspace, for a notebook that is read with no Python behind it."""

from numbersense.language import Text, msg
from numbersense.pieces import svg
from numbersense.pieces.blocks import PLACES, heap
from numbersense.pieces.counters import FRAME, frames, patterned
from numbersense.pieces.line import Line
from numbersense.pieces.marks import Box, Mark, mark, text
from numbersense.pieces.mat import AnyMat
from numbersense.pieces.square import Square
from numbersense.pieces.tray_mat import TrayMat
from numbersense.pieces.trays import FREE
from numbersense.screens.child.components.base import Component
from numbersense.screens.child.components.with_pieces import WithPieces
from numbersense.screens.child.workspace import WorkspaceScreen
from numbersense.tutor.skills.glance import FACES

MARGIN, HEADING, WIDE = 20, 76, 520


def of_component(screen: Component) -> str:
    number = str(screen.value) if screen.numeral else "?"
    drawn = max(0, min(screen.value, screen.most if isinstance(screen, WithPieces) else screen.largest_max))
    box, marks = _pieces(screen.laid_out(drawn), number) if isinstance(screen, WithPieces) else _die(drawn)
    if screen.value > drawn:  # a linked widget can set more than fits
        marks.append(text(f"+ {screen.value - drawn}", MARGIN + box.width / 2, box.y + box.height + 24, 28))
        box = box._replace(height=box.height + 36)
    return _card(msg(f"component.{screen.look}"), number, box, marks)


def of_workspace(screen: WorkspaceScreen) -> str:
    parts = screen.value if isinstance(screen.value, tuple) else (screen.value,)
    number = "?" if screen.is_secret or screen.is_covered else str(sum(parts))
    box, marks = _pieces(screen.mat.now, number)
    heading = f"{parts[0]} + {parts[1]} = {number}" if len(parts) > 1 and not screen.is_covered else number
    return _card(msg(f"workspace.{screen.kind}"), heading, box, [] if screen.is_covered else marks)


def _die(value: int) -> tuple[Box, list[Mark]]:
    box = Box(MARGIN, HEADING, 160, 160)
    first, second = FACES.get(value, ([], []))
    face = patterned([("pips", "a", first + second or [(0, 0)])]).marks(box)
    if value in FACES:
        return box, [face[0], *(pip | {"colour": "black", "size": 30} for pip in face[1:])]
    counters = frames("frame", ("a" * FRAME + "b" * FRAME)[:value])
    return box, [face[0], *(counters.marks(Box(MARGIN + 12, HEADING + 12, 136, 136)) if value else ())]


def _pieces(mat: AnyMat, number: str) -> tuple[Box, list[Mark]]:
    """The pieces that make the number, without the spare ones."""
    if isinstance(mat, TrayMat):
        own = mat.parts[0]._replace(trays=mat.model.trays[: len(mat.parts[0].trays)])
        if mat.model.trades:  # with less spare room the hundreds lie apart, and cannot be taken for tens
            counts = [sum(len(t.pieces.strip(FREE)) for t in own.trays if t.worth == worth) for worth in PLACES]
            own = heap("heap", counts, (counts[0], counts[1] or 1, counts[2] or 1), trays="bare")
        box = Box(MARGIN, HEADING, WIDE, 130) if len(own.panels) > 1 else Box(MARGIN, HEADING, 300, 130)
        return box, own.marks(box)
    box = Box(MARGIN, HEADING, WIDE, 84) if isinstance(mat, Line) else Box(MARGIN, HEADING, 340, 340)
    marks = [each | {"text": number} if each["kind"] == "stone" else each for each in mat.marks(box)]
    if isinstance(mat, Square) and mat.model.stops:
        marks[mat.model.stops[-1] - mat.model.low]["colour"] = "yellow"
    return box, marks


def _card(label: Text, heading: str, box: Box, marks: list[Mark]) -> str:
    wide, tall = round(box.width + 2 * MARGIN), round(box.y + box.height + MARGIN)
    paper = mark("rack", wide / 2, tall / 2, wide - 2, tall=tall - 2, colour="paper")
    return svg.picture([paper, text(heading, wide / 2, HEADING / 2, 44), *marks], wide, tall, f"{label}: {heading}")
