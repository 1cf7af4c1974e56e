"""The menu for choosing what to practise."""

from numbersense.playing.activities.practice import Practice
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.menu import Menu
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import toggle
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon


class PracticeMenu(Menu[Practice]):
    def choices(self) -> Frame:
        words, focus = self.table.words, self.lobby.activity.focus
        skills = (
            toggle("skill", "menu-item", (name,) == focus, emblem(skill), el("span", skill.title), value=name)
            for name, skill in SKILLS.items()
        )
        best = toggle("skill", "menu-item", not focus, icon("star"), el("span", words("setup.best")), value="")
        menu = el(".menu", best, *skills)
        return self.screen.panel.menu("practice", menu, say=words("goal.practice"))

    @on("skill")
    def on_skill(self, tap: Tap) -> None:
        self.lobby.change(focus=(tap.value,) if tap.value else ())


PARTS = ActivityParts(Practice, PracticeMenu)
