"""A child's level in a skill, and the list from which an adult sets it."""

from enum import StrEnum
from typing import NamedTuple

from numbersense.core.checks import one_of, whole_number
from numbersense.language import Text, msg, sentences
from numbersense.records import editing
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.reports.child import SkillReport
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import select
from numbersense.ui.tree import Node, el


class Setting(StrEnum):
    START = "start"  # the tutor adjusts from there
    PIN = "pin"


class LevelChoice(NamedTuple):
    skill: str
    setting: Setting
    level: int


def shown(report: SkillReport) -> Node:
    about = el("span.note", sentences(" ·", report.skill.describe(report.level))) if report.has_level else None
    return el("span", _current_level(report), about)


def picker(report: SkillReport) -> Node:
    skill = report.skill
    options: list[tuple[object, Text]] = [("", _current_level(report))]
    if report.is_pinned:
        options.append((LevelChoice(skill.name, Setting.START, report.level), msg("progress.unpin")))
    numbers = range(1, len(skill.levels) + 1)
    options += [
        (LevelChoice(skill.name, Setting.START, n), msg("progress.start-at", level=n, about=skill.describe(n)))
        for n in numbers
    ]
    options += [
        (LevelChoice(skill.name, Setting.PIN, n), msg("progress.pin-at", level=n, about=skill.describe(n)))
        for n in numbers
    ]
    # The name changes with the level, so that the browser makes a new list, which shows its first entry again.
    setting = Setting.PIN if report.is_pinned else Setting.START
    name = f"level {skill.name} {setting} {report.level}" if report.has_level else f"level {skill.name}"
    return el(".unlabelled", select(msg("progress.level-for", skill=skill.title), name, options, data_change="place"))


def apply(store: Store, child: Child, choice: LevelChoice) -> None:
    skill = SKILLS[one_of("unknown.skill", choice.skill, SKILLS)]
    level = whole_number("input.whole-level", choice.level, 1, len(skill.levels))
    editing.set_level(store, child, skill.name, level, pinned=choice.setting is Setting.PIN)


def _current_level(report: SkillReport) -> Text:
    if not report.has_level:
        return "–"
    if report.is_pinned:
        return msg("progress.level-pinned", level=report.level, levels=len(report.skill.levels))
    return msg("progress.level-of", level=report.level, levels=len(report.skill.levels))
