"""Choosing what to practise."""

from numbersense.language import sentences
from numbersense.screens.child import carrying_on
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.menu import Menu, name_plate
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import toggle, tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import el, icon

MOST_IN_TWO_ROWS = 9  # beside Pick for me


class PracticeMenu(Menu):
    def _ready(self) -> Frame:
        table, words = self.table, self.table.words
        child, focus = table.seats[0], table.rules.focus
        skills = (
            toggle(
                "skill",
                "menu-item",
                (name,) == focus,
                emblem(skill),
                el("span", skill.title),
                value=name,
            )
            for name, skill in SKILLS.items()
        )
        best = toggle("skill", "menu-item", not focus, icon("star"), el("span", words("setup.best")), value="")
        change = tool("seat", "plain", icon("swap"), words("setup.swap"), value=0)
        player = el(".seat", self.cast.portrait(child, words.theme), name_plate(child))
        tree = el(
            ".table.setup.practice",
            el(".menu", best, *skills, marks={"many": len(SKILLS) > MOST_IN_TWO_ROWS}),
            el(".row.footer", player, change, *carrying_on.starters(table, self.cast)),
            key="ready",
        )
        return Frame(tree, sentences(words("goal.practice"), words("setup.ready")))

    @on("skill")
    def on_skill(self, tap: Tap) -> None:
        self.table.change(focus=(tap.value,) if tap.value else ())


class PracticeScreen(TableScreen):
    menu_kind = PracticeMenu
