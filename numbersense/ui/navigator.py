"""The navigator takes every request from a browser, and returns the scene to show."""

import base64
import json
import logging
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, Protocol

from numbersense import language
from numbersense.core.checks import ExplainedError, InputError
from numbersense.language import Language, Text, in_language, msg
from numbersense.language.catalogue import ENGLISH
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import QUIET, Back, Download, Quiet, Slow, Verdict
from numbersense.ui.protocol import CLIPS, HELLO, REFRESH, STOP_SHARING, Encoder, Request, Scene, sent
from numbersense.ui.screen import Dialog, Frame, Screen
from numbersense.ui.taps import Role, Tap
from numbersense.ui.tree import el, for_adults, icon

if TYPE_CHECKING:
    from numbersense.ui.jobs import Job, JobInPlace
    from numbersense.ui.uploads import Upload

logger = logging.getLogger("numbersense")
BRIEF_SECONDS = 8
BACK_BUTTON = tool("back", "plain", icon("left"), msg("common.back"))
_SHARING = el(
    ".sharing", icon("tablet"), el("span", msg("sharing.on")), tool(STOP_SHARING, "plain", msg("sharing.stop"))
)


class Host(Protocol):
    """What a navigator needs of `numbersense.host.Host`, which is in a higher layer."""

    @property
    def role(self) -> Role: ...

    def visit(self) -> AbstractContextManager[None]:
        """A context manager that wraps each request."""

    def start_job(self, work: Callable[[], object]) -> "Job | JobInPlace": ...

    def explain(self, error: ExplainedError) -> Text: ...

    def warning(self) -> Text:
        """Why the records cannot be saved, if they cannot."""

    def adults_language(self) -> str | None:
        """The adult's language tag: "" if they have not chosen one, or None if the setting cannot be read now."""

    def is_shared(self) -> bool:
        """Whether any window or process is sharing with tablets."""

    def stop_sharing(self) -> None: ...


