"""A group's check. It gives no verdict, so nobody learns an answer from another's turn, or is seen to miss."""

from numbersense.language import msg
from numbersense.playing.activities.meeting import GroupCheck
from numbersense.playing.position import Beat
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.game_view import GameView
from numbersense.screens.child.layout import Panel, prompt
from numbersense.screens.child.meeting.menu import StepEnding, about
from numbersense.screens.child.menu import Menu
from numbersense.tutor.interventions import IN_A_CHECK
from numbersense.ui.screen import Frame
from numbersense.ui.tree import art, el

THANKS_MS = 700


class GroupCheckMenu(Menu[GroupCheck]):
    def choices(self) -> Frame:
        how = el("p", msg("meeting.about-check", count=IN_A_CHECK))
        return self.screen.panel.menu("quiz.meeting", *about(self, how), say="")


class GroupCheckView(GameView[GroupCheck]):
    def frames_of(self, beat: Beat) -> list[Frame]:
        line = msg("check.thanks")
        panel = Panel("praise", [prompt(line)], el(".maths", art("star")), say=line)
        return [self.framed(self.board(beat.position), panel, beat.solved, THANKS_MS)]


PARTS = ActivityParts(GroupCheck, GroupCheckMenu, GroupCheckView, StepEnding)
