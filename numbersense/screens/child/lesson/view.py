"""A lesson in play: its slides, its trails and its game."""

from collections.abc import Sequence

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.lesson import CourseLesson, Stage, state_at
from numbersense.playing.activities.stages import Slides
from numbersense.playing.position import Position
from numbersense.screens.child import asking
from numbersense.screens.child.mats import picture_art
from numbersense.screens.child.slides_view import Showing, SlidesView, signs
from numbersense.screens.child.stages_view import SIGNPOST_MS
from numbersense.tutor.course.lesson import Lesson, Slide
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, art, el

SIGNS = {Stage.WATCH: "eye", Stage.TRY: "hand", Stage.PLAY: "die", Stage.SHOW: "star"}


def emblem(lesson: Lesson) -> Node:
    skill, numbers = SKILLS[lesson.skill], lesson.facts[len(lesson.facts) * 2 // 3]
    form = skill.form(lesson.form)
    return picture_art(form.picture(numbers)) if form and form.picture else asking.emblem(skill, numbers)


def _signs(begun: Sequence[str]) -> Node:
    """A sign for each part of the lesson. The TALK and MORE stages count as part of the stage before them."""
    now = max((list(SIGNS).index(Stage(stage)) for stage in begun if stage in SIGNS), default=0)
    return signs(list(SIGNS.values()), now)


class LessonView(SlidesView[CourseLesson]):
    look = "in-lesson"

    @property
    def lesson(self) -> Lesson:
        return self.session.activity.lesson

    def showing(self) -> Showing | None:
        state, lesson = state_at(self.session.position), self.lesson
        if not isinstance(state.inner, Slides):
            return None
        if state.stage == Stage.TALK:
            slides = tuple(Slide(shown, True) for shown in lesson.talk)
            return Showing.of(lesson, slides, state.stage, state.begun.count(Stage.TALK) - 1, msg("lesson.talk"))
        return Showing.of(lesson, lesson.other_way if state.is_eased else lesson.watch, state.stage, state.inner.steps)

    def progress(self) -> Node:
        return _signs(state_at(self.session.position).begun)

    def onlookers(self) -> list[Node]:
        return list(self.portraits) if self.session.position.state.stage == Stage.TALK else super().onlookers()

    def signpost(self, position: Position) -> Frame | None:
        stage, lesson = position.state.stage, self.lesson
        if stage == Stage.TRY:
            return self._announcement(position, emblem(lesson), sentences(msg("lesson.try"), lesson.says("try")))
        if stage == Stage.PLAY:
            line = sentences(msg("today.game"), self.words(f"goal.{lesson.game}"), lesson.says("play"))
            return self._announcement(position, art("game", game=lesson.game, theme=self.words.theme), line)
        if stage == Stage.MORE:
            return self._announcement(position, emblem(lesson), msg("today.more"))
        return self._announcement(position, None, msg("lesson.show")) if stage == Stage.SHOW else None

    def _announcement(self, position: Position, picture: Node | None, line: Text) -> Frame:
        scene = el(".row.coming", self.portraits[0], el(".next-up", picture) if picture else None)
        parts = _signs(state_at(position).begun), scene, el("p.prompt", line)
        return Frame(el(".table.setup.signpost", *parts, key="signpost"), line, SIGNPOST_MS)
