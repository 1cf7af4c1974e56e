"""A routine in play: what to ask, the sheet, and the teacher's buttons. Its closing question is like any other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from numbersense.core.answers import new_id
from numbersense.language import msg
from numbersense.pieces.mat import moves_in
from numbersense.pieces.trays import ImpossibleMove
from numbersense.playing.activities.stages import Trail
from numbersense.playing.activities.talk import (
    ASK,
    CLOSING,
    FINISH,
    NEXT,
    PROBLEM,
    SIDE_BY_SIDE,
    WAY,
    WRAP_UP,
    Kept,
    NumberTalk,
    TalkState,
    by_hand,
)
from numbersense.playing.audiences import way
from numbersense.playing.class_players import ClassPlayers
from numbersense.playing.position import Position
from numbersense.playing.session import Session
from numbersense.screens.child import asking
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.game_view import GameView
from numbersense.screens.child.layout import Panel, laid_out, prompt
from numbersense.screens.child.mats import Mode, mat_art, with_pieces
from numbersense.screens.projector.dialogs import Register, class_at
from numbersense.screens.projector.routines import sheets
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.routines.base import RINGS
from numbersense.tutor.routines.counting import Count
from numbersense.tutor.routines.dots import FLASHES, MOST_RINGS, Dots
from numbersense.ui.controls import move, round_tool, tool
from numbersense.ui.outcomes import Verdict
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el, icon

CLOSING_WAYS = ("everyone", "cards", "tablets")
FLASH_MS = 2500


class RoutineView(GameView[NumberTalk]):
    role = Role.ADULT
    look = "routine"
    _is_writing = False
    _led_into = ""  # the dots flash on coming to a step, and not at every tap there
    _mat: tuple[str, object, Kept] = "", None, Kept()  # the key of the mat on screen, where it is, and its moves

    @property
    def state(self) -> TalkState:
        state = self.session.position.state
        assert isinstance(state, TalkState)
        return state

    def frame(self) -> Frame:
        if self.session.question:
            return super().frame()
        return self._closing() if self.state.stage == CLOSING else self._talking()

    def lead_in(self) -> list[Frame]:
        state, is_new, self._led_into = self.state, self._led_into != self._page, self._page
        if is_new and isinstance(state.problem, Dots) and state.stage != CLOSING and state.step in FLASHES:
            return [self._talking(is_flashing=True)._replace(hold=FLASH_MS)]
        return super().lead_in()

    def _talking(self, is_flashing: bool = False) -> Frame:
        state, name = self.state, self.session.activity.routine
        line = state.problem.steps[state.step]
        if state.shown == SIDE_BY_SIDE:
            line = msg("routine.compare")
        elif state.shown >= 0:
            line = msg(f"routine.{'hand' if state.in_hand else 'way'}-{name}")
        pieces = self._pieces()
        sheet = el(".maths.sheet", *sheets.contents(state, pieces, is_flashing), self._pen(bool(pieces)), key="sheet")
        is_first = not self.session.position.actions  # it may have been opened with no menu, and so not in full screen
        onward = move(NEXT, "go", msg("routine.next"), icon("play"), data_default=True, data_fullscreen=is_first)
        panel = Panel("talking", [prompt(line)], sheet, [*self._tools(), el(".gap", *self._offers()), onward])
        skip = move(WRAP_UP, "round", icon("finish"), aria_label=msg("routine.wrap-up"), title=msg("routine.wrap-up"))
        return self._framed(panel, skip, data_back=True)

    def _framed(self, panel: Panel, *tools: Node, **of_undo: Any) -> Frame:
        state, words = self.state, self.words
        done = state.place + (state.stage == CLOSING)
        trail = el(".trail", *(el("span", marks={"passed": place < done}) for place in range(len(state.problems))))
        leave = round_tool("leave", words("button.leave"), "pause", data_fullscreen="off")
        end = (
            round_tool("undo", msg("routine.back"), data_key="u", disabled=not self.session.can_undo, **of_undo),
            *tools,
            round_tool("fullscreen", words("button.fullscreen"), data_key="f"),
            *self.screen.in_play.tools(),
        )
        start = leave, trail if len(state.problems) > 1 else None
        return Frame(laid_out(panel, f"game.{self.looks}", start=start, end=end, cast=self.onlookers()))

    def _pen(self, has_pieces: bool) -> Node:
        """A layer over the sheet. It rings dots and numbers, leaves pieces to the hands, and otherwise writes."""
        state = self.state
        is_covered = isinstance(state.problem, Dots) and not state.takes_ways
        rings = state.takes_ways and isinstance(state.problem, Dots | Count)
        does = "ring" if rings and state.shown != SIDE_BY_SIDE else None if has_pieces or is_covered else "ink"
        strokes = [points for shown, points in state.ink if shown == state.shown]
        return el(
            ".pen", art("ink", strokes=strokes), data_draws="ink" if self._is_writing else does, data_on=self._page
        )

    @property
    def _page(self) -> str:
        """Names the step, so that a stroke that was meant for another is dropped."""
        return f"{self.state.stage}/{self.state.place}/{self.state.step}"

    def _tools(self) -> list[Node | None]:
        has_ink = any(shown == self.state.shown for shown, _ in self.state.ink)
        return [
            round_tool("pen", msg("routine.pen"), "tab-draw", aria_pressed=str(self._is_writing).lower()),
            round_tool("rub", msg("routine.rub"), "eraser", disabled=not has_ink),
        ]

    def _offers(self) -> list[Node]:
        """The pieces and the ready-made ways. They are small, so that they put no way into the children's heads."""
        state, buttons = self.state, []
        for kind in state.problem.mats if state.takes_ways else ():
            label = msg("routine.by-hand", pieces=msg(f"workspace.{kind}"))
            buttons.append(round_tool("begin", label, f"pieces-{kind}", value=kind))
        for number in state.offered:
            if (action := f"{WAY} {number + 1}") in self.session.moves:
                face = state.problem.offer(number)
                buttons.append(move(action, "offer", face, aria_label=msg("routine.ready-made", way=face)))
        if len(state.kept) > 1 and state.shown != SIDE_BY_SIDE:
            buttons.append(round_tool("show", msg("routine.side-by-side"), "side-by-side", value=SIDE_BY_SIDE))
        elif state.shown == SIDE_BY_SIDE:
            buttons.append(tool("show", "offer", msg("routine.another-way"), value=PROBLEM))
        return buttons

    def _pieces(self) -> Node | None:
        """The browser keeps a mat's moves while its key stays, so an undo needs a new key."""
        state = self.state
        if not (held := state.in_hand) or held.pieces == RINGS:
            return None
        (key, place, before), here = self._mat, (state.place, state.shown, held.pieces)
        key = key if place == here and held.moves[: len(before.moves)] == before.moves else new_id()
        self._mat = key, here, held
        return with_pieces(mat_art(state.problem.mats[held.pieces], Mode.FREE, key, moves=held.moves, isFollowed=True))

    def _closing(self) -> Frame:
        """A clicker's Back picks among these buttons, as it does among answers, so undo is one of them."""
        players = self.table.players
        asks = [move(ASK, "go", icon("play"), msg("routine.ask"), data_default=True)]
        if isinstance(players, ClassPlayers):
            here, everybody = len(players.participants.present), len(players.participants.children)
            asks = [
                move(ASK, "go", icon("play"), way(name).title, data_default=True)
                if name == players.answering
                else tool("ask", "plain", way(name).title, value=name, data_main=True)
                for name in players.ways
                if name in (*CLOSING_WAYS, players.answering)
            ]
            asks.append(tool("register", "plain", msg("routine.here", here=here, all=everybody)))
        finish = move(FINISH, "plain", icon("tick"), msg("routine.finish"))
        buttons = [el(".gap", el("span.note", msg("routine.one-question")), *asks), finish]
        return self._framed(
            Panel("talking", [prompt(msg("routine.closing"))], sheets.recap(self.state), buttons), data_main=True
        )

    def board(self, position: Position, **details: Any) -> Board[Any]:
        return super().board(replace(position, state=Trail(length=1, steps=position.pending is None)), **details)

    def framed(
        self, board: Board[Any], panel: Panel, question: Question | None = None, hold: int = 0, mover: int | None = None
    ) -> Frame:
        """While each tablet has a question of its own, the day's maths stays up."""
        worked = sheets.worked(question.hint()) if question and panel.look == "praise" else None
        panel = panel._replace(maths=worked or panel.maths or sheets.recap(self.state))
        return super().framed(board, panel, question, hold, mover)

    def asking(self, question: Question) -> Frame:
        """After a miss a class talks it over, where a child alone would get a hint."""
        misses = self.session.position.misses
        if not misses or not self.session.audience.is_teacher_led:
            return super().asking(question)
        panel = asking.open_question(self.words, question, Tries(are_called_out=True), self.portrait(question))
        answers = [question.response.draw(question, Tries(misses, True))]
        panel = panel._replace(words=[prompt(msg("routine.not-yet"), data_verdict="wrong")], answers=answers, say="")
        return self.framed(self.waiting(self.session.position), panel, question)

    def _do(self, *actions: str) -> None:
        """Plays actions that raise no question, as one step that can be undone."""
        position, state = self.session.position, self.state
        try:
            for action in actions:
                state = state.apply(action)
        except ImpossibleMove:
            self._mat = RoutineView._mat  # the browser then draws the pieces as they are here
        else:
            self.session.amend(replace(position, state=state, actions=(*position.actions, *actions)))

    def _sent(self, tap: Tap) -> Sequence[Sequence[int]]:
        try:
            return moves_in(tap.fields.get("moves"))
        except ImpossibleMove:
            return []

    @on("move")
    def on_move(self, tap: Tap) -> Verdict | None:
        self._is_writing = False
        if tap.value not in self.state.actions() or self.session.audience.is_teacher_led or self.state.stage == CLOSING:
            return self.screen.in_play.on_move(tap)
        self._do(tap.value)  # a family's moves could not otherwise be undone
        return None

    @on("flash")
    def on_flash(self, tap: Tap) -> None:
        self._led_into = ""

    @on("pen")
    def on_pen(self, tap: Tap) -> None:
        self._is_writing = not self._is_writing

    @on("rub")
    def on_rub(self, tap: Tap) -> None:
        self._do(by_hand("rub"))

    @on("ink")
    def on_ink(self, tap: Tap) -> None:
        if tap.value == self._page:
            self._do(*(by_hand("ink", stroke) for stroke in self._sent(tap)))

    @on("ring")
    def on_ring(self, tap: Tap) -> None:
        """A ring joins the way in hand, until every dot of that is in one."""
        state, rings = self.state, self._sent(tap)
        if tap.value != self._page or not any(rings):
            return
        so_far = state.in_hand.moves if state.in_hand and isinstance(state.problem, Dots) else ()
        has_room = 0 < len(so_far) < MOST_RINGS and len(set().union(*so_far)) < sum(state.ways[state.shown].right)
        self._do(by_hand("move", rings) if has_room else by_hand("begin", RINGS, rings))

    @on("show")
    def on_show(self, tap: Tap) -> None:
        self._is_writing = False
        self._do(by_hand("show", int(tap.value)))

    @on("begin")
    def on_begin(self, tap: Tap) -> None:
        self._is_writing = False
        if tap.value in self.state.problem.mats:
            self._do(by_hand("begin", tap.value, []))

    @on("pieces")
    def on_pieces(self, tap: Tap) -> None:
        """The browser sends all of a mat's moves so far."""
        held = self.state.in_hand
        if held and tap.value == self._mat[0] and (new := self._sent(tap)[len(held.moves) :]):
            self._do(by_hand("move", new))

    @on("register")
    def on_register(self, tap: Tap) -> Screen:
        return Register(self.table)

    @on("ask")
    def on_ask(self, tap: Tap) -> None:
        """Asks the closing question in another way than the last time."""
        session, players = self.session, class_at(self.table)
        if ASK in session.moves:
            players.choose_way(tap.value)
            self.table.session = Session(
                session.activity, players.audience(), session.position, session.slot, session.undo_steps
            )
            self.table.do(ASK)
