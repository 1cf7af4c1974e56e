"""After a lesson: praise for the child or the class, and the next step for the adult."""

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.lesson import CourseLesson
from numbersense.playing.position import unguided
from numbersense.screens.child import rewards
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.lesson import next_step
from numbersense.screens.child.lesson.view import emblem
from numbersense.tutor.course.questions import SHOWS
from numbersense.tutor.course.runs import TO_MOVE_ON
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon


class LessonEnding(Ending[CourseLesson]):
    def frame(self) -> Frame:
        title, line, note = self._verdict()
        prizes, news = rewards.newly_earned(self.session, self.table.words, self.cast)
        champion = el(".champion", self.portraits[0], el(".next-up", emblem(self.session.activity.lesson)))
        podium = el(".podium", el("h2", title), champion, el(".proud", el("p", line)), el(".prizes", *prizes[:1]))
        step = next_step.step(self.table.players)
        following = step and el(".card.next", *next_step.lines(step), next_step.button(msg("step.go")))
        onward = el(
            ".onward",
            tool("finish", "go", icon("tick"), msg("lesson.finish"), data_main=True, data_fullscreen="off"),
            self.session.can_undo and tool("undo", "plain", icon("undo"), msg("button.undo")),
        )
        adults = for_adults(el(".for-grown-ups", el("h3", msg("lesson.for-grown-ups")), note, following))
        tree = el(".table.ending.lesson-end", art("confetti"), podium, el(".panel", adults, onward), key="ending")
        return Frame(tree, sentences(title, line, *news[:1]))

    def _verdict(self) -> tuple[Text, Text, Node | None]:
        """Returns a title, a line for the child and a note for the adult. A class gets no score, as all can see it."""
        session, learned = self.session, self.session.activity.lesson.says("learned")
        if session.room:
            return msg("lesson.well-done", name=self.table.players.title), learned, self.left_to_mark()
        results, name = session.position.results, session.seats[0].name
        alone = unguided(results)
        score = el("p", msg("lesson.in-all", right=sum(result.right for result in alone), asked=len(alone)))
        if sum(result.right for result in results[-SHOWS:]) >= TO_MOVE_ON:
            return msg("lesson.well-done", name=name), learned, score
        return msg("lesson.worked-hard", name=name), msg("over.proud", name=name, count=len(results)), score

    @on("next-step")
    def on_next_step(self, tap: Tap) -> Screen | None:
        return next_step.take(self.table)

    @on("finish")
    def on_finish(self, tap: Tap) -> Back:
        self.table.leave()
        return BACK
