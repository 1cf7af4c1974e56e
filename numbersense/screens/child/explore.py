"""A live picture for an adult and a child to play with. Nothing is asked and nothing is recorded."""

from numbersense.games.base import with_item
from numbersense.screens.child import asking
from numbersense.tutor.question import Question
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame, Screen, Tap
from numbersense.ui.tree import el, icon, round_tool, tool
from numbersense.words import Words


class ExploreScreen(Screen):
    def __init__(self, skill: str) -> None:
        self.skill, self.words = SKILLS[skill], Words()
        self.numbers = self.skill.examples[0]
        self.shown = False

    def frame(self) -> Frame:
        words, question = self.words, Question("", self.skill.name, 1, self.numbers, ())
        line = asking.explanation(words, question) if self.shown else asking.sentence(words, "hint", question)
        steppers = (
            el(
                f".row.stepper.of-{place}",
                round_tool(
                    "step",
                    words("setup.fewer"),
                    "minus",
                    value=f"{place} -1",
                    disabled=not self._allows(place, -1),
                    data_repeats=True,
                ),
                el("strong", number),
                round_tool(
                    "step",
                    words("setup.more"),
                    "plus",
                    value=f"{place} 1",
                    disabled=not self._allows(place, 1),
                    data_repeats=True,
                ),
            )
            for place, number in enumerate(self.numbers)
        )
        tree = el(
            ".table.explore",
            el(".row", *asking.sound_tools(words), el("p.prompt", line)),
            asking.touchable(words, question.hint(), "play" if self.shown else "touch"),
            el(".row.footer", *steppers, tool("show", "go", icon("eye"), words("button.show"))),
        )
        return Frame(tree, line)

    def _allows(self, place: int, step: int) -> bool:
        return self.skill.can_explore(with_item(self.numbers, place, self.numbers[place] + step))

    def on_step(self, tap: Tap) -> None:
        place, step = map(int, tap.value.split())
        if self._allows(place, step):
            self.numbers, self.shown = with_item(self.numbers, place, self.numbers[place] + step), False

    def on_show(self, tap: Tap) -> None:
        self.shown = not self.shown
