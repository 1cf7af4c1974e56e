"""One widget in several browser windows: each has its own screens, so a report never opens on the projector."""

import json
from typing import Any

from numbersense.ui.navigator import Stage


class Pages:
    def __init__(self, first: Stage) -> None:
        self._first = first
        self._stages: dict[str, Stage] = {}
        self._latest = ""

    def receive(self, message: dict[str, Any]) -> str:
        page = self._latest = str(message.get("page", ""))
        stage = self._stage_of(page, str(message.get("origin")))
        screen, revision = stage.screens[-1], stage.revision
        scene = stage.receive(message)
        has_changed = stage.revision != revision and message.get("act") not in ("hello", "refresh")
        if has_changed:
            for other in self._stages.values():
                # A tap that was made there on the screen as it was must not land on what it has become.
                other.revision += other is not stage and other.screens[-1] is screen
        return _addressed(scene, page, has_changed)

    def advance(self) -> str:
        """The scene after Python has changed the game."""
        stage = self._stages.get(self._latest, self._first)
        for other in self._stages.values():
            other.revision += other is not stage
        return _addressed(stage.advance(), self._latest, True)

    def _stage_of(self, page: str, origin: str) -> Stage:
        if page not in self._stages:
            if origin in self._stages:  # a reload, or a duplicated tab
                self._stages[page] = self._stages[origin].fork()
            else:
                self._stages[page] = Stage(self._first.screens[0]) if self._stages else self._first
        return self._stages[page]


def _addressed(scene: str, page: str, has_changed: bool) -> str:
    """Every window gets every message. The others pass over it, and look again if something has changed."""
    return f'{{"page":{json.dumps(page)},"changed":{json.dumps(has_changed)},{scene.removeprefix("{")}'
