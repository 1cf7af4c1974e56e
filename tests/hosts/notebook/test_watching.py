"""A teacher's own code watching a table, and reading the answers."""

import json
from datetime import datetime

import ipywidgets as widgets
import pytest

import numbersense as ns
from tests.helpers import exported, full_disk, play_out, to_question, wrong
from tests.hosts.notebook.window import Window

TWO = [("add", 7, 8), ("parity", 9)]
TABLES = {
    "play": lambda: ns.play("Mia", hearts=1, seed=1),
    "today": lambda: ns.today("Mia", minutes=1, seed=1),
    "practice": lambda: ns.practice("Mia", seed=1),
    "classroom": lambda: ns.classroom("Room 4", hearts=1, seed=1),
    "quiz": lambda: ns.quiz("Mia", TWO),
}


@pytest.mark.parametrize("kind", TABLES)
def test_every_table_tells_its_phases_and_first_tries_and_keeps_them_out_of_its_state(kind, room):
    table, changes, rows = TABLES[kind](), [], []
    table.observe(changes.append, "phase")
    table.on_answer(rows.append)
    state = json.dumps(table.get_state())
    asked = play_out(table, wrong)
    phases = ["setup", *(change.new for change in changes)]
    assert [change.old for change in changes] == phases[:-1]
    assert phases[-1] == "over"
    assert all(change.old != change.new and change.owner is table for change in changes)
    assert [row["given"] for row in rows] == [given for _, given in asked]
    assert rows == [row | {"retries": ()} for row in ns.answers()]
    assert json.dumps(table.get_state()) == state
    assert not [name for name in ("Mia", "Room 4", "Ada Ash") if name in state + repr(table)]


def test_taps_and_undo_are_told_until_the_function_is_taken_off(room):
    table, heard, label = ns.quiz("Room 4", TWO[:1]), [], widgets.Label()

    def on_phase(change):
        heard.append(change.new)

    def on_answer(row):
        heard.append(row["given"])

    table.observe(on_phase, "phase")
    table.on_answer(on_answer)
    widgets.dlink((table, "phase"), (label, "value"))
    window = Window(table)
    window.move("start")
    window.move("answer 15")
    table.undo()
    assert heard == ["question", 15, "over", "question"]
    table.unobserve(on_phase, "phase")
    table.on_answer(on_answer, remove=True)
    window.move("answer 15")
    assert (len(heard), label.value) == (4, "over")


def test_a_function_that_raises_costs_nothing(caplog):
    table, heard = ns.quiz("Mia", TWO), []

    def broken(news):
        return news["nothing"]

    for function in (broken, heard.append):
        table.observe(function, "phase")
        table.on_answer(function)
    window = Window(table)
    window.move("start")
    window.move("answer 15")
    table.do("answer odd")
    assert (window.scene["phase"], window.notices, len(heard), len(ns.answers())) == ("over", "", 4, 2)
    assert len(caplog.messages) == 4
    assert all('broken stopped at “return news["nothing"]” with KeyError' in line for line in caplog.messages)
    assert "Traceback" not in caplog.text


def test_a_function_may_play_the_table():
    table, heard = ns.quiz("Mia", [("add", n, 1) for n in range(1, 9)]), []
    table.on_answer(lambda row: table.question and table.do(f"answer {table.question.answer}"))
    table.on_answer(lambda row: heard.append(row["given"]))
    table.observe(lambda change: heard.append(change.new), "phase")
    window = Window(table)
    window.move("start")
    window.move("answer 2")
    assert heard == ["question", *range(2, 10), "over"]
    assert (window.scene["phase"], [row["given"] for row in ns.answers()]) == ("over", list(range(2, 10)))


def test_a_table_hears_only_its_own_answers():
    one, other, rows = ns.quiz("Mia", TWO), ns.quiz("Ben", TWO), []
    one.on_answer(lambda row: play_out(other))
    one.on_answer(rows.append)
    play_out(one)
    assert [row["child"] for row in rows] == ["Mia", "Mia"]


def test_rows_are_the_export_s_with_types(room, capsys, tmp_path):
    assert ns.answers() == []
    table = ns.quiz("Mia", TWO)
    first, second, *_ = (choice for choice in to_question(table).choices if choice != 15)
    for given in (first, second, 15, "odd"):
        table.do(f"answer {given}")
    table = ns.quiz("Room 4", TWO)
    table.do("start")
    Window(table).tap("other")
    rows, lines = ns.answers(), exported(capsys, tmp_path / "answers.csv")
    assert [list(row) for row in rows] == [list(line) for line in lines]
    assert [(row["id"], row["time"]) for row in rows] == [(n["id"], datetime.fromisoformat(n["time"])) for n in lines]
    shown = ("class", "numbers", "expected", "given", "right", "retries")
    assert [tuple(row[column] for column in shown) for row in rows] == [
        (None, (7, 8), 15, first, False, (second, 15)),
        (None, (9,), "odd", "odd", True, ()),
        ("Room 4", (7, 8), 15, None, False, ()),
    ]
    assert [type(rows[0][column]) for column in ("level", "right", "with_help", "seconds")] == [int, bool, bool, float]
    assert (ns.answers("mia"), ns.answers("room 4")) == (rows[:2], rows[2:])
    with pytest.raises(ValueError, match='Did you mean "Room 4"'):
        ns.answers("Rom 4")


def test_answers_that_wait_to_be_saved_are_rows_too():
    table = ns.quiz("Mia", TWO)
    to_question(table)
    with full_disk():
        table.do("answer 15")
        assert table._table.outbox.is_waiting
        assert [row["given"] for row in ns.answers("Mia")] == [15]
