"""Whose time an answer has, and whose day."""

import time
from datetime import date

import pytest

import numbersense as ns
from numbersense.records import children
from numbersense.records.store import Store
from numbersense.reports.child import child_report
from numbersense.reports.scores import Period
from tests.helpers import Viewer, command, exported, to_question
from tests.steps import marking_page, whole_report

NO_FACTS = {"known": [], "worked_out": [], "not_yet": []}


@pytest.fixture
def importing(tmp_path, capsys):
    def add(*rows):
        """Each has what differs from Mia's right answer to 4 + 6."""
        usual = {"time": "2026-03-02T10:00:00+00:00", "child": "Mia", "class": "", "game": "hearts", "skill": "add"}
        usual |= {"numbers": "4 6", "given": 10, "right": 1, "seconds": "", "way": ""}
        lines = [usual.keys(), *((usual | row).values() for row in rows)]
        (tmp_path / "in.csv").write_text("\n".join(",".join(map(str, line)) for line in lines))
        command(capsys, "import", tmp_path / "in.csv")

    return add


def report_of(name):
    with Store().reading() as db:
        return child_report(db, children.find(db, name))


def knowing(name):
    return next(cell.knowing for cell in report_of(name).facts.cells if cell.fact == "6+4")


def tap(table, **fields):
    viewer, move = Viewer(table), f"answer {table.question.answer}"
    viewer.send(act="move", value=move, fields=fields, revision=viewer.scene["revision"])


def test_a_marked_fact_is_right_and_neither_known_nor_worked_out(room, capsys):
    table = ns.quiz("Room 4", [("add", 4, 6)])
    Viewer(table).tap("answering", "everyone")
    table.do(f"answer {to_question(table).answer}")
    marking_page().tap("mark")
    assert [(row["way"], row["seconds"]) for row in ns.answers("Ada Ash")] == [("marked", None)]
    assert command(capsys, "report", "Ada Ash", "--json")["facts"] == NO_FACTS
    assert all(key in whole_report("Ada Ash") for key in ("Right so far (1)", "Worked out (0)", "Known (0)"))


def test_the_teachers_time_is_not_the_childs(room):
    to_question(table := ns.quiz("Room 4", [("add", 4, 6)]))
    name = table.question.child_id
    tap(table, seconds=12, chosen=True)
    (row,) = ns.answers()
    assert (row["child_id"], row["way"], row["seconds"]) == (name, "marked", None)
    assert knowing(row["child"]) == "right"


@pytest.mark.parametrize(
    ("seconds", "expected"), [(0, "known"), (5, "worked-out"), (None, "right"), ("x", "right"), (5000, "right")]
)
def test_a_tap_has_the_time_that_its_page_measured_or_none(seconds, expected):
    to_question(table := ns.quiz("Mia", [("add", 4, 6)]))
    tap(table, seconds=seconds)
    assert knowing("Mia") == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([{"seconds": 3, "class": "Oak"}], "known"),
        ([{"seconds": 6}], "right"),  # hearing it may have been half of that
        ([{"seconds": 9}], "worked-out"),
        ([{"seconds": 9, "class": "Oak"}], "right"),  # it may be the teacher's
        ([{"seconds": 9, "class": "Oak", "game": "today"}], "worked-out"),
        ([{"seconds": 2, "way": "marked"}], "right"),
        ([{"seconds": 2, "way": "keypad"}, {"way": "card"}], "known"),
        ([{"seconds": 2, "way": "keypad"}, {"given": 9, "right": 0}, {"way": "card"}], "right"),
        ([{"given": 9, "right": 0}, {"seconds": 2, "way": "choice"}], "right"),
        ([{"given": 9, "right": 0}, {"way": "card"}, {"seconds": 2, "way": "choice"}], "known"),
    ],
)
def test_a_stored_time_shows_only_what_it_can(rows, expected, importing):
    importing(*rows)
    assert knowing("Mia") == expected


@pytest.fixture
def utc(monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("moment", ["2026-03-02T17:30:00-08:00", "2026-03-02T08:30:00+13:00"])
def test_an_answer_is_in_the_childs_day_on_a_server_in_another_zone(moment, utc, importing, capsys):
    importing({"time": moment})
    days = ("2026-03-01", "2026-03-02", "2026-03-03")
    assert [command(capsys, "report", "Mia", "--json", "--from", d, "--to", d)["asked"] for d in days] == [0, 1, 0]
    assert [(str(step.start), step.score.asked) for step in report_of("Mia").trend.steps] == [("2026-03-02", 1)]


def test_so_is_a_lesson_that_was_finished_then(utc, importing):
    importing(*[{"time": "2026-03-02T17:30:00-08:00", "game": "lesson-05-show"}] * 5)
    with Store().reading() as db:
        assert len(child_report(db, children.find(db, "Mia"), Period(last=date(2026, 3, 2))).path.runs) == 1


@pytest.mark.parametrize(("offset", "written"), [(-480, "-08:00"), (10**9, "+00:00"), ("x", "+00:00")])
def test_an_answer_takes_its_zone_from_the_childs_device(offset, written, utc, tmp_path, capsys):
    to_question(table := ns.quiz("Mia", [("add", 4, 6)]))
    tap(table, offset=offset)
    assert exported(capsys, tmp_path / "out.csv")[0]["time"].endswith(written)
