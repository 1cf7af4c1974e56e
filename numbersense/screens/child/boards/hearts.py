"""The board of Heart Battle."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from numbersense.core.faces import ORDINARY
from numbersense.games.hearts import Hearts
from numbersense.language import Theme, Words
from numbersense.screens.child.boards.base import Board
from numbersense.screens.child.die_art import die
from numbersense.tutor.choosing.die import DieLook
from numbersense.ui.controls import move
from numbersense.ui.tree import Node, art, el, icon


def row_of(hearts: Sequence[Node], **attributes: Any) -> Node:
    return el(".hearts.many" if len(hearts) > 5 else f".hearts.of-{len(hearts)}", *hearts, **attributes)


def to_cross_off(drawing: Node, words: Words) -> Node:
    """A heart to cross off. The button sends nothing: the game has gone on, and a tap just shows the next frame."""
    return el("button.heart.target.falling", drawing, icon("hand"), type="button", aria_label=words("event.cross-it"))


@cache  # most of a board is the same from one tap to the next
def _heart_at_rest(
    theme: Theme, place: int, value: int | None, gold: bool, crossed: bool, aimed: bool, filling: bool, fresh: bool
) -> Node:
    drawing, arrow = (
        art("heart", value=value, gold=gold, crossed=crossed, theme=theme),
        icon("arrow") if aimed else None,
    )
    words = Words(theme)
    label = (
        words("board.heart-empty") if value is None else words("board.heart", "crossed" if crossed else "", heart=value)
    )
    marks = {"aimed": aimed or filling, "fresh": fresh}
    return el(".heart", drawing, arrow, marks=marks, role="img", aria_label=label, key=place)


class HeartsBoard(Board[Hearts]):
    look = "duel"

    @property
    def has_lost_a_heart(self) -> bool:
        return self.before is not None and self.before.crossed != self.state.crossed

    def holding(self, seat: int) -> list[Node | None]:
        row, shown_state = self.state.rows[seat], self.before if self.before and self.is_crossing else self.state
        hearts = row_of([self._heart(seat, place) for place in range(self.state.size)])
        # A total on the board would answer a question about adding up those hearts.
        shown = row and not (self.asking == "add" and self.state.stage != "fill")
        return [
            hearts,
            el("p.total", self.words("board.total", total=sum(shown_state.standing(seat))) if shown else None),
        ]

    def _heart(self, seat: int, place: int) -> Node:
        state, row = self.state, self.state.rows[seat]
        value = row[place] if place < len(row) else None
        crossed = place in state.crossed[seat]
        if seat == state.other and f"target {place}" in self.moves:
            label = self.words("button.target", place=place + 1, heart=row[place])
            return move(
                f"target {place}",
                "heart.target",
                self.heart_art(row[place]),
                self.hand(f"target {place}"),
                aria_label=label,
                data_key=value,
            )
        fresh = self._has_just_changed(seat, place)
        if fresh and self.is_crossing:
            return to_cross_off(self.heart_art(row[place]), self.words)
        filling = state.stage == "fill" and seat == state.player and place == len(row) and not self.caption
        aimed = state.stage in ("attack", "call", "settle") and seat == state.other and place == state.aim
        aimed = aimed or (bool(self.asking) and seat == state.other and self.action == f"target {place}")
        return _heart_at_rest(self.words.theme, place, value, self._is_gold(value), crossed, aimed, filling, fresh)

    def _is_gold(self, value: int | None) -> bool:
        return value == self.state.faces[-1]

    def hand(self, action: str) -> Node | None:
        """No hand points at a heart once the roll is known, because the child must work out which ones it beats."""
        return None if self.state.stage == "place" else super().hand(action)

    def heart_art(self, value: int) -> Node:
        return art("heart", value=value, gold=self._is_gold(value), crossed=False, theme=self.words.theme)

    def _has_just_changed(self, seat: int, place: int) -> bool:
        before, now = self.before, self.state
        if not before:
            return False
        was_filled, is_filled = place < len(before.rows[seat]), place < len(now.rows[seat])
        return was_filled != is_filled or (place in before.crossed[seat]) != (place in now.crossed[seat])

    def middle(self) -> list[Node | None]:
        held = (self.before or self.state).held
        return super().middle() or ([] if held is None else [self.dice([held])])

    def landed_look(self) -> DieLook:
        return self.die_look

    def pad_look(self) -> DieLook:
        """Matches the real die: a bought one has dots, and one made at home has numerals."""
        return DieLook.DOTS if self.state.faces == ORDINARY else DieLook.NUMERALS

    def dice_to_roll(self) -> list[Node]:
        return [die(self.state.faces[-2], self.die_look)]

    def _aimed_value(self) -> int | None:
        place = self.state.aims[self.state.player]
        return None if place is None else self.state.rows[self.state.other][place]

    def variant(self) -> str:
        return self.state.call or ""

    def values(self) -> dict[str, int]:
        known = {"heart": self._aimed_value(), "roll": self.state.held}
        return {name: value for name, value in known.items() if value is not None}

    def controls(self) -> list[Node | None]:
        if not self.moves[0].startswith("target"):
            return super().controls()
        if "same target" in self.moves:
            value = self.state.rows[self.state.other][self.state.aim]
            pair = el(".pair", *self.dice_to_roll(), self.heart_art(value))
            label = el("span", self.words("button.same", heart=value))
            return [move("same target", "big.again", pair, label, data_then="roll")]
        return [el(".pointer", icon("left"), self.portraits[self.state.other])]
