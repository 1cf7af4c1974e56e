"""A game on paper, beside which the screen only shows the rules and suggests what to ask. It records no answers."""

from collections.abc import Sequence
from functools import partial

from numbersense.host import Host
from numbersense.language import Language, for_setting, msg
from numbersense.pieces.counters import FRAME
from numbersense.playing.position import Phase
from numbersense.playing.seats import Seat
from numbersense.records import islands
from numbersense.tutor.course.paper_games import PaperGame, Sign, signs_in
from numbersense.ui.controls import tool
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.taps import Role, Tap, on
from numbersense.ui.tree import Node, art, el, icon


def pictured(game: PaperGame) -> Node:
    return el(".rule-picture", *map(_drawn, signs_in(game.pictures[-1])), aria_hidden="true")


def _drawn(sign: Sign) -> Node:
    if sign.kind == "d":
        return art("die", value=sign.number)
    if sign.kind in ("h", "x"):
        return el("span.heart-sign", art("heart", value=sign.number or ""), marks={"broken": sign.kind == "x"})
    if sign.kind in ("o", "b", "f"):
        places, filled = FRAME if sign.kind == "f" else sign.number, 0 if sign.kind == "b" else sign.number
        dots = (el("span", marks={"is-empty": place >= filled}) for place in range(places))
        return el("span.dots-sign", *dots, marks={"in-a-row": sign.kind == "b"})
    return (
        el("span.tile-sign", sign.number) if sign.kind else el("span", {">": "→", ",": " "}.get(sign.word, sign.word))
    )


def has_played(host: Host, seats: Sequence[Seat]) -> bool:
    return all(host.outbox.read(partial(islands.played_on_paper_today, child_id=seat.id)) for seat in seats)


def played_button(is_noted: bool) -> Node:
    if is_noted:
        return el("p.noted", icon("tick"), msg("tonight.counted"), role="status")
    return tool("played-on-paper", "plain", icon("tick"), msg("tonight.played"))


def note_played(host: Host, seats: Sequence[Seat]) -> None:
    with host.outbox.together():
        for seat in seats:
            seat.enrol(host.outbox)
            host.outbox.put(partial(islands.note_paper, child_id=seat.id))


class OnPaper(Screen):
    role = Role.PUPIL

    def __init__(self, host: Host, seats: Sequence[Seat], games: Sequence[PaperGame]) -> None:
        self.host, self._children, self._games = host, [seat for seat in seats if seat.id], games
        self._game = self._asked = 0

    @property
    def language(self) -> Language | None:
        return for_setting("")

    @property
    def phase(self) -> str:
        return Phase.SETUP

    def frame(self) -> Frame:
        game = self._games[self._game % len(self._games)]
        rules = el(
            ".rules",
            el("h3", game.name),
            pictured(game),
            *(el("p", rule) for rule in game.rules),
            marks={"long": len(game.rules) > 3},
        )
        asking = el(
            ".to-ask",
            el("p", msg("tonight.now-and-then")),
            el("p.prompt", game.prompt(self._asked), aria_live="polite"),
            tool("another-question", "go", icon("again"), msg("tonight.another-question"), data_repeats=True),
            tool("another-game", "plain", icon("swap"), msg("tonight.another-game")) if self._games[1:] else None,
            played_button(has_played(self.host, self._children)),
        )
        return Frame(el(".table.on-paper", rules, asking))

    @on("another-question")
    def on_another_question(self, tap: Tap) -> None:
        self._asked += 1

    @on("another-game")
    def on_another_game(self, tap: Tap) -> None:
        self._game, self._asked = self._game + 1, 0

    @on("played-on-paper")
    def on_played(self, tap: Tap) -> None:
        note_played(self.host, self._children)
