"""A lesson in play: its slides, its trails and its game."""

from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.lesson import CourseLesson, Stage, state_at
from numbersense.playing.activities.stages import Slides
from numbersense.playing.position import Beat, Position
from numbersense.screens.child import asking
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.mats import Mode, mat_art, picture_art, with_pieces
from numbersense.screens.child.stages_view import StagesView, signs
from numbersense.tutor.course.lesson import Lesson, Slide
from numbersense.tutor.pictures import Picture
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import move, round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, icon

SIGNS = {Stage.WATCH: "eye", Stage.TRY: "hand", Stage.PLAY: "die", Stage.SHOW: "star"}
BEFORE_IT_MOVES_MS = 3000  # time to read the first line, where there is no voice


def emblem(lesson: Lesson) -> Node:
    return asking.emblem(SKILLS[lesson.skill], lesson.facts[len(lesson.facts) * 2 // 3])


def _signs(position: Position) -> Node:
    """Draws the lesson's progress signs. The TALK and MORE stages count as part of the stage before them."""
    now = max((list(SIGNS).index(Stage(stage)) for stage in state_at(position).begun if stage in SIGNS), default=0)
    return signs(list(SIGNS.values()), now)


class LessonView(StagesView[CourseLesson]):
    look = "in-lesson"
    _times_watched = 0

    @property
    def lesson(self) -> Lesson:
        return self.session.activity.lesson

    def frame(self) -> Frame:
        if not (showing := self._showing()):
            return super().frame()
        slide, id = showing
        line: Text = self.lesson.says(id)
        if self.session.position.state.stage == Stage.TALK:
            pause = msg("lesson.talk")
            return Frame(self._slide(slide, Mode.FREE, line, pause), sentences(pause, line))
        if slide.plays:
            then = self.lesson.says(f"{id}-then")
            return Frame(self._slide(slide, Mode.PLAY, then), then)
        if not isinstance(slide.shows, Picture):
            line = sentences(line, asking.first_ask(slide.shows))
        return Frame(self._slide(slide, Mode.PERFORMED, line), line)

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
            place, slides = state.begun.count(Stage.TALK) - 1, tuple(Slide(shown, True) for shown in self.lesson.talk)
        else:
            place, slides = state.inner.steps, self.lesson.other_way if state.is_eased else self.lesson.watch
        place = min(place, len(slides) - 1)  # the game may have been saved when the lesson had more slides
        return slides[place], f"{state.stage}-{place + 1}"

    def _slide(self, slide: Slide, mode: Mode, line: Text, pause: Text = "") -> Node:
        position, shown, theme, portrait = self.session.position, slide.shows, self.words.theme, self.portraits[0]
        if isinstance(shown, Picture):
            maths = el(".maths", el(".picture", picture_art(shown, theme, portrait)), key="maths")
        else:
            key = f"{self.session.slot.id}/{len(position.actions)}/{self._times_watched}"
            maths = with_pieces(
                mat_art(shown, mode, key, theme=theme, portrait=portrait, afterwards=msg("lesson.done-it"))
            )
        again = round_tool("watch-again", msg("lesson.watch-again"), "again") if slide.plays else None
        onward = again, move(Slides.ACTION, "go", icon("play"), msg("lesson.next"), data_default=True)
        answers = (
            el("strong.talk-now", pause) if pause else None,
            el(".onwards", *(() if mode is Mode.STILL else onward)),
        )
        panel = Panel("slide.talk" if pause else "slide", [prompt(line, data_told=True)], maths, answers)
        return self.laid_out(panel, _signs(position))

    def onlookers(self) -> list[Node]:
        return list(self.portraits) if self.session.position.state.stage == Stage.TALK else super().onlookers()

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
        self._times_watched += 1  # a mat with a new key plays from its start
        self.session.forget_last_move()
