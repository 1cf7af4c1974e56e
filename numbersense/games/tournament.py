"""Tournament: two games of Heart Battle, whose winners meet with the hearts that they have left."""

from dataclasses import dataclass, replace
from typing import Self

from numbersense.core.facts import Fact, Moment
from numbersense.games.base import Event
from numbersense.games.hearts import Hearts


@dataclass(frozen=True, kw_only=True)
class Tournament(Hearts):
    seats = 4

    finalists: tuple[int, ...] = ()

    @property
    def facing(self) -> tuple[int, int]:
        if len(self.finalists) == 2:
            return self.finalists[0], self.finalists[1]
        return (2, 3) if self.finalists else (0, 1)

    def _won(self) -> Self:
        if len(self.finalists) == 2:
            return super()._won()
        state = replace(self, finalists=(*self.finalists, self.player), aims=(None,) * self.seats)
        return state._added_up() if self.finalists else replace(state, stage="fill", player=2)

    def _battle_moment(self, roll: int, place: int, after: Self) -> Moment:
        moment = super()._battle_moment(roll, place, after)
        if (len(self.finalists), len(after.finalists)) != (1, 2):
            return moment
        sums = [
            (Fact("add", hearts, "final", ("heart",) * len(hearts), optional=True, after=True),)
            for hearts in map(after.standing, after.finalists)
            if 2 <= len(hearts) <= 5
        ]
        return replace(moment, steps=(*moment.steps, *sums, after._totals_step()))

    def event(self, action: str) -> Event:
        if self._after(action).finalists != self.finalists:
            return Event("finalist", self.player)
        return super().event(action)
