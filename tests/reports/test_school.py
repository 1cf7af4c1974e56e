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
from numbersense.records import children, classes, groups, log
from numbersense.records.children import Child
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from numbersense.screens.adult.class_overview import short_names
from numbersense.screens.adult.progress import ProgressScreen
from numbersense.tutor.learner.overall import usual_size
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import standards
from tests.benchmarks import needs
from tests.helpers import Viewer, command, failure, host, nodes
from tests.paper.pdf import margin_of, texts
from tests.steps import whole_report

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
    return whole_report("Room 4")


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
    viewer.tap("tab", "skills")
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


def report(only=None):
    with Store().reading() as db:
        ids = only and [children.find(db, f"Child {number}").id for number in only]
        return report_on(db, "Room 4", only=ids)


def numbers_of(reports):
    return [int(own.child.given.split()[1]) for own in reports]


def test_those_behind_are_gathered_by_their_widest_gap_in_groups_of_at_most_six():
    answer([14] * 9 + [30] * 21, skills=["subtract", "double", "bond"])
    answer({n: 4 if n < 7 else 14 if n < 9 else 30 for n in range(30)}, skills=["add"], each=60)
    answer({n: 14 if n < 7 else 4 if n < 9 else 30 for n in range(30)}, skills=["story"])
    found = report().small_groups
    assert sorted(n for group in found for n in numbers_of(group.children)) == list(range(9))
    assert sorted(len(group.children) for group in found) == [2, 3, 4]
    for skill, slip, members in found:
        assert (slip, skill.name) == (None, "story" if numbers_of(members)[0] > 6 else "add")


def test_each_row_to_teach_is_its_own_group():
    room = add_demo(Store())
    with Store().reading() as db:
        found = report_on(db, room.name).small_groups
    viewer = Viewer(ns.report(room.name))
    rows = [node for node in viewer.having("class") if node[1]["class"] == "small-group"]
    assert [bool(group.slip) for group in found] == [False, True, True]
    for row in rows:
        *ids, number = (node[1]["data-value"] for node in nodes(row) if "data-tool" in node[1])
        assert ids == [own.child.id for own in found[int(number)].children]
    assert len(rows) == 3
    viewer.tap("teach")
    assert viewer.navigator.screens[-1].shown.group.members == [own.child for own in found[0].children]


def test_a_few_children_are_judged_against_their_whole_class():
    answer([5, 5, 5, 6, *[20] * 9, 60])
    weak, middling = report([0, 1, 2, 3]), report([0, 1, 2, 4])
    assert (sorted(numbers_of(weak.behind)), middling.ready_for_more) == ([0, 1, 2, 3], [])
    assert [column.middle for column in weak.columns] == [column.middle for column in report().columns]
    assert (str(weak.title), len(weak.as_json()["children"])) == ("Room 4: 4 of the 14", 4)
    with Store().writing() as db:
        groups.save(db, weak.room.id, None, "Foxes", [own.child.id for own in weak.children])
    assert str(report([3, 2, 1, 0]).title) == "Room 4: Foxes"


def test_the_screen_shows_only_the_chosen_until_somebody_else_is_picked():
    answer([5, 20, 20, 20, 20])
    screen = ProgressScreen(host(), "Room 4")
    screen.only = frozenset([report([0]).children[0].child.id, "one who has left"])
    viewer = Viewer(screen)
    assert "Room 4: 1 of the 5" in viewer.text
    for tab in ("summary", "groups", "skills", "scores"):
        viewer.tap("tab", tab)
        assert {n[1]["data-value"] for n in viewer.having("data-tool") if n[1]["data-tool"] == "child"} < screen.only
    viewer.tap("show", "Room 4")
    assert screen.only is None


def test_first_names_are_enough_unless_two_children_share_one():
    pupils = [Child(given=given, family=family) for given, family in map(str.split, ("Mia Ash", "Sam Lee", "Sam Oak"))]
    assert list(short_names(pupils).values()) == ["Mia", "Sam L.", "Sam O."]
    pupils.append(Child(given="Sam", family="Lee", twin=2, numbered=True))
    assert list(short_names(pupils).values()) == ["Mia", "Sam Lee", "Sam O.", "Sam Lee (2)"]


def test_the_made_up_class_shows_everything():
    room = add_demo(Store())
    with Store().reading() as db:
        report = report_on(db, room.name)
    assert room.year is Year.GRADE_1
    assert {each.child.given for each in report.behind} == {"Crane", "Heron", "Newt"}
    assert len(report.ready_for_more) == 3
    assert 6 <= len(report.grown) < len(report.children)
    assert len(report.sharing_a_slip[0].children) > 1
