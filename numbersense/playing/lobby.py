"""The lobby holds what is chosen before a game: the activity, the players, the die, and any game to resume."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random
from typing import Any, Generic

from numbersense.core.faces import Faces
from numbersense.playing import dealing, saved_games
from numbersense.playing.players import Players
from numbersense.playing.position import Position
from numbersense.playing.saved_games import A, SavedGame
from numbersense.playing.seats import Seat
from numbersense.records import documents, log
from numbersense.tutor.choosing.die import DieLook, faces_for, look_for
from numbersense.tutor.learner.profile import Learner

ACTIONS_TO_LEARN_A_GAME = 6


class Lobby(Generic[A]):
    def __init__(self, activity: A, players: Players, only_this_game: bool = False) -> None:
        """With `only_this_game`, only a game with the chosen activity's `save_key` is offered to carry on."""
        assert activity.suits_a_class or not players.room
        self.activity, self.players, self._only_this_game = activity, players, only_this_game
        self._outbox = players.host.outbox
        self._has_browsed = False  # True once another game, skill or lesson has been chosen on the menu
        self._games_begun = 0
        self._learners: tuple[object, list[Learner]] = None, []
        players.places = activity.seats

    def show(self, **options: Any) -> None:
        self.activity = replace(self.activity, **options)
        self.players.places = self.activity.seats

    def change(self, **options: Any) -> None:
        """Like `show`, for a choice that a person has made. It affects which game is offered to carry on."""
        before = self.activity.save_key
        self.show(**options)
        self._has_browsed |= self.activity.save_key != before

    def remember(self, **options: Any) -> None:
        """Changes the options, and saves them as the defaults for later tables."""
        self.change(**options)
        for name in options:
            self._outbox.save(partial(documents.save_setting, key=name, value=getattr(self.activity, name)))

    def show_options_of(self, saved: SavedGame[A]) -> None:
        """Sets the menu's options to those of the saved game."""
        self.show(**{name: getattr(saved.activity, name) for name in self.activity.menu_options})

    def faces(self, activity: A | None = None) -> Faces:
        """The faces of the next game's die, with the chosen activity or another."""
        fixed = (activity or self.activity).fixed_faces
        return fixed or faces_for(self._player_learners(), Random(f"{date.today()}/{self._games_begun}"))

    def die_look(self, faces: Faces) -> DieLook:
        return look_for(self._player_learners(), faces)

    def _player_learners(self) -> Iterator[Learner]:
        """The learners whom the die must suit. They are read on first use, and again after any new answer."""
        players = self.players
        ids = *(seat.id for seat in players.people), *players.participants.present
        key = ids, self._outbox.read(partial(log.latest_change, child_ids=ids))
        if key != self._learners[0]:
            self._learners = key, list(players.learners(players.known.read))
        yield from self._learners[1]

    def forget_learners(self) -> None:
        self._learners = None, []
        self.players.known.forget()

    def suitable_games(self) -> list[str]:
        return dealing.suitable_games(list(self._player_learners()))

    def seated(self) -> list[dealing.Player]:
        """What the tutor knows of each seat. Somebody is new to a game until they have played a few turns of it."""
        learners = {learner.id: learner for learner in self._player_learners()}
        games = (saved for saved in self.saved() if saved.activity.name == self.activity.name)
        played = [saved for saved in games if len(saved.stored.game["actions"]) >= ACTIONS_TO_LEARN_A_GAME]

        def player(seat: Seat) -> dealing.Player:
            learner = learners.get(seat.id) if seat.id or seat.team else None
            is_new = learner is not None and not any(saved.includes([seat]) for saved in played)
            return dealing.Player(learner, seat.is_robot, is_new)

        return list(map(player, self.players.seats))

    def new_game(self) -> tuple[A, Position]:
        """Returns the next game and its opening position, and counts that game as begun."""
        faces, given = self.faces(), self.activity.seed
        seed = secrets.token_hex(8) if given is None else f"{given}/{self._games_begun}"
        self._games_begun += 1
        activity = self.activity.set_out(self, Random(f"{seed}/deal"))
        return activity, Position(seed, activity.opening(seed, faces), faces)

    def prepare_to_resume(self, saved: SavedGame[A]) -> None:
        """Sets the menu and the players to those of a game that is about to be resumed."""
        self.show_options_of(saved)
        self.players.take_from(saved)
        self._games_begun += 1

    def saved(self) -> list[SavedGame[A]]:
        return self._outbox.read(lambda db: saved_games.left_by(db, self.players, self.activity)) or []

    @property
    def resumable(self) -> SavedGame[A] | None:
        """The saved game that Carry on resumes: the best match for the menu's choices, and otherwise the latest."""
        players, people, key = self.players, self.players.people, self.activity.save_key
        suitable = (
            saved
            for saved in self.saved()
            if saved.can_be_resumed
            and (saved.activity.save_key == key or not (self._only_this_game or self._has_browsed))
            and (saved.has_exactly(people) if players.must_match_exactly else saved.includes(people))
        )

        def fit(saved: SavedGame[A]) -> tuple[bool, bool]:
            wants_key = self._has_browsed or players.must_match_exactly
            return wants_key and saved.activity.save_key == key, players.were_changed and saved.has_exactly(people)

        return max(suitable, key=fit, default=None)

    @property
    def would_replace(self) -> SavedGame[A] | None:
        """The unfinished game that a new one would replace."""
        return next((saved for saved in self.to_replace() if saved.can_be_resumed), None)

    def to_replace(self) -> list[SavedGame[A]]:
        """The games that a new one deletes. If a merge has left several unfinished, only the latest of those goes."""
        people, key = self.players.people, self.activity.save_key
        same = [saved for saved in self.saved() if saved.activity.save_key == key and saved.has_exactly(people)]
        spared = [saved for saved in same if saved.can_be_resumed][1:]
        return [saved for saved in same if saved not in spared]
