"""The board of Wall."""

from collections.abc import Sequence
from math import ceil

from numbersense.games.thinking.wall import Wall
from numbersense.language import msg
from numbersense.screens.child.boards.base import Stepping
from numbersense.screens.child.boards.thinking.base import UNKNOWN, sign
from numbersense.screens.child.boards.thinking.field import FieldBoard
from numbersense.ui.tree import Node, art, el, icon

MOST_ONE_BY_ONE = 12  # bricks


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
        if last and self.asking and self.asked_step != last:
            return [*self._dice_of(pick), sign("="), self.total(self._blow, self.is_known())]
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
