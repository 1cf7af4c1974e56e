"""A quiz on the projector, and opening one for whoever is named."""

from numbersense.core.checks import clean_name
from numbersense.language import msg
from numbersense.playing.naming import class_meant
from numbersense.playing.quiz import ClassQuizRules, ClassQuizTable, QuizRules, QuizTable
from numbersense.playing.rules import Answering
from numbersense.playing.seats import Seat
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.child import carrying_on
from numbersense.screens.child.quiz import QuizScreen, topics
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector.menu import ClassMenu
from numbersense.screens.projector.table import ProjectorScreen
from numbersense.tutor.choosing import set_questions
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el


class ClassQuizMenu(ClassMenu):
    table: ClassQuizTable

    def _ready(self) -> Frame:
        table, chosen = self.table, self.table.rules.answering
        tree = el(
            ".table.setup.projected.quiz",
            el("h2", msg("quiz.goal", count=len(table.rules.questions))),
            topics(table.rules),
            el(".row", el("h3", el("bdi", table.room.name)), self._register(), self._tablets()),
            self._ways_to_answer(),
            el("p.goal", msg("quiz.about-one" if chosen == Answering.ONE else f"class.about-{chosen}")),
            el(".row.footer", *carrying_on.starters(table, self.cast, data_fullscreen=True)),
            key="ready",
            data_live=True,
            data_poll=True,
        )
        return Frame(tree)


class ClassQuizScreen(ProjectorScreen):
    menu_kind = ClassQuizMenu


def quiz(store: Store, who: str | None, questions: object, seed: int | str | None = None) -> TableScreen:
    """A class wins if a child has its name too. With no name, a child is picked on screen."""
    outbox, name = Outbox.of(store), None if who is None else clean_name(who)
    options = {"questions": set_questions.checked(questions), "seed": seed}
    if name and (room := class_meant(outbox, name)):
        rules = ClassQuizRules.remembered(outbox, **options)
        return ClassQuizScreen(ClassQuizTable(rules, room, outbox, way_is_chosen=False))
    child = Seat.for_name(name, outbox) if name else None
    return QuizScreen(QuizTable(QuizRules.remembered(outbox, **options), [child], outbox))
