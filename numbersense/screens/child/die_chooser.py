"""The dialog in which an adult chooses the die for a table's next games."""

from dataclasses import replace

from numbersense.core.checks import one_of
from numbersense.core.faces import LARGEST_FACE, ORDINARY, Faces, checked_faces
from numbersense.language import Text, listed, msg
from numbersense.playing.activities.game import Game
from numbersense.playing.lobby import Lobby
from numbersense.screens.child.die_art import die
from numbersense.ui.controls import toggle, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

TUTOR = "tutor"
# The keys are the highest faces. Never change these faces: families have made real dice to match them.
READY: dict[str, Faces] = {
    "6": ORDINARY,
    "10": (3, 5, 6, 8, 9, 10),
    "20": (7, 9, 12, 15, 18, 20),
    "50": (17, 24, 31, 38, 45, 50),
    "100": (35, 48, 57, 62, 79, 100),
    "999": (340, 475, 608, 763, 826, 999),
}
BOXES = [f"face-{place}" for place in range(len(ORDINARY))]


class DieChooser(Dialog):
    def __init__(self, lobby: Lobby[Game]) -> None:
        self.lobby = lobby
        self._typed = [str(face) for face in lobby.faces()]

    def frame(self) -> Frame:
        heading = el(".row.spread", el("h2", msg("setup.die-title")), tool("back", "plain", msg("common.cancel")))
        ready = (
            self._option(name, faces, msg("setup.die-ordinary") if faces == ORDINARY else _up_to(faces))
            for name, faces in READY.items()
        )
        tutors = self._option(TUTOR, None, msg("setup.die-tutor"), self._how_the_tutor_picks())
        is_real = self.lobby.activity.has_real_dice
        about = el("p", msg("setup.die-about-real" if is_real else "setup.die-about"))
        return Frame(el(".page.die-chooser", heading, about, tutors, el(".ready-dice", *ready), self._own()))

    def _how_the_tutor_picks(self) -> Text:
        game = self.lobby.activity
        if game.has_real_dice:
            return msg("setup.die-tutor-real")
        return msg("setup.die-tutor-grows" if game.seed is None else "setup.die-tutor-seed")

    def _option(self, name: str, faces: Faces | None, title: Text, note: Text = "") -> Node:
        shown = self.lobby.faces(replace(self.lobby.activity, faces=faces))
        labels = el(
            "span.labels",
            el("span", title),
            el("span.note", listed(map(str, shown))),
            el("span.note", note) if note else None,
        )
        is_chosen = faces == self.lobby.activity.faces
        return toggle("choose", "die-option", is_chosen, die(shown[-1], self.lobby.die_look(shown)), labels, value=name)

    def _own(self) -> Node:
        boxes = (
            el(
                "input",
                type="text",
                inputmode="numeric",
                autocomplete="off",
                name=name,
                value=typed,
                aria_label=msg("setup.die-face", number=number),
                data_enter="keep",
            )
            for number, (name, typed) in enumerate(zip(BOXES, self._typed, strict=True), 1)
        )
        return el(
            ".card.own-die",
            el("h3", msg("setup.die-own")),
            el("p.note", msg("setup.die-own-how", most=LARGEST_FACE)),
            el(".row", el(".field.six", *boxes), tool("keep", "go", icon("tick"), msg("setup.die-keep"))),
            marks={"chosen": self.lobby.activity.faces not in (None, *READY.values())},
        )

    @on("choose")
    def on_choose(self, tap: Tap) -> Back:
        self.lobby.change(faces=READY.get(one_of("unknown.dice", tap.value, [TUTOR, *READY])))
        return BACK

    @on("keep")
    def on_keep(self, tap: Tap) -> Back:
        self._typed = [tap.text(name).strip() for name in BOXES]
        self.lobby.change(faces=checked_faces([_number(typed) for typed in self._typed if typed]))
        return BACK


def _up_to(faces: Faces) -> Text:
    return msg("setup.die-up-to", top=faces[-1])


def _number(typed: str) -> int | str:
    """Text that is not a number is kept as it was typed, so that the refusal can quote it."""
    try:
        return int(typed)
    except ValueError:
        return typed
