"""Before and after a lesson."""

from numbersense.language import Text, msg, sentences
from numbersense.playing.position import unguided
from numbersense.screens.child import carrying_on, rewards
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.lesson.parts import InLesson, step_lines
from numbersense.screens.child.lesson.view import SIGNS, LessonGame, emblem
from numbersense.screens.child.menu import Menu, name_plate
from numbersense.screens.child.table import TableScreen
from numbersense.tutor.course.next_step import CoursePath, LessonStatus
from numbersense.tutor.course.questions import SHOWS
from numbersense.tutor.course.runs import TO_MOVE_ON
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon


class LessonMenu(InLesson, Menu):
    def _ready(self) -> Frame:
        table, lesson, path = self.table, self.table.rules.taught, self.path()
        is_other_way = bool(path and path.takes_other_way(lesson))
        title, goal = path.title(lesson) if path else lesson.title, lesson.says("goal")
        parts = (
            el(".part", el(".sign.passed", icon(sign)), msg(f"lesson.part-{part}")) for part, sign in SIGNS.items()
        )
        tree = el(
            ".table.setup.lesson-menu",
            el("h2", title),
            el(".row.coming", self._player(), el(".next-up", emblem(lesson, is_other_way)), el(".parts", *parts)),
            el("p.goal", goal),
            self._options(),
            el(".row.footer", self.to_the_notes(), *self._starters()),
            self._other_step(path),
            marks={"projected": table.class_id is not None},
            key="ready",
        )
        return Frame(tree, sentences(goal, msg("setup.ready")))

    def _player(self) -> Node:
        seat = self.table.seats[0]
        change = tool("seat", "plain", icon("swap"), msg("setup.swap"), value=0)
        return el(".seat", self.cast.portrait(seat, self.table.words.theme), name_plate(seat), change)

    def _options(self) -> Node | None:
        return None

    def _starters(self) -> list[Node]:
        return carrying_on.starters(self.table, self.cast)

    def _other_step(self, path: CoursePath | None) -> Node | None:
        """A notebook opens at its own lesson, wherever the child has got to."""
        lesson = self.table.rules.taught
        if self.table.offer:
            return None
        if left := self.table.left_elsewhere:
            back = tool("left-lesson", "plain", icon("play"), msg("lesson.go-back"))
            return for_adults(el(".row.other-step", el("span", msg("lesson.left-another", lesson=left.title)), back))
        if not (step := self.step()) or step.lesson is lesson:
            return None
        this = msg(f"lesson.this-{path.mark(lesson) if path else LessonStatus.NOT_MET}", number=lesson.number)
        if step.lesson:
            instead = sentences(msg("lesson.another-instead", step=step.title), step.reason)
        else:
            # The step's own reason may be about some third lesson.
            why = msg("lesson.why-today") if path and not path.set_work else step.reason
            instead = sentences(msg("lesson.instead", step=step.title), why)
        go = self.to_the_step("plain", msg("lesson.go-instead"))
        return for_adults(el(".row.other-step", el("span", el("strong", this), " ", el("span", instead)), go))

    @on("left-lesson")
    def on_left_lesson(self, tap: Tap) -> None:
        if left := self.table.left_elsewhere:
            self.table.change(number=left.number)


class LessonEnding(InLesson, Ending):
    def frame(self) -> Frame:
        title, line, score = self._verdict()
        prizes, news = rewards.newly_earned(self.session, self.table.words, self.cast)
        champion = el(".champion", self.portraits()[0], el(".next-up", emblem(self.table.rules.taught)))
        podium = el(".podium", el("h2", title), champion, el(".proud", el("p", line)), el(".prizes", *prizes[:1]))
        step = self.step()
        following = step and el(".card.next", *step_lines(step), self.to_the_step("plain", msg("step.go")))
        onward = el(
            ".onward",
            tool("finish", "go", icon("tick"), msg("lesson.finish"), data_main=True, data_fullscreen="off"),
            self.session.can_undo and tool("undo", "plain", icon("undo"), msg("button.undo")),
        )
        adults = for_adults(el(".for-grown-ups", el("h3", msg("lesson.for-grown-ups")), score, following))
        tree = el(".table.ending.lesson-end", art("confetti"), podium, el(".panel", adults, onward), key="ending")
        return Frame(tree, sentences(title, line, *news[:1]))

    def _verdict(self) -> tuple[Text, Text, Node | None]:
        """The child hears what they did, and only the adult gets a score."""
        results, name = self.session.position.results, self.session.seats[0].name
        alone = unguided(results)
        score = el("p", msg("lesson.in-all", right=sum(result.right for result in alone), asked=len(alone)))
        if sum(result.right for result in results[-SHOWS:]) >= TO_MOVE_ON:
            return msg("lesson.well-done", name=name), self.table.rules.taught.says("learned"), score
        return msg("lesson.worked-hard", name=name), msg("over.proud", name=name, count=len(results)), score

    @on("finish")
    def on_finish(self, tap: Tap) -> Back:
        self.table.leave()
        return BACK


class LessonScreen(TableScreen):
    menu_kind, game_kind, ending_kind = LessonMenu, LessonGame, LessonEnding
