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
LINES = (10, 20, 50, 100)
REACHES_IN_A_LINE = 20  # on a long line, a ball fells a soldier who is within a twentieth of it


@dataclass(frozen=True, kw_only=True)
class PaperBall(Armies):
    """The game has one stage: lob on screen, or knock with a real ball."""

    top: int
    reach: int = 0  # how far from a soldier a ball may land
    spots: tuple[tuple[int, ...], ...]  # where on the line each soldier stands
    # The numbers on each line where a throw found nobody.
    missed: tuple[frozenset[int], ...] = (frozenset(), frozenset())

    @classmethod
    def new(cls, armies: object = None, real: bool = False, layout: int = 0, top: int = LINES[0]) -> Self:
        """Each `layout` number puts the soldiers in different places. A large army gets a line that is long enough."""
        sides = muster((DEFAULT_ARMY if real else PATROL) if armies is None else armies)
        most, shuffled = max(map(len, sides)), Random(layout)
        # No throw may be in reach of two soldiers.
        reach = max(0, min(top // REACHES_IN_A_LINE, (top // most - 1) // 2))
        top = max(top, LINES[0] if most <= 7 else LINES[1])
        places = range(1 + layout % (2 * reach + 1), top + 1, 2 * reach + 1)
        spots = tuple(tuple(sorted(shuffled.sample(places, len(army)))) for army in sides)
        return cls(stage="knock" if real else "lob", armies=sides, top=top, reach=reach, spots=spots)

    def _actions(self) -> tuple[str, ...]:
        if self.stage == "knock":
            return tuple(f"knock {count}" for count in range(len(self.places(self.other)) + 1))
        return tuple(f"throw {number}" for number in range(self.top + 1))

    def _struck(self, action: str) -> list[int]:
        (number,), places = numbers_in(action), self.places(self.other)
        if self.stage == "knock":
            return places[len(places) - number :]
        return [place for place in places if abs(self.spots[self.other][place] - number) <= self.reach]

    def _after(self, action: str) -> Self:
        state, number = self._felled(self.other, self._struck(action)), numbers_in(action)[0]
        if self.stage == "lob" and not self._struck(action) and number not in self.spots[self.other]:
            state = replace(state, missed=with_item(self.missed, self.other, self.missed[self.other] | {number}))
        return state if state.winner is not None else replace(state, player=self.other)

    def _merit(self, action: str) -> float:
        # With a real ball the players only report what fell, which is no choice.
        return len(self._struck(action)) if self.stage == "lob" else 0

    def robot_action(self, rng: Random) -> str:
        places = self.places(self.other)
        if self.stage == "knock":
            return f"knock {min(len(places), rng.choice((0, 1, 1, 2, 3)))}"
        spot, wide = self.spots[self.other][rng.choice(places)], self.reach + 1
        near = [n for n in (spot - wide, spot + wide) if 0 <= n <= self.top and n not in self.missed[self.other]]
        return f"throw {rng.choice(near) if near and rng.random() > ROBOT_AIM else spot}"

    def nearest(self, number: int) -> int:
        """Where the standing soldier who is nearest to a throw is."""
        spots = (self.spots[self.other][place] for place in self.places(self.other))
        return min(spots, key=lambda spot: abs(spot - number))

    def moment(self, action: str) -> Moment:
        (number,), counts, felled = numbers_in(action), self._head_counts(), len(self._struck(action))
        if self.stage == "lob":
            main = Fact("number-line", (self.nearest(number), self.top), "throw")
        elif felled:
            main = Fact("subtract", (counts[1], felled), "soldiers")
        else:
            main = Fact("compare", counts, "soldiers")
        # A child who cannot answer the main question yet counts the soldiers who stand.
        step = main, Fact("count", counts[1:], "soldiers", optional=True)
        extras = *comparing(*counts, (), "soldiers"), Fact("add", counts), Fact("parity", counts[1:])
        # A throw that hits has found its number on the line, so there is nothing left to ask.
        return Moment(steps=() if felled and self.stage == "lob" else (step,), extras=extras, battle=True)

    def event(self, action: str) -> Event:
        (number,), is_a_hit = numbers_in(action), bool(self._struck(action))
        numbers = {"number": self.nearest(number) if is_a_hit and self.stage == "lob" else number}
        return Event(f"{self.stage}-{'hit' if is_a_hit else 'miss'}", self.player, numbers)
