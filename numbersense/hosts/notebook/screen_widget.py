"""A screen as a widget."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets

from numbersense.core.checks import language_named
from numbersense.host import Host
from numbersense.hosts import bundle
from numbersense.hosts.notebook.windows import Windows
from numbersense.hosts.tablets import on_this_computer
from numbersense.language import first_known, msg, preferring, speaking
from numbersense.records.documents import adults_language
from numbersense.records.store import Store
from numbersense.ui.navigator import Navigator
from numbersense.ui.protocol import Request
from numbersense.ui.screen import Screen

# The lab extension recognises our outputs by this prefix. Saved notebooks have it too, so it must not change.
OUTPUT_MARK = "Number Sense:"
KEPT_READY = 3  # how many of the widgets that were used last keep the answers that they have read


@cache
def _shared() -> dict[str, str]:
    """The script and styles, which the first widget on a page fetches for all of them."""
    parts = {"script": bundle.script("shared.js"), "styles": bundle.styles()}
    return parts | {"id": hashlib.sha256("".join(parts.values()).encode()).hexdigest()[:16]}


@contextmanager
def in_language_named(given: object) -> Iterator[None]:
    """Sets the language while a widget is being made, so that any error is in the adult's language too."""
    adults = first_known([adults_language(Store()) or "", *ScreenWidget._browsers])
    with preferring(adults), speaking(language_named(given)):
        yield


class ScreenWidget(anywidget.AnyWidget):
    """Shows a screen. Scenes are sent as messages, not widget state, so a saved notebook holds no name or score."""

    _esm = traitlets.Unicode(bundle.script("widget.js")).tag(sync=True)
    _anywidget_id = traitlets.Unicode(__name__).tag(sync=True)
    _bundle = traitlets.Unicode().tag(sync=True)
    _offline = traitlets.Unicode().tag(sync=True)
    _too_old = traitlets.Unicode().tag(sync=True)
    # anywidget drops messages to a widget that loads slowly, so the browser falls back on this plain one.
    _spare = traitlets.Instance(ipywidgets.Widget, allow_none=True).tag(sync=True, **ipywidgets.widget_serialization)
    _has_browser = False
    _ready: ClassVar[list[Windows]] = []
    _browsers: ClassVar[list[str]] = []  # the languages of the last browser that said hello

    def __init__(self, screen: Screen, host: Host | None = None, **traits: Any) -> None:
        """A picture that records nothing needs no host of its own."""
        self._hint = str(msg("trouble.cell"))
        spare = ipywidgets.Widget()
        super().__init__(
            _bundle=_shared()["id"],
            _offline=str(msg("trouble.offline")),
            _too_old=str(msg("browser.too-old")),
            _spare=spare,
            **traits,
        )
        self._navigator = Navigator(screen, host or on_this_computer(Store()))
        self._navigator.browsers = ScreenWidget._browsers
        self._windows = Windows(self._navigator)
        self._has_records, self._watched = host is not None, False
        self._note_use()
        self._carrier: ipywidgets.Widget = self
        self.on_msg(self._receive)
        spare.on_msg(self._receive_by_spare)

    def add_traits(self, **traits: Any) -> None:
        """anywidget adds its id to each widget, for which traitlets would make a new class that is never freed."""
        traits.pop("_anywidget_id", None)
        if traits:
            super().add_traits(**traits)

    def _note_use(self) -> None:
        """Jupyter keeps every widget for good, and one whose cell was run again is never told so."""
        if self._has_records:
            self._ready[:] = [self._windows, *(other for other in self._ready if other is not self._windows)]
            while len(self._ready) > KEPT_READY:
                self._ready.pop().let_go()

    def close(self) -> None:
        if self._spare:
            self._spare.close()
        super().close()

    def __repr__(self) -> str:
        return f"{OUTPUT_MARK} {self._hint}"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if ScreenWidget._has_browser and not self._watched:
            # Send the first scene ahead of the output, to save a round trip.
            self._watched = True
            self.send({"opening": self._navigator.receive({"act": "hello"})})
        return super()._repr_mimebundle_(**options)

    def _receive(self, _widget: object, request: Request, _buffers: object) -> None:
        self._note_use()
        self._watched = ScreenWidget._has_browser = True
        if isinstance(tags := request.get("languages"), list):
            ScreenWidget._browsers = list(map(str, tags))
        for reply in [_shared()] if request.get("act") == "bundle" else self._windows.replies(request):
            self._carrier.send(reply)

    def _receive_by_spare(self, spare: ipywidgets.Widget, request: Request, buffers: object) -> None:
        self._carrier = spare  # every window also listens on the spare
        self._receive(self, request, buffers)

    def _show_change(self) -> None:
        if self._watched:
            self._carrier.send(self._windows.advance())
