"""A table on the projector for whoever is in the room. Nobody is named, and nothing is saved."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from numbersense.core.answers import Answer, new_id
from numbersense.language import Text, Words, msg
from numbersense.playing.activities.base import PendingMove
from numbersense.playing.audiences.base import Audience
from numbersense.playing.manner import Manner
from numbersense.playing.players import Players
from numbersense.playing.position import Position
from numbersense.playing.saved_games import A, SavedGame, SaveSlot
from numbersense.playing.seats import Seat, SeatKind, Team
from numbersense.playing.session import Session
from numbersense.playing.table import START, Table
from numbersense.records.children import Child
from numbersense.records.games import Stamp
from numbersense.records.store import Db
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question


class _Room(Audience):
    is_teacher_led = True

    def questions(self, move: PendingMove) -> list[Question]:
        question = self.session.activity.class_question(Learner("", "", lambda skill: [], {}), move)
        return [question] if question else []

    def may_ask(self, question: Question) -> bool:
        return True

    def record(self, question: Question, answer: Answer, position: Position) -> Position:
        return position

    def take_back(self, question_ids: Collection[str]) -> None:
        pass


class NoClass(Players):
    @property
    def seats(self) -> list[Seat]:
        return [Seat(SeatKind.TEAM, msg("class.everyone"), team=Team.BLUE)]

    @property
    def can_play(self) -> bool:
        return True

    def audience(self) -> Audience:
        return _Room(self)

    def learners(self, learner: Callable[[str], Learner]) -> Iterator[Learner]:
        return iter(())

    def refresh(self, db: Db) -> None:
        pass

    def take_from(self, saved: SavedGame[Any], is_following: bool = False) -> None:
        pass

    def why_empty(self, words: Words, gone: Collection[Child] = ()) -> Text:
        return ""

    removal_notice = why_empty


class _Unsaved(SaveSlot):
    def save(self, game: dict[str, Any]) -> None:
        self.stamp = self.stamp._replace(revision=self.stamp.revision + 1)


class UnsavedTable(Table[A]):
    def do(self, move: str, manner: Manner | None = None) -> None:
        if self.session or move != START:
            return super().do(move, manner)
        activity, position = self.lobby.new_game()
        slot = _Unsaved(self.players, new_id(), Stamp(0, ""), {}, is_stored=True)
        self.session = Session(activity, self.players.audience(), position, slot)

    def catch_up(self, follow_new_game: bool = True) -> bool:
        return True
