"""Whose worksheet has what on it, and the ways to print one."""

import base64
import re
import time
from datetime import date, datetime, timedelta

import pytest
from pypdfium2 import PdfDocument

import numbersense as ns
from numbersense.core.answers import Answer, new_id
from numbersense.core.years import Year
from numbersense.paper import printing
from numbersense.records import classes, documents, log, work
from numbersense.records.store import Store
from numbersense.screens.adult.printing import PrintScreen
from numbersense.tutor.choosing.topics import SetFact, Topic
from numbersense.tutor.skills import SKILLS
from numbersense.tutor.skills.standards import every_standard, standards
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, command, failure, play_out
from tests.language.test_pseudo import SMALLEST_MARGIN, english_in
from tests.paper.pdf import letters_on, margin_of, texts
from tests.paper.reading import DAY, answers_in, asked, each_skill, enrolled, pages, worksheet


def largest(sheet):
    return max(SKILLS[skill].largest(numbers) for skill, numbers in asked(sheet))


def after_some_days(name, sums):
    child, household = enrolled(name), Household(Child(sums), Store(), name)
    household.play("check")
    for day in range(18, 28, 2):
        household.on_day(day).play("today")
    return child


def test_a_weak_child_gets_a_few_small_questions_and_a_strong_one_many_large():
    weak, strong = after_some_days("Wes", 4), after_some_days("Sue", 100)
    for day in (DAY + timedelta(days) for days in range(5)):
        low, high = worksheet(weak, day=day), worksheet(strong, day=day)
        assert largest(low) <= 10
        assert largest(high) >= 40
        assert len(asked(low)) <= 12 < len(asked(high))
        assert [len({part.skill for part in sheet.parts}) for sheet in (low, high)] == [2, 3]
    assert largest(worksheet(weak, "add")) <= 6
    assert largest(worksheet(strong, "add")) >= 60


def with_work(name, level, topic):
    child = enrolled(name, level)
    with Store().writing() as db:
        work.add(db, classes.find(db, "Oak").id, child.id, topic)
    return child


def test_a_page_follows_set_work_unless_a_skill_is_asked_for():
    child, other = with_work("Mia", 7, Topic("half")), enrolled("Ben", 7)
    assert {skill for skill, _ in asked(worksheet(child))} == {"half"}
    assert {skill for skill, _ in asked(worksheet(child, "add"))} == {"add"}
    assert len({skill for skill, _ in asked(worksheet(other))}) > 1


@pytest.mark.parametrize("year", Year)
def test_a_standard_that_is_set_keeps_a_strong_child_within_it(year):
    for number, standard in enumerate(every_standard(year)):
        sheet = worksheet(with_work(f"Child {number}", 99, Topic(standard.skill, standard.code, standard.reach)))
        assert {skill for skill, _ in asked(sheet)} == {standard.skill}
        assert largest(sheet) <= standard.reach, standard


@pytest.mark.parametrize("level", [1, 9, 99])
def test_facts_that_are_set_are_on_the_page_at_any_level(level):
    facts = [("add", (8, 7)), ("add", (9, 6)), ("add", (6, 6)), ("subtract", (13, 5)), ("subtract", (12, 9))]
    child = with_work("Mia", level, Topic(facts=tuple(SetFact(*fact) for fact in facts)))
    for days in range(5):
        assert set(facts) <= set(asked(worksheet(child, day=DAY + timedelta(days))))


def answered(child, skill, level, *answers):
    at = datetime(2026, 10, 4).timestamp()
    with Store().writing() as db:
        for turn, (numbers, right) in enumerate(answers):
            log.save(db, Answer(new_id(), child.id, at + turn, 0, "hearts", skill, level, numbers, "", "", right))


def test_a_shaky_skill_is_chosen_and_its_missed_fact_comes_back():
    child = enrolled("Mia", 7)
    for skill in SKILLS.values():
        answered(child, skill.name, 7, *[(" ".join(map(str, skill.examples[0])), True)] * 6)
    answered(child, "difference", 7, *[("12 7", False)] * 3, *[("11 9", True)] * 3)
    assert "difference" in [part.skill for part in worksheet(child).parts]
    (part,) = worksheet(child, "difference").parts
    assert (12, 7) in [question.numbers for question in part.questions]


def test_a_missed_sum_of_five_hearts_is_left_to_the_game():
    child = enrolled("Mia", 7)
    answered(child, "add", 7, ("1 2 3 2 3", False), ("11 0", False), *[("5 6", True)] * 3)
    assert all(len(numbers) == 2 and min(numbers) for _, numbers in asked(worksheet(child, "add")))


def test_a_child_with_no_history_gets_a_gentle_sheet():
    sheet = worksheet(enrolled("Mia"))
    assert [part.skill for part in sheet.parts] == ["count", "add"]
    assert largest(sheet) <= 8


@pytest.mark.parametrize("year", Year)
def test_or_one_for_the_start_of_their_year(year):
    child, reach = enrolled("Mia"), {each.skill: each.reach for each in standards(year)}
    with Store().writing() as db:
        classes.set_year(db, classes.find(db, "Oak"), year)
    for days in range(8):
        sheet = worksheet(child, day=DAY + timedelta(days))
        assert all(SKILLS[skill].largest(numbers) <= reach[skill] for skill, numbers in asked(sheet))
    assert (4, 8, 30)[year.stage] <= largest(worksheet(child, "add")) <= (5, 10, 40)[year.stage]


