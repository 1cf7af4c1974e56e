"""The letter to a child's family."""

import re
from functools import partial
from random import Random

import pytest
from pypdfium2 import PdfDocument

from numbersense.language import shipped, speaking
from numbersense.paper import family, printing
from numbersense.paper.sheet import Sheet
from numbersense.records import log
from numbersense.records.store import Store
from numbersense.reports import letter
from numbersense.reports.child import child_report
from numbersense.reports.school import report_on
from numbersense.tutor.skills import SKILLS
from tests.helpers import pairs
from tests.journeys.plan_scenes import add_class
from tests.paper.pdf import margin_of, texts
from tests.paper.reading import enrolled
from tests.reports import rooms

MOST_WORDS = 220  # every numeral and sign counts as one
A_TEACHERS_TERMS = re.compile(r"(?i)reach|level|master|skill|alcan|nivel|domina|habilidad|\w\.[A-Z]{2}\.|\d[A-Z]{2}")
CLASSES = {
    "year": partial(rooms.after_a_year, 26),
    "week": partial(rooms.after_routines, 7, 6),
    "none": partial(rooms.after_routines, 0, 1),
}


def assert_fit_to_send(pdf):
    for text, page in zip(texts(pdf), PdfDocument(pdf), strict=True):
        assert len(text.split()) <= MOST_WORDS
        assert A_TEACHERS_TERMS.findall(text) == []
        assert margin_of(page) > 28


def report_of(child):
    with Store().reading() as db:
        return child_report(db, child)


@pytest.mark.parametrize(("name", "tag"), pairs(CLASSES, shipped()))
def test_every_letter_is_short_and_plain(name, tag):
    CLASSES[name]()
    with speaking(shipped()[tag]):
        assert_fit_to_send(printing.pdf(Store(), "report", rooms.ROOM, "letter"))


@pytest.mark.parametrize("tag", shipped())
def test_so_is_the_longest_with_any_game(tag, monkeypatch):
    rooms.after_a_year(10)
    with Store().reading() as db:
        report = max(report_on(db, rooms.ROOM).children, key=lambda own: str(letter.can_do(own)).count("before"))
    sheet = Sheet("letter")
    with speaking(shipped()[tag]):
        for game in letter.FOR_A_LETTER:
            monkeypatch.setattr(letter, "game_for_home", lambda report, game=game: game)
            family.family_page(sheet, report)
    assert_fit_to_send(bytes(sheet.output()))


def test_growth_is_shown_by_real_answers_from_then_and_now():
    rooms.after_a_year(12)
    with Store().reading() as db:
        report = next(own for own in report_on(db, rooms.ROOM).children if own.child.given == "Konstantinos")
    then, now, other = letter.work_to_show(report, family.can_draw)
    growth = report.growth.skills["add"]
    assert all(
        work.attempt.right and work.attempt in report.skills[work.skill.name].history for work in (then, now, other)
    )
    assert then.attempt.day <= growth.since < now.attempt.day
    assert then.largest <= growth.then < now.largest <= growth.now
    assert (then.skill.name, now.skill.name) == ("add", "add") != (other.skill.name,) * 2
    page = " ".join(texts(printing.pdf(Store(), "report", report.child.name))[0].split())
    sums = [f"{work.skill.written(work.numbers)} = {work.largest}" for work in (then, now)]
    assert re.search("Then: .*{} By counting them all Now: .*{} By making a ten".format(*map(re.escape, sums)), page)


def test_a_few_answers_claim_nothing_and_a_miss_is_never_shown():
    child, add = enrolled("Mia"), SKILLS["add"]
    with Store().writing() as db:
        log.add(
            db,
            [rooms.answer(child, add, (3, 4), 7, 2), *(rooms.answer(child, add, (n, 5), "", 1) for n in range(1, 7))],
        )
    (page,) = texts(printing.pdf(Store(), "report", "Mia"))
    assert re.findall(r"\d \+ \d =", page.partition("You can help")[0]) == ["3 + 4 ="]
    assert ("made a start" in page, "tricky" in page, "Adds to" in page) == (True, False, False)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_any_question_that_the_tutor_asks_is_drawn_with_its_answer(skill):
    rng = Random(0)
    asked = [skill.invent(rng.randint(level.low, level.top), rng) for level in skill.levels for _ in range(10)]
    drawn = [numbers for numbers in asked if family.can_draw(skill, numbers)]
    assert len(drawn) > len(asked) / 3 or skill.name == "story"
    for numbers in drawn:
        card = family.card_for(skill, numbers)
        assert any(mark.get("pencil") for mark in card.marks)
        assert skill.words or skill.name == "number-line" or card.answer == str(skill.answer(numbers))


@pytest.mark.parametrize(("level", "least", "most"), [(1, 1, 10), (22, 50, 100)])
def test_the_game_suits_the_weakest_and_the_strongest(level, least, most):
    assert least <= letter.game_for_home(report_of(enrolled("Mia", level))).size <= most


def test_a_letter_names_what_the_childs_group_is_working_on_even_when_printed_alone():
    slipping = add_class(15)[0]
    (letter_alone,) = texts(printing.pdf(Store(), "report", slipping.id))
    assert "adding has been tricky" in letter_alone
    assert "Adds to" not in letter_alone
    assert letter_alone in texts(printing.pdf(Store(), "report", "Room 5"))
