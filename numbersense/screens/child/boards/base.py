"""What boards share: two sides facing each other, with the dice between them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from numbersense.games import State
from numbersense.games.base import numbers_in
from numbersense.language import Message, Text, Words, listed, msg
from numbersense.playing.position import Formation
from numbersense.playing.seats import Seat
from numbersense.screens.child.die_art import READ_OFF, die
from numbersense.tutor.choosing.die import DieLook
from numbersense.ui.controls import move, name_tag
from numbersense.ui.tree import Node, art, el, icon

S = TypeVar("S", bound=State)
FACES = 6


@dataclass
class Board(ABC, Generic[S]):
    look: ClassVar[str] = ""
    is_a_game: ClassVar[bool] = True

    state: S
    seats: Sequence[Seat]
    portraits: Sequence[Node]
    words: Words
    formations: Sequence[Formation]
    moves: Sequence[str] = ()  # the moves that can be tapped in this frame
    action: str = ""  # the action that has just been played, or that waits for its question
    before: S | None = None  # the state in which that action is played
    step: int = 0  # which roll of the game is showing
    caption: Text = ""
    asking: str = ""  # the skill of the open question
    about: str = ""  # what on the table that question is about
    is_elsewhere: bool = False  # the question's numbers are not on the table, as can happen with a focus
    is_crossing: bool = False  # the heart that has just fallen is still whole, and waits for a touch
    die_look: DieLook = DieLook.DOTS  # used only by games whose die can have other faces

    @property
    def has_lost_a_heart(self) -> bool:
        return False

    def draw(self, maths: Node | None = None, has_pieces: bool = False) -> Node:
        """A question's picture lies beside the dice. Pieces need more room, so the players move aside for them."""
        near, far = self.facing()
        caption = el("p.caption", self.caption, key=self.caption) if self.caption else None
        middle = el(".middle", *self.middle(), caption, None if has_pieces else maths)
        sides = self._side(far, "across"), middle, self._side(near, "near")
        return el(f".board.{self.look}", self.heading(), *sides, maths if has_pieces else None)

    def progress(self) -> Node | None:
        return None

    def heading(self) -> Node | None:
        return None

    def facing(self) -> tuple[int, int]:
        return (self.before or self.state).facing

    def _side(self, seat: int, where: str) -> Node:
        has_turn = (self.before or self.state).player == seat and self.state.winner is None
        marks = {"won": self.state.winner == seat and not self.is_crossing, "turn": has_turn}
        name = name_tag(self.seats[seat].name)
        player = el(".player", self.portraits[seat], name, self.orders(seat), marks=marks)
        return el(f".side.{where}", player, el(".holding", *self.holding(seat)), key=seat)

    @abstractmethod
    def holding(self, seat: int) -> list[Node | None]:
        """The seat's hearts or soldiers."""

    def orders(self, seat: int) -> Node | None:
        """Draws any buttons under a player that are not moves."""
        return None

    def hand(self, action: str) -> Node | None:
        """A pointing hand, which shows a child who cannot read that the thing to tap is on the board."""
        return icon("hand") if action == self.moves[0] and "same target" not in self.moves else None

    def middle(self) -> list[Node | None]:
        return [self.dice(numbers_in(self.action))] if self.action.startswith("roll") else []

    def dice(self, faces: Sequence[int]) -> Node:
        # The outer box is what tumbles, so a die does not tumble again when its numeral appears.
        asking = "" if self.is_elsewhere else self.asking
        drawn = (el(".landed", die(face, self.landed_look(), asking)) for face in faces)
        label = self.words("board.die") if asking in READ_OFF else listed(map(str, faces))
        look, marks = f".dice.in-{self.landed_look()}", {"waiting": self.is_elsewhere}
        return el(look, *drawn, marks=marks, key=f"roll {self.step}", role="img", aria_label=label)

    def landed_look(self) -> DieLook:
        return DieLook.DOTS

    def pad_look(self) -> DieLook:
        """The look of the faces that a child taps after rolling a real die."""
        return DieLook.DOTS

    def die_to_roll(self) -> Node:
        return die(5)

    def prompt(self) -> Message:
        state = self.state
        return self.words(f"move.{state.stage}", self.variant(), name=self.seats[state.player].name, **self.values())

    def variant(self) -> str:
        """The name of the prompt's variant wording, or "" for the usual one."""
        return ""

    def values(self) -> dict[str, int]:
        """The values that the prompt's message needs."""
        return {}

    def controls(self) -> list[Node | None]:
        """The buttons for the move."""
        first, has_two_dice = self.moves[0], len(self.state.actions()) > FACES
        if first in ("roll", "flip"):
            dice = el(".pair", die(3), die(5)) if has_two_dice else self.die_to_roll()
            label = el("span", self.words(f"button.{first}"))
            return [move(first, "big", dice if first == "roll" else icon("heads"), icon("hand"), label)]
        if first.startswith("roll"):
            return [el("p.help", self.words("move.real", "pair" if has_two_dice else "")), self._faces()]
        sides = {action: action.split()[1] for action in self.moves}
        buttons = (self._call(action, side) for action, side in sides.items())
        lead = el("p.help", self.words("move.real-coin")) if self.state.is_chance else el(".pointer", icon("clover"))
        return [lead, el(".choices.of-2", *buttons)]

    def _call(self, action: str, side: str) -> Node:
        face = icon(side), el("span", msg(f"choice.{side}"))
        return move(action, f"choice.{side}", *face, data_key=msg(f"choice.{side}-keys"))

    def _faces(self) -> Node:
        """The buttons for entering a real roll. Two dice get a row for each face of the first."""
        cells = []
        for action in self.moves:
            faces = numbers_in(action)
            if faces[1:] == (1,):
                cells.append(art("die", value=faces[0], colour="yellow"))
            label, key = msg("button.face", faces=" ".join(map(str, faces))), "".join(map(str, faces))
            cells.append(move(action, "face", die(faces[-1], self.pad_look()), aria_label=label, data_key=key))
        return el(".faces", *cells, marks={"pairs": len(self.moves) > FACES})
