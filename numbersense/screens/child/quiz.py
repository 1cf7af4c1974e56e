"""A quiz for one child."""

from numbersense.language import msg, sentences
from numbersense.playing.quiz import QuizRules, QuizTable
from numbersense.screens.child import carrying_on
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.menu import Menu, name_plate
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, icon

MOST_SKILLS_SHOWN = 4


def topics(rules: QuizRules) -> Node:
    """What it is about, on the way to the trophy. The questions themselves would be no surprise."""
    skills = [SKILLS[name] for name in dict.fromkeys(question.skill for question in rules.questions)]
    cards = (el(".topic", emblem(skill), el("span", skill.title)) for skill in skills[:MOST_SKILLS_SHOWN])
    return el(".topics", *cards, icon("trophy"))


class QuizMenu(Menu):
    table: QuizTable

    def _ready(self) -> Frame:
        table, words, child = self.table, self.table.words, self.table.seats[0]
        goal = msg("quiz.goal", count=len(table.rules.questions))
        player = el(".seat", self.cast.portrait(child, words.theme), name_plate(child))
        change = tool("seat", "plain", icon("swap"), words("setup.swap"), value=0)
        tree = el(
            ".table.setup.quiz",
            el("h2", goal),
            topics(table.rules),
            el(".row.footer", player, change, *carrying_on.starters(table, self.cast)),
            key="ready",
        )
        return Frame(tree, sentences(goal, words("setup.ready")))


class QuizScreen(TableScreen):
    menu_kind = QuizMenu
