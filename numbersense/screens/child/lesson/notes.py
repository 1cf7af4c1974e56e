"""The adult's notes on a lesson: its notebook's text, with a button where a cell shows a component."""

import ast
from collections.abc import Callable

from numbersense.core import lesson_files
from numbersense.core.lesson_files import CellKind
from numbersense.language import msg
from numbersense.screens.child.components import COMPONENTS
from numbersense.screens.child.explore import ExploreScreen
from numbersense.screens.child.workspace import WorkspaceScreen
from numbersense.ui.controls import tool
from numbersense.ui.prose import prose
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

PICTURES: dict[str, Callable[..., Screen]] = {**COMPONENTS, "explore": ExploreScreen, "workspace": WorkspaceScreen}


class NotesScreen(Screen):
    """A cell's code is parsed to find its component, and is never run."""

    def __init__(self, number: int) -> None:
        self.cells = lesson_files.cells_of(number)

    def frame(self) -> Frame:
        parts: list[Node] = []
        for index, (kind, source) in enumerate(self.cells):
            if kind is CellKind.MARKDOWN:
                parts += prose(source)
            elif kind is CellKind.CODE and _opened_by(source):
                parts.append(tool("open", "go", icon("hand"), msg("lesson.open-picture"), value=index))
        return Frame(el(".page.prose", *parts))

    @on("open")
    def on_open(self, tap: Tap) -> Screen | None:
        return _opened_by(self.cells[int(tap.value)].source)


def _opened_by(source: str) -> Screen | None:
    call = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    kind = PICTURES.get(ast.unparse(call.func).removeprefix("ns."))
    return kind(**{str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}) if kind else None
