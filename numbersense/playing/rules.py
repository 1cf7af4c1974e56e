"""The choices made before a game starts."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self

from numbersense import games
from numbersense.core.checks import InputError, one_of, whole_number
from numbersense.games.armies import Army, muster
from numbersense.games.hearts import MOST_HEARTS
from numbersense.records import documents
from numbersense.records.outbox import Outbox
from numbersense.tutor.skills import SKILLS
from numbersense.words import THEMES

# One child at a time; everyone shows an answer, to be marked later; or the class calls out, unrecorded.
WAYS_TO_ANSWER = ("one", "everyone", "together")


@cache
def _seats_in(game: str) -> int:
    return games.new(game).seats


@dataclass(frozen=True)
class Rules:
    known_games: ClassVar[Collection[str]] = games.GAMES
    saved_with_a_game: ClassVar[tuple[str, ...]] = ("game", "hearts", "dice", "armies", "focus", "lesson", "opened_as")

    game: str = "hearts"
    hearts: int = 5
    focus: tuple[str, ...] = ()
    seed: int | str | None = None
    theme: str = "battle"
    dice: str = "screen"
    armies: tuple[Army, Army] | None = None
    # A lesson is known by the options in its cell, since copies of the notebooks cannot be changed.
    lesson: str = ""  # the focus and armies that were named
    opened_as: str = ""  # the title that was named, which may have been switched on screen since
    keeps_to_lesson: bool = False

    def __post_init__(self) -> None:
        one_of("game", self.game, self.known_games)
        whole_number("hearts", self.hearts, 1, MOST_HEARTS)
        one_of("dice", self.dice, ("screen", "real"))
        one_of("theme", self.theme, THEMES)
        if self.armies is not None:
            object.__setattr__(self, "armies", muster(self.armies))
        for skill in self.focus:
            one_of("skill", skill, SKILLS)
        if not isinstance(self.seed, int | str | None):
            raise InputError(f"seed must be a whole number or text, not {self.seed!r}.")

    @classmethod
    def remembered(cls, outbox: Outbox, **choices: Any) -> Self:
        """Choices that are None are as they were last set on screen, or else the usual ones."""
        settings = outbox.read(documents.settings) or {}
        kept = {name: settings[name] for name in ("theme", "armies") if name in settings}
        return cls(**kept | {name: value for name, value in choices.items() if value is not None})

    @property
    def title(self) -> str:
        """What was chosen from the menu."""
        return self.game

    @property
    def seats(self) -> int:
        return _seats_in(self.game)

    def takes(self, option: str) -> bool:
        return option in games.OPTIONS[self.game]

    def opening(self, seed: str = "") -> games.State:
        options = {
            "hearts": self.hearts,
            "armies": self.armies,
            "real": self.dice == "real",
            "layout": zlib.crc32(seed.encode()),
        }
        return games.new(self.game, **{name: v for name, v in options.items() if self.takes(name) and v is not None})


@dataclass(frozen=True)
class ClassRules(Rules):
    saved_with_a_game = (*Rules.saved_with_a_game, "answering")

    answering: str = "one"

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("way of answering", self.answering, WAYS_TO_ANSWER)
