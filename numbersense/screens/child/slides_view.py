"""The view of an activity that has slides, such as a lesson's."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from numbersense.language import Text, msg, sentences
from numbersense.pieces.mat import AnyMat
from numbersense.playing.activities.stages import Slides
from numbersense.playing.position import Beat
from numbersense.playing.saved_games import A
from numbersense.screens.child import asking
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.mats import Mode, mat_art, picture_art, with_pieces
from numbersense.screens.child.stages_view import StagesView
from numbersense.tutor.course.lesson import Lesson, Slide
from numbersense.tutor.pictures import Picture
from numbersense.tutor.strategies.steps import Hint
from numbersense.ui.controls import move, round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

BEFORE_IT_MOVES_MS = 3000  # time to read the first line, where there is no voice


class Showing(NamedTuple):
    lesson: Lesson
    slide: Slide
    id: str  # of its line
    pause: Text = ""  # what a class is to do, where it stops to talk

    @classmethod
    def of(cls, lesson: Lesson, slides: tuple[Slide, ...], stage: str, place: int, pause: Text = "") -> "Showing":
        place = min(place, len(slides) - 1)  # the game may have been saved when the lesson had more slides
        return cls(lesson, slides[place], f"{stage}-{place + 1}", pause)


def signs(pictures: Sequence[str], now: int) -> Node:
    """A sign for each part of an activity, of which one is on now."""
    parts = (el(".sign", icon(name), marks={"passed": n < now, "now": n == now}) for n, name in enumerate(pictures))
    return el(".signs", *parts, role="img", aria_label=msg("today.part", number=now + 1, parts=len(pictures)))


class ViewWithSlides(StagesView[A], ABC):
    """Some of its stages are slides, whose pieces can be watched again."""

    _times_watched = 0

    def frames_of(self, beat: Beat) -> list[Frame]:
        return [] if beat.position.actions[-1:] == (Slides.ACTION,) and not beat.solved else super().frames_of(beat)

    def pieces(self, shown: AnyMat | Hint, mode: Mode) -> Node:
        key = f"{self.session.slot.id}/{len(self.session.position.actions)}/{self._times_watched}"
        theme, done = self.words.theme, msg("lesson.done-it")
        return with_pieces(mat_art(shown, mode, key, theme=theme, portrait=self.portraits[0], afterwards=done))

    @on("watch-again")
    def on_watch_again(self, tap: Tap) -> None:
        self._times_watched += 1  # a mat with a new key plays from its start
        self.session.forget_last_move()


class SlidesView(ViewWithSlides[A], ABC):
    @abstractmethod
    def showing(self) -> Showing | None:
        """The slide that is on screen, if one is."""

    @abstractmethod
    def progress(self) -> Node:
        """What stands in the corner above a slide."""

    def frame(self) -> Frame:
        if not (showing := self.showing()):
            return super().frame()
        lesson, slide, id, pause = showing
        line: Text = lesson.says(id)
        if pause:
            return Frame(self._slide(slide, Mode.FREE, line, pause), sentences(pause, line))
        if slide.plays:
            then = lesson.says(f"{id}-then")
            return Frame(self._slide(slide, Mode.PLAY, then), then)
        if not isinstance(slide.shows, Picture):
            line = sentences(line, asking.first_ask(slide.shows))
        return Frame(self._slide(slide, Mode.PERFORMED, line), line)

    def lead_in(self) -> list[Frame]:
        frames = super().lead_in()
        if (showing := self.showing()) and showing.slide.plays:
            line = showing.lesson.says(showing.id)
            frames.append(Frame(self._slide(showing.slide, Mode.STILL, line), line, BEFORE_IT_MOVES_MS))
        return frames

    def _slide(self, slide: Slide, mode: Mode, line: Text, pause: Text = "") -> Node:
        shown, theme, portrait = slide.shows, self.words.theme, self.portraits[0]
        if isinstance(shown, Picture):
            maths = el(".maths", el(".picture", picture_art(shown, theme, portrait)), key="maths")
        else:
            maths = self.pieces(shown, mode)
        again = round_tool("watch-again", msg("lesson.watch-again"), "again") if slide.plays else None
        onward = again, move(Slides.ACTION, "go", icon("play"), msg("lesson.next"), data_default=True)
        # It sends nothing. Like any tap, it skips to the frame in which the pieces move.
        show_me = el("button.plain.show-me", icon("eye"), msg("lesson.show-me"), type="button", data_skips=True)
        answers = (
            el("strong.talk-now", pause) if pause else None,
            el(".onwards", *((show_me,) if mode is Mode.STILL else onward)),
        )
        panel = Panel("slide.talk" if pause else "slide", [prompt(line, data_told=True)], maths, answers)
        return self.laid_out(panel, self.progress())
