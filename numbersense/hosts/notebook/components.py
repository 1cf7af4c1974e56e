"""The components and the workspace as widgets, each with a `value` to link, observe and interact with."""

import operator
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

import ipywidgets
import traitlets

from numbersense.core.checks import InputError, one_of
from numbersense.hosts.notebook.screen_widget import ScreenWidget, in_language_named
from numbersense.language import current, using
from numbersense.screens.child import stills
from numbersense.screens.child.components import COMPONENTS
from numbersense.screens.child.components.base import Component
from numbersense.screens.child.workspace import Value, WorkspaceScreen
from numbersense.ui.screen import Screen

# If one of these is on the stack, the value comes from a linked widget, and nobody would see an error.
_LINK_CODE = {
    traitlets.link.link.__code__,
    traitlets.directional_link.link.__code__,
    traitlets.HasTraits.notify_change.__code__,
    ipywidgets.Widget.set_state.__code__,  # used by jslink
}


class RangeError(InputError, traitlets.TraitError):
    """A value out of range. It is both an InputError, like any wrong option, and a TraitError, like any bad trait."""


def _plain(number: Any) -> Any:
    """Converts NumPy's integers, which pandas gives, to `int`."""
    with suppress(TypeError):
        return number if isinstance(number, bool) else operator.index(number)
    return number


class _Value(traitlets.Int[int, int]):
    """Refuses an out-of-range number from user code, but accepts one from a link, which must not break."""

    def validate(self, widget: "ComponentWidget", value: Any) -> int:
        value = _plain(value)
        try:
            return widget._screen.checked(value)
        except InputError as error:
            if type(value) is int and any(frame.f_code in _LINK_CODE for frame, _ in traceback.walk_stack(None)):
                return value
            raise RangeError(error.message) from None


class _FollowingWidget(ScreenWidget, ipywidgets.ValueWidget):  # type: ignore[misc]
    """Keeps its `value` and its screen's the same, and has a still picture for a notebook that is only read."""

    _screen: Any
    value: Any
    _still = traitlets.Unicode().tag(sync=True)  # for an exported page that shows widgets from their saved state
    _touches = traitlets.Int().tag(sync=True)  # the browser tells marimo of each, so that it reruns cells
    _draw_still: ClassVar[Callable[[Any], str]]

    def __init__(self, screen: Screen, **traits: Any) -> None:
        self._language = current()
        super().__init__(screen, **traits)
        self._keep_still()

    def _keep_still(self) -> None:
        with using(self._language):
            self._still = type(self)._draw_still(self._screen)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options)
        return data | {"image/svg+xml": self._still}, metadata

    def _show_change(self) -> None:
        super()._show_change()
        self._keep_still()

    @traitlets.observe("value")
    def _redraw(self, _change: object) -> None:
        if self.value != self._screen.value:
            self._screen.show(self.value)
            self._show_change()

    def _receive(self, *message: Any) -> None:
        before = self._screen.value
        super()._receive(*message)
        if self._screen.value != before:
            self.value = self._screen.value
            self._touches += 1
        self._keep_still()


class ComponentWidget(_FollowingWidget):
    _screen: Component
    _kind: ClassVar[str]
    _draw_still = stills.of_component
    value = _Value().tag(sync=True)

    def __init__(
        self,
        value: int | None = None,
        *,
        max: int | None = None,
        numeral: bool = True,
        language: str | None = None,
        **options: Any,
    ) -> None:
        with in_language_named(language):
            self._set_up(value, max, numeral, options)

    def _set_up(self, value: int | None, max: int | None, numeral: bool, options: dict[str, Any]) -> None:
        for option in options:
            one_of("unknown.option", option, ["value", "max", "numeral", "language", "layout"])
        try:
            self._screen = COMPONENTS[self._kind](_plain(value), max=_plain(max), numeral=numeral)
        except InputError as error:
            raise RangeError(error.message) from None
        classes = ["numbersense-component", f"numbersense-{self._screen.look}"]
        super().__init__(self._screen, value=self._screen.value, _dom_classes=classes, **options)

    @property
    def max(self) -> int:
        """The largest value."""
        return self._screen.most

    @max.setter
    def max(self, given: int) -> None:
        self._screen.set_max(_plain(given))
        self._show_change()

    @property
    def numeral(self) -> bool:
        """Whether the number is written and said."""
        return self._screen.numeral

    @numeral.setter
    def numeral(self, given: bool) -> None:
        self._screen.set_numeral(given)
        self._show_change()


class Die(ComponentWidget):
    """A die that rolls when it is tapped, from 1 to `max`: 6, or up to 20. It can be set to 0 too."""

    _kind = "Die"


class Hearts(ComponentWidget):
    """Hearts in rows of five, from 0 to 20. `max` fixes how many places there are."""

    _kind = "Hearts"


class TenFrame(ComponentWidget):
    """Counters in a frame, from 0 to 20. A second frame comes at 11, unless `max` fixes how many cells there are."""

    _kind = "TenFrame"


class NumberLine(ComponentWidget):
    """A ball on a line from 0 to `max`, at most 1000. Without `max`, the line grows to 10, 20, 100 or 1000."""

    _kind = "NumberLine"


class Blocks(ComponentWidget):
    """Hundreds, tens and ones, from 0 to 999. With `max=99` there are no hundreds."""

    _kind = "Blocks"


class Workspace(_FollowingWidget):
    """Its `value` is a number, or for frames and beads a pair if it was given one."""

    _screen: WorkspaceScreen
    _draw_still = stills.of_workspace
    value = traitlets.Any().tag(sync=True)

    def __init__(self, kind: str | None, value: object) -> None:
        try:
            self._screen = WorkspaceScreen(kind, _plain_parts(value))
        except InputError as error:
            raise RangeError(error.message) from None
        super().__init__(self._screen, value=self._screen.value)

    @property
    def kind(self) -> str:
        """The kind of pieces that is showing."""
        return self._screen.kind

    @traitlets.validate("value")
    def _checked(self, proposal: Any) -> Value:
        try:
            return self._screen.checked(_plain_parts(proposal["value"]))
        except InputError as error:
            raise RangeError(error.message) from None


def _plain_parts(value: object) -> object:
    return tuple(map(_plain, value)) if isinstance(value, tuple | list) else _plain(value)
