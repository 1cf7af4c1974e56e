"""A class's report: who is named, the grid, and the term on paper."""

import re
from datetime import date, datetime, timedelta
from random import Random

import pytest
from pypdfium2 import PdfDocument

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.core.years import Year
from numbersense.exchange.demo import add_demo
from numbersense.paper import printing
from numbersense.records import children, classes, log
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import standards
from tests.benchmarks import needs
from tests.helpers import Viewer, command, failure
from tests.paper.pdf import margin_of, texts

OCTOBER = date(2025, 10, 1)
TAUGHT = ("count", "compare", "sequence", "add", "subtract", "bond", "story", "place-value")


def answer(limits, year=None, day=OCTOBER, skills=TAUGHT, each=20):
    """Child 0 and so on are right up to their limit in sums, and wrong beyond it."""
    rng, at = Random(0), datetime(day.year, day.month, day.day, 9).timestamp()
    with Store().writing() as db:
        room = classes.find_or_add(db, "Room 4")
        classes.set_year(db, room, year)
        by_name = {child.name: child for child in classes.members(db, room)}
        for number, sums in limits.items() if isinstance(limits, dict) else enumerate(limits):
            name = f"Child {number}"
            child = by_name.get(name) or children.add(db, children.Child(given=name), room.id)
            for skill in map(SKILLS.__getitem__, skills):
                limit = usual_size(skill.name, sums)
                for turn in range(each):
                    numbers = skill.invent(max(3, round(limit * rng.uniform(0.6, 1.2))), rng)
                    expected, right = str(skill.answer(numbers)), skill.size(numbers) <= limit
                    attempt = Attempt(at + turn, 1, " ".join(map(str, numbers)), expected, expected * right, right)
                    log.add(db, [new_answer(attempt, child.id, "practice", skill.name)])


def figures(capsys, *flags):
    return command(capsys, "report", "Room 4", "--json", *flags)


def page():
    return Viewer(ns.report("Room 4")).text


def test_a_simulated_term_names_the_weakest():
    by_name = needs.pupils(needs.SHAPES["geometric"], seed=0)
    room = needs.term(Store(), by_name, "practice", weeks=8)
    weakest = set(sorted(by_name, key=lambda name: by_name[name].limit("add"))[:6])
    for year in (None, Year.GRADE_1):
        named = needs.named(Store(), room, year)
        assert len(named & weakest) >= 5
        assert len(named - weakest) <= 2


def test_the_weakest_come_first_and_the_page_says_why(capsys):
    answer([20, 8, 20, 5, 20, 20, 60, 20, 20, 20])
    report = figures(capsys)
    assert (report["needs_help"], report["ready_for_more"]) == (["Child 3", "Child 1"], ["Child 6"])
    assert "where the class's middle is" in page()
    assert "Child 3 – " in command(capsys, "report", "Room 4")


def test_equals_and_those_with_few_answers_are_not_named(capsys):
    answer([15] * 10)
    answer({10: 2}, skills=["add"], each=11)
    assert figures(capsys)["needs_help"] == []
    assert "Too few answers to tell yet: Child 10" in page()


def test_the_dates_decide_who_is_behind(capsys):
    answer([5, 20, 20, 20, 20])
    answer([20, 20, 5, 20, 20], day=OCTOBER + timedelta(30))
    assert figures(capsys, "--to", OCTOBER)["needs_help"] == ["Child 0"]
    assert figures(capsys, "--from", OCTOBER + timedelta(1))["needs_help"] == ["Child 2"]
    assert figures(capsys, "--from", OCTOBER + timedelta(40))["needs_help"] == []


def test_lacking_the_end_of_the_year_is_not_being_behind(capsys):
    answer([14, 15, 16, 17, 18, 5], Year.GRADE_1)
    assert figures(capsys)["needs_help"] == ["Child 5"]
    assert "where K." in page()


def test_nor_is_being_last_in_a_class_that_has_met_it(capsys):
    answer([25, 80, 80, 80, 80], Year.KINDERGARTEN)
    assert figures(capsys)["needs_help"] == []
    assert "5 of 5 have met most of the standards for Kindergarten" in page()


def test_a_class_that_is_all_behind_is_told_so(capsys):
    answer([4, *[10] * 9], Year.GRADE_2)
    assert figures(capsys)["needs_help"] == ["Child 0"]
    assert "10 of 10 are short of the standards for Grade 1" in page()


