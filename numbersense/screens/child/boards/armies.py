"""Two armies in formation."""

from math import ceil
from typing import TypeVar

from numbersense.games.armies import Armies
from numbersense.playing.position import Shape
from numbersense.screens.child.boards.base import Board
from numbersense.ui.controls import move, round_tool
from numbersense.ui.tree import Node, art, el

A = TypeVar("A", bound=Armies)
WIDEST_RANK = 7
LAST_STEP = 3  # an army can march this many steps forward
# In em: the depth of an army's ground, a soldier's height, and a step of the march.
FIELD, TALLEST, STEP, LONGEST_STEP = 10.2, 3.9, 0.25, 0.5
WEDGE_SLOPES = (0.9, 0.55, 0.3)  # how far each file hangs back, with one, two or three ranks


class ArmyBoard(Board[A]):
    look = "armies"
    scored = True

    def holding(self, seat: int) -> list[Node | None]:
        shape, forward = self.formations[seat]
        size = len(self.state.armies[seat])
        ranks = min(size, 3) if shape == Shape.COLUMN else ceil(size / WIDEST_RANK)
        across = ceil(size / ranks)
        slope = WEDGE_SLOPES[ranks - 1] if shape == Shape.WEDGE else 0
        # Soldiers shrink rather than overlap, so that a tap can only mean one of them.
        depth = FIELD - slope * (across - 1) / 2
        height = min(TALLEST, (depth - LAST_STEP * STEP) / ranks)
        step = min(LONGEST_STEP, (depth - ranks * height) / LAST_STEP)
        soldiers = []
        for place in range(size):
            rank, file = divmod(place, across)
            gaps = max(0, (rank + 1) * across - size)
            # In a wedge, a short last rank keeps to the files, or it would tread on the rank in front.
            aside = file + (gaps // 2 if slope else gaps / 2) - (across - 1) / 2
            back = (LAST_STEP - forward) * step + rank * height + abs(aside) * slope
            style = f"inset-inline-start:{50 + aside * 100 / WIDEST_RANK:.2f}%;--back:{back:.2f}em"
            soldiers.append(self._soldier(seat, place, style))
        return [el(".army", *soldiers, style=f"height:{FIELD}em;--tall:{height:.2f}em")]

    def orders(self, seat: int) -> Node | None:
        if not self.moves or self.seats[seat].is_robot:
            return None
        name, shape = self.seats[seat].name, self.formations[seat].shape
        return el(
            ".orders",
            round_tool("formation", self.words("button.formation", name=name), shape, value=seat),
            round_tool("forward", self.words("button.forward", name=name), value=seat),
        )

    def _soldier(self, seat: int, place: int, style: str) -> Node:
        state = self.state
        kind, down, score = state.armies[seat][place], place in state.fallen[seat], state.score(seat, place)
        drawing = art("soldier", kind=kind, score=score if self.scored else None, side=seat, theme=self.words.theme)
        label = self.words("board.soldier", "down" if down else "", kind=self.words(f"soldier.{kind}"), score=score)
        if seat == self._victim() and f"fell {place}" in self.moves:
            return move(
                f"fell {place}",
                "soldier.target",
                drawing,
                self.hand(f"fell {place}"),
                style=style,
                aria_label=label,
                data_key=score,
                data_carry="die>",
            )
        fresh = down and self.before is not None and place not in self.before.fallen[seat]
        chosen = self.asking and seat == self._victim() and self.action == f"fell {place}"
        marks = {"down": down, "fresh": fresh, "aimed": chosen}
        return el(".soldier", drawing, marks=marks, style=style, role="img", aria_label=label, title=label, key=place)

    @property
    def breaking_sound(self) -> str:
        return "thud"

    def _victim(self) -> int:
        return self.state.other
