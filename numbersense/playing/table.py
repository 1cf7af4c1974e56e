"""A table: the players gather, play a game, and play again. Other windows may be at the same game meanwhile."""

import secrets
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random
from typing import Any, NamedTuple

from numbersense.core.checks import InputError, name_key
from numbersense.core.faces import ORDINARY, Faces
from numbersense.games import State
from numbersense.language import Text, Words, listed, msg
from numbersense.playing import saving, seats, shelf
from numbersense.playing.bookmark import Bookmark
from numbersense.playing.coach import Coach, read_learner
from numbersense.playing.manner import Manner
from numbersense.playing.position import Phase, Position
from numbersense.playing.rules import Dice, Rules
from numbersense.playing.seats import Company, Seat, Sitter
from numbersense.playing.session import Session, refuse
from numbersense.playing.shelf import Shelved
from numbersense.records import documents, games, log
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.choosing.die import DieLook, faces_for, look_for
from numbersense.tutor.learner.profile import Learner

START, RESUME = "start", "resume"  # the moves before a game


class Latest(NamedTuple):
    """What the records say of a table."""

    people: dict[int, Seat]
    company: Company
    newer: Shelved | None  # the game, if another window has taken it further or started it again
    is_lost: bool  # the game is not in the records at all, as after a restore