def test_the_year_can_be_set_on_the_page(capsys):
    answer([8, 30])
    viewer = Viewer(ns.report("Room 4"))
    assert "Set the class's year" in viewer.text
    viewer.tap("year", Year.YEAR_1)
    assert "1NF-1" in viewer.text
    assert figures(capsys)["standards"]["add"] == {"code": "1NF-1", "reach": 10, "met_by": ["Child 1"]}
    viewer.tap("year", "")
    assert (figures(capsys)["year"], figures(capsys)["standards"]) == (None, {})


def test_a_child_who_has_had_only_easy_questions_is_not_marked_below():
    answer([6], Year.GRADE_2, skills=["add"])
    assert "▼" in page().partition("Expected by")[2]
    with Store().writing() as db:
        db.execute("DELETE FROM answers WHERE NOT right")
    assert "▼" not in page().partition("Expected by")[2]


@pytest.mark.parametrize("year", Year)
def test_every_standard_can_be_met_with_the_tutors_numbers(year):
    rng = Random(0)
    for standard in standards(year):
        skill = SKILLS[standard.skill]
        assert max(skill.largest(skill.invent(skill.levels[-1].top, rng)) for _ in range(20)) >= standard.least


@pytest.mark.parametrize(("size", "pages"), [(32, 1), (33, 2)])
def test_the_term_fits_one_page_and_loses_nobody(size, pages):
    answer([4 * 1.1**n for n in range(size)], Year.GRADE_2, each=8)
    printed = texts(printing.pdf(Store(), "term", "Room 4", "letter"))
    assert len(printed) == pages
    text = "\n".join(printed)
    assert [n for n in range(size) if not re.search(rf"(?m)^Child {n}\s", text)] == []
    assert "2.NBT.B.7" in text


@pytest.mark.parametrize(
    ("year", "skill", "code", "reach"),
    [
        (Year.GRADE_1, "add", "1.NBT.C.4", 100),
        (Year.GRADE_2, "add", "2.NBT.B.7", 1000),
        (Year.YEAR_2, "groups", "2MD-1", 100),
        (Year.YEAR_3, "groups", "2MD-1", 100),  # the tutor does not ask the tables of 4 and 8
    ],
)
def test_a_year_goes_as_far_as_its_standards_do(year, skill, code, reach, capsys):
    answer([25], year, skills=[skill])
    assert figures(capsys)["standards"][skill] == {"code": code, "reach": reach, "met_by": []}


def test_those_who_have_grown_are_named_everywhere(capsys):
    for days, sums in ((0, 6), (10, 6), (60, 30), (62, 30), (64, 30)):
        answer([sums, 6, sums], day=OCTOBER + timedelta(days))
    assert figures(capsys)["grown"] == ["Child 0", "Child 2"]
    (term,) = texts(printing.pdf(Store(), "term", "Room 4"))
    for text in (page(), command(capsys, "report", "Room 4"), term):
        assert re.search(r"2 of 3 have clearly grown[^:]*:\s+Child\s0,?\sChild\s2", text)


def test_nothing_runs_off_the_term_when_a_whole_class_with_long_names_has_grown():
    for days, times in ((0, 1), (10, 1), (60, 5), (62, 5), (64, 5)):
        answer([times * (3 + n / 4) for n in range(32)], Year.GRADE_2, OCTOBER + timedelta(days), TAUGHT[:4])
    with Store().writing() as db:
        db.execute("UPDATE children SET family = 'Featherstonehaugh'")
    pdf = printing.pdf(Store(), "term", "Room 4", "letter")
    assert "32 of 32 have clearly grown" in texts(pdf)[0]
    assert min(map(margin_of, PdfDocument(pdf))) > 25


def test_the_term_needs_a_class(capsys, tmp_path):
    answer([10])
    assert "Which class?" in failure(capsys, "print", "term", tmp_path / "term.pdf")
    assert "Child 0" in failure(capsys, "print", "term", tmp_path / "term.pdf", "--name", "Child 0")


def test_the_made_up_class_shows_everything():
    room = add_demo(Store())
    with Store().reading() as db:
        report = report_on(db, room.name)
    assert room.year is Year.GRADE_1
    assert {each.child.given for each in report.behind} == {"Crane", "Heron", "Newt"}
    assert len(report.ready_for_more) == 3
    assert 6 <= len(report.grown) < len(report.children)
    assert len(report.sharing_a_slip[0].children) > 1
