"""Choosing what to practise."""

from numbersense.screens.child import carrying_on, menu
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame, Tap
from numbersense.ui.tree import el, icon, toggle, tool


class PracticeScreen(TableScreen):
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
        player = el(".seat", self.cast.portrait(child, words.theme), menu.name_plate(child))
        tree = el(
            ".table.setup.practice",
            el(".menu", best, *skills),
            el(".row.footer", player, change, *carrying_on.starters(table, self.cast)),
            key="ready",
        )
        return Frame(tree, f"{words('goal.practice')} {words('setup.ready')}")

    def on_skill(self, tap: Tap) -> None:
        self.table.change(focus=(tap.value,) if tap.value else ())
