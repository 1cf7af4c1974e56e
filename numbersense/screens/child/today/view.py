"""Today in play: choosing a place on the island, and the job, lesson or game that is there."""

from typing import Any

from numbersense.characters import friends
from numbersense.games.thinking.duel import Duel
from numbersense.language import Text, msg, sentences
from numbersense.playing.activities.day import TEACHER, VISIT, Day, Stage, day_at
from numbersense.playing.activities.stages import Slides
from numbersense.playing.activities.today import Today
from numbersense.playing.island import Island
from numbersense.playing.position import Beat, Position
from numbersense.screens.child import asking
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.slides_view import Showing, SlidesView
from numbersense.screens.child.stages_view import SIGNPOST_MS
from numbersense.screens.child.table import TableScreen
from numbersense.screens.child.talk import TOUCH_MS, Talk, brisk, is_too_long
from numbersense.screens.child.today import scenes
from numbersense.screens.child.today.island import island_art, picture_of, thing_of, title_of
from numbersense.screens.child.today.telling import DAYS_OF_DIRECTIONS, Telling
from numbersense.tutor.course import runs
from numbersense.tutor.jobs import JOBS, job_of
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.ui.controls import move
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, icon

RESULT_MS, MISS_MS = 1500, 2200


class TodayView(SlidesView[Today]):
    look = "today"

    def __init__(self, screen: TableScreen[Today]) -> None:
        super().__init__(screen)
        self._island: tuple[int, Island] | None = None
        self._telling = Telling(self.session, lambda: self.island)

    @property
    def day(self) -> Day:
        return day_at(self.session.position)

    @property
    def island(self) -> Island:
        """It is read again whenever a place has been finished."""
        session, been = self.session, len(self.day.been)
        if not self._island or self._island[0] != been:
            self._island = been, Island.of(session.seats[0], session.outbox, session.slot.id, session.position.results)
        return self._island[1]

    def frame(self) -> Frame:
        day = self.day
        if day.is_on_the_map:
            return self._offer(day)
        frame = super().frame()
        if opening := self._telling.opening_line(self.words):
            return frame._replace(say=sentences(opening, frame.say), is_quiet=False)
        if day.is_in_a_game and not self.session.question:
            if why := self._why_it_failed():
                return frame._replace(say=why, is_quiet=not self._telling.explains_the_failure)
            return frame._replace(is_quiet=not self._telling.directs_the_move)
        return frame

    def _why_it_failed(self) -> Text:
        """The reason takes too long to wait for, so it is said while the child has their second go."""
        beats = self.session.beats[-1:] if self._has_second_go else []
        return sentences(*(frame.say for beat in beats for frame in self.frames_of(beat)[-1:]))

    @property
    def _has_second_go(self) -> bool:
        game = self.day.inner
        return isinstance(game, Duel) and bool(game.failed) and not self.session.question

    def _offer(self, day: Day) -> Frame:
        island, last = self.island, [thing_of(place) for place in day.been[-1:]]
        places = [action.removeprefix(VISIT) for action in day.actions()]
        cards = list(map(self._card, places))
        line = msg("today.where-next" if day.been else "today.where")
        is_new = bool(day.been) and island.visits[day.been[-1]] == 1 and day.been[-1] != TEACHER
        drawn = island_art(island, self.words, self.portraits[0], "".join(last), last, places)
        panel = Panel("choosing", [prompt(line)], drawn, [el(f".destinations.of-{len(cards)}", *cards)])
        is_quiet = bool(day.been) and not is_new and len(island.days) >= DAYS_OF_DIRECTIONS
        said = sentences(msg("today.built") if is_new else None, line)
        return Frame(self.laid_out(panel, self.progress()), said, is_quiet=is_quiet)

    def _card(self, place: str) -> Node:
        picture = picture_of(place, self.island, self.words)
        return move(f"{VISIT}{place}", "destination", picture, el("span", title_of(place, self.words)))

    @on("visit")
    def on_visit(self, tap: Tap) -> None:
        self.table.do(f"{VISIT}{tap.value}")

    def progress(self) -> Node:
        return self.screen.in_play.counter()

    def showing(self) -> Showing | None:
        day = self.day
        if not isinstance(day.inner, Slides) or not (lesson := runs.lesson_called(day.place)):
            return None
        slides = lesson.other_way if day.stage == Stage.OTHER_WAY else lesson.watch
        return Showing.of(lesson, slides, day.stage, day.inner.steps)

    def asking(self, question: Question) -> Frame:
        day, position, talk = self.day, self.session.position, self._telling.of_a_question(question)
        panel = asking.open_question(self.words, question, Tries(position.misses), self.portraits[0], talk)
        if day.stage in (Stage.JOB, Stage.WORK):
            panel = panel._replace(look=f"{panel.look}.at-{day.place}", scene=self._scene_for(question))
        return self.framed(self.waiting(position), panel, question)._replace(is_quiet=talk == Talk.NONE)

    def _scene_for(self, question: Question) -> Node:
        if self.day.stage == Stage.WORK:
            return scenes.poster(TEACHER, friends.OWL)
        host, misses = scenes.host_of(job_of(question.skill).name, self.island), self.session.position.misses
        return scenes.result(question, misses[-1], host, self.words) if misses else scenes.waiting(question, host)

    def introduction(self) -> list[Frame]:
        """Nothing is worked out for the child to sit through, and a job's miss shows what it did."""
        position, question = self.session.position, self.session.question
        if not question or not position.misses or self.day.stage != Stage.JOB:
            return []
        line = scenes.verdict(question, position.misses[-1], self.words)
        panel = Panel(f"outcome.at-{self.day.place}", [prompt(line)], scene=self._scene_for(question), say=line)
        return [self.framed(self.waiting(position), panel._replace(attributes={"data_sound": "thud"}), hold=MISS_MS)]

    def frames_of(self, beat: Beat) -> list[Frame]:
        before = beat.before
        if not isinstance(before, Day):
            return super().frames_of(beat)
        if beat.position.actions[-1].startswith(VISIT):
            return []
        if beat.solved and before.stage == Stage.JOB:
            return [self._well_done(beat, beat.solved, before)]
        frames = super().frames_of(beat)
        if beat.solved and is_too_long(frames[0]) and not self._has_second_go:
            frames[0] = frames[0]._replace(say=msg("feedback.yes"))
        if before.begins_a_stage(beat.position.actions[-1]):
            return frames
        talk = self._telling.at(before)
        if talk == Talk.FULL:
            return frames
        return [frame._replace(is_quiet=talk == Talk.NONE or frame.hold < TOUCH_MS) for frame in frames]

    def _well_done(self, beat: Beat, solved: Question, before: Day) -> Frame:
        """A short fact is said on the first visit and after a miss. Otherwise the friend says a word, or only jumps."""
        fact, talk = asking.sentence(self.words, "right", solved, str(solved.answer)), self._telling.at(before)
        host = scenes.host_of(job_of(solved.skill).name, self.island)
        panel = Panel(
            f"praise.outcome.at-{before.place}",
            [prompt(fact, data_verdict="right")],
            answers=[art("star")],
            say=fact,
            attributes={"data_sound": f"chime {len(beat.position.results)}"},
            scene=scenes.result(solved, solved.answer, host, self.words),
        )
        frame = self.framed(self.board(beat.position), panel, solved, RESULT_MS)
        if (talk == Talk.FULL or beat.misses) and not is_too_long(frame):
            return frame
        cheer = scenes.verdict(solved, solved.answer, self.words)
        return frame._replace(say=cheer, is_quiet=talk == Talk.NONE and not beat.misses)

    def paced(self, frames: list[Frame]) -> list[Frame]:
        if self._has_second_go:
            frames = [*frames[:-1], *(frame._replace(is_quiet=True) for frame in frames[-1:])]
        return brisk(frames)

    def signpost(self, position: Position) -> Frame | None:
        day = day_at(position)
        if day.stage != Stage.CALL:
            return None
        kind = "job" if day.place in JOBS else "teacher" if day.place == TEACHER else "lesson"
        line, picture = msg(f"today.call-{kind}"), picture_of(day.place, self.island, self.words)
        coming = el(".row.coming", self.portraits[0], icon("arrow"), el(".next-up", picture))
        return Frame(el(".table.setup.signpost", coming, el("p.prompt", line), key="signpost"), line, SIGNPOST_MS)

    def board(self, position: Position, **details: Any) -> Board[Any]:
        board = super().board(position, **details)
        board.beginners = (0,) if self._telling.at(day_at(position)) == Talk.FULL else ()
        return board
