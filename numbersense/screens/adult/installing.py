"""Explains how to install the site as an app, whose records Safari does not clear after a week with no visit."""

from numbersense.host import Apple, Host
from numbersense.language import Text, msg
from numbersense.screens.adult.records import RecordsScreen
from numbersense.ui.controls import tool
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, icon


class InstallScreen(Dialog):
    def __init__(self, host: Host, device: Apple) -> None:
        self.host, self._device = host, device

    def frame(self) -> Frame:
        device = self._device.value
        steps = [
            _step(msg(f"site.install-{step}", device=device), art("installing", device=device, step=step))
            for step in ("share", "add", "open")
        ]
        if self.host.store.path.exists():  # the app has its own storage, which starts empty
            save = tool("records", "go", icon("download"), msg("site.back-up"))
            steps = [_step(msg("site.install-back-up"), save), *steps, _step(msg("site.install-restore"))]
        return Frame(
            el(
                ".page.installing",
                el("h2", msg("site.install-title", device=device)),
                el("p", msg("site.install-why")),
                el("ol.steps", *steps),
                el(".row", tool("back", "plain", msg("site.install-later"))),
            )
        )

    @on("records")
    def on_records(self, tap: Tap) -> Screen:
        return RecordsScreen(self.host)


def _step(words: Text, beside: Node | None = None) -> Node:
    return el("li.card", el("p", words), beside)
