"""Armies of toy soldiers, and what the games that use them share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from numbersense.core.checks import InputError, one_of, whole_number
from numbersense.games.base import State, with_item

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
    """Both sides' soldiers, from one army for both or a pair of armies."""
    if isinstance(armies, list | tuple) and armies and all(isinstance(a, list | tuple | Mapping) for a in armies):
        if len(armies) != 2:
            raise InputError(f"Give one army for both sides, or two armies, not {len(armies)}.")
        return _army(armies[0]), _army(armies[1])
    return _army(armies), _army(armies)


def _army(given: object) -> Army:
    if isinstance(given, Mapping):
        counts = {kind: whole_number(f"The number of {kind}", n, 0, LARGEST_ARMY) for kind, n in given.items()}
        given = [kind for kind, count in counts.items() for _ in range(count)]
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise InputError(f'An army is a list such as ["infantry", "general"] or [2, 6], not {given!r}.')
    if not given:
        raise InputError("An army with no soldiers could never be felled. Give each side at least one.")
    if len(given) > LARGEST_ARMY:
        raise InputError(f"An army of {len(given)} does not fit on the board. Use {LARGEST_ARMY} soldiers or fewer.")
    return tuple(map(_soldier, given))


def _soldier(given: object) -> str:
    if not isinstance(given, int):
        return one_of("kind of soldier", given, SCORES)
    for kind, score in SCORES.items():
        if score == given:
            return kind
    reason = "two dice are never added" if given > 6 else "a 1 fells nobody"
    raise InputError(f"A soldier worth {given} could never be felled, because {reason}. Use scores from 2 to 6.")


@dataclass(frozen=True, kw_only=True)
class Armies(State):
    armies: tuple[Army, Army]
    fallen: tuple[frozenset[int], ...] = (frozenset(), frozenset())

    def places(self, seat: int) -> list[int]:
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
