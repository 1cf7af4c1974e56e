"""The frames that show one beat: the praise for an answer, what the move did, and perhaps a better move."""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from numbersense.core.facts import Moment
from numbersense.games import State
from numbersense.language import Text, msg, sentences
from numbersense.playing.audiences.base import TABLETS
from numbersense.playing.position import Beat
from numbersense.screens.child import asking
from numbersense.screens.child.boards.base import Board, Stepping
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.talk import TOUCH_MS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView

PRAISE_MS, QUICK_PRAISE_MS, MOVE_MS = 1500, 900, 1100
STEP_MS, STEP_BY_HAND_MS = 300, 1200  # more time for each hop or brick
ADVICE_MS, ADVISED = 3500, 0.5  # after a move that worked, a better one is shown this often


class BeatFrames:
    def __init__(self, view: "GameView[Any]", beat: Beat) -> None:
        self._view, self._beat, self._words, self._seats = view, beat, view.words, view.session.seats
        # Each tablet had its own question, so there is no one answer to show.
        self._solved = None if beat.solved and beat.solved.gathered == TABLETS and not beat.misses else beat.solved

    @property
    def _before(self) -> State:
        assert self._beat.before
        return self._beat.before

    @property
    def _moment(self) -> Moment:
        return self._before.moment(self._beat.position.actions[-1])

    @property
    def _is_by_a_robot(self) -> bool:
        return self._seats[self._before.player].is_robot

    @property
    def _is_between_robots(self) -> bool:
        return all(self._seats[seat].is_robot for seat in self._before.facing)

    def frames(self) -> list[Frame]:
        position, solved = self._beat.position, self._solved
        if not solved and not self._is_worth_showing():
            return []
        if not self._beat.before:
            return [self._result(replace(self._view.waiting(position), is_solved=True))]
        board = self._view.board(
            position, action=position.actions[-1], before=self._before, step=position.rolls - 1, caption=self._caption()
        )
        if solved and solved.after:
            board.before, board.action = None, ""
        if board.has_lost_a_heart and not self._is_between_robots:
            return self._crossing_off(board)
        stepping = board.stepping_after(solved)
        return [*(self._in_steps(board, stepping) if stepping else [self._result(board)]), *self._advice(board)]

    def _is_worth_showing(self) -> bool:
        """A person's own choice is not shown again. Of a game between two robots, only the end is shown."""
        beat, state = self._beat, self._beat.position.state
        if not beat.before or not beat.event:
            return False
        if self._is_between_robots:
            return state.winner is not None or state.facing != beat.before.facing
        return not beat.event.choice or self._is_by_a_robot

    def _caption(self) -> Text:
        event, solved = self._beat.event, self._solved
        if not event:
            return ""
        if solved and solved.skill in event.decided_by and self._moment.is_settled_by(solved.skill, solved.numbers):
            working, variant = "", "quick" if solved.quick else ""
        else:
            working, variant = event.working, "told" if event.decided_by else ""
        keys, name = filter(None, (working, event.key, event.then)), self._seats[event.seat].name
        lines = [self._words(f"event.{key}", variant, name=name, **event.numbers) for key in keys]
        return sentences(*lines) if lines else ""

    def _crossing_off(self, board: Board[Any]) -> list[Frame]:
        """The heart waits to be crossed off, and any tap on the board moves on to the frame in which it has been."""
        ends_a_round = self._beat.position.state.facing != self._before.facing
        why, then = ("", board.caption) if ends_a_round else (board.caption, self._words("event.crossed"))
        waiting = replace(board, caption=sentences(why, self._words("event.cross-it")), is_crossing=True)
        done = self._result(replace(board, caption=then))
        return [self._result(waiting)._replace(hold=TOUCH_MS), done._replace(say=then, hold=MOVE_MS)]

    def _in_steps(self, board: Board[Any], stepping: Stepping) -> list[Frame]:
        """The move's hops or bricks one by one, and then how it ends."""
        if stepping is Stepping.BY_HAND and not self._is_by_a_robot:
            first = replace(board, stepping=stepping, caption=board.how_to_step())
            hold = TOUCH_MS + STEP_BY_HAND_MS * len(board.counted)
        else:
            first = replace(board, stepping=Stepping.BY_ITSELF, caption="")
            hold = max(STEP_MS * (len(board.counted) + 2), PRAISE_MS if self._solved else 0)
        return [self._result(first)._replace(hold=hold), *([self._watching(board)] if board.caption else [])]

    def _advice(self, board: Board[Any]) -> list[Frame]:
        """A better move is shown after every turn that came to nothing, and after some others."""
        mover, position = self._seats[self._before.player], self._beat.position
        if not (mover.id or mover.team) or not (better := board.advice()):
            return []
        has_moved = any(self._before.standing(seat) != position.state.standing(seat) for seat in board.facing())
        if has_moved and Random(f"{position.seed}/advice/{len(position.actions)}").random() >= ADVISED:
            return []
        panel = Panel("turn.watch.idea", [el("p.help", better.caption)], answers=[icon("bulb")], say=better.caption)
        return [self._view.framed(better, panel, hold=ADVICE_MS, mover=self._before.player)]

    def _watching(self, board: Board[Any]) -> Frame:
        """The board with its caption, beside the player who moved."""
        mover, words = self._before.player, [] if board.has_a_caption else [prompt(board.caption)]
        panel = Panel(
            "turn.watch",
            words,
            answers=[icon("shield") if board.has_just_failed else self._view.portraits[mover]],
            say=board.caption,
        )
        return self._view.framed(board, panel, hold=MOVE_MS, mover=mover)

    def _result(self, board: Board[Any]) -> Frame:
        """The same, but beside the praise for an answer if there was one."""
        view, beat, caption = self._view, self._beat, board.caption
        if not (solved := self._solved):
            return self._watching(board)
        panel = asking.praise(self._words, solved, beat.misses, view.portrait(solved), beat.made)
        if board.is_a_game:
            panel = panel._replace(maths=None)  # the table shows what the answer did
        if caption and not board.has_a_caption:
            panel = panel._replace(words=[*panel.words, el("p.help", caption, marks={"failed": board.has_just_failed})])
        if board.has_just_failed:
            panel = panel._replace(answers=[icon("shield")])  # a star would look as if the move had worked
        if solved.quick and not beat.misses:
            return view.framed(board, panel._replace(say=caption), solved, QUICK_PRAISE_MS)
        # If the question was not about the table, say so, or the caption's numbers would seem to answer it.
        was_elsewhere = caption and not self._moment.raises(solved.skill, solved.numbers)
        turning = msg("feedback.back-to-the-game") if was_elsewhere else None
        return view.framed(board, panel._replace(say=sentences(panel.say, turning, caption)), solved, PRAISE_MS)
