"""A live picture for an adult and a child to play with. Nothing is asked and nothing is recorded."""

from typing import NamedTuple

from numbersense.language import Text, Words, msg, over_picture, sentences
from numbersense.screens.child import asking
from numbersense.screens.child.layout import Panel, laid_out, prompt
from numbersense.screens.child.mats import Mode, mat_art, with_pieces
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, el, icon


class Nudge(NamedTuple):
    place: int
    by: int


class ExploreScreen(Screen):
    role = Role.PUPIL

    def __init__(self, skill: str) -> None:
        self.skill, self.words = SKILLS[skill], Words()
        self.numbers = self.skill.examples[0]
        self.shown = False

    def frame(self) -> Frame:
        # The level follows the numbers, so that larger ones are shown with the strategies that older children use.
        level = self.skill.difficulty(1, self.numbers)
        words, question = self.words, Question("", self.skill.name, level, self.numbers, ())
        hint = question.hint()
        line: Text = (
            asking.explanation(words, question)
            if self.shown
            else sentences(asking.sentence(words, "hint", question), asking.first_ask(hint))
        )
        steppers = (self._stepper(place, number) for place, number in enumerate(self.numbers))
        mat = mat_art(hint, Mode.PLAY if self.shown else Mode.PERFORMED, afterwards=msg("lesson.done-it"))
        footer = el(".row.footer", *steppers, tool("show", "go", icon("eye"), words("button.show")))
        panel = Panel("explore", [prompt(line, data_told=True)], with_pieces(mat), [footer])
        tree = laid_out(panel, "", end=asking.sound_tools(words))
        return Frame(tree, over_picture(line) if self.shown else line)

    def _stepper(self, place: int, number: int) -> Node:
        def button(label: str, picture: str, step: Nudge) -> Node:
            return round_tool(
                "step", msg(label), picture, value=step, disabled=not self._allows(step), data_repeats=True
            )

        fewer, more = button("setup.fewer", "minus", Nudge(place, -1)), button("setup.more", "plus", Nudge(place, 1))
        return el(f".row.stepper.of-{place}", fewer, el("strong", number), more)

    def _after(self, step: Nudge) -> tuple[int, ...]:
        return self.skill.nudged(self.numbers, step.place, step.by)

    def _allows(self, step: Nudge) -> bool:
        return self.skill.can_explore(self._after(step))

    @on("step")
    def on_step(self, tap: Tap) -> None:
        if self._allows(step := tap.read(Nudge)):
            self.numbers, self.shown = self._after(step), False

    @on("show")
    def on_show(self, tap: Tap) -> None:
        self.shown = not self.shown
