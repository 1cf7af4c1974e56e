"""The kernel's part in moving from one lesson's notebook to another's. The lab extension does the rest."""

from typing import TYPE_CHECKING, TypedDict, cast

from numbersense.core import lesson_files
from numbersense.host import Host
from numbersense.language import Language, msg, preferring, speaking
from numbersense.records import children, classes
from numbersense.ui.navigator import Navigator
from numbersense.ui.screen import Screen

if TYPE_CHECKING:
    from numbersense.playing.activities.lesson import CourseLesson
    from numbersense.playing.table import Table
    from numbersense.screens.child.table import TableScreen


class Ticket(TypedDict):
    """Tells another notebook's kernel, through the browser, which lesson to open and for whom. It holds no name."""

    lesson: int
    child: str
    room: int | None
    answering: str
    only: list[str] | None


_expected: dict[int, Ticket] = {}


def expect(ticket: Ticket) -> None:
    """The extension runs this just before the lesson's cells."""
    _expected[ticket["lesson"]] = ticket


def arriving(
    host: Host, number: int, who: str | None, seed: int | str | None, only: object
) -> "TableScreen[CourseLesson]":
    """Opens the lesson for whoever its cell names, or else for whoever a ticket has sent here."""
    from numbersense.playing.class_players import ClassPlayers
    from numbersense.screens.projector import opening

    ticket = _expected.pop(number, None) if isinstance(number, int) else None
    if who is not None or only is not None or not ticket:
        return opening.lesson(host, number, who, seed, only)
    id, read = ticket["room"], host.outbox.read
    if id is None:
        return opening.lesson(host, number, read(lambda db: children.with_id(db, ticket["child"])), seed)
    screen = opening.lesson(host, number, read(lambda db: classes.with_id(db, id)), seed)
    players = screen.table.players
    if isinstance(players, ClassPlayers) and players.answering != ticket["answering"]:
        players.choose_way(ticket["answering"])
    if ticket["only"]:
        screen.table.keep_to(frozenset(ticket["only"]))
    return screen


def _lesson_table(screen: Screen) -> "Table[CourseLesson] | None":
    """Only a lesson's table has this key. Asking for its class would make every widget import the games."""
    return cast("TableScreen[CourseLesson]", screen).table if screen.key == "lesson" else None


def lesson_of(screen: Screen) -> int | None:
    return table.lobby.activity.number if (table := _lesson_table(screen)) else None


class Place:
    """Remembers a window's screens before a tap, in case the tap opens a lesson other than its cell's `own`."""

    def __init__(self, navigator: Navigator, own: int | None) -> None:
        self._navigator, self._own = navigator, own
        self._depth, self._lesson = len(navigator.screens), lesson_of(navigator.screens[-1])

    def _other(self) -> "Table[CourseLesson] | None":
        table = _lesson_table(self._navigator.screens[-1])
        return table if table and table.lobby.activity.number != self._own else None

    def ticket(self) -> Ticket | None:
        """A ticket to another lesson's notebook, if the tap has opened that lesson."""
        table = self._other()
        if not table or table.lobby.activity.number == self._lesson or len(self._navigator.screens) < self._depth:
            return None
        seat, room, options = table.players.seats[0], table.players.room, table.players.dump()
        seat.enrol(table.outbox)  # the other kernel must be able to find a name that has only been typed
        return Ticket(
            lesson=table.lobby.activity.number,
            child=seat.id,
            room=room and room.id,
            answering=options.get("answering", ""),
            only=options.get("only"),
        )

    def aside(self, asked_for: Language | None) -> str:
        """A note for the adult, before and after a lesson that is played outside its own notebook."""
        if not (table := self._other()) or (table.session and table.session.moves):
            return ""
        with speaking(asked_for), preferring(self._navigator.adults_language):
            file = lesson_files.lessons()[table.lobby.activity.number - 1].name
            return str(msg("lesson.away-from-its-notebook", lesson=table.lobby.activity.lesson.title, file=file))

    def go_back(self) -> None:
        """Returns the window to where it was, once the lesson has opened in its own notebook."""
        del self._navigator.screens[self._depth :]
        table = _lesson_table(self._navigator.screens[-1])
        if table and not table.session:
            table.lobby.change(number=self._lesson)
        self._navigator.revision += 1