class Navigator:
    """Holds one window's stack of screens."""

    def __init__(self, screen: Screen, host: Host) -> None:
        self.host, self.role = host, host.role
        self._require_role(screen.shown_to)
        self.screens = [screen]
        self._asked_for = language.asked_for()
        self._adults_tag = ""
        self.browsers: list[str] = []  # the browser's languages
        self.revision = 0
        self.changes = 0  # how many taps have been carried out
        self.owes_a_scene = False  # a verdict has been sent, and the scene that follows it has not
        self._fingerprint: Hashable = None
        self._encoder = Encoder()
        self._upload: Upload | None = None
        self._slow: tuple[Slow, Job | JobInPlace] | None = None
        self._news: Text = ""
        self._news_ends: float | None = None  # when news from another window expires
        self._problem: Text = ""
        self._is_a_move = False
        self._last_page, self._last_serial = "", 0

    def at_first_screen(self) -> "Navigator":
        """A navigator for another window, which starts at the first screen."""
        with language.speaking(self._asked_for):
            return Navigator(self.screens[0], self.host)

    def fork(self) -> "Navigator":
        """A navigator for another window, which starts with a copy of this stack of screens."""
        other = self.at_first_screen()
        other.screens, other.revision, other._fingerprint = list(self.screens), self.revision, self._fingerprint
        return other

    def receive(self, request: Request) -> str:
        if self._is_a_repeat(request):
            request = {"act": REFRESH}
        act = str(request.get("act"))
        if act == HELLO:
            self._encoder = Encoder()
            if isinstance(tags := request.get("languages"), list):
                self.browsers = list(map(str, tags))
        if act == CLIPS:
            from numbersense.speech.voice import recordings  # imported late, as many devices never need it

            with language.speaking(self._asked_for):
                return json.dumps({"recordings": recordings(request.get("lines"))})
        if "piece" in request:
            self._add_to_upload(request["piece"], request["from"])
            return json.dumps({"waiting": True})
        self._is_a_move = act == "move" or self.owes_a_scene
        with self._in_language(), self.host.visit():
            return self._answer(act, request)

    def _is_a_repeat(self, request: Request) -> bool:
        """The browser sends a tap again if no reply came, though the tap itself may have arrived."""
        page, serial = request.get("page", ""), request.get("serial")
        if not isinstance(serial, int):
            return False
        if page == self._last_page and serial <= self._last_serial:
            return True
        self._last_page, self._last_serial = page, serial
        return False

    @property
    def adults_language(self) -> Language:
        return language.first_known([self._adults_tag, *self.browsers]) or ENGLISH

    @contextmanager
    def _in_language(self) -> Iterator[None]:
        with language.speaking(self._asked_for), language.preferring(self.adults_language):
            yield

    def _screens_language(self) -> Language:
        for screen in reversed(self.screens):
            if (own := screen.language) or screen.role is Role.ADULT:
                return own or language.current()
        return language.current()

    def _answer(self, act: str, request: Request) -> str:
        if act == STOP_SHARING:
            return self._act(self._stop_sharing)  # it works even on a stale scene
        if self._slow:
            return self._follow_slow_work(*self._slow)
        shown, news = self.revision, self._news
        has_moved = self._catch_up()
        if self.owes_a_scene:
            return self.advance()
        if act in (HELLO, REFRESH) or (has_moved and act != "back"):
            return self._scene(caught_up=has_moved or news != self._news)
        # Children double-tap, so drop a tap that was made on an older scene.
        if request.get("revision", shown) != shown:
            return json.dumps({"stale": True})
        tap = Tap(str(request.get("value", "")), request.get("fields") or {}, self._upload)
        self._upload, self._problem = None, ""
        self._set_news("")
        return self._act(lambda: self._handle(act, tap))

    def advance(self, **extras: Any) -> str:
        """Starts a new revision after a change, and returns its scene."""
        self.revision += 1
        self.changes += 1
        self.owes_a_scene = False
        with self._in_language():
            return self._scene(lead_in=True, **extras)

    def unasked(self) -> str:
        """The scene as it is now, for a host to push."""
        with self._in_language(), self.host.visit():
            news, has_moved = self._news, self._catch_up()
            if self.owes_a_scene:
                return self.advance(pushed=True)
            return self._scene(caught_up=has_moved or news != self._news, pushed=True)

    def _stop_sharing(self) -> Quiet:
        self._require_role(Role.ADULT)
        self.host.stop_sharing()
        self._problem = ""
        self._set_news(msg("sharing.stopped"))
        return QUIET

    def _handle(self, act: str, tap: Tap) -> object:
        handler = self.screens[-1].taps().get(act)
        if not handler:
            raise InputError(msg("trouble.fault"))
        self._require_role(handler.role)
        return handler.run(tap)

    def _require_role(self, role: Role) -> None:
        if self.role < role:
            raise InputError(msg("trouble.for-grown-ups"))

    def _add_to_upload(self, piece: str, start: int) -> None:
        from numbersense.ui.uploads import Upload

        if self.role < Role.ADULT:
            return  # a pupil's device must not be able to fill the disk
        try:
            self._upload = self._upload if start else Upload()
            if self._upload:
                self._upload.add(piece)
        except OSError:
            self._upload = None  # a partial file must never be taken for a whole one

    def _set_news(self, news: Text, until: float | None = None) -> None:
        self._news, self._news_ends = news, until

    def _catch_up(self) -> bool:
        screen = self.screens[-1]
        try:
            if news := screen.catch_up():
                self._set_news(news, until=time.monotonic() + BRIEF_SECONDS)
            elif self._news_ends and self._news_ends < time.monotonic():
                self._set_news("")
            has_moved = screen.fingerprint != self._fingerprint
        except Exception as error:
            self._problem, has_moved = self._explain(error), False
        if has_moved:
            self.revision += 1
        return has_moved

    def _act(self, action: Callable[[], object]) -> str:
        try:
            outcome = action()
            if isinstance(outcome, Screen):
                self._require_role(outcome.shown_to)
            elif isinstance(outcome, Slow):
                self._slow = outcome, self.host.start_job(outcome.work)
        except Exception as error:
            self._problem = self._explain(error)
            return self._scene()
        if isinstance(outcome, Verdict):
            self.owes_a_scene = True
            return json.dumps({"verdict": "right" if outcome.is_right else "wrong"})
        if isinstance(outcome, Download):
            return self._scene(download=outcome.name, data=base64.b64encode(outcome.data).decode())
        if isinstance(outcome, Quiet | Slow):
            return self._scene()
        if isinstance(outcome, Back):
            del self.screens[max(1, len(self.screens) - outcome.screens) :]
            self._set_news(outcome.news)
            self._catch_up()
        elif isinstance(outcome, Screen):
            self.screens.append(outcome)
        return self.advance()

    def _follow_slow_work(self, slow: Slow, job: "Job | JobInPlace") -> str:
        """The browser keeps asking until the job is done. Taps do nothing until then."""
        if not job.is_done:
            return self._scene()
        self._slow = None
        return self._act(lambda: slow.then(job.result()))

    def _scene(self, lead_in: bool = False, **extras: Any) -> str:
        # To keep moves quick, they skip checking whether another window has changed the adult's language.
        if not self._is_a_move and not self._asked_for and (tag := self.host.adults_language()) is not None:
            self._adults_tag = tag
        with self._in_language():
            return self._drawn(lead_in, extras)

    def _drawn(self, lead_in: bool, extras: dict[str, Any]) -> str:
        screen = self.screens[-1]
        try:
            self._fingerprint = screen.fingerprint
            self._require_role(screen.shown_to)
            with language.using(self._screens_language()):
                return self._encoded([*(screen.lead_in() if lead_in else []), screen.frame()], extras)
        except Exception as error:
            retry = el(".row", tool(REFRESH, "plain", msg("common.try-again")))
            return self._encoded([Frame(el(".page", el("p", self._explain(error), role="alert"), retry))], extras)

    def _encoded(self, frames: list[Frame], extras: dict[str, Any]) -> str:
        screen = self.screens[-1]
        back = BACK_BUTTON if len(self.screens) > 1 and not isinstance(screen, Dialog) else None
        is_shared = self.role is Role.ADULT and screen.shows_sharing and self.host.is_shared()
        sharing = for_adults(_SHARING) if is_shared else None
        if back or sharing:
            frames = [frame._replace(tree=el(".stacked", el(".nav", back, sharing), frame.tree)) for frame in frames]
        scene: Scene = {
            "revision": self.revision,
            "screen": f"{len(self.screens)}/{screen.key}",
            "phase": screen.phase,
            "language": language.current().tag,
            "direction": language.current().direction,
            "voices": [tag for tag, each in language.at_hand().items() if each.has_voice],
            "frames": list(map(sent, frames)),
            "problem": self._problem,
            "news": self._news,
            "warning": in_language(self.host.warning(), language.for_setting("")),
            "busy": self._slow[0].doing if self._slow else "",
            **extras,  # type: ignore[typeddict-item]
        }
        if self._news_ends:
            scene["brief"] = True
        return self._encoder.encode(scene)

    def _explain(self, error: Exception) -> Text:
        """Returns a message for the error. Tracebacks go to the log, never to a child."""
        if isinstance(error, ExplainedError):
            return self.host.explain(error)
        logger.error("A screen failed", exc_info=error)
        return msg("trouble.fault")
