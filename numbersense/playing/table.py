"""A table: the players gather, play a game, and play again."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from numbersense.checks import InputError, name_key
from numbersense.games import GAMES, State
from numbersense.playing import saving
from numbersense.playing.coach import Coach
from numbersense.playing.progress import Progress
from numbersense.playing.rules import Rules
from numbersense.playing.seats import Seat
from numbersense.playing.session import Session, refuse_unless_offered
from numbersense.records import children, documents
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
        if not self.has_child:
            return []
        return ["start", "resume"] if self._unfinished() else ["start"]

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

    def remember(self, **choices: Any) -> None:
        """A change that later tables start with too."""
        self.change(**choices)
        for name in choices:
            self.outbox.put(partial(documents.save_setting, key=name, value=getattr(self.rules, name)))
        self.outbox.flush()

    def recall(self, any_game: bool) -> None:
        """Lays the table for the game that the first child last left unfinished, if there is one."""
        left = self.outbox.read(partial(documents.unfinished_by, child_id=self.seats[0].id)) or []
        wanted = [g for g in left if g["rules"]["game"] in (GAMES if any_game else [self.rules.game])]
        if wanted:
            names = {child.id: child.name for child in self.outbox.read(children.everyone) or []}
            self._lay(max(wanted, key=lambda game: game["at"]), names)

    def _lay(self, saved: saving.Saved, names: Mapping[str, str]) -> None:
        self.rules = saving.load_rules(saved, self.rules)
        self._people = {place: s for place, s in enumerate(saving.load_seats(saved, names)) if s.kind != "robot"}

    def _unfinished(self) -> saving.Saved | None:
        return self.outbox.read(partial(documents.unfinished, key=saving.key(self.rules, self.seats)))

    def do(self, move: str, seconds: float | None = None) -> None:
        if self.session:
            return self.session.do(move, seconds)
        if move != "start" or not self.has_child:
            refuse_unless_offered(move, self.moves)
        for seat in self.seats:
            seat.enrol(self.outbox)
        if move == "resume" and (saved := self._unfinished()):
            self._lay(saved, self._coach().names)
            coach = self._coach()
            progress = saving.load_progress(saved, self.rules, coach.names, self.words("class.everyone"))
        else:
            seed = secrets.token_hex(8) if self.rules.seed is None else f"{self.rules.seed}/{self._games_played}"
            coach, progress = self._coach(), Progress(seed, self.rules.opening(seed))
        self._games_played += 1
        self.session = Session(self.rules, self.seats, coach, progress)

    def _coach(self) -> Coach:
        return Coach(self.seats, self.rules.focus, self.outbox)

    def undo(self) -> None:
        if not self.session:
            raise InputError("There is nothing to undo.")
        self.session.undo()

    def leave(self) -> None:
        self.session = None
