"""The ending of a class's game."""

from typing import Any

from numbersense.language import msg, sentences
from numbersense.screens.child.ending import Ending
from numbersense.ui.controls import round_tool, tool
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Role
from numbersense.ui.tree import art, el, icon


class ClassEnding(Ending[Any]):
    role = Role.ADULT

    def frame(self) -> Frame:
        session = self.session
        title = msg("over.wins", name=session.seats[self.winner].name)
        proud = msg("class.proud", count=len(session.position.results))
        champion = el(".champion", self.portraits[self.winner], icon("trophy"))
        buttons = el(
            ".row",
            round_tool("undo", msg("button.undo"), data_key="u", disabled=not session.can_undo),
            tool("again", "go", icon("again"), msg("button.again"), data_main=True),
            tool("leave", "plain", icon("tick"), msg("class.finish"), data_fullscreen="off"),
        )
        podium = el(".podium", el("h2", title), champion, el(".proud", el("p", proud)), buttons, self.left_to_mark())
        return Frame(
            el(".table.ending.projected", art("confetti"), podium, key="ending", data_sound="fanfare"),
            sentences(title, proud),
        )
