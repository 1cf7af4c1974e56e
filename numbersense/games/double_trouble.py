"""Double Trouble: each of two dice is spent on soldiers whose scores fit into it."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Self

from numbersense.core.facts import Fact, Moment
from numbersense.games.armies import DEFAULT_ARMY, Armies, muster
from numbersense.games.base import ROLLS, Event, numbers_in, without
from numbersense.games.roll_facts import about_one, about_two, comparing

PAIRS = tuple(f"roll {a} {b}" for a, b in product(range(1, 7), repeat=2))
DICE = ("die", "die")


@dataclass(frozen=True, kw_only=True)
class DoubleTrouble(Armies):
    """The stage lead decides who starts. A turn is a volley, which rolls two dice, and then spend."""

    chance_stages = frozenset({"lead", "volley"})
    stopping_stages = chance_stages

    stage: str = "lead"
    rolled: tuple[int, ...] = ()  # this turn's last roll, smaller die first; during lead, the first seat's roll
    unspent: tuple[int, ...] = ()  # what is left of each die that has yet to be spent
    # The same double twice in a row hits the roller's own army.
    backfired: bool = False

    @classmethod
    def new(cls, armies: object = DEFAULT_ARMY) -> Self:
        return cls(armies=muster(armies))

    @property
    def victim(self) -> int:
        return self.player if self.backfired else self.other

    @property
    def is_double(self) -> bool:
        return len(self.rolled) == 2 and self.rolled[0] == self.rolled[1]

    def _in_reach(self) -> list[int]:
        return [place for place in self.places(self.victim) if self.score(self.victim, place) <= self.unspent[0]]

    def _actions(self) -> tuple[str, ...]:
        if self.stage == "spend":
            return tuple(f"fell {place}" for place in self._in_reach())
        return ROLLS if self.stage == "lead" else PAIRS

    def _after(self, action: str) -> Self:
        numbers = tuple(sorted(numbers_in(action)))
        if self.stage == "lead":
            return self._led(numbers[0])
        if self.stage == "volley":
            return replace(self, rolled=numbers, unspent=numbers, backfired=self._repeats(numbers))._spending()
        rest = self.unspent[0] - self.score(self.victim, numbers[0])
        state = replace(self, unspent=(rest, *self.unspent[1:]))._felled(self.victim, numbers)
        return state if state.winner is not None else state._spending()

    def _repeats(self, dice: tuple[int, ...]) -> bool:
        return self.is_double and dice == self.rolled

    def _led(self, roll: int) -> Self:
        if not self.rolled:
            return replace(self, rolled=(roll,), player=1)
        first = self.rolled[0]
        return replace(self, rolled=(), stage="lead" if roll == first else "volley", player=int(roll > first))

    def _spending(self) -> Self:
        """Moves on to the next die that can fell a soldier, or ends the roll if there is none."""
        if not self.unspent:
            state = replace(self, stage="volley", backfired=False)
            return state if self.is_double else replace(state, rolled=(), player=self.other)
        return replace(self, stage="spend") if self._in_reach() else replace(self, unspent=self.unspent[1:])._spending()

    def _merit(self, action: str) -> float:
        """The worth of the soldiers that the rest of this roll can fell, starting with this one.

        A soldier is worth the square of its score, because few rolls reach a high one. That comes close to the exact
        chances of winning. After a backfire the soldiers are the player's own, so they count against the choice.
        """
        worth, after = self.score(self.victim, numbers_in(action)[0]) ** 2, self._after(action)
        in_reach = after._in_reach() if after.stage == "spend" else []
        one_of_each_score = {after.score(after.victim, place): f"fell {place}" for place in in_reach}
        return (-worth if self.backfired else worth) + max(map(after._merit, one_of_each_score.values()), default=0)

    def robot_action(self, rng: Random) -> str:
        """The robot plans one die at a time, so it can miss the best use of the two together."""
        scores = tuple(sorted(self.standing(self.victim)))

        def appeal(place: int) -> tuple[int, int]:
            score = self.score(self.victim, place)
            if self.backfired:  # lose little, and keep the soldiers who are hard to fell
                return -score - _most_felled(self.unspent[0] - score, without(scores, score)), score
            return score + _most_felled(self.unspent[0] - score, without(scores, score)), score

        return f"fell {max(self._in_reach(), key=appeal)}"

    def moment(self, action: str) -> Moment:
        numbers = numbers_in(action)
        if self.stage == "lead":
            both = (*numbers, *self.rolled)
            return Moment(steps=((Fact("compare" if self.rolled else "count", both, things=DICE),),))
        if self.stage == "volley":
            return self._volley_moment(numbers)
        whole, part = self.unspent[0], self.score(self.victim, numbers[0])
        if part < whole:
            return Moment(steps=((Fact("bond", (whole, part), "spent", DICE),),))
        standing = len(self.places(self.victim))
        if len(self.unspent) > 1 or standing == 1:
            return Moment()
        return Moment(steps=((Fact("subtract", (standing, 1), "falling", optional=True),),))

    def _volley_moment(self, dice: tuple[int, ...]) -> Moment:
        larger, double = (max(dice),), dice[0] == dice[1]
        extras = (*about_one(*larger), *about_two(dice[0], dice[1], "die", may_add=double))
        if double:
            step = Fact("double", larger, "rolled", DICE), Fact("compare", dice, "dice", DICE)
            return Moment(steps=(step,), extras=extras, battle=True)
        return Moment(steps=(comparing(dice[0], dice[1], DICE, "dice"),), extras=extras, battle=True, never_add=dice)

    def event(self, action: str) -> Event:
        after, numbers = self._after(action), tuple(sorted(numbers_in(action)))
        if self.stage == "lead":
            key = "rolled" if after.rolled else "starts-tie" if after.stage == "lead" else "starts-higher"
            return Event(key, self.player if after.rolled else after.player, {"roll": numbers[0]})
        if self.stage == "spend":
            whole, part = self.unspent[0], self.score(self.victim, numbers[0])
            return Event(
                "split" if part < whole else "felled", self.player, {"whole": whole, "part": part, "rest": whole - part}
            )
        if after.stage != "spend":
            return Event("volley-again" if after.is_double else "volley-wasted", self.player)
        key = "volley-backfire" if after.backfired else "volley-double" if after.is_double else "volley"
        return Event(key, self.player, {"die": after.unspent[0]})


def _most_felled(die: int, scores: tuple[int, ...]) -> int:
    """The most of a die that can be spent on these soldiers."""
    return max((s + _most_felled(die - s, without(scores, s)) for s in set(scores) if s <= die), default=0)
