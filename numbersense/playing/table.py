"""A table: the players gather, play a game, and play again."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from numbersense.checks import InputError, name_key
from numbersense.games import State
from numbersense.playing.coach import Coach
from numbersense.playing.progress import Progress
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.playing.session import Session, refuse_unless_offered
from numbersense.records.outbox import Outbox
from numbersense.words import Words


class Table:
    def __init__(self, rules: Rules, people: Sequence[Seat | None], outbox: Outbox) -> None:
        """The first of `people` is a child, or None until one is picked. Robots fill the other empty seats."""
        self.rules, self.outbox = rules, outbox
        self.session: Session | None = None
        self._people: dict[int, Seat] = {}
        self._games_played = 0
        if len(people) > (seats := self.state.seats):
            raise InputError(f'"{rules.game}" has {seats} seats, but {len(people)} players were named. Name fewer.')
        for place, person in enumerate(people):
            self.seat(place, person)

    @property
    def words(self) -> Words:
        return Words(self.rules.theme)

    @property
    def has_child(self) -> bool:
        return 0 in self._people

    @property
    def seats(self) -> list[Seat]:
        places = range(self.state.seats)
        empty = [place for place in places if place and place not in self._people]
        robot = self.words("setup.robot")
        robots = {place: Seat("robot", f"{robot} {n}" if len(empty) > 1 else robot) for n, place in enumerate(empty, 1)}
        return [(robots | self._people).get(place, Seat("child", self.words("setup.nobody"))) for place in places]

    @property
    def state(self) -> State:
        return self.session.progress.state if self.session else self.rules.opening()

    @property
    def phase(self) -> str:
        return self.session.phase if self.session else "setup"

    @property
    def moves(self) -> list[str]:
        if self.session:
            return self.session.moves
        return ["start"] if self.has_child else []

    def seat(self, place: int, person: Seat | None) -> None:
        others = {other: seat for other, seat in self._people.items() if other != place}
        if (
            person
            and person.id
            and any(seat.id and name_key(seat.name) == name_key(person.name) for seat in others.values())
        ):
            raise InputError(self.words("setup.taken", name=person.name))
        self._people = others | ({place: person} if person else {})

    def change(self, **choices: Any) -> None:
        self.rules = replace(self.rules, **choices)

    def do(self, move: str, seconds: float | None = None) -> None:
        if self.session:
            return self.session.do(move, seconds)
        refuse_unless_offered(move, self.moves)
        seats = self.seats
        for seat in seats:
            seat.enrol(self.outbox)
        seed = secrets.token_hex(8) if self.rules.seed is None else f"{self.rules.seed}/{self._games_played}"
        self._games_played += 1
        coach = Coach(seats, self.rules.focus, self.outbox)
        self.session = Session(self.rules, seats, coach, Progress(seed, self.rules.opening()))

    def leave(self) -> None:
        self.session = None
