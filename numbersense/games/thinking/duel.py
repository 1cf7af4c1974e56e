"""Two players take turns, each at their own solitaire. A turn is a roll, and then the picks of one move."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from random import Random
from typing import Self

from numbersense.core.facts import Moment, Numbers
from numbersense.games.base import Event, State, numbers_in, with_item
from numbersense.games.roll_facts import about_one, about_two
from numbersense.games.thinking.hearts import OfHearts
from numbersense.games.thinking.solitaire import Picks, Play, Solitaire, Standing, turns_left

Sides = tuple[Solitaire, Solitaire]
CARE_FOR_EACH_TURN_AHEAD, LEAST_CARE = 0.2, 0.4
MUCH_BETTER = 0.25  # how many turns a better move must save, to be worth showing
FULL_MOVE = 3  # picks
HALF_WAY = 0.5
EVEN_ENOUGH = 0.1  # turns


@cache
def _rolls(faces: Numbers, dice: int) -> tuple[str, ...]:
    return tuple(f"roll {' '.join(map(str, roll))}" for roll in product(faces, repeat=dice))


def evened(sides: Sides) -> Sides:
    """Gives the side that would take longer a head start, so that the two need about as many turns."""
    first, second = (turns_left(side)[side.start] for side in sides)
    slower, aim = sides[second > first], min(first, second)
    gaps = {standing: max(abs(turns - aim), EVEN_ENOUGH) for standing, turns in turns_left(slower).items()}
    shorter = replace(slower, start=min(gaps, key=lambda standing: (gaps[standing], -slower.left(standing))))
    return (sides[0], shorter) if second > first else (shorter, sides[1])


@dataclass(frozen=True, kw_only=True)
class Duel(State):
    """A pick fails as soon as no move that works begins with it. A roll that allows no such move passes the turn."""

    chance_stages = stopping_stages = frozenset({"roll"})

    stage: str = "roll"
    sides: Sides
    standings: tuple[Standing, ...]  # how far each seat has got with its own side
    second_go: tuple[int, ...] = ()  # the seats that may pick again, once a turn, when a pick fails
    roll: Numbers = ()
    picks: Picks = ()
    failed: str = ""  # the pick that has used up this turn's second go

    @classmethod
    def new(
        cls, kind: type[Solitaire], /, sides: Sides | None = None, first: int = 0, second_go: tuple[int, ...] = ()
    ) -> Self:
        sides = sides or (kind.usual(), kind.usual())
        return cls(sides=sides, standings=(sides[0].start, sides[1].start), player=first, second_go=second_go)

    @property
    def side(self) -> Solitaire:
        return self.sides[self.player]

    @property
    def play(self) -> Play:
        return Play(self.standings[self.player], self.roll, self.picks)

    def standing(self, seat: int) -> tuple[int, ...]:
        return self.standings[1 - seat if isinstance(self.side, OfHearts) else seat]

    def share_left(self, seat: int) -> float:
        side = self.sides[seat]
        return side.left(self.standings[seat]) / side.left(side.start)

    @property
    def leader(self) -> int | None:
        first, second = map(self.share_left, self.facing)
        return None if first == second else int(second < first)

    @cached_property
    def _moves(self) -> dict[Picks, Standing]:
        return self.side.moves(self.play.standing, self.roll)

    def _through(self, action: str) -> dict[Picks, Standing]:
        """The moves that work, and go on with this pick."""
        picks = (*self.picks, action)
        return {move: standing for move, standing in self._moves.items() if move[: len(picks)] == picks}

    def fails(self, action: str) -> bool:
        return not self.is_chance and not self._through(action)

    def _actions(self) -> tuple[str, ...]:
        return _rolls(self.side.faces, self.side.dice) if self.is_chance else self.side.offered(self.play)

    def _after(self, action: str) -> Self:
        if self.is_chance:
            rolled = replace(self, stage="pick", roll=numbers_in(action))
            return rolled if rolled._moves else self._passed(self.play.standing)
        if (picks := (*self.picks, action)) in self._moves:
            return self._passed(self._moves[picks])
        if self._through(action):
            return replace(self, picks=picks)
        may_go_again = self.player in self.second_go and not self.failed
        return replace(self, failed=action) if may_go_again else self._passed(self.play.standing)

    def _passed(self, standing: Standing) -> Self:
        state = replace(self, standings=with_item(self.standings, self.player, standing), roll=(), picks=(), failed="")
        if not self.side.left(standing):
            return replace(state, stage="over", winner=self.player)
        rolls_again = standing != self.play.standing and self.side.rolls_again(standing)
        return replace(state, stage="roll", player=self.player if rolls_again else self.other)

    def _turns(self, standing: Standing) -> float:
        """How many more turns it takes after a move to this standing. It is rounded, so that equal moves tie."""
        return round(turns_left(self.side)[standing] - self.side.rolls_again(standing), 6)

    def _merit(self, action: str) -> float:
        """The fewer turns are left the better, and a pick that fails is worse than any that works."""
        failing = max(map(self._turns, (self.play.standing, *self._moves.values()))) + MUCH_BETTER
        return -min(map(self._turns, self._through(action).values()), default=failing)

    def pick_to_teach(self) -> str:
        """The best pick, of those that show the whole rule. In Split that means breaking more than one heart."""

        def appeal(action: str) -> tuple[int, float]:
            return min(max(map(len, self._through(action)), default=0), FULL_MOVE), self._merit(action)

        return max(self.actions(), key=appeal)

    def better_than(self, action: str) -> Picks:
        """If this pick ends the turn, and the roll allowed a much better move, that move."""
        if self.is_chance or (after := self._after(action)).stage != "roll":
            return ()
        best = min(self._moves, key=lambda move: (self._turns(self._moves[move]), len(move)))
        saved = self._turns(after.standings[self.player]) - self._turns(self._moves[best])
        return best if saved >= MUCH_BETTER or self.fails(action) else ()

    def robot_action(self, rng: Random) -> str:
        """The robot has the same dice as anybody. It sometimes picks without thinking, and more often when ahead."""
        own, theirs = (turns_left(self.sides[seat])[self.standings[seat]] for seat in (self.player, self.other))
        care = max(self.side.care - CARE_FOR_EACH_TURN_AHEAD * max(theirs - own, 0), LEAST_CARE)
        return super().robot_action(rng) if rng.random() < care else rng.choice(self.actions())

    def moment(self, action: str) -> Moment:
        if self.is_chance:
            return Moment(is_a_thinking_game=True)
        play = self.play._replace(picks=(*self.picks, action))
        return Moment(
            steps=self.side.steps(play),
            extras=(*about_one(max(self.roll)), *about_two(self.roll[0], self.roll[1], "die")),
            battle=not self.picks and not self.failed,
            last=self.share_left(self.player) <= HALF_WAY,
            is_a_thinking_game=True,
        )

    def event(self, action: str) -> Event:
        after = self._after(action)
        if self.is_chance:
            stuck = Event(f"{self.side.name}-stuck", self.player, self.side.why_stuck(numbers_in(action)))
            return stuck if after.stage == "roll" else Event("thinking", self.player, choice=True)
        play, works = self.play._replace(picks=(*self.picks, action)), not self.fails(action)
        working, outcome, numbers = self.side.telling(play, works)
        return Event(
            outcome,
            self.player,
            numbers,
            choice=not (working or outcome),
            decided_by=tuple(step[0].kind for step in self.side.steps(play)),
            working=working,
            then="second-go" if not works and after.failed else "",
        )
