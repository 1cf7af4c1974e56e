"""What a report says while there are few answers."""

import pytest

import numbersense as ns
from numbersense.paper import printing
from numbersense.records import log
from numbersense.records.store import Store
from numbersense.reports.first_estimate import Rough, first_estimate
from numbersense.reports.school import report_on
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command
from tests.paper.pdf import texts
from tests.reports import rooms
from tests.steps import whole_report


def class_report():
    with Store().reading() as db:
        return report_on(db, rooms.ROOM)


def test_two_weeks_of_routines_give_everybody_an_estimate_and_name_nobody():
    pupils = rooms.after_routines(10, 24)
    report = class_report()
    found = {own.child.id: first_estimate(own) for own in report.children}
    assert sorted({own.score.asked for own in report.children}) == [8, 10]
    assert all(found.values())
    assert max(found[child.id] for child in pupils[:4]) < min(found[child.id] for child in pupils[-8:])
    assert (report.as_json()["needs_help"], report.ready_for_more, report.small_groups) == ([], [], [])


@pytest.mark.parametrize(
    ("right", "missed", "expected"),
    [
        ([4, 5, 5, 4, 5], [], None),
        ([4, 5, 5, 4, 5, 5], [], (5, Rough.AT_LEAST)),
        ([6, 8, 9, 10, 10], [14, 16, 18], (10, Rough.ABOUT)),
        ([20], [10, 10, 10, 10, 12], (0, Rough.HARD)),
    ],
)
def test_an_estimate_goes_no_further_than_the_answers(right, missed, expected):
    (child,) = rooms.after_routines(0, 1)
    with Store().writing() as db:
        given = [(total, total) for total in right] + [(total, "") for total in missed]
        log.add(db, [rooms.answer(child, SKILLS["add"], (total - 2, 2), said, 1) for total, said in given])
    report = class_report()
    assert first_estimate(report.children[0]) == expected


def test_a_week_is_told_in_words_everywhere(capsys):
    pupils = rooms.after_routines(7, 24)
    screen, (term,) = whole_report(rooms.ROOM), texts(printing.pdf(Store(), "term", rooms.ROOM))
    for text in (screen, term, command(capsys, "report", rooms.ROOM)):
        assert all(
            words in " ".join(text.split()) for words in ("perhaps beyond", "may well change", "closing question")
        )
        assert "?" not in text
    assert "To about 15, perhaps beyond" in Viewer(ns.report(pupils[-1].name)).text


def test_no_answers_leave_only_the_ways_to_get_some():
    (child, _) = rooms.after_routines(0, 2)
    for name in (rooms.ROOM, child.name):
        assert all(words in Viewer(ns.report(name)).text for words in ("closing question", "five minutes"))
