"""Children to print for, and what a reader finds in their PDF."""

import re
from datetime import date

import pytest

from numbersense.core.answers import Placement
from numbersense.paper import printing
from numbersense.paper.worksheets.setting import worksheet_for
from numbersense.records import children, classes, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from tests.paper.pdf import texts

DAY = date(2026, 10, 5)


def each_skill(*quick):
    """For `parametrize`: the names of all the skills, of which only these are in the quick suite."""
    return [name if name in quick else pytest.param(name, marks=pytest.mark.sweep) for name in SKILLS]


def enrolled(name, level=None, room="Oak"):
    """With every skill pinned at that level, or at its top. The id is fixed, because it seeds the sheet."""
    with Store().writing() as db:
        id = f"n{len(children.everyone(db))}"
        child = children.add(db, Child(id, name), classes.find_or_add(db, room).id)
        for skill in SKILLS.values() if level else ():
            log.place(db, child.id, skill.name, Placement(min(level, len(skill.levels)), True, 0))
    return child


def worksheet(child, skill=None, day=DAY):
    with Store().reading() as db:
        return worksheet_for(db, child, day, skill)


def asked(sheet):
    return [(part.skill, question.numbers) for part in sheet.parts for question in part.questions[1:]]


def pages(name, skill=None, paper="a4"):
    """The text of each, on one line."""
    pdf = printing.pdf(Store(), "worksheet", name, paper, skill=skill)
    return [" ".join(page.split()) for page in texts(pdf)]


def answers_in(text):
    """(number, answer)"""
    return [(int(n), answer) for n, answer in re.findall(r"(\d+)\) ?(\d+(?:, \d+)?|[<=>]|even|odd)", text)]


def stones(card):
    """A run as it is printed, with None for its gap."""
    row = sorted((mark for mark in card.marks if mark["kind"] in ("stone", "blank")), key=lambda mark: mark["x"])
    return [int(mark["text"]) if mark["kind"] == "stone" else None for mark in row]


def missing_from(run):
    (at, first), (then, second), *_ = ((at, number) for at, number in enumerate(run) if number is not None)
    return first + (second - first) // (then - at) * (run.index(None) - at)
