"""What stands on a child's island, and where. It is all earned by play, and none of it is ever taken away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from numbersense.games.thinking import SOLITAIRES
from numbersense.playing.position import Result
from numbersense.playing.seats import Seat
from numbersense.records import islands, log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db
from numbersense.tutor.course import runs
from numbersense.tutor.jobs import JOBS
from numbersense.tutor.learner import rewards
from numbersense.tutor.learner.rewards import Nest
from numbersense.tutor.skills import SKILLS

ACROSS, DOWN = 8, 6
CORNERS = (0, ACROSS - 1, ACROSS * (DOWN - 1), ACROSS * DOWN - 1)  # these are in the sea
PLOTS = tuple(plot for plot in range(ACROSS * DOWN) if plot not in CORNERS)
MOST_FRIENDS_SHOWN = 14
KEEPSAKES = ("palm", "windmill", "toadstool", "snail", "well", "balloon", "campfire", "sunflower", "rainbow", "rocket")
VISITS_TO_GROW = (1, 3, 6, 10, 15)  # for a tent, a hut, a house, a tower and a castle
ISLAND_GAMES = ("quick", "hearts", *SOLITAIRES)
# Where things stand until the child moves them. A job's home is wide, so the plots beside it are used last.
_HOMES = dict(zip((*JOBS, "lighthouse"), (25, 2, 34, 19, 30, 37, 12, 21, 9, 6), strict=True))
_OTHER_PLOTS = sorted(set(PLOTS) - set(_HOMES.values()))
_GROWN: dict[str, dict[str, tuple[object, int]]] = {}  # a few numbers for each child and skill, and no answers


class Kind(StrEnum):
    JOB = "job"
    GAME = "game"
    LIGHTHOUSE = "lighthouse"  # it gains a stripe for each lesson
    FRIEND = "friend"
    KEEPSAKE = "keepsake"


class Thing(NamedTuple):
    name: str  # the child's arrangement stores it
    kind: Kind
    number: int = 0  # of visits or lessons. For a friend, their look.
    size: int = 0  # of a job's home, from 1 to 5


def _growth(db: Db, child_id: str) -> dict[str, int]:
    """It takes a skill's whole history, so it is worked out again only for a skill whose answers have changed."""
    tallies, kept = log.tallies(db, child_id), _GROWN.get(child_id, {})
    changed = [name for name in SKILLS if name not in kept or kept[name][0] != tallies.get(name)]
    _GROWN[child_id] = kept = kept | {
        name: (tallies.get(name), max(rewards.growth(name, own), bool(own)))
        for name, own in log.practised(db, child_id, changed).items()
    }
    return {name: growth for name, (_, growth) in kept.items()}


