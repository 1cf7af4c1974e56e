"""The interface that every game's state offers, and helpers for writing one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Self, TypeVar

from numbersense.core.checks import InputError
from numbersense.core.facts import Moment
from numbersense.language import listed, msg

ROLLS = tuple(f"roll {face}" for face in range(1, 7))
T = TypeVar("T")


class IllegalAction(InputError):
    """The action is not one of the state's `actions()`."""


@dataclass(frozen=True)
class Event:
    """What an action did: the key of its message in event.ftl, if any, and the seat and numbers to put in it."""

    key: str
    seat: int
    numbers: dict[str, int] = field(default_factory=dict)
    choice: bool = False  # the event only repeats what the player chose
    # The kinds of fact that decided it. If none of them was asked, the message's `-told` form is said.
    decided_by: tuple[str, ...] = ()
    working: str = ""  # a message that comes first, unless the child has just worked it out
    then: str = ""  # a message that comes last


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """One position in a game. It is immutable and hashable, and `apply` returns the next."""

    seats: ClassVar[int] = 2
    # The stages at which a die or coin acts.
    chance_stages: ClassVar[frozenset[str]] = frozenset()
    # The stages at which Today or a lesson may end the game early. A game with none is always played to its end.
    stopping_stages: ClassVar[frozenset[str]] = frozenset()

    stage: str
    player: int = 0
    winner: int | None = None

    @property
    def is_chance(self) -> bool:
        """Whether a die or coin acts next. Its actions are equally likely."""
        return self.winner is None and self.stage in self.chance_stages

    @property
    def can_stop(self) -> bool:
        """Whether the game may be cut short here, because no turn is half done."""
        return self.stage in self.stopping_stages

    @property
    def leader(self) -> int | None:
        """The seat that is ahead, or None while the two sides are level."""
        first, second = self.facing
        lead = len(self.standing(first)) - len(self.standing(second))
        return None if lead == 0 else first if lead > 0 else second

    @property
    def plays_itself(self) -> bool:
        """Whether nobody has anything to choose."""
        return False

    @property
    def facing(self) -> tuple[int, int]:
        """The two seats that are playing each other."""
        return (0, 1)

    @property
    def other(self) -> int:
        """The seat that the current player is playing against."""
        return sum(self.facing) - self.player

    def actions(self) -> tuple[str, ...]:
        return self._actions() if self.winner is None else ()

    def apply(self, action: str) -> Self:
        self._check(action)
        return self._after(action)

    def rate(self, action: str) -> float | None:
        """How good a choice is, from 0 for the worst on offer to 1 for the best.

        It is None where there is nothing to judge: a die or coin acts next, or all the choices are equally good.
        """
        self._check(action)
        if self.is_chance:
            return None
        merits = {each: self._merit(each) for each in self.actions()}
        worst, best = min(merits.values()), max(merits.values())
        return None if worst == best else (merits[action] - worst) / (best - worst)

    def robot_action(self, rng: Random) -> str:
        """The robot's choice, which is one of the best unless a game says otherwise. It never picks a roll."""
        best = max(map(self._merit, self.actions()))
        return rng.choice([action for action in self.actions() if self._merit(action) == best])

    def _check(self, action: str) -> None:
        if action not in self.actions():
            key = "refusal.not-legal" if self.actions() else "refusal.not-legal-over"
            raise IllegalAction(msg(key, action=repr(action), actions=listed(self.actions())))

    def _merit(self, action: str) -> float:
        """What a choice is worth to the player, on any scale where more is better. Equal choices must tie exactly."""
        return 0

    @abstractmethod
    def standing(self, seat: int) -> tuple[int, ...]:
        """The values of the seat's standing hearts or soldiers, left to right."""

    @abstractmethod
    def moment(self, action: str) -> Moment:
        """The facts that the action gives the tutor to ask about."""

    @abstractmethod
    def event(self, action: str) -> Event:
        """What the action does, for the narrator."""

    @abstractmethod
    def _actions(self) -> tuple[str, ...]: ...

    @abstractmethod
    def _after(self, action: str) -> Self: ...


def numbers_in(action: str) -> tuple[int, ...]:
    return tuple(int(word) for word in action.split() if word.isdigit())


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items, less the first one that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
