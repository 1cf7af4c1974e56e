"""What boards share: two sides facing each other, with the dice between them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

from numbersense.core.facts import Numbers
from numbersense.games import State
from numbersense.games.base import numbers_in
from numbersense.language import Text, Theme, Words, listed, msg
from numbersense.playing.position import Formation
from numbersense.playing.seats import Seat
from numbersense.screens.child.die_art import READ_OFF, die
from numbersense.tutor.choosing.die import DieLook
from numbersense.tutor.question import Question
from numbersense.ui.controls import move, name_tag
from numbersense.ui.tree import Node, art, el, icon

S = TypeVar("S", bound=State)
FACES = 6


class Mood(StrEnum):
    """What a character is doing. `table/moods.css` acts each one out."""

    LOOKING = "looking"
    WINDING_UP = "winding-up"
    THROWING = "throwing"
    CHEERING = "cheering"
    FLINCHING = "flinching"
    SIGHING = "sighing"


class Stepping(StrEnum):
    """Who takes a move's small steps, such as its hops. `input/steps.js` takes them one by one."""

    BY_HAND = "hand"  # the child, and each number is said
    QUIETLY = "quiet"  # the child, if they want to, while a question is open
    BY_ITSELF = "auto"


@dataclass
class Board(ABC, Generic[S]):
    look: ClassVar[str] = ""
    is_a_game: ClassVar[bool] = True
    enters_dice_singly: ClassVar[bool] = False  # otherwise two real dice are one tap, in a grid
    has_a_caption: ClassVar[bool] = True  # otherwise there is no room for one, and it goes above the board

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
    numbers: Numbers = ()  # its numbers
    is_solved: bool = False  # it has just been answered
    about: str = ""  # what on the table that question is about
    is_elsewhere: bool = False  # the question's numbers are not on the table, as can happen with a focus
    is_crossing: bool = False  # the heart that has just fallen is still whole, and waits for a touch
    die_look: DieLook = DieLook.DOTS  # used only by games whose die can have other faces
    stepping: Stepping | None = None  # the move is shown before it lands, with its steps still to take
    beginners: Sequence[int] = ()  # the seats whose first turn is guided
    is_advice: bool = False  # the action is one that could have been played

    @property
    def has_lost_a_heart(self) -> bool:
        return False

    @property
    def shows_the_question(self) -> bool:
        """Whether the table is the open question's picture, so that it needs no other."""
        return False

    @property
    def has_just_failed(self) -> bool:
        """Whether the player's own choice has come to nothing."""
        return False

    @property
    def is_guided(self) -> bool:
        """Whether a hand shows the player what to pick."""
        return False

    @property
    def counted(self) -> Sequence[int]:
        """The numbers that are said on the way, if the move is made in small steps."""
        return ()

    def stepping_after(self, solved: Question | None) -> Stepping | None:
        """How a person takes those steps, if they are still to take once the move's last question is solved."""
        return None

    def how_to_step(self) -> Text:
        return ""

    def advice(self) -> "Board[S] | None":
        """The board with a much better move than the one that has just been made, if there was one."""
        return None

    def draw(self, maths: Node | None = None, has_pieces: bool = False) -> Node:
        """A question's picture lies beside the dice. Pieces need more room, so the players move aside for them."""
        caption = el("p.caption", self.caption, key=self.caption) if self.caption and self.has_a_caption else None
        middle = el(".middle", *self.middle(), caption, None if has_pieces else maths)
        return self.around(middle, maths if has_pieces else None)

    def around(self, middle: Node, pieces: Node | None) -> Node:
        near, far = self.facing()
        sides = self._side(far, "across"), middle, self._side(near, "near")
        # The browser makes a sound once, however many frames in a row name it.
        sound = f"{name} {self.step}" if (name := self.sound()) else None
        return el(
            f".board.{self.look}", self.heading(), *sides, pieces, marks={"what-if": self.is_advice}, data_sound=sound
        )

    def piece(self, name: object) -> dict[str, Any]:
        """The attributes of something to carry. A move's `data_carry` names it, as in "die>soldier"."""
        return {"data_piece": True, "data_at": name}

    def place(self, name: str) -> dict[str, Any]:
        return {"data_place": "empty", "data_at": name} if self.moves else {}

    def has_just_lost(self, seat: int) -> bool:
        before = None if self.is_crossing else self.before
        return before is not None and len(self.state.standing(seat)) < len(before.standing(seat))

    def mood(self, seat: int) -> Mood:
        if self.has_just_lost(seat):
            return Mood.FLINCHING
        if any(map(self.has_just_lost, self.facing())):
            return Mood.CHEERING
        if seat != (self.before or self.state).player:
            return Mood.LOOKING
        if self.moves and self.state.is_chance:
            return Mood.WINDING_UP
        return Mood.THROWING if self.action.startswith(("roll", "throw", "flip")) else Mood.LOOKING

    def sound(self) -> str:
        """One of the sounds in `voice/effects.js`, or ""."""
        if any(map(self.has_just_lost, self.facing())):
            return self.breaking_sound
        return "rattle" if self.action.startswith("roll") else ""

    @property
    def breaking_sound(self) -> str:
        return "pop" if self.words.theme == Theme.GENTLE else "crack"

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
        player = el(f".player.{self.mood(seat)}", self.portraits[seat], name, self.orders(seat), marks=marks)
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

    def dice_to_roll(self) -> list[Node]:
        return [die(3), die(5)] if len(self.state.actions()) > FACES else [die(5)]

    def prompt(self) -> Text:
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
        first = self.moves[0]
        if first in ("roll", "flip"):
            one, *more = self.dice_to_roll()
            dice = el(".pair", one, *more) if more else one
            label = el("span", self.words(f"button.{first}"))
            return [move(first, "big", dice if first == "roll" else icon("heads"), icon("hand"), label)]
        if first.startswith("roll"):
            variant = "pair" if len(self.moves) > FACES else "each" if len(self.state.actions()) > FACES else ""
            return [el("p.help", self.words("move.real", variant)), self._faces()]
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
            if len(self.moves) > FACES and faces[1] == 1:
                cells.append(art("die", value=faces[0], colour="yellow"))
            entered = faces if len(self.moves) > FACES else faces[-1:]
            label, key = msg("button.face", faces=" ".join(map(str, entered))), "".join(map(str, entered))
            cells.append(move(action, "face", die(faces[-1], self.pad_look()), aria_label=label, data_key=key))
        return el(".faces", *cells, marks={"pairs": len(self.moves) > FACES})
