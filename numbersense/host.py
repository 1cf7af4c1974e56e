"""What screens and games get from the place where they run. Each package in `hosts` makes a `Host` and passes it in."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol

from numbersense.core.answers import Answer
from numbersense.core.checks import ExplainedError
from numbersense.language import Text, msg, sentences
from numbersense.records import documents, sharing
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.sharing import Share
from numbersense.records.store import Store
from numbersense.records.trouble import RecordsError
from numbersense.ui.taps import Role

if TYPE_CHECKING:
    from numbersense.ui.jobs import Job, JobInPlace


class Viewer(NamedTuple):
    """Whoever is looking at the screen."""

    role: Role

    def name_of(self, child: Child) -> str:
        """A child's own device is sent first names only."""
        return child.name if self.role is Role.ADULT else child.first_name


ADULT, PUPIL = Viewer(Role.ADULT), Viewer(Role.PUPIL)


class Network(Protocol):
    """Serves children's screens to their tablets."""

    def addresses(self) -> list[str]:
        """The addresses of this computer that tablets might reach, the likeliest first."""

    def share(self, store: Store, class_id: int | None, address: str = "") -> Share: ...


class Apple(StrEnum):
    """Where Safari is running on an Apple device. APP means that the site is installed as an app."""

    NONE = ""
    IPHONE = "iphone"
    IPAD = "ipad"
    MAC = "mac"
    APP = "app"

    @property
    def clears_records(self) -> bool:
        """Safari clears a site's storage after a week with no visit, unless the site is installed."""
        return self not in (Apple.NONE, Apple.APP)


@dataclass
class Browser:
    """The browser that runs Python and keeps the records, on the static site."""

    device: Apple = Apple.NONE
    is_persistent: bool = False  # the browser has promised not to clear the records to make room


@dataclass
class Host:
    outbox: Outbox
    viewer: Viewer = ADULT
    network: Network | None = None  # None where tablets cannot be served
    browser: Browser | None = None
    on_first_try: Callable[[Answer, Child], None] | None = None

    @property
    def store(self) -> Store:
        return Store(self.outbox.path)

    @property
    def role(self) -> Role:
        return self.viewer.role

    def visit(self) -> AbstractContextManager[None]:
        return self.outbox.visit()

    def start_job(self, work: Callable[[], object]) -> "Job | JobInPlace":
        """Slow work gets a process of its own, except in a browser, which has none."""
        from numbersense.ui import jobs

        return jobs.start(work, in_place=bool(self.browser))

    def explain(self, error: ExplainedError) -> Text:
        return error.in_a_browser if self.browser and isinstance(error, RecordsError) else error.message

    def warning(self) -> Text:
        if not (problem := self.outbox.current_problem()):
            return ""
        if self.role is Role.PUPIL:
            return msg("tablet.unsaved")  # the adult's warning names files on their computer
        return sentences(msg("trouble.unsaved") if self.outbox.is_waiting else None, self.explain(problem))

    def adults_language(self) -> str | None:
        return documents.adults_language(self.store)

    def is_shared(self) -> bool:
        return bool(sharing.live(self.store))

    def stop_sharing(self) -> None:
        sharing.stop(self.store)
