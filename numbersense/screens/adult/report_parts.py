"""What a child's report and a class's are both made of."""

from collections.abc import Callable
from enum import StrEnum

from numbersense.language import Text
from numbersense.reports.child import ChildReport
from numbersense.screens.adult.course import step_details
from numbersense.screens.child.lesson.view import emblem
from numbersense.tutor.course.next_step import NextStep
from numbersense.ui.controls import tool
from numbersense.ui.tree import Node, el, icon


class Tab(StrEnum):
    SUMMARY = "summary"
    GROUPS = "groups"
    SKILLS = "skills"
    SCORES = "scores"
    FACTS = "facts"
    TIME = "time"


Tabs = dict[Tab, Callable[[], list[Node | None]]]  # only the one that is open is drawn


def card(look: str, picture: str, title: Text, *parts: Node | None, beside: Node | None = None) -> Node:
    return el(f".card.{look}", el("h3", icon(picture), title, beside), *parts)


def next_card(title: Text, step: NextStep) -> Node:
    *words, button = step_details(step)
    picture = el(".picture", emblem(step.lesson)) if step.lesson else None
    return card("next", "lessons", title, el(".step", el("div", *words), picture, button))


def link(report: ChildReport) -> Node:
    return tool("child", "link", el("bdi", report.child.name), value=report.child.id)
