"""A meeting in play: the pieces for the children, and under them the teacher's script."""

from dataclasses import replace
from random import Random

from numbersense.core.facts import Choice
from numbersense.language import Text, msg, over_picture, sentences
from numbersense.playing.activities.meeting import Meeting, MeetingState, state_at
from numbersense.playing.activities.stages import Slides
from numbersense.playing.position import Position
from numbersense.playing.seats import Seat
from numbersense.screens.child import asking
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.mats import Mode
from numbersense.screens.child.slides_view import ViewWithSlides, signs
from numbersense.screens.child.stages_view import SIGNPOST_MS
from numbersense.tutor.interventions import Part
from numbersense.tutor.pictures import Look
from numbersense.tutor.question import Question
from numbersense.tutor.responses.entering import KEYPAD
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import move, round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, icon

SIGNS = {
    Part.WATCH: "eye",
    Part.TURN: "hand",
    Part.OWN_WAY: "pieces",
    Part.CATCH: "lens",
    Part.DRAW: "tab-draw",
    Part.IMAGINE: "bulb",
    Part.ASK: "star",
    Part.CLOSE: "classroom",
}


class MeetingView(ViewWithSlides[Meeting]):
    look = "in-lesson"

    @property
    def _state(self) -> MeetingState:
        return state_at(self.session.position)

    @property
    def _rng(self) -> Random:
        """It is the same for an example's two slides, and after a reload."""
        return Random(f"{self.session.position.seed}/{self._state.stage}/{self._state.place}")

    def frame(self) -> Frame:
        if not isinstance(self._state.inner, Slides):
            return super().frame()
        meeting, part = self.session.activity, Part(self._state.stage)
        example = meeting.aim.put_to(self.session.learner, meeting.numbers_at(self.session.position), self._rng)
        if part is Part.CLOSE:
            return self._closing(example)
        if part is Part.TURN:
            return self._turn(example)
        return self._posed(part, example) if self._state.is_posed else self._worked(part, example)

    def _worked(self, part: Part, example: Question) -> Frame:
        script, opener = f"watch-{self._state.place % 2 + 1}" if part is Part.WATCH else f"{part}-then", None
        if part is Part.CATCH:
            if (claim := self._claim(example)) == example.answer:
                script = "catch-right"
            elif slip := SKILLS[example.skill].slip(example.numbers, claim):
                opener = asking.sentence(self.words, f"slip-{slip.key}", example)
        said = sentences(opener, over_picture(asking.explanation(self.words, example)))
        again = round_tool("watch-again", msg("lesson.watch-again"), "again")
        return self._slide([prompt(said, data_told=True)], self._pieces(example, Mode.PLAY), script, said, again)

    def _turn(self, example: Question) -> Frame:
        participants = self.table.players.participants
        child = participants.present[(self._state.place + self.session.activity.step) % len(participants.present)]
        asked = asking.sentence(self.words, "ask", example)
        line = sentences(asking.sentence(self.words, "hint", example), asking.first_ask(example.hint()))
        pieces = self._pieces(example, Mode.PERFORMED)
        words = [prompt(asked), asking.told(line)]
        return self._slide(words, pieces, "turn", sentences(asked, line), name=participants.short_names[child])

    def _posed(self, part: Part, example: Question) -> Frame:
        asked = asking.sentence(self.words, "ask", example)
        if part in (Part.DRAW, Part.IMAGINE):
            has_numerals = any(level.look is Look.NUMERALS for level in SKILLS[example.skill].levels)
            bare = replace(example, shown_as=Look.NUMERALS) if has_numerals else example
            picture = asking.asked_picture(self.words, bare, self.portraits[0])
            return self._slide([prompt(asked)], el(".maths", picture, key="maths"), part, asked)
        claim = None
        if part is Part.CATCH:
            robot = self.cast.portrait(Seat.robot(), self.words.theme)
            claim = el(".robot-says", robot, el("strong", self._written(example, self._claim(example))))
        return self._slide([prompt(asked)], self._pieces(example, Mode.FREE), part, asked, claim)

    def _closing(self, example: Question) -> Frame:
        skill, slip = SKILLS[example.skill], self.session.activity.aim.slip
        task = el(".real-things", asking.emblem(skill), el("p", skill.says(f"remedy-{slip.key}" if slip else "advice")))
        return self._slide([prompt(msg("meeting.part-close"))], el(".maths", task, key="maths"), Part.CLOSE)

    def _claim(self, example: Question) -> Choice:
        """The robot is right now and then, or the children could object without thinking."""
        is_right = self._state.place == 1 + Random(self.session.position.seed).randrange(2)
        return example.answer if is_right else self.session.activity.aim.claim(example, self._rng)

    def _written(self, example: Question, claim: Choice) -> Text:
        return example.response.name(claim, example) if SKILLS[example.skill].words else str(claim)

    def _pieces(self, example: Question, mode: Mode) -> Node:
        task = replace(example, entry=KEYPAD).task if mode is Mode.FREE else None  # its pieces suit any way
        return self.pieces(task.mat if task else example.hint(), mode)

    def _slide(
        self, words: list[Node], maths: Node, script: str, say: Text = "", beside: Node | None = None, name: str = ""
    ) -> Frame:
        frame = msg(f"meeting.words-{self.session.activity.aim.skill}")
        note = el("p.script", msg(f"meeting.script-{script}", name=name, words=frame))
        onward = move(Slides.ACTION, "go", icon("play"), msg("lesson.next"), data_default=True)
        panel = Panel("slide.scripted", words, maths, (note, el(".onwards", beside, onward)))
        return Frame(self.laid_out(panel, self._signs(self._state), None, el("bdi.asked", name) if name else None), say)

    def _signs(self, state: MeetingState) -> Node:
        parts = list(self.session.activity.script)
        return signs([SIGNS[part] for part in parts], parts.index(Part(state.stage)))

    def signpost(self, position: Position) -> Frame | None:
        state = state_at(position)
        if state.stage != Part.ASK:
            return None
        line = msg("lesson.try")
        parts = self._signs(state), el(".row.coming", self.portraits[0]), el("p.prompt", line)
        return Frame(el(".table.setup.signpost", *parts, key="signpost"), line, SIGNPOST_MS)
