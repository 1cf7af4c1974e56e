"""Opens a class's table, and the activities that can be for either a class or a child."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from numbersense.core.checks import InputError, clean_name
from numbersense.host import Host
from numbersense.language import msg
from numbersense.playing.activities.game import Game
from numbersense.playing.class_players import ClassPlayers
from numbersense.playing.lobby import Lobby
from numbersense.playing.saved_games import A
from numbersense.playing.table import Table
from numbersense.records import children, classes, groups
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.groups import Only
from numbersense.screens.child import opening
from numbersense.screens.child.picking import Picker
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector.table import ProjectorScreen
from numbersense.ui.controls import tool
from numbersense.ui.screen import Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, icon

if TYPE_CHECKING:
    from numbersense.playing.activities.lesson import CourseLesson

CLASS_GAME, CLASS_HEARTS = "quick", 3


def class_game(host: Host, game: str | None = None, **options: Any) -> tuple[Game, bool]:
    return opening.game_of(host, game, CLASS_GAME, **{"hearts": CLASS_HEARTS, **options})


def classroom(
    host: Host,
    name: str,
    absent: Iterable[str] | None = None,
    answering: str | None = None,
    only: object = None,
    **options: Any,
) -> ProjectorScreen[Game]:
    with host.store.reading() as db:
        room, names = classes.find(db, name), [absent] if isinstance(absent, str) else absent or []
        away = [(classes.member_named(db, room, child) or children.find(db, child)).id for child in names]
        players = ClassPlayers(host, room, answering, groups.called(db, room, only))
    game, is_named = class_game(host, **options)
    if absent is not None:
        players.mark_absent(away)
    return ProjectorScreen(Table(Lobby(game, players, only_this_game=is_named)))


def as_it_was_left(screen: ProjectorScreen[Game]) -> ProjectorScreen[Game]:
    """Sets the menu to the class's unfinished game, for a teacher who comes from the front page."""
    lobby = screen.table.lobby
    lobby.players.must_match_exactly = False
    if saved := lobby.resumable:
        lobby.show(game=saved.activity.game)
        lobby.players.take_from(saved)
    return screen


def class_table(host: Host, activity: A, room: Class, only: Only = None) -> ProjectorScreen[A]:
    return ProjectorScreen(Table(Lobby(activity, ClassPlayers(host, room, only=only), only_this_game=True)))


def class_or_child(host: Host, activity: A, who: Class | opening.Who, only: object = None) -> TableScreen[A]:
    """If a class and a child have the same name, the class is meant. `only` is as a notebook gives it."""
    if not isinstance(who, Class | Child | None):
        name = clean_name(who)
        if not (room := host.outbox.read(lambda db: classes.named(db, name))):
            opening.refuse_if_near_a_class(host, name)
        who = room or name
    if isinstance(who, Class):
        return class_table(host, activity, who, _few_of(host, who, only))
    refuse_without_a_class(only)
    return TableScreen(opening.family_table(host, activity, who, only_this_game=True))


def _few_of(host: Host, room: Class, only: object) -> Only:
    if only is None:
        return None
    with host.store.reading() as db:
        return groups.called(db, room, only)


def refuse_without_a_class(only: object) -> None:
    if only is not None:
        raise InputError(msg("whom.needs-a-class"))


def lesson(
    host: Host, number: int, who: Class | opening.Who, seed: int | str | None = None, only: object = None
) -> "TableScreen[CourseLesson]":
    from numbersense.playing.activities.lesson import CourseLesson  # imported late, so that a game starts sooner

    activity = CourseLesson.with_settings(host.outbox, number=number, seed=seed)
    if who is None and only is None:
        return ClassOrChildTable(opening.family_table(host, activity, None, only_this_game=True))
    return class_or_child(host, activity, who, only)


class ClassOrChildPicker(Picker):
    def players(self) -> list[Node]:
        tiles = super().players()
        if self.class_name:
            tiles.insert(1, tool("whole-class", "tile.go", icon("classroom"), msg("lesson.whole-class")))
        return tiles

    @on("whole-class")
    def on_whole_class(self, tap: Tap) -> Screen:
        with self.host.store.reading() as db:
            room = classes.find(db, self.class_name)
        self.class_name = ""  # otherwise Back would show the children's names on the projector
        return class_or_child(self.host, self.lobby.activity, room)


class ClassOrChildTable(TableScreen[A]):
    """A table at which a child or a whole class is picked on screen."""

    role = Role.ADULT
    picker_kind = ClassOrChildPicker
