"""One widget in several browser windows: each has its own screens, so a report never opens on the projector."""

import json

from numbersense.ui.navigator import Navigator
from numbersense.ui.protocol import HELLO, REFRESH, Request


class Windows:
    def __init__(self, first: Navigator) -> None:
        self._first = first
        self._by_page: dict[str, Navigator] = {}
        self._latest = ""

    def receive(self, request: Request) -> str:
        page = self._latest = str(request.get("page", ""))
        navigator = self._navigator_of(page, str(request.get("origin")))
        screen, revision = navigator.screens[-1], navigator.revision
        scene = navigator.receive(request)
        has_changed = navigator.revision != revision and request.get("act") not in (HELLO, REFRESH)
        if has_changed:
            for other in self._besides(navigator):
                # A tap that was made there on the screen as it was must not land on what it has become.
                if other.screens[-1] is screen:
                    other.revision += 1
        return _addressed(scene, page, has_changed)

    def advance(self) -> str:
        """The scene after Python has changed the game."""
        navigator = self._by_page.get(self._latest, self._first)
        for other in self._besides(navigator):
            other.revision += 1
        return _addressed(navigator.advance(), self._latest, True)

    def _besides(self, navigator: Navigator) -> list[Navigator]:
        return [other for other in self._by_page.values() if other is not navigator]

    def _navigator_of(self, page: str, origin: str) -> Navigator:
        if page not in self._by_page:
            if origin in self._by_page:  # a reload, or a duplicated tab
                self._by_page[page] = self._by_page[origin].fork()
            else:
                self._by_page[page] = self._first.at_first_screen() if self._by_page else self._first
        return self._by_page[page]


def _addressed(scene: str, page: str, has_changed: bool) -> str:
    """Every window gets every message. The others pass over it, and look again if something has changed."""
    return f'{{"page":{json.dumps(page)},"changed":{json.dumps(has_changed)},{scene.removeprefix("{")}'
