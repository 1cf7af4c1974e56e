"""What Race and Wall share: the field of whoever is moving, and a meter of how far each has got."""

from abc import abstractmethod
from typing import ClassVar, Generic

from numbersense.language import Text
from numbersense.screens.child.boards.base import Stepping
from numbersense.screens.child.boards.thinking.base import K, ThinkingBoard
from numbersense.tutor.question import Question
from numbersense.ui.tree import Node, el, icon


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
