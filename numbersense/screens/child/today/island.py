"""The child's map: a place for each skill, which grows from a tent to a castle, and the friends who have hatched."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from numbersense.characters.design import BODIES, COLOURS, PARTS, Design
from numbersense.core.answers import day_of
from numbersense.language import Text, msg
from numbersense.playing.activities.today import Today
from numbersense.playing.position import Result
from numbersense.playing.seats import Seat
from numbersense.records import log
from numbersense.records.outbox import Outbox
from numbersense.screens.child.cast import drawing
from numbersense.tutor.learner import rewards
from numbersense.tutor.learner.rewards import Nest
from numbersense.tutor.skills import SKILLS
from numbersense.ui.tree import Node, art, el

ACROSS = 4
MOST_FRIENDS_SHOWN = 14
BRIGHT = 7  # the first seven of COLOURS are the bright ones


@dataclass(frozen=True)
class Island:
    growth: dict[str, int]
    nest: Nest
    look: int  # the child's own number, so that siblings get different friends
    is_done_for_today: bool

    @classmethod
    def of(cls, seat: Seat, outbox: Outbox, before: Sequence[Result] = ()) -> Self:
        """Reads the island as it is now, or as it was before the answers in `before`."""
        skills, ids = [result.skill for result in before], [result.answer_id for result in before]
        histories = outbox.read(lambda db: log.practised(db, seat.id, SKILLS)) or {}
        days = outbox.read(lambda db: log.days_played(db, seat.id, Today.kind, rewards.ANSWERS_IN_A_DAY, ids)) or []
        growth = {name: rewards.growth(name, histories.get(name, [])[: -skills.count(name) or None]) for name in SKILLS}
        is_done = day_of(time.time(), outbox.read(lambda db: log.latest_offset(db, seat.id)) or 0) in days
        return cls(growth, rewards.nest(len(days)), (seat.child and seat.child.look) or 0, is_done)

    def grown_since(self, earlier: Self) -> list[str]:
        return [name for name, size in self.growth.items() if size > earlier.growth[name]]

    def friend(self, number: int) -> Node:
        """Draws the nth friend to hatch. No two are alike for over a year."""
        own = number + self.look
        return drawing(Design(BODIES[own % len(BODIES)], COLOURS[own % BRIGHT], (PARTS[own * 3 % len(PARTS)],)))

    def latest_friends(self, most: int) -> list[Node]:
        return [self.friend(number) for number in range(self.nest.friends)[-most:]]

    def draw(self, portrait: Node, at: str, fresh: Sequence[str] = ()) -> Node:
        """Draws the map, with the child standing at the place of the skill `at`."""
        places = (
            self._place(n, name, portrait if name == at else None, name in fresh) for n, name in enumerate(SKILLS)
        )
        label = msg("today.friends", count=self.nest.friends)
        friends = el(".friends", *self.latest_friends(MOST_FRIENDS_SHOWN), role="img", aria_label=label)
        return el(".island", art("island"), el(".places", *places, role="list"), friends)

    def _place(self, number: int, name: str, visitor: Node | None, is_fresh: bool) -> Node:
        """One skill's place, on a path that winds upwards."""
        (row, along), size, title = divmod(number, ACROSS), self.growth[name], SKILLS[name].title
        label: Text = msg("today.place", place=title, size=size)
        return el(
            ".place-on-map",
            art("dwelling", size=size, number=number),
            visitor,
            el("span", title) if size or visitor else None,
            marks={"fresh": is_fresh},
            style=f"grid-area:{-2 - row}/{ACROSS - along if row % 2 else along + 1}",
            role="listitem",
            aria_label=label,
        )
