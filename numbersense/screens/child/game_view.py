"""A game in play: the board, and on it the one thing to do now."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from numbersense.core.facts import Moment
from numbersense.language import Text, Theme, Words, msg, sentences
from numbersense.playing.audiences.base import TABLETS
from numbersense.playing.position import Beat, Position
from numbersense.playing.saved_games import A
from numbersense.screens.child import asking
from numbersense.screens.child.boards import board_for
from numbersense.screens.child.boards.base import FACES, Board, Stepping
from numbersense.screens.child.layout import Panel, laid_out, prompt
from numbersense.screens.child.part import Page
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import round_tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.table import TableScreen

PRAISE_MS, QUICK_PRAISE_MS, MOVE_MS, IDEA_MS = 1500, 900, 1100, 4000
CROSSING_MS = 6000  # how long the child has to cross a heart off before it is done for them
STEP_MS, STEP_BY_HAND_MS = 300, 1200  # for each hop or brick
ADVICE_MS, ADVISED = 3500, 0.5  # after a move that worked, a better one is shown this often


@cache
def _tools(theme: Theme, can_undo: bool) -> list[Node | None]:
    words = Words(theme)
    return [
        round_tool("undo", words("button.undo"), data_key="u") if can_undo else None,
        round_tool("fullscreen", words("button.fullscreen"), data_key="f"),
    ]


def _moment_of(beat: Beat) -> Moment:
    assert beat.before
    return beat.before.moment(beat.position.actions[-1])


def _decided_the_move(beat: Beat) -> bool:
    """Whether the question that was solved is the one that decides the move."""
    event, solved = beat.event, beat.solved
    if not event or not solved or solved.skill not in event.decided_by:
        return False
    return _moment_of(beat).is_settled_by(solved.skill, solved.numbers)


class GameView(Page[A]):
    """Draws a session. An activity may subclass it. Whatever depends on the audience comes from `screen.in_play`."""

    look: ClassVar[str] = ""

    def __init__(self, screen: "TableScreen[A]") -> None:
        super().__init__(screen)
        self.made_for, self.words = self.session, Words(self.session.activity.theme)
        self.looks = ".".join((screen.in_play.look, self.look))
        self.introduced: set[str] = set()  # keeps each introduction from being shown twice
        self.entered = ""  # three real dice are entered one at a time, and this is the roll so far

    def frame(self) -> Frame:
        session, position = self.session, self.session.position
        if question := session.question:
            return self.screen.in_play.question_frame(self, question)
        board = self.board(position, moves=self.moves, step=position.rolls - 1)
        panel = Panel("turn", [prompt(board.prompt())], answers=board.controls(), say=board.prompt())
        return self.framed(board, panel, mover=position.state.player)

    @property
    def moves(self) -> list[str]:
        """The moves that can be tapped. Three real dice have too many, so those are "roll 3" and then "roll 3 5"."""
        moves = self.session.moves
        if len(moves) <= FACES**2 or not self.session.position.state.is_chance:
            return moves
        begun = (self.entered or "roll").split()
        return [" ".join((*begun, str(face))) for face in range(1, FACES + 1)]

    def asking(self, question: Question) -> Frame:
        tries = Tries(self.session.position.misses, self.session.audience.is_teacher_led)
        panel = asking.open_question(self.words, question, tries, self.portrait(question))
        board = self.waiting(self.session.position)
        is_pictured = board.shows_the_question and not panel.has_pieces
        return self.framed(board, panel._replace(maths=None) if is_pictured else panel, question)

    def lead_in(self) -> list[Frame]:
        return [*(frame for beat in self.session.beats for frame in self.frames_of(beat)), *self.introduction()]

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
        if beat.solved and beat.solved.gathered == TABLETS and not beat.misses:
            beat = replace(beat, solved=None)  # each tablet had its own question, so there is no one answer to show
        if not beat.solved and not self._is_worth_showing(beat):
            return []
        if not beat.before:
            return [self._result_frame(beat, replace(self.waiting(beat.position), is_solved=True))]
        position, caption = beat.position, self._caption(beat)
        board = self.board(
            position, action=position.actions[-1], before=beat.before, step=position.rolls - 1, caption=caption
        )
        if beat.solved and beat.solved.after:
            board.before, board.action = None, ""
        if board.has_lost_a_heart and not all(map(self._is_robot, beat.before.facing)):
            return self._crossing_off(beat, board)
        stepping = board.stepping_after(beat.solved)
        frames = self._in_steps(beat, board, stepping) if stepping else [self._result_frame(beat, board)]
        return [*frames, *self._advice(beat, board)]

    def _is_worth_showing(self, beat: Beat) -> bool:
        """A person's own choice is not shown again. Of a game between two robots, only the end is shown."""
        if not beat.before or not beat.event:
            return False
        if all(map(self._is_robot, beat.before.facing)):
            return beat.position.state.winner is not None or beat.position.state.facing != beat.before.facing
        return not beat.event.choice or self._is_robot(beat.before.player)

    def _is_robot(self, seat: int) -> bool:
        return self.session.seats[seat].is_robot

    def _caption(self, beat: Beat) -> Text:
        event = beat.event
        if not event:
            return ""
        if not (is_decided := _decided_the_move(beat)):
            variant = "told" if event.decided_by else ""
        else:
            variant = "quick" if beat.solved and beat.solved.quick else ""
        keys, name = ("" if is_decided else event.working, event.key, event.then), self.session.seats[event.seat].name
        lines = [self.words(f"event.{key}", variant, name=name, **event.numbers) for key in keys if key]
        return sentences(*lines) if lines else ""

    def _in_steps(self, beat: Beat, board: Board[Any], stepping: Stepping) -> list[Frame]:
        """The move's hops or bricks one by one, and then how it ends."""
        assert beat.before
        if stepping is Stepping.BY_HAND and not self._is_robot(beat.before.player):
            first = replace(board, stepping=stepping, caption=board.how_to_step())
            hold = CROSSING_MS + STEP_BY_HAND_MS * len(board.counted)
        else:
            first = replace(board, stepping=Stepping.BY_ITSELF, caption="")
            hold = max(STEP_MS * (len(board.counted) + 2), PRAISE_MS if beat.solved else 0)
        done = [self._result_frame(replace(beat, solved=None), board)] if board.caption else []
        return [self._result_frame(beat, first)._replace(hold=hold), *done]

    def _advice(self, beat: Beat, board: Board[Any]) -> list[Frame]:
        """A better move is shown after every turn that came to nothing, and after some others."""
        assert beat.before
        mover, position = self.session.seats[beat.before.player], beat.position
        if not (mover.id or mover.team) or not (better := board.advice()):
            return []
        has_moved = board.before and any(board.before.standing(s) != board.state.standing(s) for s in board.facing())
        if has_moved and Random(f"{position.seed}/advice/{len(position.actions)}").random() >= ADVISED:
            return []
        panel = Panel("turn.watch.idea", [el("p.help", better.caption)], answers=[icon("bulb")], say=better.caption)
        return [self.framed(better, panel, hold=ADVICE_MS, mover=beat.before.player)]

    def _crossing_off(self, beat: Beat, board: Board[Any]) -> list[Frame]:
        """The heart waits to be crossed off, and any tap on the board moves on to the frame in which it has been."""
        assert beat.before
        ends_a_round = beat.position.state.facing != beat.before.facing
        why, then = ("", board.caption) if ends_a_round else (board.caption, self.words("event.crossed"))
        waiting = replace(board, caption=sentences(why, self.words("event.cross-it")), is_crossing=True)
        done = self._result_frame(beat, replace(board, caption=then))
        return [self._result_frame(beat, waiting)._replace(hold=CROSSING_MS), done._replace(say=then, hold=MOVE_MS)]

    def _result_frame(self, beat: Beat, board: Board[Any]) -> Frame:
        """Shows the board with its caption, beside either the praise for an answer or the player who moved."""
        caption, solved = board.caption, beat.solved
        if not solved:
            assert beat.before
            panel = Panel(
                "turn.watch",
                [] if board.has_a_caption else [prompt(caption)],
                answers=[self.portraits[beat.before.player]],
                say=caption,
            )
            return self.framed(board, panel, hold=MOVE_MS, mover=beat.before.player)
        panel = asking.praise(self.words, solved, beat.misses, self.portrait(solved), beat.made)
        if board.is_a_game:
            panel = panel._replace(maths=None)  # the table shows what the answer did
        if caption and not board.has_a_caption:
            panel = panel._replace(words=[*panel.words, el("p.help", caption)])
        if solved.quick and not beat.misses:
            return self.framed(board, panel._replace(say=caption), solved, QUICK_PRAISE_MS)
        # If the question was not about the table, say so, or the caption's numbers would seem to answer it.
        was_elsewhere = caption and not _moment_of(beat).raises(solved.skill, solved.numbers)
        turning = msg("feedback.back-to-the-game") if was_elsewhere else None
        return self.framed(board, panel._replace(say=sentences(panel.say, turning, caption)), solved, PRAISE_MS)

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
        tree = self.laid_out(
            panel,
            board.progress() or in_play.counter(),
            board.draw(panel.maths, panel.has_pieces) if board.is_a_game else None,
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
