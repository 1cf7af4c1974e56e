"""The one way in from a browser: takes a message, and returns the scene to show."""

import base64
import json
import logging
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from numbersense.core.checks import InputError
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.records.trouble import RecordsError
from numbersense.ui.jobs import Job
from numbersense.ui.screen import QUIET, Back, Dialog, Download, Frame, Screen, Slow, Tap
from numbersense.ui.tree import Asset, el, icon, tool
from numbersense.ui.uploads import Upload
from numbersense.words import Words

logger = logging.getLogger("numbersense")
_BACK = el(".nav", tool("back", "plain", icon("left"), "Back"))


class Stage:
    """One window's screens, each over the one that opened it."""

    def __init__(self, screen: Screen) -> None:
        self.screens = [screen]
        self.revision = 0
        self._outbox = Outbox.of(Store())
        self._position: Hashable = None
        self._assets_sent: set[str] = set()
        self._upload: Upload | None = None
        self._slow: tuple[Slow, Job] | None = None
        self._news = self._problem = ""

    def fork(self) -> "Stage":
        """For another window, which starts where this one is and then goes its own way."""
        other = Stage(self.screens[0])
        other.screens, other.revision, other._position = list(self.screens), self.revision, self._position
        return other

    def receive(self, message: dict[str, Any]) -> str:
        act = str(message.get("act"))
        if act == "hello":
            self._assets_sent.clear()
        if "piece" in message:
            self._take_piece(message["piece"], message["from"])
            return json.dumps({"waiting": True})
        self._outbox.flush()
        if self._slow:
            return self._follow_slow_work(*self._slow)
        shown = self.revision
        has_moved = self._catch_up()
        if act in ("hello", "refresh") or (has_moved and act != "back"):
            return self._scene(caught_up=has_moved)
        # Children double-tap. The second tap was made on a scene that has gone.
        if message.get("revision", shown) != shown:
            return json.dumps({"stale": True})
        tap = Tap(str(message.get("value", "")), message.get("fields") or {}, self._upload)
        self._upload, self._news, self._problem = None, "", ""
        return self._act(lambda: getattr(self.screens[-1], f"on_{act.replace('-', '_')}")(tap))

    def advance(self) -> str:
        """The scene after something has changed."""
        self.revision += 1
        return self._scene(lead_in=True)

    def _take_piece(self, piece: str, start: int) -> None:
        try:
            self._upload = self._upload if start else Upload()
            if self._upload:
                self._upload.add(piece)
        except OSError:
            self._upload = None  # half a file must never pass for a whole one

    def _catch_up(self) -> bool:
        screen = self.screens[-1]
        try:
            self._news = screen.catch_up() or self._news
            has_moved = screen.position != self._position
        except Exception as error:
            self._problem, has_moved = _explain(error), False
        self.revision += has_moved
        return has_moved

    def _act(self, action: Callable[[], object]) -> str:
        try:
            outcome = action()
            if isinstance(outcome, Slow):
                self._slow = outcome, Job(outcome.work)
        except Exception as error:
            self._problem = _explain(error)
            return self._scene()
        if isinstance(outcome, Download):
            return self._scene(download=outcome.name, data=base64.b64encode(outcome.data).decode())
        if outcome is QUIET or isinstance(outcome, Slow):
            return self._scene()
        if isinstance(outcome, Back):
            del self.screens[max(1, len(self.screens) - outcome.screens) :]
            self._news = outcome.news
            self._catch_up()
        elif isinstance(outcome, Screen):
            self.screens.append(outcome)
        return self.advance()

    def _follow_slow_work(self, slow: Slow, job: Job) -> str:
        """The browser keeps asking while it lasts, and taps meanwhile do nothing."""
        if not job.is_done:
            return self._scene()
        self._slow = None
        return self._act(lambda: slow.then(job.result()))

    def _warning(self) -> str:
        """While there is one, the browser keeps asking."""
        outbox = self._outbox
        if outbox.problem and not outbox.is_waiting:
            outbox.read(lambda db: None)  # to see whether it still holds
        return (
            Words()("trouble.unsaved", cause=outbox.problem) if outbox.is_waiting and outbox.problem else outbox.problem
        )

    def _scene(self, lead_in: bool = False, **extras: object) -> str:
        screen = self.screens[-1]
        try:
            self._position = screen.position
            frames = [*(screen.lead_in() if lead_in else []), screen.frame()]
        except Exception as error:
            retry = el(".row", tool("refresh", "plain", "Try again"))
            frames = [Frame(el(".page", el("p", _explain(error), role="alert"), retry))]
        if len(self.screens) > 1 and not isinstance(screen, Dialog):
            frames = [replace(frame, tree=el(".stacked", _BACK, frame.tree)) for frame in frames]
        scene = {
            "revision": self.revision,
            "screen": f"{len(self.screens)}/{type(screen).__name__}",
            "phase": screen.phase,
            "frames": [vars(frame) for frame in frames],
            "problem": self._problem,
            "news": self._news,
            "warning": self._warning(),
            "busy": self._slow[0].doing if self._slow else "",
            **extras,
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
