"""Paper ball: thrown at a number line on screen, or at real soldiers on the floor."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from numbersense.core.facts import Fact, Moment
from numbersense.games.armies import DEFAULT_ARMY, Armies, muster
from numbersense.games.base import Event, numbers_in, with_item
from numbersense.games.roll_facts import comparing

PATROL = ("infantry", "flag", "cavalry", "musician", "general")
ROBOT_AIM = 0.6  # how often the robot hits the soldier that it aims at


@dataclass(frozen=True, kw_only=True)
class PaperBall(Armies):
    """The game has one stage: lob on screen, or knock with a real ball."""

    top: int
    spots: tuple[tuple[int, ...], ...]  # where on the line each soldier stands
    # The numbers on each line where a throw found nobody.
    missed: tuple[frozenset[int], ...] = (frozenset(), frozenset())

    @classmethod
    def new(cls, armies: object = None, real: bool = False, layout: int = 0) -> Self:
        """Each `layout` number puts the soldiers in different places."""
        sides = muster((DEFAULT_ARMY if real else PATROL) if armies is None else armies)
        top = 10 if max(map(len, sides)) <= 7 else 20
        shuffled = Random(layout)
        spots = tuple(tuple(sorted(shuffled.sample(range(1, top + 1), len(army)))) for army in sides)
        return cls(stage="knock" if real else "lob", armies=sides, top=top, spots=spots)

    def _actions(self) -> tuple[str, ...]:
        if self.stage == "knock":
            return tuple(f"knock {count}" for count in range(len(self.places(self.other)) + 1))
        return tuple(f"throw {number}" for number in range(self.top + 1))

    def _struck(self, action: str) -> list[int]:
        (number,), places = numbers_in(action), self.places(self.other)
        if self.stage == "knock":
            return places[len(places) - number :]
        return [place for place in places if self.spots[self.other][place] == number]

    def _after(self, action: str) -> Self:
        state, number = self._felled(self.other, self._struck(action)), numbers_in(action)[0]
        if self.stage == "lob" and number not in self.spots[self.other]:
            state = replace(state, missed=with_item(self.missed, self.other, self.missed[self.other] | {number}))
        return state if state.winner is not None else replace(state, player=self.other)

    def _merit(self, action: str) -> float:
        # With a real ball the players only report what fell, which is no choice.
        return len(self._struck(action)) if self.stage == "lob" else 0

    def robot_action(self, rng: Random) -> str:
        places = self.places(self.other)
        if self.stage == "knock":
            return f"knock {min(len(places), rng.choice((0, 1, 1, 2, 3)))}"
        spot = self.spots[self.other][rng.choice(places)]
        near = [n for n in (spot - 1, spot + 1) if n <= self.top and n not in self.missed[self.other]]
        return f"throw {rng.choice(near) if near and rng.random() > ROBOT_AIM else spot}"

    def moment(self, action: str) -> Moment:
        (number,), counts = numbers_in(action), self._head_counts()
        if self.stage == "lob":
            main = Fact("number-line", (number, self.top), "throw")
        elif number:
            main = Fact("subtract", (counts[1], number), "soldiers")
        else:
            main = Fact("compare", counts, "soldiers")
        # A child who cannot answer the main question yet counts the soldiers who stand.
        step = main, Fact("count", counts[1:], "soldiers", optional=True)
        extras = *comparing(*counts, (), "soldiers"), Fact("add", counts), Fact("parity", counts[1:])
        return Moment(steps=(step,), extras=extras, battle=True)

    def event(self, action: str) -> Event:
        key = f"{self.stage}-{'hit' if self._struck(action) else 'miss'}"
        return Event(key, self.player, {"number": numbers_in(action)[0]})
