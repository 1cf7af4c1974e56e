"""The dialog in which a family enters the toy soldiers that it owns."""

from collections import Counter

from numbersense.core.checks import InputError
from numbersense.games.armies import DEFAULT_ARMY, LARGEST_ARMY, SCORES
from numbersense.language import Words, msg
from numbersense.playing.activities.game import Game
from numbersense.playing.lobby import Lobby
from numbersense.ui.controls import name_tag, tool
from numbersense.ui.outcomes import BACK
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import art, el, icon


class ArmyEditor(Dialog):
    def __init__(self, lobby: Lobby[Game]) -> None:
        self.lobby = lobby

    def frame(self) -> Frame:
        words, seats = Words(self.lobby.activity.theme), self.lobby.players.seats
        counts = [Counter(army) for army in self.lobby.activity.armies or (DEFAULT_ARMY,) * 2]
        cards = (
            el(
                ".card.kind",
                art("soldier", kind=kind, score=score, side=0, theme=words.theme),
                el("strong", words(f"soldier.{kind}")),
                *(
                    el(
                        "label",
                        name_tag(seats[side].name),
                        el(
                            "input",
                            type="number",
                            min=0,
                            name=f"{side} {kind}",
                            value=counts[side][kind],
                            aria_label=msg("common.labelled", label=seats[side].name, value=words(f"soldier.{kind}")),
                        ),
                    )
                    for side in (0, 1)
                ),
            )
            for kind, score in SCORES.items()
        )
        buttons = (
            tool("keep", "go", icon("tick"), msg("setup.army-keep")),
            tool("usual", "plain", msg("setup.army-usual")),
            tool("back", "plain", msg("common.cancel")),
        )
        note = el("p", msg("setup.army-how-many", most=LARGEST_ARMY))
        return Frame(el(".page", el(".row", el("h2", words("setup.armies")), *buttons), note, el(".kinds", *cards)))

    @on("keep")
    def on_keep(self, tap: Tap) -> object:
        try:
            armies = [{kind: int(tap.text(f"{side} {kind}") or 0) for kind in SCORES} for side in (0, 1)]
        except ValueError:
            raise InputError(msg("refusal.army-box")) from None
        self.lobby.remember(armies=armies)
        return BACK

    @on("usual")
    def on_usual(self, tap: Tap) -> object:
        self.lobby.remember(armies=None)
        return BACK
