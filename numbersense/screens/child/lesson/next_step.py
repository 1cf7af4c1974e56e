"""The recommended next step, and the button for it, as a lesson's menu and its ending both show them."""

from functools import partial

from numbersense.language import Text, msg
from numbersense.playing.activities.lesson import CourseLesson, class_step, path_of
from numbersense.playing.players import Players
from numbersense.playing.table import Table
from numbersense.screens.child import opening
from numbersense.tutor.course.next_step import CoursePath, NextStep
from numbersense.ui.controls import tool
from numbersense.ui.screen import Screen
from numbersense.ui.tree import Node, el, icon


def path(players: Players) -> CoursePath | None:
    """The child's path through the course. None for a class, or if the records cannot be read."""
    id = players.seats[0].id
    return players.host.outbox.read(partial(path_of, child_id=id)) if id else None


def step(players: Players) -> NextStep | None:
    if players.room:
        return players.host.outbox.read(partial(class_step, room=players.room, only=players.only))
    return own.next_step if (own := path(players)) else None


def lines(step: NextStep) -> list[Node]:
    return [el("p.step-title", el("strong", msg("step.next", step=step.title))), el("p.why", step.reason)]


def button(label: Text) -> Node:
    return tool("next-step", "plain", icon("play"), label)


def take(table: Table[CourseLesson]) -> Screen | None:
    """Goes to the next step. Another lesson opens at the same table, but Today gets a screen of its own."""
    following, child = step(table.players), table.players.seats[0].child
    table.leave()
    if following and following.lesson:
        table.lobby.change(number=following.lesson.number)
    elif child:
        return opening.today(table.players.host, child)
    return None
