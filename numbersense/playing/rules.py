"""The choices made before a game starts."""

from dataclasses import dataclass

from numbersense import games
from numbersense.checks import InputError, one_of, whole_number
from numbersense.games.hearts import MOST_HEARTS
from numbersense.tutor.skills import SKILLS


@dataclass(frozen=True)
class Rules:
    game: str = "hearts"
    hearts: int = 5
    focus: tuple[str, ...] = ()
    seed: int | str | None = None
    theme: str = "battle"

    def __post_init__(self) -> None:
        one_of("game", self.game, games.GAMES)
        whole_number("hearts", self.hearts, 1, MOST_HEARTS)
        for skill in self.focus:
            one_of("skill", skill, SKILLS)
        if not isinstance(self.seed, int | str | None):
            raise InputError(f"seed must be a whole number or text, not {self.seed!r}.")

    def takes(self, option: str) -> bool:
        return option in games.OPTIONS[self.game]

    def opening(self) -> games.State:
        return games.new(self.game, hearts=self.hearts)
