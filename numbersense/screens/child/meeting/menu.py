"""Before and after a meeting: its script in outline, and what comes next."""

from typing import Any

from numbersense.language import Text, listed, msg
from numbersense.playing.activities.meeting import GroupStep, Meeting
from numbersense.screens.child.activities import ActivityParts
from numbersense.screens.child.asking import emblem
from numbersense.screens.child.ending import Ending
from numbersense.screens.child.meeting.view import SIGNS, MeetingView
from numbersense.screens.child.menu import Menu
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import tool
from numbersense.ui.outcomes import BACK, Back
from numbersense.ui.screen import Frame
from numbersense.ui.taps import Tap, on
from numbersense.ui.tree import Node, art, el, for_adults, icon

MOST_NAMED = 8


def about(menu: Menu[Any], *details: Node) -> list[Node]:
    """The heading of a step's menu. It names the skill and not the slip, since the children can see it."""
    activity: GroupStep = menu.lobby.activity
    aim, skill, participants = activity.aim, SKILLS[activity.aim.skill], menu.table.players.participants
    names = [participants.short_names[id] for id in participants.present]
    called = el("strong", listed(names)) if 0 < len(names) <= MOST_NAMED else None
    card = el(".topic", emblem(skill), el("span", skill.title))
    return [el("h2", aim.title(activity.step)), el(".topics", card, el(".outline", called, *details))]


class MeetingMenu(Menu[Meeting]):
    def choices(self) -> Frame:
        meeting = self.lobby.activity
        parts = (el("p", icon(SIGNS[part]), msg(f"meeting.part-{part}")) for part in meeting.script)
        return self.screen.panel.menu("quiz.meeting", *about(self, *parts), say="")


class StepEnding(Ending[GroupStep]):
    def frame(self) -> Frame:
        session, players = self.session, self.table.players
        aim, step = session.activity.aim, session.activity.step
        title = msg("lesson.worked-hard", name=players.title or session.seats[0].name)
        following: Text = msg("meeting.next", step=aim.title(step + 1)) if step + 1 in aim.steps else ""
        notes = el("p", following), el("p", msg("meeting.results")) if aim.is_a_check(step) else None
        onward = el(
            ".onward",
            tool("finish", "go", icon("tick"), msg("lesson.finish"), data_main=True, data_fullscreen="off"),
            session.can_undo and tool("undo", "plain", icon("undo"), msg("button.undo")),
        )
        podium = el(".podium", el("h2", title), el(".champion", self.portraits[0], icon("trophy")))
        adults = for_adults(el(".for-grown-ups", el("h3", msg("lesson.for-grown-ups")), *notes, self.left_to_mark()))
        return Frame(el(".table.ending", art("confetti"), podium, el(".panel", adults, onward), key="ending"), title)

    @on("finish")
    def on_finish(self, tap: Tap) -> Back:
        self.table.leave()
        return BACK


PARTS = ActivityParts(Meeting, MeetingMenu, MeetingView, StepEnding)
