"""Quick: Heart Battle where the roll comes first, and then the choice of heart."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from numbersense.core.facts import Moment
from numbersense.games.base import Event, numbers_in
from numbersense.games.hearts import Hearts
from numbersense.games.roll_facts import READING_THE_DIE


@dataclass(frozen=True, kw_only=True)
class Quick(Hearts):
    """The stages throw and place stand in for choose and attack."""

    chance_stages = Hearts.chance_stages | {"throw"}

    def _turn_of(self, seat: int) -> Self:
        return replace(super()._turn_of(seat), stage="throw", aims=(None, None))

    def _after(self, action: str) -> Self:
        if self.stage == "throw":
            return replace(self, stage="place", held=numbers_in(action)[0])
        if self.stage == "place":
            return self._aimed(numbers_in(action)[0])._attacked(self._roll)
        return super()._after(action)

    @property
    def _roll(self) -> int:
        assert self.held is not None
        return self.held

    def robot_action(self, rng: Random) -> str:
        if self.stage != "place":
            return super().robot_action(rng)

        def merit(place: int) -> tuple[bool, bool, int]:
            heart = self.rows[self.other][place]
            return heart < self._roll, heart == self._roll, heart

        return f"target {max(self.places(self.other), key=merit)}"

    def moment(self, action: str) -> Moment:
        if self.stage == "place":
            moment = self._battle_moment(self._roll, numbers_in(action)[0], self._after(action))
            # The roll has been said already.
            return replace(moment, extras=tuple(fact for fact in moment.extras if fact.kind not in READING_THE_DIE))
        return Moment() if self.stage == "throw" else super().moment(action)

    def event(self, action: str) -> Event:
        if self.stage == "throw":
            return Event("rolled", self.player, {"roll": numbers_in(action)[0]})
        if self.stage == "place":
            return self._attack_event(self._roll, numbers_in(action)[0])
        return super().event(action)
