"""Where an adult chooses the die for a table's next games."""

from copy import copy
from dataclasses import replace

from numbersense.core.checks import one_of
from numbersense.core.faces import LARGEST_FACE, ORDINARY, Faces, checked_faces
from numbersense.language import Text, listed, msg
from numbersense.playing.rules import Dice
from numbersense.playing.table import Table
from numbersense.screens.child.die_art import die
from numbersense.ui.controls import toggle, tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Dialog, Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, el, icon

TUTOR = "tutor"
# By their highest face. They are written out, so that a die that a family has made from one still fits next year.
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
    def __init__(self, table: Table) -> None:
        self.table = table
        self._typed = [str(face) for face in table.faces]

    def frame(self) -> Frame:
        heading = el(".row.spread", el("h2", msg("setup.die-title")), tool("back", "plain", msg("common.cancel")))
        ready = (
            self._option(name, faces, msg("setup.die-ordinary") if faces == ORDINARY else _up_to(faces))
            for name, faces in READY.items()
        )
        tutors = self._option(TUTOR, None, msg("setup.die-tutor"), self._how_the_tutor_picks())
        is_real = self.table.rules.dice == Dice.REAL
        about = el("p", msg("setup.die-about-real" if is_real else "setup.die-about"))
        return Frame(el(".page.die-chooser", heading, about, tutors, el(".ready-dice", *ready), self._own()))

    def _how_the_tutor_picks(self) -> Text:
        rules = self.table.rules
        if rules.dice == Dice.REAL:
            return msg("setup.die-tutor-real")
        return msg("setup.die-tutor-grows" if rules.seed is None else "setup.die-tutor-seed")

    def _option(self, name: str, faces: Faces | None, title: Text, note: Text = "") -> Node:
        trial = copy(self.table)  # the table as it would be with this choice
        trial.rules = replace(trial.rules, faces=faces)
        shown = trial.faces
        labels = el(
            "span.labels",
            el("span", title),
            el("span.note", listed(map(str, shown))),
            el("span.note", note) if note else None,
        )
        is_chosen = faces == self.table.rules.faces
        return toggle("choose", "die-option", is_chosen, die(shown[-1], trial.die_look), labels, value=name)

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
            marks={"chosen": self.table.rules.faces not in (None, *READY.values())},
        )

    @on("choose")
    def on_choose(self, tap: Tap) -> Back:
        self.table.change(faces=READY.get(one_of("unknown.dice", tap.value, [TUTOR, *READY])))
        return BACK

    @on("keep")
    def on_keep(self, tap: Tap) -> Back:
        self._typed = [tap.text(name).strip() for name in BOXES]
        self.table.change(faces=checked_faces([_number(typed) for typed in self._typed if typed]))
        return BACK


def _up_to(faces: Faces) -> Text:
    return msg("setup.die-up-to", top=faces[-1])


def _number(typed: str) -> int | str:
    """What is no number stays as it was typed, for the message that refuses it."""
    try:
        return int(typed)
    except ValueError:
        return typed
