"""The board of Race."""

from collections.abc import Sequence
from math import ceil

from numbersense.games.thinking.race import Race
from numbersense.language import msg
from numbersense.screens.child.boards.base import Stepping
from numbersense.screens.child.boards.thinking.base import sign
from numbersense.screens.child.boards.thinking.field import FieldBoard
from numbersense.tutor.question import Question
from numbersense.ui.tree import Node, el, icon

MOST_IN_FIVES, MOST_ROWS = 20, 6


class RaceBoard(FieldBoard[Race]):
    look = f"{FieldBoard.look}.race"
    step_sound = "hop"

    def holding(self, seat: int) -> list[Node | None]:
        side = self.state.sides[seat]
        return self.meter(seat, 1 - side.left((self.standing(seat),)) / side.left(side.start), "finish")

    @property
    def is_asking_about_the_field(self) -> bool:
        return self.asking == "add" and self.asked_step == 0 and not self.is_solved

    @property
    def counted(self) -> Sequence[int]:
        return range(self.play.standing[0] + 1, self.side.landing(self.play) + 1) if self.play.picks else ()

    def stepping_after(self, solved: Question | None) -> Stepping | None:
        """A question about a spring or a puddle has shown the runner on it already."""
        return None if solved and solved.about in ("spring", "puddle") else super().stepping_after(solved)

    def _place_shown(self) -> int:
        if self.steps_mode or not self.play.picks or not self.is_known():
            return self.play.standing[0]
        stone = self.side.landing(self.play)
        return self.side.thrown_to(stone) if self.is_known(1) or len(self.steps) == 1 else stone

    def field(self) -> Node:
        """A long path shows only the rows around the runner. Stone 0 has a row of its own."""
        side, across = self.side, 5 if self.side.end <= MOST_IN_FIVES else 10
        rows = side.end // across + 1
        first = max(0, min(ceil(self.play.standing[0] / across) - 2, rows - MOST_ROWS))
        shown = range(max(0, (first - 1) * across + 1), min(side.end, (first + MOST_ROWS - 1) * across) + 1)

        def at(stone: int) -> str:
            return f"--row:{ceil(stone / across) - first};--column:{max(stone - 1, 0) % across}"

        mover, other = self.turn.player, self.turn.other
        is_sharing = self.turn.sides[other] == side and self.standing(other) in shown
        rival = el(".runner.rival", self.portraits[other], style=at(self.standing(other)), key=other)
        runner = el(".runner", self.portraits[mover], style=at(self._place_shown()), key=mover)
        return el(
            f".path.in-{across}s",
            *(self._stone(stone, at(stone)) for stone in shown),
            rival if is_sharing else None,
            runner,
            style=f"--rows:{min(rows, MOST_ROWS)};--across:{across}",
            role="img",
            aria_label=msg("board.path", place=self.play.standing[0], end=side.end),
            key=f"{side.end} {first}",
            **self.place("path"),
        )

    def _stone(self, stone: int, at: str) -> Node:
        side = self.side
        kind = "spring" if stone in side.springs else "puddle" if stone in side.puddles else ""
        kind = "finish" if stone == side.end else kind
        step = stone if self.steps_mode and stone in self.counted else None
        return el(
            f".stone.{kind}",
            icon(kind) if kind else None,
            self._numeral(stone),
            self.hand_on(stone == self.play.standing[0] + 1),
            style=at,
            key=stone,
            data_step=step,
            data_say=step,
        )

    def _numeral(self, stone: int) -> Node | None:
        """The stones on which the answer might be keep their numbers to themselves."""
        if self.asking in ("add", "subtract") and self.shows_the_question and not self.is_solved:
            start, reach = self.numbers[0], self.side.by + 2 if self.asked_step else self.side.faces[-1] + 1
            if 0 < (stone - start if self.asking == "add" else start - stone) <= reach:
                return None
        return el("span", stone)

    def rolled(self) -> list[Node | None]:
        return [self.landed(die, f"take {die}", "path") for die in range(self.side.dice)]

    def working(self) -> list[Node | None]:
        (place,), (die,), side = self.play.standing, self.play.dice(), self.side
        stone = side.landing(self.play)
        if len(self.steps) > 1 and self.is_known() and not self.stepping and self.asked_step != 0:
            throw = el(".throw", icon("spring" if stone in side.springs else "puddle"), side.by)
            thrown = self.total(side.thrown_to(stone), self.is_known(1))
            return [self.total(stone, True), sign("+" if stone in side.springs else "−"), throw, sign("="), thrown]
        if self.asking == "count" or place + die > side.end:
            return [self.face(die)]
        is_known = self.is_known() and self.stepping != Stepping.BY_HAND
        return [self.total(place, True), sign("+"), self.face(die), sign("="), self.total(stone, is_known)]

    def sound(self) -> str:
        if self.before and self.play.picks and not self.stepping and len(self.steps) > 1:
            return "boing" if self.side.landing(self.play) in self.side.springs else "splash"
        return "" if self.play.picks else super().sound()

    def variant(self) -> str:
        return "dice"