@dataclass(frozen=True)
class Island:
    look: int  # the child's own number, so that siblings get different friends
    visits: Counter[str] = field(default_factory=Counter)
    growth: dict[str, int] = field(default_factory=dict)  # by skill
    lessons: int = 0
    days: frozenset[date] = frozenset()
    today: date = date.min
    placed: dict[str, int] = field(default_factory=dict)
    plays_as: int | None = None

    @classmethod
    def of(cls, seat: Seat, outbox: Outbox, game_id: str = "", results: Sequence[Result] = ()) -> Self:
        """The day in play, given by its id and results, builds things at once, but cracks no egg until it ends."""
        look = (seat.child and seat.child.look) or 0
        return outbox.read(lambda db: cls._read(db, seat.id, look, game_id, results)) or cls(look)

    @classmethod
    def _read(cls, db: Db, child_id: str, look: int, game_id: str, results: Sequence[Result]) -> Self:
        visits, today = islands.visits(db, child_id), islands.today_for(db, child_id)
        answered = log.days_played(db, child_id, "today", rewards.ANSWERS_IN_A_DAY, [r.answer_id for r in results])
        return cls(
            look,
            Counter(visit.place for visit in visits),
            _growth(db, child_id),
            len({run.lesson for run in runs.runs_in(log.in_lessons(db, child_id))}),
            frozenset(answered) | {visit.day for visit in visits if visit.game != game_id},
            today,
            islands.plots(db, child_id),
            islands.plays_as(db, child_id),
        )

    @property
    def nest(self) -> Nest:
        return rewards.nest(len(self.days))

    @property
    def is_done_for_today(self) -> bool:
        return self.today in self.days

    @property
    def paper_days(self) -> int:
        return self.visits[islands.PAPER]

    @property
    def friends(self) -> list[int]:
        """The look of each friend, in the order in which they hatched."""
        return [self.look + number for number in range(self.nest.friends)]

    @property
    def playmate(self) -> Seat | None:
        """The friends take turns, and one who has just hatched goes first. Nobody plays against their own double."""
        others = [look for look in self.friends if look != self.plays_as]
        return Seat.for_friend(others[(-1 - self.nest.cracks) % len(others)]) if others else None

    @property
    def _every_keepsake(self) -> list[str]:
        first = self.look % len(KEEPSAKES)
        return [*KEEPSAKES[first:], *KEEPSAKES[:first]]

    @property
    def keepsakes(self) -> list[str]:
        """There is one for each day on which no egg hatches."""
        return self._every_keepsake[: len(self.days) - self.nest.friends]

    @cached_property
    def things(self) -> list[Thing]:
        jobs = (Thing(name, Kind.JOB, self.visits[name], self._size(name)) for name in JOBS)
        return [
            *(job for job in jobs if job.size),
            *([Thing(Kind.LIGHTHOUSE, Kind.LIGHTHOUSE, self.lessons)] if self.lessons else []),
            *(Thing(game, Kind.GAME, self.visits[game]) for game in ISLAND_GAMES if self.visits[game]),
            *(Thing(f"friend-{look}", Kind.FRIEND, look) for look in self.friends[-MOST_FRIENDS_SHOWN:]),
            *(Thing(name, Kind.KEEPSAKE) for name in self.keepsakes),
        ]

    def _size(self, job: str) -> int:
        """A home grows with visits, or with its skills wherever they are practised. The first is always there."""
        visited = max(sum(self.visits[job] >= enough for enough in VISITS_TO_GROW), job == next(iter(JOBS)))
        return max(visited, *(self.growth.get(skill, 0) for skill in JOBS[job].skills))

    @cached_property
    def _usual_plots(self) -> dict[str, int]:
        """Each thing has a plot waiting for it, so that nothing moves when something new arrives."""
        plots = Random(self.look).sample(_OTHER_PLOTS, len(_OTHER_PLOTS))
        plots.sort(key=lambda plot: any(abs(plot - home) == 1 for home in _HOMES.values()))
        slots = [f"slot-{number}" for number in range(MOST_FRIENDS_SHOWN)]
        usual = dict(zip((*slots[:4], *ISLAND_GAMES, *self._every_keepsake, *slots[4:]), plots, strict=False))
        friends = {f"friend-{look}": usual[slots[number % len(slots)]] for number, look in enumerate(self.friends)}
        return _HOMES | usual | friends

    @cached_property
    def plots(self) -> dict[int, Thing]:
        """What stands on each plot. A new thing whose own plot has been taken gets the first free one."""
        plots: dict[int, Thing] = {}
        for thing in sorted(self.things, key=lambda thing: thing.name not in self.placed):
            wanted = self.placed.get(thing.name, self._usual_plots[thing.name])
            plots[next(plot for plot in (wanted, *_OTHER_PLOTS, *PLOTS) if plot not in plots)] = thing
        return plots

    def moved(self, source: int, target: int) -> dict[str, int]:
        """Where everything stands once the things on two plots have changed places."""
        swap = {source: target, target: source}
        return {thing.name: swap.get(plot, plot) for plot, thing in self.plots.items()}
