"""The menu of a quiz. It shows the skills, but not the questions."""

from numbersense.language import msg
from numbersense.playing.activities.quiz import Quiz
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.menu import Menu
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el, icon

MOST_SKILLS_SHOWN = 4


class QuizMenu(Menu[Quiz]):
    def choices(self) -> Frame:
        questions = self.lobby.activity.questions
        goal = msg("quiz.goal", count=len(questions))
        skills = [SKILLS[name] for name in dict.fromkeys(question.skill for question in questions)]
        cards = (el(".topic", emblem(skill), el("span", skill.title)) for skill in skills[:MOST_SKILLS_SHOWN])
        return self.screen.panel.menu("quiz", el("h2", goal), el(".topics", *cards, icon("trophy")), say=goal)


PARTS = ActivityParts(Quiz, QuizMenu)
