"""A window on the app, and a notebook. Each acts on what it last saw, however much has happened since."""

from typing import NamedTuple

import numbersense as ns
from numbersense.screens.adult.home import HomeScreen
from tests.helpers import Viewer, host, nodes


class Sight(NamedTuple):
    game: str
    is_class: bool
    has_real_dice: bool
    moves: list
    question: object
    is_first_try: bool


def sight_of(table):
    if not table or not table.session:
        return None
    session, position = table.session, table.session.position
    real = session.activity.has_real_dice
    return Sight(position.seed, bool(session.room), real, session.moves, session.question, not position.misses)


class Window:
    def __init__(self):
        self.viewer, self.sight = Viewer(HomeScreen(host())), None
        self.frames = self.viewer.scene["frames"]

    def look(self):
        self._take_in(self.viewer.send(act="refresh"))

    def buttons(self, tool, frame=-1):
        found = (node[1] for node in nodes(self.frames[frame]["tree"]))
        return [button for button in found if button.get("data-tool") == tool and not button.get("disabled")]

    def tap(self, act, value="", **fields):
        """Whether the screen took it."""
        scene = self.viewer.send(act=act, value=value, fields=fields, revision=self.viewer.scene["revision"])
        assert "Oops" not in scene["problem"]
        self._take_in(scene)
        return not scene.get("caught_up") and not scene["problem"]

    def move(self, move):
        return self.tap("move", move)

    def undo(self):
        is_taken = bool(self.buttons("undo")) and self.tap("undo")
        return self.tap("take-back") if is_taken and self.buttons("take-back") else is_taken

    def go(self, *steps):
        """From the home screen, as far as the buttons are there."""
        while len(self.viewer.navigator.screens) > 1:
            self.tap("back")
        self.look()
        for tool, value in steps:
            if not any(value in ("", button.get("data-value")) for button in self.buttons(tool)):
                return False
            self.tap(tool, value)
        return True

    def _take_in(self, scene):
        self.frames = scene["frames"]
        self.sight = sight_of(getattr(self.viewer.navigator.screens[-1], "table", None))


class Notebook:
    def __init__(self):
        self.widget = self.sight = None

    def run(self, function, *arguments, **options):
        self.widget = getattr(ns, function)(*arguments, **options)
        self.look()

    def look(self):
        self.sight = self.widget and self.widget.phase and sight_of(self.widget._table)

    def move(self, move):
        return self._try(self.widget.do, move)

    def undo(self):
        return self._try(self.widget.undo)

    def _try(self, action, *arguments):
        try:
            action(*arguments)
        except ValueError:
            return False
        finally:
            self.look()
        return True
