"""A class game as the room sees it. No name is ever on screen with a wrong answer, a score or a ranking."""

from numbersense.core.checks import InputError
from numbersense.playing.classroom import teacher
from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.rules import WAYS_TO_ANSWER
from numbersense.playing.session import Session
from numbersense.records import class_questions
from numbersense.screens.child import carrying_on, menu
from numbersense.screens.child.game import GameView
from numbersense.screens.child.table import TableScreen
from numbersense.screens.projector.game import ProjectorView
from numbersense.ui.screen import BACK, Dialog, Frame, Screen, Tap
from numbersense.ui.tree import art, checkbox, el, icon, round_tool, toggle, tool


class ProjectorScreen(TableScreen):
    table: ClassTable

    def _view(self, session: Session) -> GameView:
        return ProjectorView(session, self.cast.portraits(session.seats, session.rules.theme))

    def _nobody(self) -> Frame:
        return Frame(el(".page", el("p", self.table.words("trouble.class-gone", name=self.table.room.name))))

    def _ready(self) -> Frame:
        table, words = self.table, self.table.words
        here, members = len(table.company.present), table.members
        ways = (
            toggle("answering", "plain", way == table.rules.answering, words(f"class.way.{way}"), value=way)
            for way in WAYS_TO_ANSWER
        )
        starters = carrying_on.starters(table, self.cast)
        for button in starters:
            button[1]["data-fullscreen"] = True
        tree = el(
            ".table.setup.projected",
            menu.menu(table),
            el(
                ".row",
                el("h2", el("bdi", table.room.name)),
                tool("register", "plain", words("class.here", here=here, all=len(members))),
            ),
            el(".row.footer", *ways),
            el("p.goal", words(f"class.about.{table.rules.answering}")),
            el("p.keys", words("class.keys")),
            el(".row.footer", *menu.options(table), *starters),
            key="ready",
            data_live=True,
            data_poll=True,
        )
        return Frame(tree)

    def _ending(self, session: Session) -> Frame:
        words, winner = self.table.words, session.progress.state.winner or 0
        title, proud = (
            words("over.wins", name=session.seats[winner].name),
            words("class.proud", count=len(session.progress.results)),
        )
        champion = el(".champion", self._view(session).portraits[winner], icon("trophy"))
        buttons = el(
            ".row",
            round_tool("undo", words("button.undo"), data_key="u", disabled=not session.can_undo),
            tool("again", "go", icon("again"), words("button.again"), data_main=True),
            tool("leave", "plain", icon("tick"), words("class.finish"), data_fullscreen="off"),
        )
        unmarked = session.outbox.read(lambda db: class_questions.count_unmarked(db, self.table.room.id))
        reminder = el("p", words("class.unmarked", count=unmarked)) if unmarked else None
        podium = el(".podium", el("h2", title), champion, el(".proud", el("p", proud)), buttons, reminder)
        return Frame(el(".table.ending.projected", art("confetti"), podium, key="ending"), f"{title} {proud}")

    def on_answering(self, tap: Tap) -> None:
        self.table.change(answering=tap.value)

    def on_register(self, tap: Tap) -> Screen:
        return Register(self.table)

    def on_pass(self, tap: Tap) -> None:
        teacher.pass_on(_session(self.table), tap.value)

    def on_other(self, tap: Tap) -> None:
        teacher.note_other_answer(_session(self.table), tap.value)

    def on_everyone(self, tap: Tap) -> None:
        teacher.ask_everyone(_session(self.table), tap.value)

    def on_help(self, tap: Tap) -> None:
        teacher.toggle_help(_session(self.table), tap.value)

    def on_give(self, tap: Tap) -> Screen:
        return WhoAnswered(self.table, tap.value)


def _session(table: ClassTable) -> Session:
    if not table.session:
        raise InputError("The game has stopped, so nothing was changed.")
    return table.session


class _OverTheGame(Dialog):
    def __init__(self, table: ClassTable) -> None:
        self.table = table

    def catch_up(self) -> str:
        self.table.catch_up()
        return ""


class Register(_OverTheGame):
    def frame(self) -> Frame:
        present = self.table.company.present
        names = (checkbox(child.name, child.id, child.id not in present) for child in self.table.members)
        heading = el(".row.spread", el("h2", "Tap anyone who is away today"), tool("done", "go", icon("tick"), "Done"))
        return Frame(el(".page", heading, el(".chips", *names, key=" ".join(child.id for child in self.table.members))))

    def on_done(self, tap: Tap) -> object:
        self.table.mark_absent([id for id, away in tap.fields.items() if away])
        return BACK


class WhoAnswered(_OverTheGame):
    def __init__(self, table: ClassTable, question_id: str) -> None:
        super().__init__(table)
        waiting = _session(table).unanswered
        self._id, self._is_open = question_id, bool(waiting and waiting.id == question_id)

    def frame(self) -> Frame:
        company = self.table.company
        title = "Who is answering?" if self._is_open else "Whose was the last answer?"
        names = (tool("pick", "plain", el("bdi", company.name(id)), value=id) for id in company.present)
        return Frame(
            el(".page", el(".row.spread", el("h2", title), tool("back", "plain", "Cancel")), el(".chips", *names))
        )

    def on_pick(self, tap: Tap) -> object:
        teacher.give_to(_session(self.table), self._id, tap.value)
        return BACK
