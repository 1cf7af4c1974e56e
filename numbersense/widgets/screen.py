"""A screen as a widget."""

from typing import Any

import anywidget
import traitlets

from numbersense import bundle
from numbersense.screens.screen import Screen
from numbersense.screens.stage import Stage
from numbersense.words import Words


class ScreenWidget(anywidget.AnyWidget):
    """Scenes travel as messages, never as widget state, so a saved notebook holds no name or score."""

    _esm = traitlets.Unicode(bundle.script("widget.js")).tag(sync=True)
    _css = traitlets.Unicode(bundle.styles()).tag(sync=True)
    _offline = traitlets.Unicode(Words()("trouble.offline")).tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._stage = Stage(screen)
        self._watched = False
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return "Number Sense: to start, choose Run All Cells in the Run menu."

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self._watched = True
        self.send(self._stage.receive(message))

    def _show_change(self) -> None:
        if self._watched:
            self.send(self._stage.advance())
