"""The parts that each activity supplies to its table's screen."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from numbersense.playing.activities.base import Activity
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.menu import Menu

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView

# Maps each activity's kind to the module that has its `PARTS`. Each module is imported on first use.
ACTIVITIES = {
    "game": "game_menu",
    "practice": "practice",
    "quiz": "quiz",
    "today": "today.menu",
    "check": "today.check",
    "lesson": "lesson.menu",
    "meeting": "meeting.menu",
    "group-check": "meeting.check",
    "talk": ".projector.routines.menu",  # the dot leads out of this package
}


class ActivityParts(NamedTuple):
    activity: type[Activity]
    menu: type[Menu[Any]]
    view: "type[GameView[Any]] | None" = None  # None means the plain `GameView`
    ending: type[Ending[Any]] | None = None  # None means the audience's ending


def parts_of(kind: str) -> ActivityParts:
    parts: ActivityParts = import_module(f".{ACTIVITIES[kind]}", __package__).PARTS
    return parts
