"""Opens a routine for a class, a child, or nobody in particular."""

from datetime import date

from numbersense.host import Host
from numbersense.playing.activities.talk import NumberTalk
from numbersense.playing.class_players import ClassPlayers
from numbersense.playing.lobby import Lobby
from numbersense.playing.no_class import NoClass, UnsavedTable
from numbersense.playing.table import START, Table
from numbersense.records import games
from numbersense.records.classes import Class
from numbersense.screens.child.opening import Who
from numbersense.screens.child.part import Page
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector.opening import class_or_child, refuse_without_a_class
from numbersense.screens.projector.routines.view import CLOSING_WAYS
from numbersense.ui.taps import Role


class NoClassScreen(TableScreen[NumberTalk]):
    role = Role.ADULT

    def _lobby_page(self) -> Page[NumberTalk]:
        return self.menu


def talk(
    host: Host,
    routine: str,
    who: Class | Who,
    seed: int | str | None = None,
    started: bool = False,
    only: object = None,
) -> TableScreen[NumberTalk]:
    """With `started` there is no menu, unless there is no class and so a level to pick."""
    activity = NumberTalk.with_settings(host.outbox, routine=routine, seed=seed)
    if who is None:
        refuse_without_a_class(only)
        return NoClassScreen(UnsavedTable(Lobby(activity, NoClass(host))))
    screen = class_or_child(host, activity, who, only)
    if isinstance(players := screen.table.players, ClassPlayers):
        players.answering = _last_way(players)
    if started and players.participants.present:
        _begin(screen.table)
    return screen


def _last_way(players: ClassPlayers) -> str:
    """The way in which the class last answered all at once, in any activity."""
    stored = players.host.outbox.read(lambda db: games.belonging_to(db, players.room.id, ())) or []
    used = (each.game["rules"].get("answering") for each in stored)
    return next((way for way in used if way in CLOSING_WAYS and way in players.ways), CLOSING_WAYS[0])


def _begin(table: Table[NumberTalk]) -> None:
    saved = table.lobby.resumable
    if saved and saved.activity.day == str(date.today()):
        table.resume(saved)
    else:
        table.do(START)
