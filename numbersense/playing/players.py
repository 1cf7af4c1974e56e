"""Who is playing at a table: the base class `Players`, and a family's players."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, Any

from numbersense.core.checks import InputError, name_key
from numbersense.host import Host
from numbersense.language import Text, Words, listed, msg
from numbersense.playing.audiences.base import Audience
from numbersense.playing.audiences.family import Family
from numbersense.playing.learners import Learners
from numbersense.playing.seats import Participants, Seat, SeatKind, updated
from numbersense.records.children import Child
from numbersense.records.classes import Class
from numbersense.records.groups import Only
from numbersense.records.store import Db
from numbersense.tutor.learner.profile import Learner

if TYPE_CHECKING:
    from numbersense.playing.saved_games import SavedGame


class Players(ABC):
    room: Class | None = None
    only: Only = None
    title: Text = ""  # the name of a class, or of its group
    chosen: Seat | None = None  # the child who opened the table, wherever a resumed game seats them

    def __init__(self, host: Host) -> None:
        self.host = host
        self.participants, self.known = Participants(), Learners(host.outbox)
        self.places = 0  # how many seats the chosen activity has
        self.must_match_exactly = True  # if True, only games of exactly these players are offered to resume
        self.were_changed = False  # True once an opponent has been picked on screen

    @property
    @abstractmethod
    def seats(self) -> list[Seat]: ...

    @property
    def people(self) -> list[Seat]:
        """The children and grown-ups who have seats of their own."""
        return [seat for seat in self.seats if seat.id or seat.kind == SeatKind.GROWN_UP]

    @property
    @abstractmethod
    def can_play(self) -> bool: ...

    @property
    def turns_in_a_round(self) -> int:
        """How many questions it takes for every child to have had one."""
        return 1

    @abstractmethod
    def audience(self) -> Audience:
        """A new audience of these players, for one session."""

    @abstractmethod
    def learners(self, learner: Callable[[str], Learner]) -> Iterator[Learner]:
        """The learners whom the die has to suit. Each is read only if it is needed."""

    @abstractmethod
    def refresh(self, db: Db) -> None:
        """Rereads the children, to pick up renames, merges, deletions and absences."""

    def dump(self) -> dict[str, Any]:
        """The players' options that are stored with a saved game."""
        return {}

    def way_to_carry_on(self, saved: "SavedGame[Any]") -> str:
        """The way of answering with which a class would resume that game. It is "" for a family."""
        return ""

    def may_carry_on(self, db: Db, rules: dict[str, Any]) -> bool:
        """Whether a game with those saved options can be theirs. A class and each of its groups keep their own."""
        return True

    @abstractmethod
    def take_from(self, saved: "SavedGame[Any]", is_following: bool = False) -> None:
        """Takes the seats or the way of answering from a saved game. `is_following` means another window has it."""

    @abstractmethod
    def why_empty(self, words: Words, gone: Collection[Child] = ()) -> Text:
        """Explains why there is no child to play."""

    @abstractmethod
    def removal_notice(self, words: Words, gone: Collection[Child]) -> Text:
        """The message that says that these children have been removed from the records."""


class FamilyPlayers(Players):
    """A family's players. Robots fill the seats that nobody has taken."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._seated: dict[int, Seat] = {}

    @property
    def people(self) -> list[Seat]:
        return [seat for place, seat in self._seated.items() if place < self.places and not seat.is_robot]

    @property
    def can_play(self) -> bool:
        return any(seat.id for seat in self.people)

    @property
    def seats(self) -> list[Seat]:
        places = range(self.places)
        empty = [place for place in places if (place or self.can_play) and place not in self._seated]
        robots = {place: Seat.robot(number if len(empty) > 1 else 0) for number, place in enumerate(empty, 1)}
        return [(robots | self._seated).get(place, Seat(SeatKind.CHILD, msg("setup.nobody"))) for place in places]

    def seat(self, place: int, person: Seat | None) -> None:
        """Puts the person in that seat, or empties it if `person` is None."""
        others = {other: seat for other, seat in self._seated.items() if other != place}
        for other in [other for other, seat in others.items() if person and _is_same_child(seat, person)]:
            if other < self.places:
                raise InputError(msg("setup.taken", name=others[other].name))
            del others[other]  # the child's old seat does not exist in this game
        self._seated = others | ({place: person} if person else {})
        if not place:
            self.chosen = person

    def fill_first_seat(self) -> None:
        """Moves a child to the first seat if it is empty."""
        if 0 not in self._seated and (places := [place for place, seat in self._seated.items() if seat.id]):
            self._seated[0] = self._seated.pop(places[0])

    def audience(self) -> Audience:
        return Family(self)

    def learners(self, learner: Callable[[str], Learner]) -> Iterator[Learner]:
        return (learner(seat.id) for seat in self.people if seat.id)

    def refresh(self, db: Db) -> None:
        self._seated = updated(db, self._seated, self.host.viewer)
        self.participants = Participants.of(db, [seat.child for seat in self.seats if seat.child])

    def take_from(self, saved: "SavedGame[Any]", is_following: bool = False) -> None:
        self._seated = dict(saved.people)

    def why_empty(self, words: Words, gone: Collection[Child] = ()) -> Text:
        return words("trouble.child-gone", "named" if gone else "", name=listed(map(self.host.viewer.name_of, gone)))

    def removal_notice(self, words: Words, gone: Collection[Child]) -> Text:
        return words("trouble.left-table", name=listed(map(self.host.viewer.name_of, gone)))


def _is_same_child(one: Seat, other: Seat) -> bool:
    """Two children who are not saved yet can be compared only by name."""
    if not one.child or not other.child:
        return False
    both_new = one.is_new and other.is_new
    return one.id == other.id or (both_new and name_key(one.child.name) == name_key(other.child.name))