def test_a_sheet_is_the_same_all_day_and_on_either_paper_and_new_tomorrow(monkeypatch):
    child = after_some_days("Mia", 20)
    assert pages("Mia") == pages("Mia", paper="letter")
    sheets = []
    for hour in (0, 8, 23):
        monkeypatch.setattr(time, "time", lambda hour=hour: datetime(2026, 10, 5, hour).timestamp())
        sheets.append(asked(worksheet(child)))
    assert sheets[0] == sheets[1] == sheets[2] != asked(worksheet(child, day=DAY + timedelta(1)))


def test_printing_records_nothing_and_a_childs_page_does_not_judge(home, tmp_path, capsys):
    play_out(ns.practice("Mia", "add", seed=1))
    before = (home / "records.sqlite").read_bytes()
    command(capsys, "print", "worksheet", tmp_path / "mia.pdf", "--name", "mia")
    assert (home / "records.sqlite").read_bytes() == before
    page, answers = texts(tmp_path / "mia.pdf")
    assert page.startswith("Mia")
    assert not re.search(r"(?i)level|score|master|%|\d of \d|answers", page)
    assert "Answers for Mia" in answers


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_class_of_thirty_has_a_page_each_and_a_few_of_answers(paper):
    children = [enrolled(f"Child {n:02}", n % 22) for n in range(30)]
    printed = pages("Oak", paper=paper)
    assert [re.findall(r"Child \d\d", page) for page in printed[:30]] == [[child.name] for child in children]
    assert 1 <= len(printed[30:]) <= 4
    _, *blocks = re.split(r"Child \d\d", " ".join(printed[30:]))
    for child, block in zip(children, blocks, strict=True):
        questions = len(asked(worksheet(child, day=date.today())))
        assert [number for number, _ in answers_in(block)] == list(range(1, questions + 1))


def test_namesakes_get_their_own_pages(tmp_path, capsys):
    enrolled("Sam Lee", 1)
    enrolled("Sam Lee", 20)
    first, second, answers = pages("Oak", "add")
    assert first.startswith("Sam Lee Number")
    assert second.startswith("Sam Lee (2)")
    assert pages("Sam Lee (2)", "add")[0] == second
    assert answers.count("Sam Lee") == 2


def test_long_names_and_other_scripts_print_and_keep_clear_of_the_hearts():
    names = ["Maximiliana Featherstonehaugh-Cholmondeley of Little Snoring", "李明", "Σοφία", "محمد"]
    for name in names:
        enrolled(name)
    *own, answers = pages("Oak")
    assert all(name in answers and any(name in page for page in own) for name in names[:3])
    assert "?" not in answers
    page = PdfDocument(printing.pdf(Store(), "worksheet", names[0]))[0]
    width, height = page.get_size()
    assert max(letter.right for letter in letters_on(page) if letter.bottom > height - 65) < width * 0.64


def test_stories_follow_the_gentle_theme():
    enrolled("Mia", 1)
    assert re.search("heart|soldier", pages("Mia", "story")[0])
    with Store().writing() as db:
        documents.save_setting(db, "theme", "gentle")
    assert not re.search("heart|soldier", pages("Mia", "story")[0])


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize("skill", each_skill("story"))
def test_in_a_long_mirrored_language_no_english_is_left_and_nothing_runs_over(skill):
    enrolled("李", 1, "明")
    enrolled("王", 22, "明")
    for page in PdfDocument(printing.pdf(Store(), "worksheet", "明", "letter", skill=skill)):
        assert english_in(page.get_textpage().get_text_range(), []) == []
        assert margin_of(page) > SMALLEST_MARGIN


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ([], "Whose worksheet?"),
        (["--name", "Elm"], "Elm has no children yet"),
        (["--name", "Mai"], 'Did you mean "Mia"?'),
        (["--name", "Mia", "--skill", "adding"], 'Did you mean "add"?'),
    ],
)
def test_what_cannot_be_printed_is_explained(options, told, tmp_path, capsys):
    enrolled("Mia")
    with Store().writing() as db:
        classes.find_or_add(db, "Elm")
    assert told in failure(capsys, "print", "worksheet", tmp_path / "out.pdf", *options)
    assert not (tmp_path / "out.pdf").exists()


def test_the_print_page_and_the_command_give_the_same_sheets(tmp_path, capsys):
    mia, _ = enrolled("Mia", 3), enrolled("Ben", 9)
    assert "orksheet" not in Viewer(PrintScreen(Store(), None)).text
    for who, name, skill in (("Oak", "Oak", "half"), (mia, "Mia", "")):
        viewer = Viewer(PrintScreen(Store(), who))
        chosen = viewer.option("Halves") if skill else ""
        download = viewer.tap("pdf", "worksheet", paper="a4", skill=chosen)["data"]
        command(capsys, "print", "worksheet", tmp_path / "out.pdf", "--name", name, "--skill", skill)
        files = base64.b64decode(download), tmp_path / "out.pdf"
        on_screen, by_command = map(texts, files)
        assert on_screen == by_command
        assert all(("Halves" in page) for page in on_screen) or not skill
