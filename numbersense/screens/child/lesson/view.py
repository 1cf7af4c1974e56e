"""A lesson in play: its slides, its trails and its game."""

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.lesson import CourseLesson, Stage, state_at
from numbersense.playing.activities.stages import Slides
from numbersense.playing.position import Beat, Position
from numbersense.screens.child import asking
from numbersense.screens.child.asking import Mode
from numbersense.screens.child.stages_view import StagesView, signs
from numbersense.tutor.course.lesson import Lesson, Slide, touched
from numbersense.ui.controls import move, round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, icon

SIGNS = {Stage.WATCH: "eye", Stage.TRY: "hand", Stage.PLAY: "die", Stage.SHOW: "star"}
BEFORE_IT_MOVES_MS = 3000  # time to read the first line, where there is no voice


def emblem(lesson: Lesson, is_other_way: bool = False) -> Node:
    picture = (lesson.other_way if is_other_way else lesson.watch)[-1].picture
    return art("picture", **picture.as_details(), mode=Mode.DONE)


def _signs(position: Position) -> Node:
    """Draws the lesson's progress signs. The TALK and MORE stages count as part of the stage before them."""
    now = max((list(SIGNS).index(Stage(stage)) for stage in state_at(position).begun if stage in SIGNS), default=0)
    return signs(list(SIGNS.values()), now)


class LessonView(StagesView[CourseLesson]):
    look = "in-lesson"

    @property
    def lesson(self) -> Lesson:
        return self.session.activity.lesson

    def frame(self) -> Frame:
        if not (showing := self._showing()):
            return super().frame()
        slide, id = showing
        line = self.lesson.says(id)
        if slide.plays:
            then = self.lesson.says(f"{id}-then")
            return Frame(self._slide(slide, Mode.PLAY, then), then)
        pause = msg("lesson.talk") if self.session.position.state.stage == Stage.TALK else ""
        return Frame(self._slide(slide, Mode.TOUCH, line, pause), sentences(pause, line))

    def lead_in(self) -> list[Frame]:
        frames = super().lead_in()
        if (showing := self._showing()) and showing[0].plays:
            line = self.lesson.says(showing[1])
            frames.append(Frame(self._slide(showing[0], Mode.STILL, line), line, BEFORE_IT_MOVES_MS))
        return frames

    def _showing(self) -> tuple[Slide, str] | None:
        """The slide that is showing, and the id of its line."""
        state = state_at(self.session.position)
        if not isinstance(state.inner, Slides):
            return None
        if state.stage == Stage.TALK:
            place, slides = state.begun.count(Stage.TALK) - 1, tuple(map(touched, self.lesson.talk))
        else:
            place, slides = state.inner.steps, self.lesson.other_way if state.is_eased else self.lesson.watch
        place = min(place, len(slides) - 1)  # the game may have been saved when the lesson had more slides
        return slides[place], f"{state.stage}-{place + 1}"

    def _slide(self, slide: Slide, mode: Mode, line: Text, pause: Text = "") -> Node:
        position, is_waiting = self.session.position, mode is Mode.STILL
        picture = asking.with_actor(slide.picture, self.portraits[0])
        drawn = asking.touchable(self.words, picture) if mode is Mode.TOUCH else asking.still(self.words, picture, mode)
        speaker = el(".talkers", *self.portraits, el("strong", pause)) if pause else self.portraits[0]
        again = round_tool("watch-again", msg("lesson.watch-again"), "again") if slide.plays else None
        onward = again, move(Slides.ACTION, "go", icon("play"), msg("lesson.next"), data_default=True)
        return el(
            f".table.slide.{self.looks}",
            self.bar(_signs(position)),
            el(".whiteboard", drawn, key=len(position.actions)),
            el(".telling", speaker, el("p.prompt", line), el(".onwards", *(() if is_waiting else onward))),
            marks={"talk": pause},
            key="slide",
        )

    def signpost(self, position: Position, is_after_a_game: bool) -> Frame | None:
        stage, lesson = position.state.stage, self.lesson
        if stage == Stage.TRY:
            return self.announcement(_signs(position), emblem(lesson), sentences(msg("lesson.try"), lesson.says("try")))
        if stage == Stage.PLAY:
            line = sentences(msg("today.game"), self.words(f"goal.{lesson.game}"), lesson.says("play"))
            return self.announcement(_signs(position), art("game", game=lesson.game, theme=self.words.theme), line)
        if stage == Stage.MORE:
            return self.announcement(_signs(position), emblem(lesson), msg("today.more"))
        return self.announcement(_signs(position), None, msg("lesson.show")) if stage == Stage.SHOW else None

    def frames_of(self, beat: Beat) -> list[Frame]:
        is_a_slide = isinstance(state_at(beat.position).inner, Slides) and beat.position.actions[-1] == Slides.ACTION
        return [] if is_a_slide else super().frames_of(beat)

    @on("watch-again")
    def on_watch_again(self, tap: Tap) -> None:
        self.session.forget_last_move()  # the reply to any tap plays the slide from its start
