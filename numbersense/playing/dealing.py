"""Which games suit the children at a table, and the numbers that each child gets in a thinking game."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Self

from numbersense.core.faces import ORDINARY
from numbersense.games.paper_ball import LINES
from numbersense.games.thinking import SOLITAIRES
from numbersense.games.thinking.duel import Sides, evened
from numbersense.games.thinking.solitaire import Solitaire
from numbersense.tutor.learner.profile import Learner

OFFERED = 4
ALWAYS, FOR_ANYBODY = "hearts", ("quick", "coin")


class Player(NamedTuple):
    learner: Learner | None  # a robot or a grown-up has none
    is_robot: bool
    is_new_to_it: bool


class Deal(NamedTuple):
    """How a thinking game is set out. It is saved with the game."""

    sides: Sides
    first: int
    second_go: tuple[int, ...]
    beginners: tuple[int, ...]  # the seats whose first turn is guided

    def dump(self) -> dict[str, Any]:
        return self._asdict() | {"sides": [side.dump() for side in self.sides]}

    @classmethod
    def load(cls, kind: type[Solitaire], saved: dict[str, Any]) -> Self:
        first, second = map(kind.load, saved["sides"])
        return cls((first, second), saved["first"], tuple(saved["second_go"]), tuple(saved["beginners"]))


def level_for(kind: type[Solitaire], learner: Learner | None, has_real_dice: bool = False) -> Solitaire:
    """The usual level, until the child is known or has missed. Real dice keep to the levels with ordinary faces."""
    levels = {size: level for size, level in kind.levels().items() if level.faces == ORDINARY or not has_real_dice}
    if not learner or (not learner.is_known and learner.standing(kind.skill).is_untested):
        return kind.usual() if kind.usual() in levels.values() else levels[min(levels)]
    return levels[max((size for size in levels if size <= learner.band(kind.skill).top), default=min(levels))]


def size_for(kind: type[Solitaire], learner: Learner) -> int:
    """The key of the child's level."""
    level = level_for(kind, learner)
    return next(size for size, each in kind.levels().items() if each == level)


def dealt(kind: type[Solitaire], players: Sequence[Player], has_real_dice: bool, rng: Random) -> Deal:
    """Players of one level get the very same numbers. A robot or a grown-up plays at the child's level."""
    one, other = (player.learner for player in players)
    levels = level_for(kind, one or other, has_real_dice), level_for(kind, other or one, has_real_dice)
    near = levels[0].shuffled(rng)
    return Deal(
        (near, near) if levels[0] == levels[1] else evened((near, levels[1].shuffled(rng))),
        first=rng.randrange(len(players)),
        second_go=tuple(seat for seat, player in enumerate(players) if not player.is_robot),
        beginners=tuple(seat for seat, player in enumerate(players) if player.is_new_to_it),
    )


def line_for(players: Sequence[Player]) -> int:
    """The end of Paper Ball's line, which suits the least advanced child."""
    learners = [player.learner for player in players if player.learner]
    most = min((each.band("number-line").top if each.is_known else 0 for each in learners), default=0)
    return max((top for top in LINES if top <= most), default=LINES[0])


def suitable_games(learners: Sequence[Learner]) -> list[str]:
    """Heart Battle, Shields once even and odd can be asked, and the other games whose skills are most needed."""

    def can_all_try(skill: str) -> bool:
        return all(learner.may_try(skill) for learner in learners)

    others = [name for name, kind in SOLITAIRES.items() if name != "shields" and can_all_try(kind.skill)]
    others.sort(key=lambda name: -sum(max(learner.need(SOLITAIRES[name].skill), 0) for learner in learners))
    return [ALWAYS, *(["shields"] if can_all_try("parity") else []), *others, *FOR_ANYBODY][:OFFERED]


def island_games(learner: Learner) -> list[str]:
    """The games that are short enough for Today, and whose smallest numbers the child can do."""

    def suits(kind: type[Solitaire]) -> bool:
        is_open = all(map(learner.is_open, (kind.skill, "parity") if kind.name == "shields" else (kind.skill,)))
        return is_open and learner.band(kind.skill).top >= min(kind.levels())

    return [*(name for name, kind in SOLITAIRES.items() if suits(kind)), "quick", ALWAYS]
