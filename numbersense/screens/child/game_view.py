"""A game in play: the board, and on it the one thing to do now."""

from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from numbersense.core.faces import ORDINARY
from numbersense.language import Text, Theme, Words, msg, sentences
from numbersense.playing.audiences.base import TABLETS
from numbersense.playing.position import Beat, Position
from numbersense.playing.saved_games import A
from numbersense.screens.child import asking
from numbersense.screens.child.beat_frames import BeatFrames
from numbersense.screens.child.boards import board_for
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.layout import Panel, laid_out, prompt
from numbersense.screens.child.part import Page
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node

if TYPE_CHECKING:
    from numbersense.screens.child.table import TableScreen

IDEA_MS = 4000


@cache
def _tools(theme: Theme, can_undo: bool) -> list[Node | None]:
    words = Words(theme)
    return [
        round_tool("undo", words("button.undo"), data_key="u") if can_undo else None,
        round_tool("fullscreen", words("button.fullscreen"), data_key="f"),
    ]


class GameView(Page[A]):
    """Draws a session. An activity may subclass it. Whatever depends on the audience comes from `screen.in_play`."""

    look: ClassVar[str] = ""

    def __init__(self, screen: "TableScreen[A]") -> None:
        super().__init__(screen)
        self.made_for, self.words = self.session, Words(self.session.activity.theme)
        self.looks = ".".join((screen.in_play.look, self.look))
        self.introduced: set[str] = set()  # keeps each introduction from being shown twice
        self.entered = ""  # the real dice of this roll that have been entered so far

    def frame(self) -> Frame:
        session, position = self.session, self.session.position
        if question := session.question:
            return self.screen.in_play.question_frame(self, question)
        board = self.board(position, moves=self.moves, step=position.rolls - 1)
        look, line = "turn.guided" if board.is_guided else "turn", board.prompt()
        panel = Panel(look, [prompt(line)], answers=board.controls(), say=line)
        return self.framed(board, panel, mover=position.state.player)

    @property
    def moves(self) -> list[str]:
        """The moves that can be tapped. Real dice that are entered singly give "roll 3", and then "roll 3 5"."""
        session, moves = self.session, self.session.moves
        is_a_real_roll = session.activity.has_real_dice and session.position.state.is_chance
        if not is_a_real_roll or session.question or not board_for(session.position.state).enters_dice_singly:
            return moves
        return [f"{self.entered or 'roll'} {face}" for face in ORDINARY]

    def asking(self, question: Question) -> Frame:
        tries = Tries(self.session.position.misses, self.session.audience.is_teacher_led)
        panel = asking.open_question(self.words, question, tries, self.portrait(question))
        return self.framed(self.waiting(self.session.position), panel, question)

    def lead_in(self) -> list[Frame]:
        frames = [frame for beat in self.session.beats for frame in self.frames_of(beat)]
        return self.paced([*frames, *self.introduction()])

    def paced(self, frames: list[Frame]) -> list[Frame]:
        """An activity may shorten what the child has to watch."""
        return frames

    def introduction(self) -> list[Frame]:
        position, question = self.session.position, self.session.question
        # Counting is where everything starts, so it needs no introduction.
        if not question or not question.new_idea or position.misses or not SKILLS[question.skill].needs:
            return []
        if question.gathered == TABLETS:
            return []  # each tablet has a question of its own
        if question.skill in self.introduced or any(result.skill == question.skill for result in position.results):
            return []  # everyone at the table has just seen this skill introduced
        self.introduced.add(question.skill)
        ideas = asking.introductions(self.words, question, self.portrait(question))
        return [self.framed(self.waiting(position), idea, question, IDEA_MS) for idea in ideas]

    def portrait(self, question: Question) -> Node | None:
        """The portrait of the child who is asked. In a class it is the first team's."""
        seats = list(zip(self.session.seats, self.portraits, strict=True))
        return next((own for seat, own in seats if seat.team or (seat.id and seat.id == question.child_id)), None)

    def frames_of(self, beat: Beat) -> list[Frame]:
        return BeatFrames(self, beat).frames()

    def waiting(self, position: Position) -> Board[Any]:
        """The board as it looks while a move waits for its question."""
        question = position.questions[0]
        assert position.pending
        board = self.board(
            position,
            action=position.pending,
            step=position.rolls if position.state.is_chance else position.rolls - 1,
            asking=question.skill,
            numbers=question.numbers,
            is_elsewhere=not position.state.moment(position.pending).raises(question.skill, question.numbers),
            about=question.about,
        )
        if question.after:
            board.state, board.action = position.state.apply(position.pending), ""
        return board

    def board(self, position: Position, **details: Any) -> Board[Any]:
        session = self.session
        return board_for(position.state)(
            position.state,
            session.seats,
            self.portraits,
            self.words,
            position.formations,
            die_look=session.die_look,
            beginners=session.activity.beginners,
            **details,
        )

    def framed(
        self, board: Board[Any], panel: Panel, question: Question | None = None, hold: int = 0, mover: int | None = None
    ) -> Frame:
        in_play, say = self.screen.in_play, panel.say
        addressed, name = self.addressed(question, is_open=not hold)
        if name and not hold and not self.session.position.misses:
            say = sentences(msg("feedback.addressed", name=name), say)
        maths = None if board.shows_the_question and not panel.has_pieces else panel.maths
        tree = self.laid_out(
            panel,
            board.progress() or in_play.counter(),
            board.draw(maths, panel.has_pieces) if board.is_a_game else None,
            addressed,
        )
        language = in_play.language(question, [place for place in (mover, *board.state.facing) if place is not None])
        return Frame(tree, say, hold, language)

    def laid_out(self, panel: Panel, progress: Node, board: Node | None = None, addressed: Node | None = None) -> Node:
        leave = round_tool("leave", self.words("button.leave"), "pause", data_fullscreen="off")
        tools = *asking.sound_tools(self.words), *_tools(self.words.theme, self.session.can_undo or bool(self.entered))
        is_a_name = addressed is not None and addressed.tag == "bdi"
        return laid_out(
            panel,
            f"game.{self.looks}",
            start=(leave, progress, addressed if is_a_name else None),
            end=(*tools, *self.screen.in_play.tools()),
            board=board,
            cast=self.onlookers(),
            others=[None if is_a_name else addressed],
        )

    def addressed(self, question: Question | None, is_open: bool) -> tuple[Node | None, Text]:
        """Returns the node that says who is asked, and the name to say before the question."""
        return self.screen.in_play.addressed(question, is_open)

    def onlookers(self) -> list[Node]:
        """Who stands beside the answers where there is no board."""
        return [self.portraits[0]]
