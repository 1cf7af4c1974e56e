"""The boards of Race and Wall. The field is that of whoever is moving, and a meter shows how far each has got."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil
from typing import ClassVar, Generic

from numbersense.games.thinking.race import Race
from numbersense.games.thinking.wall import Wall
from numbersense.language import Text, msg
from numbersense.screens.child.boards.base import Stepping
from numbersense.screens.child.boards.thinking.base import UNKNOWN, K, ThinkingBoard, sign
from numbersense.tutor.question import Question
from numbersense.ui.tree import Node, art, el, icon

MOST_IN_FIVES, MOST_ROWS, MOST_ONE_BY_ONE = 20, 6, 12


class FieldBoard(ThinkingBoard[K], Generic[K]):
    look = "on-a-field.thinking"
    step_sound: ClassVar[str]

    def heading(self) -> Node:
        steps = el("span", data_steps=self.steps_mode, data_step_sound=self.step_sound, key=self.step, hidden=True)
        marks = {"by-hand": self.steps_mode == Stepping.BY_HAND}
        return el(".field-of-play", self.field(), steps if self.steps_mode else None, marks=marks)

    @abstractmethod
    def field(self) -> Node: ...

    @property
    @abstractmethod
    def is_asking_about_the_field(self) -> bool: ...

    @property
    def steps_mode(self) -> str:
        """While the question about them is open, the child may take the steps in silence, to work it out."""
        return self.stepping or (Stepping.QUIETLY if self.is_asking_about_the_field else "")

    def stepping_after(self, solved: Question | None) -> Stepping | None:
        """A child who has just worked out where the steps lead is not made to take them."""
        if not self.counted:
            return None
        return Stepping.BY_ITSELF if solved and solved.about in ("hop", "bricks") else Stepping.BY_HAND

    def how_to_step(self) -> Text:
        return self.words(f"event.{self.side.name}-by-hand")

    def hand_on(self, is_the_first_step: bool) -> Node | None:
        return icon("hand") if is_the_first_step and self.stepping == Stepping.BY_HAND else None

    def standing(self, seat: int) -> int:
        return (self.turn if self.stepping else self.state).standing(seat)[0]

    def meter(self, seat: int, share: float, goal: str) -> list[Node | None]:
        bar = el(f".meter.of-seat-{seat}", el("span", style=f"width:{100 * share:.0f}%"))
        return [el("p.so-far", self.standing(seat), data_counter=seat == self.turn.player), bar, icon(goal)]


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
        runner = el(".runner", self.portraits[mover], style=at(self._place_shown()), key=mover, **self.place("runner"))
        return el(
            f".path.in-{across}s",
            *(self._stone(stone, at(stone)) for stone in shown),
            rival if is_sharing else None,
            runner,
            style=f"--rows:{min(rows, MOST_ROWS)};--across:{across}",
            role="img",
            aria_label=msg("board.path", place=self.play.standing[0], end=side.end),
            key=f"{side.end} {first}",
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
        return [self.landed(die, f"take {die}", "runner") for die in range(self.side.dice)]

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


class WallBoard(FieldBoard[Wall]):
    look = f"{FieldBoard.look}.wall"
    step_sound = "thud"

    def holding(self, seat: int) -> list[Node | None]:
        return self.meter(seat, self.standing(seat) / self.state.sides[seat].start[0], "brick")

    @property
    def _blow(self) -> int:
        return self.side.blows(self.play.roll)[self.play.picks[0]]

    @property
    def is_asking_about_the_field(self) -> bool:
        return self.asking == "subtract" and self.asked_step == len(self.steps) - 1

    @property
    def counted(self) -> Sequence[int]:
        """The bricks that are left after each knock. A large blow takes its tens first."""
        (bricks,) = self.play.standing
        if not self.play.picks or self._blow > bricks:
            return ()
        tens = self._blow // 10 if self._blow > MOST_ONE_BY_ONE else 0
        return [
            *range(bricks - 10, bricks - 10 * tens - 1, -10),
            *range(bricks - 10 * tens - 1, bricks - self._blow - 1, -1),
        ]

    def field(self) -> Node:
        (size,), bricks = self.side.start, self.standing(self.turn.player)
        across, counted = self.side.row, self.counted if self.steps_mode or self.is_advice else ()

        def brick(number: int) -> Node:
            step = next((place for place, left in enumerate(counted) if left < number <= bricks), None)
            marks = {
                "gone": number > bricks,
                "dark": (number - 1) % 10 >= 5,
                "advised": self.is_advice and step is not None,
            }
            by_hand = {} if step is None or self.is_advice else {"data_step": step, "data_say": counted[step]}
            star = icon("star") if number % across == 0 and number < size else None
            return el(
                "span.brick", star, self.hand_on(step == 0 and number == bricks), marks=marks, key=number, **by_hand
            )

        rows = ceil(size / across)
        return el(
            f".bricks.of-seat-{self.turn.player}",
            el(".walled-in", icon("trophy")),
            *map(brick, range(1, size + 1)),
            style=f"--rows:{rows};--whole-rows:{size // across};--across:{across}",
            role="img",
            aria_label=msg("board.wall", count=self.play.standing[0] if self.asking else bricks),
            key=self.turn.player,
            data_takes_steps=True,
            **self.place("wall"),
        )

    def rolled(self) -> list[Node | None]:
        if not self.moves:
            return super().rolled()
        return [el(".working", self.total(self.play.standing[0], True), sign("−"), el(".a-die.gap", sign(UNKNOWN)))]

    def _dice_of(self, pick: str) -> list[Node]:
        how, dice = pick.split()[0], self.play._replace(picks=(pick,)).dice()
        if how == "join":
            places = (
                el(".worth", art("blocks", worth=w, count=n), self.face(n)) for w, n in zip((10, 1), dice, strict=True)
            )
            return [el(".worths", *places)]
        return [self.face(dice[0]), *((sign("+" if how == "add" else "−"), self.face(dice[1])) if dice[1:] else ())]

    def working(self) -> list[Node | None]:
        (bricks,), last, pick = self.play.standing, len(self.steps) - 1, self.play.picks[0]
        making = [*self._dice_of(pick), sign("="), self.total(self._blow, self.is_known())] if last else []
        if last and self.asking and self.asked_step != last:
            return [*making]
        blow = el(".blow", *self._dice_of(pick), el("span.numeral", self._blow)) if last else self.face(self._blow)
        if self._blow > bricks or self.asking == "compare":
            relation = ">" if self._blow > bricks else "="
            return [blow, sign(relation if self.is_known(last) else UNKNOWN), self.total(bricks, True)]
        is_known = self.is_known(last) and self.stepping != Stepping.BY_HAND
        return [self.total(bricks, True), sign("−"), blow, sign("="), self.total(bricks - self._blow, is_known)]

    def controls(self) -> list[Node | None]:
        if self.state.is_chance:
            return super().controls()
        return [el(f".blows.of-{len(self.moves)}", *map(self._blow_button, self.moves), key=f"roll {self.step}")]

    def _blow_button(self, action: str) -> Node:
        dice, name = self.play._replace(picks=(action,)).dice(), action.replace(" ", "-")
        how = action.split()[0]
        label = msg("button.use-die", die=dice[0]) if how == "take" else msg(f"button.{how}-dice", a=dice[0], b=dice[1])
        return self.pick(
            action, how, *self._dice_of(action), carry=f"{name}>wall", aria_label=label, **self.piece(name)
        )

    def sound(self) -> str:
        return "" if self.has_just_gained else super().sound()

    def variant(self) -> str:
        return "dice"
