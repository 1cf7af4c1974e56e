"""A number-sense tutor for children of 5 to 8: family dice games in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numbersense import games, tutor
    from numbersense.api import (
        answers,
        check,
        classroom,
        course,
        explore,
        lesson,
        play,
        practice,
        quiz,
        report,
        talk,
        today,
        workspace,
    )
    from numbersense.hosts.notebook.components import Blocks, Die, Hearts, NumberLine, TenFrame

__all__ = [
    "Blocks",
    "Die",
    "Hearts",
    "NumberLine",
    "TenFrame",
    "answers",
    "check",
    "classroom",
    "course",
    "explore",
    "games",
    "lesson",
    "play",
    "practice",
    "quiz",
    "report",
    "talk",
    "today",
    "tutor",
    "workspace",
]


def __getattr__(name: str) -> Any:
    # On first use, so that the engine and the command do not pay for loading the widgets.
    if name in ("games", "tutor"):
        return import_module(f"numbersense.{name}")
    if name in __all__:
        home = "numbersense.hosts.notebook.components" if name[0].isupper() else "numbersense.api"
        return getattr(import_module(home), name)
    raise AttributeError(f"module 'numbersense' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
