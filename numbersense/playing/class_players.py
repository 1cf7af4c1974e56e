"""A class, or a few of its children, at a table: who is here today, its teams, and its way of answering."""

from collections.abc import Callable, Collection, Iterator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from numbersense.core.checks import one_of
from numbersense.host import Host
from numbersense.language import Text, Words, msg
from numbersense.playing.audiences import WAYS, way
from numbersense.playing.audiences.base import TABLETS, Audience
from numbersense.playing.players import Players
from numbersense.playing.seats import Participants, Seat, SeatKind, Team
from numbersense.records import children, classes, groups
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.groups import Only
from numbersense.records.store import Db
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.learner.whole_class import WholeClass, sample

if TYPE_CHECKING:
    from numbersense.playing.saved_games import SavedGame


class ClassPlayers(Players):
    """The class plays as two teams, or as one along a trail."""

    room: Class

    def __init__(self, host: Host, room: Class, answering: str | None = None, only: Only = None) -> None:
        super().__init__(host)
        self.room, self.is_gone = room, False
        self.only, self.title = only, room.name
        self.answering, self._has_chosen_a_way = "one", False
        if answering is not None:
            self.choose_way(answering)

    @property
    def ways(self) -> list[str]:
        return [name for name in WAYS if way(name).gathers != TABLETS or self.host.network]

    def choose_way(self, answering: str) -> None:
        self.answering, self._has_chosen_a_way = one_of("unknown.answering", answering, self.ways), True

    def way_to_carry_on(self, saved: "SavedGame[Any]") -> str:
        """A game is resumed with the way of answering that it was saved with, unless another has been chosen here."""
        return self.answering if self._has_chosen_a_way else self._way_of(saved)

    def _way_of(self, saved: "SavedGame[Any]") -> str:
        left_in = saved.stored.game["rules"].get("answering", self.answering)
        return left_in if left_in in self.ways else "one"  # a backup can bring a tablet game to the static site

    @property
    def can_play(self) -> bool:
        return not self.is_gone

    @property
    def seats(self) -> list[Seat]:
        if self.places == 1:
            return [Seat(SeatKind.TEAM, msg("class.everyone"), team=Team.BLUE)]
        # In a tournament the teams start in different halves, so that they can meet in the final.
        teams = {0: Team.BLUE, self.places // 2: Team.RED}
        return [Seat.for_team(teams[p]) if p in teams else Seat.robot(p // 2 + 1) for p in range(self.places)]

    @property
    def turns_in_a_round(self) -> int:
        return len(self.participants.present) if self.answering == "one" else 1

    def mark_absent(self, ids: Collection[str]) -> None:
        """Marks exactly these of its children as away, for today only."""
        among = None if self.only is None else {*self.only, *self.participants.by_id}
        self.host.outbox.save(partial(classes.mark_absent, room=self.room, ids=ids, day=date.today(), among=among))

    def audience(self) -> Audience:
        return way(self.answering)(self)

    def learners(self, learner: Callable[[str], Learner]) -> Iterator[Learner]:
        if present := self.participants.present:
            yield WholeClass("", [learner(id) for id in sample(present)])

    def refresh(self, db: Db) -> None:
        room = classes.with_id(db, self.room.id)
        self.room, self.is_gone = room or self.room, not room
        members = groups.among(db, self.room.id, self.only)
        self.title = groups.title(db, self.room, None if self.only is None else members)
        self.participants = Participants.of(db, members, classes.absent(db, self.room))

    def dump(self) -> dict[str, Any]:
        return {"answering": self.answering} | ({} if self.only is None else {"only": sorted(self.only)})

    def may_carry_on(self, db: Db, rules: dict[str, Any]) -> bool:
        if self.only is None or "only" not in rules:
            return self.only is None and "only" not in rules
        differing = children.current_ids(db, rules["only"]) ^ children.current_ids(db, self.only)
        return not differing or differing.isdisjoint(classes.member_ids(db, self.room))

    def take_from(self, saved: "SavedGame[Any]", is_following: bool = False) -> None:
        self.answering = self._way_of(saved) if is_following else self.way_to_carry_on(saved)

    def why_empty(self, words: Words, gone: Collection[Child] = ()) -> Text:
        return words("trouble.class-gone" if self.is_gone else "trouble.nobody-here", name=self.title)

    def removal_notice(self, words: Words, gone: Collection[Child]) -> Text:
        return words("trouble.left-class")  # it names nobody, because the whole room can see it
