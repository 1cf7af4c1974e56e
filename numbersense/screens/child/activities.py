"""The parts that each activity supplies to its table's screen."""

from pkgutil import resolve_name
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
}


class ActivityParts(NamedTuple):
    activity: type[Activity]
    menu: type[Menu[Any]]
    view: "type[GameView[Any]] | None" = None  # None means the plain `GameView`
    ending: type[Ending[Any]] | None = None  # None means the audience's ending


def parts_of(kind: str) -> ActivityParts:
    parts: ActivityParts = resolve_name(f"{__package__}.{ACTIVITIES[kind]}:PARTS")
    return parts
