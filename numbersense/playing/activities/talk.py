"""A five-minute routine: the class talks about a few problems, and may end with one question for everybody."""

import json
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Self

from numbersense.core.checks import one_of
from numbersense.core.faces import Faces
from numbersense.core.facts import Moment
from numbersense.games.base import Event, State, with_item
from numbersense.playing.activities.base import Activity, PendingMove
from numbersense.tutor.learner.profile import Learner
from numbersense.tutor.question import Question
from numbersense.tutor.routines import ROUTINES
from numbersense.tutor.routines.base import RINGS, Problem, Way
from numbersense.tutor.routines.closing import closing_fact
from numbersense.tutor.routines.follow_up import SlipSearch
from numbersense.tutor.routines.levels import level_for

if TYPE_CHECKING:
    from numbersense.playing.lobby import Lobby

NEXT, WAY, WRAP_UP, ASK, FINISH = "next", "way", "wrap-up", "ask", "finish"
TALKING, CLOSING = "talk", "close"
PROBLEM, SIDE_BY_SIDE = -1, -2  # what is shown, where that is no one way
DEALS_TRIED, CLOSINGS_TRIED = 20, 12
Numbers = tuple[int, ...]


class Kept(NamedTuple):
    """A way that has been shown: a ready-made one by its number, or else what was done by hand."""

    ready: int = 0
    pieces: str = ""
    moves: tuple[Numbers, ...] = ()


@lru_cache(8)
def problems_of(routine: str, level: int, deal: int) -> tuple[Problem, ...]:
    return ROUTINES[routine].problems(level, Random(deal))


@dataclass(frozen=True, kw_only=True)
class TalkState(State):
    """Next alone leads through the whole routine. What is done by hand is an action too, so it is saved and undone.

    Those actions are too many to list. `by_hand` writes them, and `apply` takes them at any time while ways are open.
    """

    seats = 1

    stage: str = TALKING
    problems: tuple[Problem, ...]
    place: int = 0  # which problem
    step: int = 0
    kept: tuple[Kept, ...] = ()
    shown: int = PROBLEM  # or the index of a kept way
    has_compared: bool = False
    ink: tuple[tuple[int, Numbers], ...] = ()  # each stroke, with what was shown under it

    @property
    def problem(self) -> Problem:
        return self.problems[self.place]

    @property
    def takes_ways(self) -> bool:
        return self.stage == TALKING and self.step == len(self.problem.steps) - 1

    @property
    def ways(self) -> list[Way]:
        problem = self.problem
        return [problem.by_hand(k.pieces, k.moves) if k.pieces else problem.ways[k.ready] for k in self.kept]

    @property
    def offered(self) -> list[int]:
        """The ready-made ways that have not been shown, either as they are or ringed by hand."""
        made = [
            (sorted(way.left), way.right)
            for way, kept in zip(self.ways, self.kept, strict=True)
            if kept.pieces == RINGS
        ]
        ready = enumerate(self.problem.ways if self.takes_ways else ())
        return [n for n, way in ready if Kept(n) not in self.kept and (sorted(way.left), way.right) not in made]

    @property
    def in_hand(self) -> Kept | None:
        """The way that is showing, if it is being made by hand."""
        return self.kept[self.shown] if self.shown >= 0 and self.kept[self.shown].pieces else None

    def standing(self, seat: int) -> tuple[int, ...]:
        return ()

    def moment(self, action: str) -> Moment:
        return Moment()

    def event(self, action: str) -> Event:
        return Event("", 0, choice=True)

    def _actions(self) -> tuple[str, ...]:
        if self.stage == CLOSING:
            return ASK, FINISH
        has_room = len(self.kept) < self.problem.most_ways
        return NEXT, *(f"{WAY} {number + 1}" for number in self.offered if has_room), WRAP_UP

    def _after(self, action: str) -> Self:
        if action in (ASK, FINISH):
            return replace(self, winner=0)
        if action == WRAP_UP:
            return replace(self, stage=CLOSING)
        return self._next() if action == NEXT else self._keeping(Kept(int(action.split()[1]) - 1))

    def _next(self) -> Self:
        if not self.takes_ways:
            return replace(self, step=self.step + 1)
        state = self._tidied()
        if len(state.kept) < self.problem.usual_ways and state.offered:
            return state._keeping(Kept(state.offered[0]))
        if len(state.kept) > 1 and not state.has_compared:
            return state._showing(SIDE_BY_SIDE)
        if self.place + 1 == len(self.problems):
            return replace(self, stage=CLOSING)
        return type(self)(problems=self.problems, place=self.place + 1)

    def _tidied(self) -> Self:
        """Pieces that were brought out and never moved are no way."""
        is_untouched = self.kept and self.kept[-1].pieces and not self.kept[-1].moves
        return self._without(len(self.kept) - 1) if is_untouched else self

    def _without(self, index: int) -> Self:
        ink = tuple((on - (on > index), stroke) for on, stroke in self.ink if on not in (index, SIDE_BY_SIDE))
        return replace(self, kept=self.kept[:index] + self.kept[index + 1 :], ink=ink, shown=PROBLEM)

    def _keeping(self, way: Kept) -> Self:
        """When there is no more room, the oldest way goes."""
        state = self._tidied()
        state = state._without(0) if len(state.kept) == self.problem.most_ways else state
        ink = tuple(stroke for stroke in state.ink if stroke[0] != SIDE_BY_SIDE)
        return replace(state, kept=(*state.kept, way), shown=len(state.kept), has_compared=False, ink=ink)

    def _showing(self, shown: int) -> Self:
        state = self._tidied()
        shown = shown if shown < len(state.kept) and (shown != SIDE_BY_SIDE or len(state.kept) > 1) else PROBLEM
        return replace(state, shown=shown, has_compared=self.has_compared or shown == SIDE_BY_SIDE)

    def apply(self, action: str) -> Self:
        match json.loads(action) if action.startswith("[") and self.stage == TALKING else None:
            case ["ink", [*points]]:
                return replace(self, ink=(*self.ink, (self.shown, tuple(points))))
            case ["rub"]:
                return replace(self, ink=tuple(stroke for stroke in self.ink if stroke[0] != self.shown))
            case ["show", int(shown)] if self.takes_ways and shown >= SIDE_BY_SIDE:
                return self._showing(shown)
            case ["begin", str(pieces), [*moves]] if self.takes_ways:
                return self._keeping(self._checked(Kept(pieces=pieces), moves))
            case ["move", [*moves]] if way := self.in_hand:
                return replace(self, kept=with_item(self.kept, self.shown, self._checked(way, moves)))
        return super().apply(action)

    def _checked(self, way: Kept, moves: list[list[int]]) -> Kept:
        way = way._replace(moves=(*way.moves, *map(tuple, moves)))
        self.problem.by_hand(way.pieces, way.moves)
        return way


