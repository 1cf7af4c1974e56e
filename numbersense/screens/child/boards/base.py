"""What boards share: two sides facing each other, with the dice between them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from numbersense.games import State
from numbersense.games.base import numbers_in
from numbersense.playing.position import Formation
from numbersense.playing.seats import Seat
from numbersense.ui.tree import Node, art, el, icon, move
from numbersense.words import Words

S = TypeVar("S", bound=State)


@dataclass
class Board(ABC, Generic[S]):
    look: ClassVar[str] = ""

    state: S
    seats: Sequence[Seat]
    portraits: Sequence[Node]
    words: Words
    formations: Sequence[Formation]
    moves: Sequence[str] = ()  # what can be tapped in this frame
    action: str = ""  # the one that has just been played, or waits for its question
    before: S | None = None  # the state in which that action is played
    step: int = 0  # which roll of the game is showing
    caption: str = ""
    asking: str = ""  # the skill of the open question
    about: str = ""  # what on the table that question is about

    def draw(self) -> Node:
        near, far = self.facing()
        middle = el(
            ".middle", *self.middle(), el("p.caption", self.caption, key=self.caption) if self.caption else None
        )
        return el(f".board.{self.look}", self._side(far, "across"), middle, self._side(near, "near"))

    def facing(self) -> tuple[int, int]:
        return (self.before or self.state).facing

    def _side(self, seat: int, where: str) -> Node:
        acting = (self.before or self.state).player
        mood = "won" if self.state.winner == seat else "turn" if acting == seat and self.state.winner is None else ""
        player = el(f".player.{mood}", self.portraits[seat], el("bdi.name", self.seats[seat].name), self.orders(seat))
        return el(f".side.{where}", player, el(".holding", *self.holding(seat)), key=seat)

    @abstractmethod
    def holding(self, seat: int) -> list[Node | None]:
        """The seat's hearts or soldiers."""

    def orders(self, seat: int) -> Node | None:
        """Buttons under a player that are not moves."""
        return None

    def hand(self, action: str) -> Node | None:
        """Shows a child who cannot read that the thing to tap is on the board."""
        return icon("hand") if action == self.moves[0] and "same target" not in self.moves else None

    def middle(self) -> list[Node | None]:
        return [self.dice(numbers_in(self.action))] if self.action.startswith("roll") else []

    def dice(self, faces: Sequence[int]) -> Node:
        drawn = (art("die", value=face) for face in faces)
        label = self.words("board.die") if self.asking == "count" else ", ".join(map(str, faces))
        return el(".dice", *drawn, key=f"roll {self.step}", role="img", aria_label=label)

    def prompt(self) -> str:
        return self.words(f"move.{self.state.stage}", name=self.seats[self.state.player].name, **self.prompt_values())

    def prompt_values(self) -> dict[str, Any]:
        return {}

    def controls(self) -> list[Node | None]:
        """The buttons beside the board."""
        first, count = self.moves[0], len(self.state.actions())
        if first in ("roll", "flip"):
            dice = el(".pair", art("die", value=3), art("die", value=5)) if count > 6 else art("die", value=5)
            label = el("span", self.words(f"button.{first}"))
            return [move(first, "big", dice if first == "roll" else icon("heads"), icon("hand"), label)]
        if first.startswith("roll"):
            return [el("p.help", self.words("move.real", "pair" * (count > 6))), self._faces()]
        sides = {action: action.split()[1] for action in self.moves}
        buttons = (
            move(action, f"choice.{side}", icon(side), el("span", self.words(f"choice.{side}")), data_key=side[0])
            for action, side in sides.items()
        )
        lead = el("p.help", self.words("move.real.coin")) if self.state.is_chance else el(".pointer", icon("clover"))
        return [lead, el(".choices.of-2", *buttons)]

    def _faces(self) -> Node:
        """What a real die can show; for two dice, a row for each face of the first."""
        cells = []
        for action in self.moves:
            faces = numbers_in(action)
            if faces[1:] == (1,):
                cells.append(art("die", value=faces[0], colour="yellow"))
            cells.append(
                move(action, "face", art("die", value=faces[-1]), aria_label=action, data_key="".join(map(str, faces)))
            )
        return el(f".faces.{'pairs' * (len(self.moves) > 6)}", *cells)
