"""The projector while the tablets answer. It says how many have, and never who or what."""

from typing import TYPE_CHECKING, Any

from numbersense.language import msg
from numbersense.playing.audiences.classroom import Classroom
from numbersense.playing.session import MOVE_ON
from numbersense.screens.child.die_art import READ_OFF
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.sharing import use_tablets
from numbersense.screens.sharing.watching import doubled_note
from numbersense.tutor.choosing.die import DieLook
from numbersense.tutor.question import Question
from numbersense.ui.controls import move, tool
from numbersense.ui.screen import Frame
from numbersense.ui.tree import Node, el, icon

if TYPE_CHECKING:
    from numbersense.screens.child.game_view import GameView

POLL_MS = 1000


def waiting(view: "GameView[Any]", audience: Classroom, question: Question) -> Frame:
    board = view.waiting(view.session.position)
    board.numbers = ()  # each tablet may be asked about another step of the move
    if board.is_elsewhere or board.asking in READ_OFF:  # show the roll, but hide the numeral that may be asked for
        board.is_elsewhere = False
        board.asking = "compare" if board.die_look == DieLook.NUMERALS else "count"
    answered = set(audience.round.answered(question))
    count, expected = len(answered), len(answered | set(audience.players.participants.present))
    line = msg("class.on-tablets")
    # The lamps light from the first one, so that no lamp stands for a particular child.
    lamps = (el("span.lamp", marks={"lit": place < count}, key=place) for place in range(expected))
    tree = el(
        ".counting",
        el(".tally", icon("tablet"), el("span", msg("gathering.count", count=count, all=expected)), role="status"),
        el(".lamps", *lamps, marks={"many": expected > 40}, aria_hidden="true"),
        doubled_note(audience.players.host.store),
        _joining(audience, question),
        move(MOVE_ON, "go.move-on", icon("play"), msg("gathering.move-on"), marks={"all-in": count == expected}),
        data_answered=count,
        data_live=True,
        data_poll=POLL_MS,
        key="counting",
    )
    return view.framed(board, Panel("turn", [prompt(line)], answers=[tree], say=line))


def _joining(audience: Classroom, question: Question) -> Node:
    host = audience.players.host
    if not use_tablets.is_shared(host, audience.players.room.id):
        return el(".not-shared", el("p.help", msg("gathering.not-shared")), use_tablets.button(host))
    if not audience.round.is_followed(question):
        call = tool("call-tablets", "plain", icon("tablet"), msg("gathering.call"))
        return el(".not-shared", el("p.help", msg("gathering.not-followed")), call)
    return tool("tablets", "plain.join", msg("gathering.show-code"))
