"""Armies of toy soldiers, which Double Trouble and Paper Ball share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from numbersense.core.checks import InputError, one_of, whole_number
from numbersense.games.base import State, with_item
from numbersense.language import msg

Army = tuple[str, ...]
SCORES = {
    "infantry": 2,
    "artillery": 2,
    "cavalry": 3,
    "officer": 4,
    "artillery-officer": 4,
    "musician": 4,
    "sergeant": 4,
    "flag": 4,
    "cavalry-officer": 5,
    "cavalry-musician": 5,
    "aide-de-camp": 5,
    "general": 6,
}
DEFAULT_ARMY: Army = ("infantry", "infantry", *SCORES)
LARGEST_ARMY = 20


def muster(armies: object) -> tuple[Army, Army]:
    """Checks the `armies` option, which is one army for both sides or a pair, and returns each side's soldiers."""
    if isinstance(armies, list | tuple) and armies and all(isinstance(a, list | tuple | Mapping) for a in armies):
        if len(armies) != 2:
            raise InputError(msg("refusal.army-count", count=len(armies)))
        return _army(armies[0]), _army(armies[1])
    return _army(armies), _army(armies)


def _army(given: object) -> Army:
    if isinstance(given, Mapping):
        counts = {
            kind: whole_number("input.whole-soldiers", n, 0, LARGEST_ARMY, kind=str(kind)) for kind, n in given.items()
        }
        given = [kind for kind, count in counts.items() for _ in range(count)]
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise InputError(msg("refusal.army-not-a-list", given=repr(given)))
    if not given:
        raise InputError(msg("refusal.army-empty"))
    if len(given) > LARGEST_ARMY:
        raise InputError(msg("refusal.army-too-large", size=len(given), most=LARGEST_ARMY))
    return tuple(map(_soldier, given))


def _soldier(given: object) -> str:
    if not isinstance(given, int):
        return one_of("unknown.soldier", given, SCORES)
    for kind, score in SCORES.items():
        if score == given:
            return kind
    raise InputError(msg("refusal.score-too-high" if given > 6 else "refusal.score-too-low", score=repr(given)))


@dataclass(frozen=True, kw_only=True)
class Armies(State):
    armies: tuple[Army, Army]
    fallen: tuple[frozenset[int], ...] = (frozenset(), frozenset())

    def places(self, seat: int) -> list[int]:
        """The original places of the seat's soldiers that still stand."""
        return [place for place in range(len(self.armies[seat])) if place not in self.fallen[seat]]

    def score(self, seat: int, place: int) -> int:
        return SCORES[self.armies[seat][place]]

    def standing(self, seat: int) -> tuple[int, ...]:
        return tuple(self.score(seat, place) for place in self.places(seat))

    def _felled(self, seat: int, places: Sequence[int]) -> Self:
        state = replace(self, fallen=with_item(self.fallen, seat, self.fallen[seat].union(places)))
        return state if state.places(seat) else replace(state, stage="over", winner=1 - seat)

    def _head_counts(self) -> tuple[int, int]:
        return len(self.places(self.player)), len(self.places(self.other))
