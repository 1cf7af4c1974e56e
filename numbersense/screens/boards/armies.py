"""The boards of the games with soldiers."""

from math import ceil
from typing import Any, TypeVar

from numbersense.games.armies import Armies
from numbersense.games.base import numbers_in
from numbersense.games.double_trouble import DoubleTrouble
from numbersense.games.paper_ball import PaperBall
from numbersense.screens.boards.base import Board
from numbersense.screens.tree import Node, art, el, icon, move, round_tool

A = TypeVar("A", bound=Armies)
WIDEST_RANK = 7


class ArmyBoard(Board[A]):
    scored = True

    def holding(self, seat: int) -> list[Node | None]:
        shape, forward = self.formations[seat]
        size = len(self.state.armies[seat])
        ranks = min(size, 3) if shape == "column" else ceil(size / WIDEST_RANK)
        across = ceil(size / ranks)
        soldiers = []
        for place in range(size):
            rank, file = divmod(place, across)
            aside = file - (min(across, size - rank * across) - 1) / 2
            back = rank * (3.9 if ranks < 3 else 3) + (abs(aside) * 0.55 if shape == "wedge" else 0)
            soldiers.append(
                self._soldier(
                    seat,
                    place,
                    f"left:{50 + aside * 14.2:.1f}%;--back:{back - forward * 0.5 + (3 - ranks) * 0.6:.2f}em",
                )
            )
        return [el(".army", *soldiers)]

    def orders(self, seat: int) -> Node | None:
        if not self.moves or self.seats[seat].kind == "robot":
            return None
        name, shape = self.seats[seat].name, self.formations[seat].shape
        return el(
            ".orders",
            round_tool("formation", self.words("button.formation", name=name), shape, value=seat),
            round_tool("forward", self.words("button.forward", name=name), value=seat),
        )

    def _soldier(self, seat: int, place: int, position: str) -> Node:
        state = self.state
        kind, down, score = state.armies[seat][place], place in state.fallen[seat], state.score(seat, place)
        drawing = art("soldier", kind=kind, score=score if self.scored else None, side=seat, theme=self.words.theme)
        label = self.words("board.soldier", "down" if down else "", kind=self.words(f"soldier.{kind}"), score=score)
        if seat == self._victim() and f"fell {place}" in self.moves:
            return move(f"fell {place}", "soldier.target", drawing, style=position, aria_label=label, data_key=score)
        fresh = down and self.before is not None and place not in self.before.fallen[seat]
        chosen = self.asking and seat == self._victim() and self.action == f"fell {place}"
        look = f".soldier.{'down' * down}.{'fresh' * fresh}.{'aimed' * bool(chosen)}"
        return el(look, drawing, style=position, role="img", aria_label=label, title=label, key=place)

    def _victim(self) -> int:
        return self.state.other


class DoubleTroubleBoard(ArmyBoard[DoubleTrouble]):
    def _victim(self) -> int:
        return self.state.victim

    def middle(self) -> list[Node | None]:
        before, state = self.before, self.state
        if before and before.stage == "spend":
            whole, part = before.unspent[0], before.score(before.victim, numbers_in(self.action)[0])
            pieces = (
                el("span", "="),
                art("die", value=part, colour="rose"),
                el("span", "+"),
                art("die", value=whole - part, colour="yellow"),
            )
            return [el(".split", art("die", value=whole), *(pieces if part < whole else ()))]
        if self.action.startswith("roll"):
            faces = numbers_in(self.action)
            double = len(faces) == 2 and faces[0] == faces[1] and not self.asking
            return [self.dice(faces), self._banner() if double and not self.caption else None]
        if state.stage == "spend":
            spending = len(state.rolled) - len(state.unspent)
            dice = (
                el(
                    f".held.{'now' if i == spending else 'spent' * (i < spending)}",
                    art("die", value=state.unspent[0] if i == spending else face),
                )
                for i, face in enumerate(state.rolled)
            )
            return [el(".split", *dice), self._banner()]
        return [self._banner()]

    def _banner(self) -> Node | None:
        if not self.state.is_double:
            return None
        key = "backfire" if self.state.backfired else "double"
        return el(
            f"p.banner.{key}",
            icon("undo" if self.state.backfired else "again"),
            self.words(f"board.{key}", die=self.state.rolled[0]),
        )

    def prompt(self) -> str:
        state, name = self.state, self.seats[self.state.player].name
        variant = "own" if state.backfired else "again" if state.is_double else ""
        return self.words(f"move.{state.stage}", variant, name=name, die=next(iter(state.unspent), 0))

    def controls(self) -> list[Node | None]:
        if self.state.stage != "spend":
            return super().controls()
        return [el(".pointer", icon("left"), art("die", value=self.state.unspent[0], colour="yellow"))]


class PaperBallBoard(ArmyBoard[PaperBall]):
    scored = False

    def holding(self, seat: int) -> list[Node | None]:
        state = self.state
        if not self.action.startswith("throw") and state.stage != "lob":
            return super().holding(seat)

        def at(number: int) -> str:
            return f"left:{100 * number / state.top:.1f}%"

        soldiers = (self._soldier(seat, place, at(spot)) for place, spot in enumerate(state.spots[seat]))
        known = {0, state.top, *state.missed[seat], *(state.spots[seat][place] for place in state.fallen[seat])}
        # The numbers already found would give away where the next one goes.
        labels = (el("span.spot", n, style=at(n)) for n in ((0, state.top) if self.asking else sorted(known)))
        landed = self.before is not None and seat == self.before.other
        ball = el(".ball", icon("ball"), style=at(numbers_in(self.action)[0]), key=self.action) if landed else None
        return [el(f".number-line.to-{state.top}", *soldiers, *labels, ball)]

    def orders(self, seat: int) -> Node | None:
        return super().orders(seat) if self.state.stage == "knock" else None

    def middle(self) -> list[Node | None]:
        return [] if self.caption else [el(".dice", icon("ball"))]

    def prompt_values(self) -> dict[str, Any]:
        return {"top": self.state.top}

    def controls(self) -> list[Node | None]:
        buttons = (
            move(action, "choice.number", el("span", n := numbers_in(action)[0]), data_key=n) for action in self.moves
        )
        return [el(f".keypad.{'many' * (len(self.moves) > 12)}", *buttons)]