class Table:
    class_id: int | None = None

    def __init__(self, rules: Rules, people: Sequence[Seat | None], outbox: Outbox) -> None:
        """The first of `people` is a child, or None until one is picked. Robots fill the other empty seats."""
        self.rules, self.outbox = rules, outbox
        self.session: Session | None = None
        self.company = Company()
        self.chosen: Seat | None = None  # the child who came to this table, wherever a resumed game seats them
        self.is_casual = False  # the players were picked on screen, so any game of theirs may be offered
        self.notice: Text = ""  # what has changed under the players, until a screen has shown it
        self._people: dict[int, Seat] = {}
        self._own_rules: Rules | None = None  # while another lesson's game is being carried on
        self._has_browsed = self._has_reseated = False
        self._games_played = 0
        self._learners: tuple[object, list[Learner]] = None, []
        if len(people) > rules.seats:
            raise InputError(msg("refusal.too-many-players", game=rules.game, seats=rules.seats, players=len(people)))
        for place, person in enumerate(people):
            self.seat(place, person)
        self._has_reseated = False
        self.catch_up()

    @property
    def words(self) -> Words:
        return Words(self.rules.theme)

    @property
    def people(self) -> list[Seat]:
        return [seat for place, seat in self._people.items() if place < self.rules.seats]

    @property
    def has_child(self) -> bool:
        return any(seat.id for seat in self.people)

    @property
    def seats(self) -> list[Seat]:
        places = range(self.rules.seats)
        empty = [place for place in places if (place or self.has_child) and place not in self._people]
        robots = {place: Seat.robot(number if len(empty) > 1 else 0) for number, place in enumerate(empty, 1)}
        return [(robots | self._people).get(place, Seat(Sitter.CHILD, msg("setup.nobody"))) for place in places]

    @property
    def state(self) -> State:
        return self.session.position.state if self.session else self.rules.opening(faces=self.faces)

    @property
    def faces(self) -> Faces:
        """Those of the next game's die."""
        rules = self.rules
        if not rules.takes("faces"):
            return ORDINARY
        if rules.faces or rules.seed is not None or rules.dice == Dice.REAL:
            return rules.faces or ORDINARY
        return faces_for(self._die_setters(), Random(f"{date.today()}/{self._games_played}"))

    @property
    def die_look(self) -> DieLook:
        return look_for(self._die_setters(), self.faces)

    def _die_setters(self) -> Iterator[Learner]:
        """Read only when they are needed, and again when somebody has answered since."""
        key = [seat.id for seat in self.people], self.company.present, self.outbox.read(log.latest_change)
        if key != self._learners[0]:
            self._learners = key, self._setting_the_die()
        yield from self._learners[1]

    def _setting_the_die(self) -> list[Learner]:
        return [read_learner(self.outbox, seat.id) for seat in self.people if seat.id]

    @property
    def phase(self) -> Phase:
        return self.session.phase if self.session else Phase.SETUP

    @property
    def moves(self) -> list[str]:
        if self.session:
            return self.session.moves
        if not self.has_child:
            return []
        return [START, RESUME] if self.offer else [START]

    @property
    def pending(self) -> str | None:
        """A step along a trail is nobody's move."""
        position = self.session.position if self.session else None
        return position.pending if position and not position.state.plays_itself else None

    @property
    def activity(self) -> str | None:
        if not self.session or self.phase == Phase.OVER:
            return None
        return self.rules.activity(self.session.position.state)

    @property
    def fingerprint(self) -> Hashable:
        """It changes whenever a tap that was meant for what showed before could go astray."""
        if self.session:
            return self.session.bookmark.id, self.session.bookmark.stamp
        offer = self.offer
        return offer and offer.stored.id, self.has_child, len(self.people)

    def seat(self, place: int, person: Seat | None) -> None:
        others = {other: seat for other, seat in self._people.items() if other != place}
        for other in [other for other, seat in others.items() if person and _same_child(seat, person)]:
            if other < self.rules.seats:
                raise InputError(self.words("setup.taken", name=others[other].name))
            del others[other]  # a seat that only another game has
        self._people = others | ({place: person} if person else {})
        self._has_reseated |= bool(place)
        if not place:
            self.chosen = person

    def change(self, **choices: Any) -> None:
        before, self.rules = self.rules, replace(self.rules, **choices)
        self._has_browsed |= self.rules.title != before.title

    def remember(self, **choices: Any) -> None:
        """A change that later tables start with too."""
        self.change(**choices)
        for name in choices:
            self.outbox.save(partial(documents.save_setting, key=name, value=getattr(self.rules, name)))

    def _shelved(self) -> list[Shelved]:
        return self.outbox.read(lambda db: shelf.shelved(db, self.rules, self.class_id, self.people)) or []

    @property
    def offer(self) -> Shelved | None:
        """The game that Carry on goes back to: the latest, unless one fits what has been chosen here."""
        people, wants_title = self.people, self._has_browsed or not self.is_casual
        suitable = (
            left
            for left in self._shelved()
            if not left.is_over
            and left.belongs_at(self.rules)
            and (left.includes(people) if self.is_casual else left.has_exactly(people))
        )

        def fit(left: Shelved) -> tuple[bool, bool]:
            return wants_title and left.rules.title == self.rules.title, self._has_reseated and left.has_exactly(people)

        return max(suitable, key=fit, default=None)

    @property
    def at_stake(self) -> Shelved | None:
        """The unfinished game that a new one would replace."""
        return next((left for left in self._replaced() if not left.is_over), None)

    def _replaced(self) -> list[Shelved]:
        return [left for left in self._shelved() if left.is_replaced_by(self.rules, self.people)]

    def do(self, move: str, manner: Manner | None = None) -> None:
        if self.session:
            return self.session.do(move, manner)
        if move == START and self.has_child:
            return self._start()
        offer = self.offer if move == RESUME and self.has_child else None
        if not offer:
            refuse(move, self.moves)
        self.resume(offer)

    def _start(self) -> None:
        self._gather()
        faces = self.faces
        seed = secrets.token_hex(8) if self.rules.seed is None else f"{self.rules.seed}/{self._games_played}"
        replaced, self._games_played = [left.stored for left in self._replaced()], self._games_played + 1
        with self.outbox.together():
            bookmark = Bookmark.replacing(replaced, self.outbox, self.class_id)
            self._play_from(Position(seed, self.rules.opening(seed, faces), faces), bookmark, [])

    def resume(self, left: Shelved) -> None:
        self._people, self._games_played = dict(left.people), self._games_played + 1
        self._own_rules = self._own_rules or (self.rules if left.rules.lesson != self.rules.lesson else None)
        self.rules = self.resumed_rules(left)
        self._gather()
        self._take_up(left)

    def resumed_rules(self, left: Shelved) -> Rules:
        return left.rules

    def _gather(self) -> None:
        with self.outbox.together():
            for seat in self.people:
                seat.enrol(self.outbox)
        if not self.catch_up() and self.class_id is None:
            known = {seat.id: seat.child for seat in self.people if seat.child}
            self.company = Company(known, tuple(known))
        if not self.company.present:
            raise InputError(self._why_nobody())

    def _take_up(self, left: Shelved) -> None:
        game = left.stored.game
        bookmark = Bookmark.at(left.stored, self.outbox, self.class_id)
        self._play_from(saving.load_position(game, self.rules), bookmark, game["undo"])

    def _play_from(self, position: Position, bookmark: Bookmark, undo: Sequence[saving.Saved]) -> None:
        self.session = Session(self.rules, self.seats, self._coach(self.rules), position, bookmark, undo)

    def _coach(self, rules: Rules) -> Coach:
        return Coach(self.seats, self.company, rules.focus, self.outbox)

    def undo(self) -> None:
        if not self.session:
            raise InputError(msg("refusal.nothing-to-undo"))
        self.session.undo()

    def leave(self, to_menu: bool = True) -> None:
        """The menu has the table's own settings again, where Play again keeps the last game's."""
        self.session = None
        if to_menu and self._own_rules:
            self.rules, self._own_rules = replace(self._own_rules, game=self.rules.game), None
        if 0 not in self._people and (places := [place for place, seat in self._people.items() if seat.id]):
            self._people[0] = self._people.pop(places[0])

    def catch_up(self, follow_new_game: bool = True) -> bool:
        """Takes in what has happened in other windows. False if the records cannot be read.

        Without `follow_new_game`, a game that has been started again elsewhere goes on here, and is not saved.
        """
        latest = self.outbox.read(partial(self._latest, follow_new_game=follow_new_game))
        if not latest:
            return False
        session, has_changed = self.session, latest.company != self.company
        seated = self.company.by_id if session else {seat.id: seat.child for seat in self.people if seat.child}
        gone = {child for child in seated.values() if child.id not in latest.company.by_id}
        self._people, self.company = latest.people, latest.company
        if gone:
            self.notice = self._farewell(gone)
        if (session or gone) and not self.company.present:
            self.notice = self._why_nobody(gone)
            self.leave()
        elif not session:
            if gone:
                self.leave()
        elif latest.newer:
            self.rules, self.notice = latest.newer.rules, self.notice or self.words("trouble.moved-on")
            self._take_up(latest.newer)
        else:
            session.bookmark.is_stored = not latest.is_lost
            if has_changed:
                self._play_from(session.position, session.bookmark, session.undo_steps)
            else:
                session.settle()
        return True

    def _latest(self, db: Db, follow_new_game: bool) -> Latest:
        newer, is_lost = None, False
        if self.session:
            self.session.coach.refresh(db)
            bookmark = self.session.bookmark
            if not (stamp := games.stamp_of(db, bookmark.id)):
                others = shelf.shelved(db, self.rules, self.class_id, self.people)
                successor = next((s for s in others if bookmark.is_replaced_by(s.stored)), None)
                goes_on = successor and not follow_new_game and bookmark.may_go_on_beside(successor.stored)
                newer, is_lost = None if goes_on else successor, not successor
            elif stamp != bookmark.stamp:
                newer = shelf.load(db, games.with_id(db, bookmark.id), self.rules)
        people = dict(newer.people) if newer else seats.as_now(db, self._people)
        return Latest(people, self._company(db, people), newer, is_lost)

    def _company(self, db: Db, people: Mapping[int, Seat]) -> Company:
        return Company.of(db, [s.child for place, s in sorted(people.items()) if s.child and place < self.rules.seats])

    def _why_nobody(self, gone: Collection[Child] = ()) -> Text:
        return self.words("trouble.child-gone", "named" if gone else "", name=listed(c.name for c in gone))

    def _farewell(self, gone: Collection[Child]) -> Text:
        return self.words("trouble.left-table", name=listed(child.name for child in gone))


def _same_child(one: Seat, other: Seat) -> bool:
    """Two who are not saved yet have only their names."""
    if not one.child or not other.child:
        return False
    both_new = one.is_new and other.is_new
    return one.id == other.id or (both_new and name_key(one.child.name) == name_key(other.child.name))
