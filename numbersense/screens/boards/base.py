"""What boards share: two sides facing each other, with the dice between them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from numbersense.games import State
from numbersense.games.base import numbers_in
from numbersense.playing.seats import Seat
from numbersense.screens.tree import Node, art, el, icon, move
from numbersense.words import Words

S = TypeVar("S", bound=State)


@dataclass
class Board(ABC, Generic[S]):
    state: S
    seats: Sequence[Seat]
    portraits: Sequence[Node]
    words: Words
    theme: str
    moves: Sequence[str] = ()  # what can be tapped in this frame
    action: str = ""  # the one that has just been played, or waits for its question
    before: S | None = None  # the state in which that action is played
    step: int = 0  # which roll of the game is showing
    caption: str = ""
    asking: str = ""  # the skill of the open question

    def draw(self) -> Node:
        near, far = self.facing()
        middle = el(
            ".middle", *self.middle(), el("p.caption", self.caption, key=self.caption) if self.caption else None
        )
        return el(".board", self._side(far, "across"), middle, self._side(near, "near"))

    def facing(self) -> tuple[int, int]:
        return (self.before or self.state).facing

    def _side(self, seat: int, where: str) -> Node:
        acting = (self.before or self.state).player
        mood = "won" if self.state.winner == seat else "turn" if acting == seat and self.state.winner is None else ""
        player = el(f".player.{mood}", self.portraits[seat], el("bdi.name", self.seats[seat].name))
        return el(f".side.{where}", player, el(".holding", *self.holding(seat)), key=seat)

    @abstractmethod
    def holding(self, seat: int) -> list[Node | None]:
        """The seat's hearts or soldiers."""

    def middle(self) -> list[Node | None]:
        return [self.dice(numbers_in(self.action))] if self.action.startswith("roll") else []

    def dice(self, faces: Sequence[int]) -> Node:
        drawn = (art("die", value=face) for face in faces)
        label = (
            f"{self.words('board.die')}: {' '.join(['dot'] * faces[0])}"
            if self.asking == "count"
            else ", ".join(map(str, faces))
        )
        return el(".dice", *drawn, key=f"roll {self.step}", role="img", aria_label=label)

    def prompt(self) -> str:
        return self.words(f"move.{self.state.stage}", name=self.seats[self.state.player].name, **self.prompt_values())

    def prompt_values(self) -> dict[str, Any]:
        return {}

    def controls(self) -> list[Node | None]:
        """The buttons beside the board."""
        if "roll" in self.moves:
            return [move("roll", "big", art("die", value=5), icon("hand"), el("span", self.words("button.roll")))]
        calls = [(action, action.split()[1]) for action in self.moves if action.startswith("call")]
        buttons = (
            move(action, f"choice.{call}", icon(call), el("span", self.words(f"choice.{call}")), data_key=call[0])
            for action, call in calls
        )
        return [el(".pointer", icon("clover")), el(".choices.of-2", *buttons)] if calls else []
