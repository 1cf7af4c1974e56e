"""Choosing what to practise."""

from numbersense.screens import carrying_on, setup
from numbersense.screens.asking import emblem
from numbersense.screens.screen import Frame, Tap
from numbersense.screens.table import TableScreen
from numbersense.screens.tree import el, icon, toggle, tool
from numbersense.tutor.skills import SKILLS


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
        player = el(".seat", self.cast.portrait(child, words.theme), setup.name_plate(child))
        tree = el(
            ".table.setup.practice",
            el(".menu", best, *skills),
            el(".row.footer", player, change, *carrying_on.starters(table, self.cast)),
            key="ready",
        )
        return Frame(tree, f"{words('goal.practice')} {words('setup.ready')}")

    def on_skill(self, tap: Tap) -> None:
        self.table.change(focus=(tap.value,) if tap.value else ())
