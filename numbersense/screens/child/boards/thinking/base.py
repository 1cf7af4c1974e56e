"""What the thinking games' boards share. The move's number sentence lies on the table, and grows with each pick."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from numbersense.core.faces import ORDINARY
from numbersense.core.facts import Step
from numbersense.games.base import numbers_in
from numbersense.games.thinking.duel import Duel
from numbersense.games.thinking.solitaire import Play, Solitaire, Telling
from numbersense.language import Text, msg, sentences
from numbersense.screens.child.boards.base import FACES, Board, Mood
from numbersense.screens.child.die_art import die
from numbersense.tutor.choosing.die import MOST_IN_FRAMES, DieLook
from numbersense.ui.controls import move
from numbersense.ui.tree import Content, Node, el, icon

K = TypeVar("K", bound=Solitaire)
UNKNOWN = "?"


def sign(text: str) -> Node:
    return el("span.sign-of", text)


class ThinkingBoard(Board[Duel], Generic[K]):
    has_a_caption, enters_dice_singly = False, True

    @property
    def turn(self) -> Duel:
        """The state of the turn that is showing, which may have just ended."""
        return self.before or self.state

    @property
    def side(self) -> K:
        return cast(K, self.turn.side)

    @cached_property
    def play(self) -> Play:
        """The move so far, with the action that is showing."""
        play = self.turn.play
        if self.action.startswith("roll"):
            return play._replace(roll=numbers_in(self.action))
        return play._replace(picks=(*play.picks, self.action)) if self.action else play

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self.side.steps(self.play) if self.play.picks else ()

    @cached_property
    def asked_step(self) -> int | None:
        """Which of the latest pick's steps the open question is about, if any."""
        facts = ([(fact.kind, fact.numbers) for fact in step] for step in self.steps)
        return next((place for place, own in enumerate(facts) if (self.asking, self.numbers) in own), None)

    def is_known(self, step: int = 0) -> bool:
        """Whether that step's result may be shown, because no question about it is open or still to come."""
        return not self.asking or (self.asked_step is not None and step < self.asked_step + self.is_solved)

    @property
    def shows_the_question(self) -> bool:
        return self.asked_step is not None

    @property
    def has_just_gained(self) -> bool:
        mover = self.turn.player
        return not self.stepping and self.state.share_left(mover) < self.turn.share_left(mover)

    @property
    def has_just_failed(self) -> bool:
        return self.before is not None and self.before.fails(self.action)

    def mood(self, seat: int) -> Mood:
        if self.has_just_gained:
            return Mood.CHEERING if seat == self.turn.player else Mood.FLINCHING
        if self.has_just_failed and seat == self.turn.player:
            return Mood.SIGHING
        return super().mood(seat)

    def sound(self) -> str:
        is_fresh = self.state.stage == "pick" and not self.play.picks and not self.state.failed
        return "rattle" if is_fresh else "thud" if self.has_just_failed else super().sound()

    def middle(self) -> list[Node | None]:
        if not self.play.roll:
            entered = numbers_in(self.moves[0])[:-1] if len(self.moves) == FACES else None
            gaps = (el(".a-die.gap", marks={"next": not n}) for n in range(self.side.dice - len(entered or ())))
            return [] if entered is None else [el(".working", *map(self.face, entered), *gaps)]
        if self.play.picks:
            return [el(".working", *self.working(), key="working")]
        return [el(f".rolled.of-{len(self.play.roll)}", *self.rolled(), key=f"roll {self.step}")]

    def draw(self, maths: Node | None = None, has_pieces: bool = False) -> Node:
        """A question about other numbers takes the place of the move."""
        if maths and not has_pieces:
            return self.around(el(".middle", maths), None)
        return self.around(el(".middle", *self.middle()), maths)

    def rolled(self) -> list[Node | None]:
        """The dice before any is picked."""
        return [self.landed(place) for place in range(len(self.play.roll))]

    @abstractmethod
    def working(self) -> list[Node | None]:
        """The number sentence of the picks so far."""

    def landed_look(self) -> DieLook:
        most = self.side.faces[-1]
        return DieLook.DOTS if most <= ORDINARY[-1] else DieLook.FRAMES if most <= MOST_IN_FRAMES else DieLook.NUMERALS

    def face(self, value: int) -> Node:
        label = self.words("board.die") if self.asking == "count" else str(value)
        asking = self.asking if self.shows_the_question else ""
        return el(".a-die", die(value, self.landed_look(), asking), role="img", aria_label=label)

    def landed(self, place: int, action: str = "", to: str = "") -> Node:
        """A die that can be carried. With an `action`, a tap plays that, and so does carrying the die `to` a place."""
        value = self.play.roll[place]
        if action not in self.moves:
            marks = {"dimmed": self.moves and self.is_guided and place not in numbers_in(self.state.pick_to_teach())}
            return el(".landed", self.face(value), marks=marks, key=place, **(self.piece(place) if self.moves else {}))
        label = msg("button.use-die", die=value)
        carry = f"{place}>{to}" if to else ""
        return self.pick(action, "landed", self.face(value), carry=carry, aria_label=label, **self.piece(place))

    def plus(self, a: int, b: int) -> Node | None:
        """The sign between two dice. Carrying either die to the other presses it."""
        if (action := f"add {a} {b}") not in self.moves:
            return None
        label = msg("button.add-dice", a=self.play.roll[a], b=self.play.roll[b])
        return self.pick(action, "plus", icon("plus"), carry=f"{a}>{b} {b}>{a}", aria_label=label)

    def pick(self, action: str, look: str, *face: Content, carry: str = "", **attributes: Any) -> Node:
        """A pick's button. In a guided turn a hand points at the best one."""
        is_shown = self.is_guided and action == self.state.pick_to_teach()
        marks = {"pointed": is_shown, "dimmed": self.is_guided and not is_shown, "tried": action == self.state.failed}
        hand = icon("hand") if is_shown else None
        return move(action, f"pick.{look}", *face, hand, marks=marks, data_carry=carry or None, **attributes)

    @property
    def is_guided(self) -> bool:
        """A beginner is guided until they have made one move that works."""
        return self.state.stage == "pick" and self._is_a_first_turn

    @property
    def _is_a_first_turn(self) -> bool:
        return self.turn.player in self.beginners and self.play.standing == self.side.start

    def total(self, number: int, is_known: bool, *more: Content) -> Node:
        """A number that the dice make. It is what the child carries to a heart."""
        face = el("span.numeral", number if is_known else UNKNOWN, key=is_known)
        piece = self.piece("total") if self.moves else {}
        return el(".made-of-dice", face, *more, marks={"to-find": not is_known}, **piece)

    def sum_of_dice(self) -> list[Node | None]:
        first, second = map(self.face, self.play.dice())
        return [first, sign("+"), second, sign("=")]

    def prompt(self) -> Text:
        seat = self.seats[self.state.player]
        if self.state.is_chance:
            return self.words("move.roll-dice", name=seat.name)
        line = self.words(f"move.{self.side.name}-{self.variant()}", "first" if self.is_guided else "", **self.values())
        if self.is_guided:
            return line
        return sentences(msg("feedback.addressed", name=seat.name), msg("move.talk") if seat.team else None, line)

    def variant(self) -> str:
        return "heart" if self.play.picks else "dice"

    def controls(self) -> list[Node | None]:
        if self.state.is_chance:
            return super().controls()
        return [el(".pointer.pondering", icon("left"), self.portraits[self.state.player])]

    def dice_to_roll(self) -> list[Node]:
        return [die(face, self.landed_look()) for face in self.side.faces[: -self.side.dice - 1 : -1]]

    def advice(self) -> Board[Duel] | None:
        """There is none after a guided turn, whose hand may have passed over the best move to show the whole rule."""
        picks = self.before.better_than(self.action) if self.before else ()
        if not picks or (self._is_a_first_turn and self.has_just_gained):
            return None
        plays = (self.play._replace(picks=picks[: count + 1]) for count in range(len(picks)))
        tellings = (self.side.telling(play, works=True) for play in plays)
        lines = [self.words(f"event.{key}", **each.numbers) for each in tellings if (key := self.advised(each))]
        state = replace(self.turn, picks=picks[:-1], failed="")
        caption = sentences(msg("event.better"), *lines)
        board: Board[Duel] = self
        return replace(board, state=state, before=None, action=picks[-1], caption=caption, is_advice=True)

    def advised(self, telling: Telling) -> str:
        """The key of what is said of one pick of a better move."""
        return telling.working
