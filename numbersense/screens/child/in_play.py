"""The part of a game's screen that depends on the audience. This is a family's, and a class's subclasses it."""

from typing import TYPE_CHECKING, Any, ClassVar

from numbersense.language import Language, Text
from numbersense.playing.manner import Manner
from numbersense.screens.child.part import Part
from numbersense.tutor.question import Question
from numbersense.ui.outcomes import Verdict
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView


class InPlay(Part[Any]):
    look: ClassVar[str] = ""

    def question_frame(self, view: "GameView[Any]", question: Question) -> Frame:
        return view.asking(question)

    def counter(self) -> Node:
        stars = len(self.session.position.results)
        if self.session.position.misses:
            stars -= 1  # the open question's first try is in the results, but it is not solved yet
        return el(".stars", icon("star"), stars, role="img", aria_label=self.table.words("board.stars", count=stars))

    def tools(self) -> list[Node]:
        """Extra buttons for the top corner."""
        return []

    def addressed(self, question: Question | None, is_open: bool) -> tuple[Node | None, Text]:
        """Returns a label and a name to say for the child who is asked, if more than one child is playing."""
        if question and question.child and len(self.table.players.participants.present) > 1:
            return el("bdi.asked", question.child), question.child
        return None, ""

    def language(self, question: Question | None, playing: list[int]) -> Language | None:
        """The language of the child who is asked, or else of the first child in the seats that are `playing`."""
        seats = self.session.seats
        asked = [seat for seat in seats if question and seat.id == question.child_id]
        others = [seats[place] for place in playing if place < len(seats)]
        return next((seat.language for seat in (*asked, *others) if seat.id), None)

    @on("move")
    def on_move(self, tap: Tap) -> Verdict | None:
        if self.session.gives_a_verdict:
            return Verdict(self.session.answer(tap.value, Manner.of_tap(tap.fields)))
        view = self.screen.view
        view.entered = tap.value if tap.value in view.moves and tap.value not in self.table.moves else ""
        if view.entered:
            self.session.forget_last_move()
        else:
            self.table.do(tap.value, Manner.of_tap(tap.fields))
            if tap.text("then") in self.table.moves:
                self.table.do(tap.text("then"))
        return None

    @on("undo")
    def on_undo(self, tap: Tap) -> Screen | None:
        if self.screen.view.entered:
            self.screen.view.entered = ""
        else:
            self.table.undo()
        return None

    @on("leave")
    def on_leave(self, tap: Tap) -> None:
        self.table.leave()

    @on("formation")
    def on_formation(self, tap: Tap) -> None:
        seat = int(tap.value)
        self.session.arrange(seat, self.session.position.formations[seat].reshaped())

    @on("forward")
    def on_forward(self, tap: Tap) -> None:
        seat = int(tap.value)
        self.session.arrange(seat, self.session.position.formations[seat].advanced())
