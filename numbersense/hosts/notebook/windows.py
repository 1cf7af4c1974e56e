"""One widget in several browser windows: each has its own screens, so a report never opens on the projector."""

import json
import time
from collections.abc import Iterator

from numbersense.hosts.notebook.lessons import Place, lesson_of
from numbersense.language import asked_for
from numbersense.ui.navigator import Navigator
from numbersense.ui.protocol import HELLO, REFRESH, Request

HANDED_OVER = "handed-over"  # the browser has opened a lesson's own notebook
VERDICT_SECONDS = 0.015  # the verdict's head start, without which the scene would take the processor from it


class Windows:
    def __init__(self, first: Navigator) -> None:
        self._first = first
        self._by_page: dict[str, Navigator] = {}
        self._latest = ""
        self._own_lesson = lesson_of(first.screens[0])
        self._asked_for = asked_for()
        self._before_ticket: dict[str, Place] = {}

    def replies(self, request: Request) -> Iterator[str]:
        """The scene follows a verdict unasked, since a second request through Jupyter's server can take 60 ms."""
        yield self._receive(request)
        if self._in_use.owes_a_scene:
            time.sleep(VERDICT_SECONDS)
            yield self._receive({"act": REFRESH, "page": self._latest})

    def _receive(self, request: Request) -> str:
        page = self._latest = str(request.get("page", ""))
        navigator = self._navigator_of(page, str(request.get("origin")))
        revision, changes, act = navigator.revision, navigator.changes, request.get("act")
        if act == HANDED_OVER:
            request = {"act": REFRESH}
            if before := self._before_ticket.pop(page, None):
                before.go_back()
        screen, place = navigator.screens[-1], Place(navigator, self._own_lesson)
        scene = navigator.receive(request)
        if ticket := place.ticket():
            self._before_ticket[page] = place
        has_changed = navigator.changes != changes or (navigator.revision != revision and act not in (HELLO, REFRESH))
        if has_changed:
            for other in self._besides(navigator):
                # Another window on the same screen is now out of date, so its next tap must be dropped.
                if other.screens[-1] is screen:
                    other.revision += 1
        aside = place.aside(self._asked_for)
        return _addressed(scene, page, has_changed, ticket=ticket, aside=aside, follows=navigator.owes_a_scene)

    @property
    def _in_use(self) -> Navigator:
        """The navigator of the window that was last heard from."""
        return self._by_page.get(self._latest, self._first)

    def advance(self) -> str:
        """The scene after Python has changed the game."""
        navigator = self._in_use
        for other in self._besides(navigator):
            other.revision += 1
        return _addressed(navigator.advance(), self._latest, True)

    def let_go(self) -> None:
        for navigator in (self._first, *self._by_page.values()):
            for screen in navigator.screens:
                screen.let_go()

    def _besides(self, navigator: Navigator) -> list[Navigator]:
        return [other for other in self._by_page.values() if other is not navigator]

    def _navigator_of(self, page: str, origin: str) -> Navigator:
        if page not in self._by_page:
            if origin in self._by_page:  # a reload, or a duplicated tab
                self._by_page[page] = self._by_page[origin].fork()
            else:
                self._by_page[page] = self._first.at_first_screen() if self._by_page else self._first
        return self._by_page[page]


def _addressed(scene: str, page: str, has_changed: bool, **extras: object) -> str:
    """Adds the page's id, since every window gets every message. The others only refresh if something changed."""
    address = {"page": page, "changed": has_changed} | {name: extra for name, extra in extras.items() if extra}
    return f"{json.dumps(address).removesuffix('}')},{scene.removeprefix('{')}"
