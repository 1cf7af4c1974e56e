"""Heart Battle: roll higher than one of the other player's hearts to cross it off."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from numbersense.core.checks import whole_number
from numbersense.core.faces import ORDINARY, Faces, checked_faces
from numbersense.core.facts import Fact, Moment, Step
from numbersense.games.base import Event, State, numbers_in, with_item
from numbersense.games.roll_facts import DIE, about_one, about_two, comparing

MOST_HEARTS = 10
DIE_AND_HEART = ("die", "heart")


@dataclass(frozen=True, kw_only=True)
class Hearts(State):
    """The stage fill rolls the hearts, and open decides who starts if the totals are equal.

    A turn is choose and attack. If the roll ties with the heart, call and settle follow.
    """

    chance_stages = frozenset({"fill", "open", "attack", "settle"})
    stopping_stages = frozenset({"fill", "open", "choose"})

    stage: str = "fill"
    size: int
    faces: Faces = ORDINARY
    rows: tuple[tuple[int, ...], ...]
    crossed: tuple[frozenset[int], ...]
    aims: tuple[int | None, ...]  # the place of the heart that each seat chose last, while it stands
    held: int | None = None  # an earlier roll that is still needed, such as the first seat's in the stage open
    call: str | None = None

    @classmethod
    def new(cls, hearts: int = 5, faces: object = None) -> Self:
        size = whole_number("input.whole-option", hearts, 1, MOST_HEARTS, option="hearts")
        return cls(
            size=size,
            faces=ORDINARY if faces is None else checked_faces(faces),
            rows=((),) * cls.seats,
            crossed=(frozenset(),) * cls.seats,
            aims=(None,) * cls.seats,
        )

    def standing(self, seat: int) -> tuple[int, ...]:
        return tuple(self.rows[seat][place] for place in self.places(seat))

    def places(self, seat: int) -> list[int]:
        """The original places of the seat's hearts that still stand."""
        return [place for place in range(len(self.rows[seat])) if place not in self.crossed[seat]]

    @property
    def leader(self) -> int | None:
        # While the hearts are being filled, the longer row only shows who rolled first.
        return None if self.stage == "fill" else super().leader

    @property
    def aim(self) -> int:
        """The place of the heart that the current player is attacking."""
        place = self.aims[self.player]
        assert place is not None
        return place

    def _actions(self) -> tuple[str, ...]:
        if self.is_chance:
            return tuple(f"roll {face}" for face in self.faces)
        if self.stage == "call":
            return ("call even", "call odd")
        targets = tuple(f"target {place}" for place in self.places(self.other))
        return targets if self.aims[self.player] is None else (*targets, "same target")

    def _after(self, action: str) -> Self:
        if action == "same target":
            return replace(self, stage="attack")
        if self.stage == "call":
            return replace(self, stage="settle", call=action.split()[1])
        (number,) = numbers_in(action)
        match self.stage:
            case "fill":
                return self._filled(number)
            case "open":
                return self._opened(number)
            case "choose":
                return replace(self._aimed(number), stage="attack")
            case "attack":
                return self._attacked(number)
        return self._struck(self._called_right(number))

    def _filled(self, roll: int) -> Self:
        state = replace(self, rows=with_item(self.rows, self.player, (*self.rows[self.player], roll)))
        if len(state.rows[self.facing[1]]) < self.size:
            return replace(state, player=self.other)
        return state._added_up()

    def _totals(self) -> tuple[int, int]:
        return sum(self.standing(self.facing[0])), sum(self.standing(self.facing[1]))

    def _added_up(self) -> Self:
        return self._lower_starts(*self._totals())

    def _opened(self, roll: int) -> Self:
        if self.held is None:
            return replace(self, held=roll, player=self.other)
        return self._lower_starts(self.held, roll)

    def _lower_starts(self, first: int, second: int) -> Self:
        if first == second:
            return replace(self, stage="open", held=None, player=self.facing[0])
        return self._turn_of(self.facing[second < first])

    def _turn_of(self, seat: int) -> Self:
        return replace(self, stage="choose", player=seat, held=None, call=None)

    def _aimed(self, place: int | None) -> Self:
        return replace(self, aims=with_item(self.aims, self.player, place))

    def _attacked(self, roll: int) -> Self:
        heart = self.rows[self.other][self.aim]
        return replace(self, stage="call", held=None) if roll == heart else self._struck(roll > heart)

    def _called_right(self, roll: int) -> bool:
        return self.call == ("odd" if roll % 2 else "even")

    def _struck(self, hit: bool) -> Self:
        if not hit:
            return self._turn_of(self.other)
        crossed = with_item(self.crossed, self.other, self.crossed[self.other] | {self.aim})
        state = replace(self._aimed(None), crossed=crossed, held=None, call=None)
        return state._turn_of(self.other) if state.places(self.other) else state._won()

    def _won(self) -> Self:
        return replace(self, stage="over", winner=self.player)

    def robot_action(self, rng: Random) -> str:
        if self.stage != "choose":
            return super().robot_action(rng)
        # The order of targets does not affect who wins, and taking easy ones first keeps the game lively.
        return f"target {min(self.places(self.other), key=self.rows[self.other].__getitem__)}"

    def moment(self, action: str) -> Moment:
        if not self.is_chance:
            return Moment()
        (roll,) = numbers_in(action)
        count = Fact("count", (roll,), things=DIE)
        if self.stage == "fill":
            return self._fill_moment(count, self._after(action))
        if self.stage == "open":
            fact = count if self.held is None else Fact("compare", (roll, self.held), things=DIE * 2)
            return Moment(steps=((fact,),), extras=tuple(about_one(roll)))
        return self._battle_moment(roll, self.aim, self._after(action))

    def _fill_moment(self, count: Fact, after: Self) -> Moment:
        row = self.rows[self.player]
        so_far = "heart" if len(row) == 1 else "total"
        running = Fact("add", (sum(row), *count.numbers), "running", (so_far, "die"), optional=True)
        step = (running, replace(count, optional=True)) if row else (count,)
        extras = [*about_one(*count.numbers), *(about_two(count.numbers[0], row[-1], "heart") if row else ())]
        return Moment((step,) if after.stage == "fill" else (step, after._totals_step()), extras=tuple(extras))

    def _totals_step(self) -> Step:
        return (Fact("compare", self._totals(), "totals", ("total", "total"), after=True),)

    def _battle_moment(self, roll: int, place: int, after: Self) -> Moment:
        heart = self.rows[self.other][place]
        parity, extras = Fact("parity", (roll,), things=DIE), [*about_one(roll), *about_two(roll, heart, "heart")]
        asides: tuple[Fact, ...] = ()
        if self.stage == "settle":
            step: Step = (parity,)
            # The child might think that the parity of roll and heart together decides the call, so it is not asked.
            extras = [fact for fact in extras if fact.kind != "parity"]
        else:
            step = comparing(roll, heart, DIE_AND_HEART, by_how_much="beats" if roll > heart else "short")
            asides = Fact("add", (roll, heart), "attack", DIE_AND_HEART), parity
        if len(hearts := self.standing(self.other)) in range(2, 6):
            extras.append(Fact("add", hearts, "hearts", ("heart",) * len(hearts)))
        return Moment(
            steps=(step,),
            asides=asides,
            extras=tuple(extras),
            battle=True,
            owed=("compare", "add", "parity"),
            last=after.winner is not None,
        )

    def event(self, action: str) -> Event:
        after, numbers = self._after(action), numbers_in(action)
        match self.stage:
            case "call":
                return Event(f"call-{after.call}", self.player, choice=True)
            case "choose":
                return Event("aim", self.player, {"heart": self.rows[self.other][after.aim]}, choice=True)
            case "attack":
                return self._attack_event(numbers[0], self.aim)
            case "settle":
                key = "call-won" if self._called_right(numbers[0]) else "call-lost"
                return Event(key, self.player, {"roll": numbers[0], "odd": numbers[0] % 2}, decided_by=("parity",))
            case "fill" if after.stage == "fill":
                return self._fill_event(numbers[0])
        if after.stage != "open":
            lower, higher = sorted(after._totals() if self.held is None else (self.held, numbers[0]))
            return Event("starts-lower", after.player, {"lower": lower, "higher": higher}, decided_by=("compare",))
        return Event("starts-tie" if after.held is None else "rolled", self.player, {"roll": numbers[0]})

    def _fill_event(self, roll: int) -> Event:
        if row := self.rows[self.player]:
            numbers = {"before": sum(row), "roll": roll, "total": sum(row) + roll}
            return Event("fill-next", self.player, numbers, decided_by=("add",))
        return Event("fill-gold" if roll == self.faces[-1] else "fill-first", self.player, {"roll": roll})

    def _attack_event(self, roll: int, place: int) -> Event:
        heart = self.rows[self.other][place]
        key = "hit" if roll > heart else "tie" if roll == heart else "miss"
        return Event(key, self.player, {"roll": roll, "heart": heart}, decided_by=("compare", "difference"))
