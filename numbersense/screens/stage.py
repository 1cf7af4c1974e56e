"""The one way in from a browser: takes a message, and returns the scene to show."""

import base64
import json
import logging
from dataclasses import replace
from typing import Any

from numbersense.checks import InputError
from numbersense.records.store import RecordsError
from numbersense.screens.screen import Back, Dialog, Download, Frame, Screen, Tap
from numbersense.screens.tree import Asset, el, icon, tool
from numbersense.words import Words

logger = logging.getLogger("numbersense")
_BACK = el(".nav", tool("back", "plain", icon("left"), "Back"))


class Stage:
    def __init__(self, screen: Screen) -> None:
        self.screens = [screen]
        self.revision = 0
        self._assets_sent: set[str] = set()
        self._upload = b""
        self._news = ""

    def receive(self, message: dict[str, Any]) -> str:
        act = str(message.get("act"))
        if act == "hello":
            self._assets_sent.clear()
        if "piece" in message:
            # A file comes in pieces, because Jupyter drops the connection on a message over 10 MB.
            self._upload = self._upload[: message["from"]] + base64.b64decode(message["piece"])
            return json.dumps({"waiting": True})
        if act in ("hello", "refresh"):
            return self._scene()
        # Children double-tap. The second tap was made on a scene that has gone.
        if message.get("revision", self.revision) != self.revision:
            return json.dumps({"stale": True})
        file, self._upload, self._news = self._upload, b"", ""
        try:
            handler = getattr(self.screens[-1], f"on_{act.replace('-', '_')}")
            outcome = handler(Tap(str(message.get("value", "")), message.get("fields") or {}, file))
        except Exception as error:
            return self._scene(problem=_explain(error))
        if isinstance(outcome, Screen):
            self.screens.append(outcome)
        elif isinstance(outcome, Back):
            del self.screens[max(1, len(self.screens) - outcome.screens) :]
            self._news = outcome.news
        elif isinstance(outcome, Download):
            return json.dumps({"download": outcome.name, "data": base64.b64encode(outcome.data).decode()})
        return self.advance()

    def advance(self) -> str:
        """The scene after something has changed."""
        self.revision += 1
        return self._scene(lead_in=True)

    def _scene(self, problem: str = "", lead_in: bool = False) -> str:
        screen = self.screens[-1]
        try:
            frames = [*(screen.lead_in() if lead_in else []), screen.frame()]
        except Exception as error:
            frames = [
                Frame(
                    el(
                        ".page",
                        el("p", _explain(error), role="alert"),
                        el(".row", tool("refresh", "plain", "Try again")),
                    )
                )
            ]
        if len(self.screens) > 1 and not isinstance(screen, Dialog):
            frames = [replace(frame, tree=el(".stacked", _BACK, frame.tree)) for frame in frames]
        scene = {
            "revision": self.revision,
            "screen": f"{len(self.screens)}/{type(screen).__name__}",
            "phase": screen.phase,
            "frames": [vars(frame) for frame in frames],
            "problem": problem,
            "news": self._news,
            "warning": screen.warning(),
        }
        return self._encoded(scene)

    def _encoded(self, scene: dict[str, Any]) -> str:
        new: dict[str, object] = {}

        def refer(asset: Asset) -> str:
            if asset.id not in self._assets_sent:
                self._assets_sent.add(asset.id)
                new[asset.id] = asset.data
            return asset.id

        text = json.dumps(scene, separators=(",", ":"), check_circular=False, default=refer)
        return self._encoded({**scene, "assets": new}) if new else text


def _explain(error: Exception) -> str:
    """A child never sees a traceback: it goes to the log."""
    if isinstance(error, InputError | RecordsError):
        return str(error)
    logger.error("A screen failed", exc_info=error)
    return Words()("trouble.fault")
