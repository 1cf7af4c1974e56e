"""A table goes from its lobby into a session and back, and follows what other windows do to its game."""

from collections.abc import Hashable
from functools import partial
from typing import Generic, NamedTuple

from numbersense.core.checks import InputError
from numbersense.games import State
from numbersense.language import Text, Words, msg
from numbersense.playing.lobby import Lobby
from numbersense.playing.manner import Manner
from numbersense.playing.players import FamilyPlayers
from numbersense.playing.position import Phase
from numbersense.playing.saved_games import A, SavedGame, SaveSlot
from numbersense.playing.seats import Participants
from numbersense.playing.session import Session, refuse
from numbersense.records.groups import Only
from numbersense.records.store import Db

START, RESUME = "start", "resume"  # the moves in the lobby


class _Latest(NamedTuple, Generic[A]):
    newer: SavedGame[A] | None  # the game as another window has saved it, if that has moved on


class Table(Generic[A]):
    def __init__(self, lobby: Lobby[A]) -> None:
        self.lobby, self.players, self.outbox = lobby, lobby.players, lobby.players.host.outbox
        self.session: Session[A] | None = None
        self.notice: Text = ""  # news of another window's change, kept until a screen shows it
        self.catch_up()

    @property
    def words(self) -> Words:
        return Words(self.lobby.activity.theme)

    @property
    def phase(self) -> Phase:
        return self.session.phase if self.session else Phase.SETUP

    @property
    def state(self) -> State:
        return self.session.position.state if self.session else self.lobby.activity.opening("", self.lobby.faces())

    @property
    def moves(self) -> list[str]:
        if self.session:
            return self.session.moves
        if not self.players.can_play:
            return []
        return [START, RESUME] if self.lobby.resumable else [START]

    @property
    def fingerprint(self) -> Hashable:
        """A value that changes whenever a tap on the previous scene might now do the wrong thing."""
        if self.session:
            return self.session.slot.id, self.session.slot.stamp
        saved = self.lobby.resumable
        return saved and saved.stored.id, self.players.can_play, len(self.players.people)

    def do(self, move: str, manner: Manner | None = None) -> None:
        if self.session:
            self.session.do(move, manner)
        elif move == START and self.players.can_play:
            self._start()
        elif move == RESUME and self.players.can_play and (saved := self.lobby.resumable):
            self.resume(saved)
        else:
            refuse(move, self.moves)

    def keep_to(self, only: Only) -> None:
        """Chooses which of a class's children the next game is for."""
        self.leave()
        self.players.only = only
        self.catch_up()

    def undo(self) -> None:
        if not self.session:
            raise InputError(msg("refusal.nothing-to-undo"))
        self.session.undo()

    def _start(self) -> None:
        self._load_players()
        (activity, position), replaced = self.lobby.new_game(), [saved.stored for saved in self.lobby.to_replace()]
        with self.outbox.together():
            slot = SaveSlot.replacing(replaced, self.players)
            self.session = Session(activity, self.players.audience(), position, slot)

    def resume(self, saved: SavedGame[A]) -> None:
        self.lobby.prepare_to_resume(saved)
        self._load_players()
        with self.outbox.together():
            session = self._open(saved)
            session.audience.save(session.position)  # this brings a class's tablets back to the game

    def _open(self, saved: SavedGame[A]) -> Session[A]:
        slot, undo_steps = SaveSlot.of(saved.stored, self.players), saved.stored.game["undo"]
        self.session = Session(saved.activity, self.players.audience(), saved.position(), slot, undo_steps)
        return self.session

    def _load_players(self) -> None:
        """Saves any new children and rereads the players. Raises InputError if no child is present."""
        people = self.players.people
        with self.outbox.together():
            for seat in people:
                seat.enrol(self.outbox)
        if not self.catch_up() and (known := {seat.id: seat.child for seat in people if seat.child}):
            self.players.participants = Participants(known, tuple(known))  # a family can play without the records
        if not self.players.participants.present:
            raise InputError(self.players.why_empty(self.words))

    def leave(self) -> None:
        """Goes back to the lobby. The game stays saved."""
        if self.session:
            self.session.audience.pause()
        self.session = None
        if isinstance(self.players, FamilyPlayers):
            self.players.fill_first_seat()

    def catch_up(self, follow_new_game: bool = True) -> bool:
        """Takes in what has happened in other windows, and plays on from an answer that has only had its verdict.

        Returns False if the records cannot be read.
        """
        session, players, before = self.session, self.players, self.players.participants
        were_here = before.children if session else [seat.child for seat in players.people if seat.child]
        if not (latest := self.outbox.read(partial(self._read, follow_new_game=follow_new_game))):
            if session:
                session.settle()
            return False
        if gone := [child for child in were_here if child.id not in players.participants.by_id]:
            self.notice = players.removal_notice(self.words, gone)
        if (session or gone) and not players.participants.present:
            self.notice = players.why_empty(self.words, gone)
            self.leave()
        elif not session:
            if gone:
                self.leave()
        elif latest.newer:
            self.notice = self.notice or self.words("trouble.moved-on")
            self._open(latest.newer)
        elif players.participants != before:
            audience = players.audience()
            self.session = Session(session.activity, audience, session.position, session.slot, session.undo_steps)
        else:
            session.audience.catch_up()
            session.settle()
        return True

    def _read(self, db: Db, follow_new_game: bool) -> _Latest[A]:
        """Also refreshes the players, who become those of the newer game if there is one."""
        newer = None
        if self.session and (stored := self.session.slot.newer(db, follow_new_game)):
            newer = SavedGame.load(db, stored, self.session.activity, self.players)
            self.lobby.show_options_of(newer)
            self.players.take_from(newer, is_following=True)
        self.players.refresh(db)
        return _Latest(newer)
