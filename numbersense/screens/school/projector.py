"""A class game as the room sees it. No name is ever on screen with a wrong answer, a score or a ranking."""

from numbersense.playing import teacher
from numbersense.playing.classroom import WAYS_TO_ANSWER, ClassCoach, ClassRules, ClassTable
from numbersense.playing.session import Session
from numbersense.screens import setup
from numbersense.screens.game import GameView
from numbersense.screens.screen import BACK, Dialog, Frame, Screen, Tap
from numbersense.screens.table import TableScreen
from numbersense.screens.tree import Node, art, checkbox, el, icon, round_tool, toggle, tool
from numbersense.tutor.question import Question


class ProjectorView(GameView):
    look = "projected"

    def _counter(self) -> Node:
        return el(".stars")

    def _addressed(self, question: Question | None) -> tuple[Node | None, str]:
        session, words, coach = self.session, self.words, self.session.coach
        assert isinstance(coach, ClassCoach)
        waiting = question if question is teacher.unanswered(session) else None
        name = coach.short_names.get(waiting.child_id, waiting.child) if waiting else ""
        if waiting and not waiting.child_id and coach.answering != "together":
            name = words("class.show", number=coach.sheet_number)
        one_child = bool(waiting and waiting.child_id)
        a_number = bool(waiting and isinstance(waiting.answer, int))
        buttons = [
            one_child and a_number and tool("other", "plain", words("class.other"), data_key="x"),
            one_child and tool("pass", "plain", words("class.pass"), data_key="p"),
            one_child and tool("everyone", "plain", words("class.ask-all"), data_key="a"),
        ]
        if teacher.can_correct(session):
            when = "" if waiting else "last"
            buttons += [
                toggle("help", "plain", teacher.is_helped(session), words("class.help", when), data_key="w"),
                tool("give", "plain", words("class.give", when), data_key="g"),
            ]
        strip = el(".strip", el("bdi.asked", name) if name else el(".gap"), *buttons)
        return strip, name


class ProjectorScreen(TableScreen):
    table: ClassTable

    def _view(self, session: Session) -> GameView:
        return ProjectorView(session, self.cast.portraits(session.seats, session.rules.theme))

    def _ready(self) -> Frame:
        table, words = self.table, self.table.words
        assert isinstance(table.rules, ClassRules)
        members = table.members
        here = sum(child.id not in table.absent for child in members)
        ways = (
            toggle("answering", "plain", way == table.rules.answering, words(f"class.way.{way}"), value=way)
            for way in WAYS_TO_ANSWER
        )
        starters = setup.starters(table)
        for button in starters:
            button[1]["data-fullscreen"] = True
        tree = el(
            ".table.setup.projected",
            setup.menu(table),
            el(
                ".row",
                el("h2", el("bdi", table.room.name)),
                tool("register", "plain", words("class.here", here=here, all=len(members))),
            ),
            el(".row.footer", *ways),
            el("p.goal", words(f"class.about.{table.rules.answering}")),
            el("p.keys", words("class.keys")),
            el(".row.footer", *setup.options(table), *starters),
            key="ready",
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
        assert isinstance(session.coach, ClassCoach)
        reminder = el("p", words("class.unmarked", count=session.coach.unmarked)) if session.coach.unmarked else None
        podium = el(".podium", el("h2", title), champion, el(".proud", el("p", proud)), buttons, reminder)
        return Frame(el(".table.ending.projected", art("confetti"), podium, key="ending"), f"{title} {proud}")

    @property
    def _session(self) -> Session:
        assert self.table.session
        return self.table.session

    def on_answering(self, tap: Tap) -> None:
        self.table.change(answering=tap.value)

    def on_register(self, tap: Tap) -> Screen:
        return Register(self.table)

    def on_pass(self, tap: Tap) -> None:
        teacher.pass_on(self._session)

    def on_other(self, tap: Tap) -> None:
        teacher.note_other_answer(self._session)

    def on_everyone(self, tap: Tap) -> None:
        teacher.ask_everyone(self._session)

    def on_help(self, tap: Tap) -> None:
        teacher.toggle_help(self._session)

    def on_give(self, tap: Tap) -> Screen:
        return WhoAnswered(self._session)


class Register(Dialog):
    def __init__(self, table: ClassTable) -> None:
        self.table = table

    def frame(self) -> Frame:
        names = (checkbox(child.name, child.id, child.id in self.table.absent) for child in self.table.members)
        heading = el(".row.spread", el("h2", "Tap anyone who is away today"), tool("done", "go", icon("tick"), "Done"))
        return Frame(el(".page", heading, el(".chips", *names)))

    def on_done(self, tap: Tap) -> object:
        self.table.mark_absent([id for id, away in tap.fields.items() if away])
        return BACK


class WhoAnswered(Dialog):
    def __init__(self, session: Session) -> None:
        self.session = session

    def frame(self) -> Frame:
        coach = self.session.coach
        assert isinstance(coach, ClassCoach)
        title = "Who is answering?" if teacher.unanswered(self.session) else "Whose was the last answer?"
        names = (tool("pick", "plain", el("bdi", coach.names[id]), value=id) for id in coach.present)
        return Frame(
            el(".page", el(".row.spread", el("h2", title), tool("back", "plain", "Cancel")), el(".chips", *names))
        )

    def on_pick(self, tap: Tap) -> object:
        teacher.give_to(self.session, tap.value)
        return BACK