def by_hand(*words: object) -> str:
    return json.dumps(words, separators=(",", ":"))


@dataclass(frozen=True, kw_only=True)
class NumberTalk(Activity):
    kind = "talk"
    saved_options = ("routine", "level", "deal", "day")
    menu_options = ("routine",)
    ends_with_the_day = True

    routine: str = "dots"
    level: int = 0  # 0 lets the tutor pick it
    deal: int = 0  # seeds the problems
    day: str = ""  # on which it was begun

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("unknown.routine", self.routine, ROUTINES)

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.routine}"

    @property
    def problems(self) -> tuple[Problem, ...]:
        return problems_of(self.routine, self.level or 1, self.deal)

    def can_load(self, saved: dict[str, object]) -> bool:
        return str(saved["game"]).startswith(f"{self.kind}-")

    def level_at(self, lobby: "Lobby[Self]") -> int:
        players = lobby.players
        learners = map(players.known.read, players.participants.present)
        return self.level or level_for(learners, players.room.year if players.room else None)

    def set_out(self, lobby: "Lobby[Self]", rng: Random) -> Self:
        """Unless it has a seed, it repeats as little as it can of the last time."""
        today = replace(self, level=self.level_at(lobby), day=str(date.today()))
        before = [saved.activity for saved in lobby.saved() if saved.activity.name == self.name and self.seed is None]
        seen = {problem.found for talk in before for problem in talk.problems}
        deals = [replace(today, deal=rng.getrandbits(32)) for _ in range(DEALS_TRIED)]
        return min(deals, key=lambda talk: sum(each.found in seen for each in talk.problems)) if seen else deals[0]

    def opening(self, seed: str, faces: Faces) -> State:
        return TalkState(problems=self.problems)

    def questions_for(self, learner: Learner, move: PendingMove) -> list[Question]:
        state = move.position.state
        assert isinstance(state, TalkState)
        if move.position.pending != ASK:
            return []
        search, rng = move.session.audience.studied(SlipSearch), move.rng
        usual = [closing_fact(state.problem, self.level, learner, rng) for _ in range(CLOSINGS_TRIED)]
        return [search.question(usual, learner, rng)]
