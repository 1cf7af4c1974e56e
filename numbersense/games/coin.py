"""Coin: Heart Battle with no numbers."""

from dataclasses import dataclass, replace
from typing import Self

from numbersense.core.checks import whole_number
from numbersense.core.facts import Fact, Moment
from numbersense.games.base import Event, State, with_item
from numbersense.games.hearts import MOST_HEARTS
from numbersense.games.roll_facts import comparing


@dataclass(frozen=True, kw_only=True)
class Coin(State):
    """A toss decides who starts. Each turn then has two stages: guess and flip."""

    chance_stages = frozenset({"toss", "flip"})

    stage: str = "toss"
    size: int
    left: tuple[int, ...]
    call: str | None = None

    @classmethod
    def new(cls, hearts: int = 5) -> Self:
        return cls(
            size=whole_number("input.whole-option", hearts, 1, MOST_HEARTS, option="hearts"), left=(hearts, hearts)
        )

    def standing(self, seat: int) -> tuple[int, ...]:
        return (1,) * self.left[seat]

    def _actions(self) -> tuple[str, ...]:
        return ("flip heads", "flip tails") if self.is_chance else ("call heads", "call tails")

    def _after(self, action: str) -> Self:
        side = action.split()[1]
        if self.stage == "toss":
            return replace(self, stage="guess", player=int(side == "tails"))
        if self.stage == "guess":
            return replace(self, stage="flip", call=side)
        state = replace(
            self, call=None, left=with_item(self.left, self.other, self.left[self.other] - (side == self.call))
        )
        if state.left[self.other]:
            return replace(state, stage="guess", player=self.other)
        return replace(state, stage="over", winner=self.player)

    def moment(self, action: str) -> Moment:
        if self.stage != "flip":  # at the toss both have all their hearts, so there is nothing to ask
            return Moment()
        both, theirs, hearts = (self.left[self.player], self.left[self.other]), self.left[self.other], ("hearts",) * 2
        count, compare = Fact("count", (theirs,), "hearts", hearts), comparing(*both, hearts, "hearts")
        # Luck decides a flip, so the child is asked to keep the score instead.
        is_a_hit = self._after(action).left != self.left
        step = (Fact("subtract", (theirs, 1), "hearts", hearts), count) if is_a_hit else (*compare, count)
        asides = Fact("add", both, "both-sides", hearts), Fact("parity", (theirs,), "hearts", hearts)
        return Moment(
            steps=(tuple(replace(fact, optional=True) for fact in step),),
            asides=asides,
            extras=compare,
            battle=True,
        )

    def event(self, action: str) -> Event:
        side = action.split()[1]
        if self.stage == "toss":
            return Event(f"toss-{side}", self._after(action).player)
        if self.stage == "guess":
            return Event(f"call-{side}", self.player, choice=True)
        return Event("call-won" if side == self.call else "call-lost", self.player)
