"""An export that has been through a spreadsheet."""

import csv
import re
from datetime import datetime

import pytest
from openpyxl import Workbook, load_workbook

import numbersense as ns
from tests.helpers import command, exported, failure

ROW = {
    **{"id": "a1", "time": "2026-03-25T09:30:00+01:00", "child": "Wim Tak", "class": "Oak", "skill": "add"},
    **{"numbers": "6 5", "expected": "11", "given": "10", "right": "0", "seconds": "4.5", "retries": "12 11"},
}
AT_RISK = [
    *("=SUM(A:A)", "+SUM(A:A)", "-SUM(A:A)", "@SUM(A:A)"),
    *("March 4", "4 de marzo", "4. März", "007", "1-2", "3/4", "1.2", "4 A", "2p", "9:30", "50%", "(2)", "1,000"),
    *("12e4567", "12345678901234567890", "true", "1/2/2026", "'007", "=1+1", "#N/A"),
]
SAFE = ["Room 4", "4", "4B", "Marigold 2", "April", "Jan Mayo", "O'Neil", "_x000D_", "a_x0041_x0042_", "<b>&amp;"]


def write_csv(path, *changes):
    rows = [ROW | change for change in changes]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([list(rows[0]), *(row.values() for row in rows)])
    return path


def write_xlsx(path, column, date, shown_as):
    book = Workbook()
    book.active.append(list(ROW))
    book.active.append(list((ROW | {column: date}).values()))
    book.active.cell(2, list(ROW).index(column) + 1).number_format = shown_as
    book.save(path)
    return path


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_any_name_or_id_comes_back_as_it_went(kind, tmp_path, monkeypatch, capsys):
    def held():
        return [[row[column] for column in ("id", "child", "class", "question", "strategy")] for row in ns.answers()]

    columns = ("id", "child", "class", "question", "strategy")
    guarded = [*(f"'{text}" for text in AT_RISK[:-1]), "#N/A", *SAFE]
    command(capsys, "import", write_csv(tmp_path / "in.csv", *(dict.fromkeys(columns, text) for text in guarded)))
    assert held() == [[text] * 5 for text in AT_RISK + SAFE]
    command(capsys, "export", tmp_path / f"out.{kind}")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / f"out.{kind}")
    assert held() == [[text] * 5 for text in AT_RISK + SAFE]


def test_a_name_that_looks_like_an_escape_survives_a_workbook(tmp_path, monkeypatch, capsys):
    command(capsys, "import", write_csv(tmp_path / "in.csv", {"child": "_x000D_"}))
    command(capsys, "export", tmp_path / "out.xlsx")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    assert "New children: _x000D_." in command(capsys, "import", tmp_path / "out.xlsx")


@pytest.mark.parametrize("name", AT_RISK[:-1] + SAFE)
def test_only_text_that_a_spreadsheet_would_alter_gets_an_apostrophe(name, tmp_path, capsys):
    table = ns.quiz(name, [("add", 7, 8)])
    for move in ("start", "answer 15"):
        table.do(move)
    assert exported(capsys, tmp_path / "out.csv")[0]["child"] == (name if name in SAFE else f"'{name}")


def test_numbers_are_spaced_unlike_a_date_and_programs_still_read_them(tmp_path, capsys):
    command(capsys, "import", write_csv(tmp_path / "in.csv", {}))
    (row,) = exported(capsys, tmp_path / "out.csv")
    assert [cell for cell in row.values() if re.fullmatch(r"\d+([ .]\d+)+", cell)] == []
    assert (row["numbers"].split(), row["retries"].split(), float(row["seconds"])) == (["6", "5"], ["12", "11"], 4.5)


def test_seconds_never_look_like_thousands(tmp_path, capsys):
    command(capsys, "import", write_csv(tmp_path / "in.csv", {"seconds": "1.125"}))
    assert exported(capsys, tmp_path / "out.csv")[0]["seconds"] == " 1.1250"


def test_a_workbooks_text_stays_text_when_it_is_edited(tmp_path, capsys):
    command(capsys, "import", write_csv(tmp_path / "in.csv", {}))
    command(capsys, "export", tmp_path / "out.xlsx")
    cells = {head.value: cell for head, cell in zip(*load_workbook(tmp_path / "out.xlsx").active, strict=True)}
    shown = [(cells[column].value, cells[column].number_format) for column in ("numbers", "seconds", "right")]
    assert shown == [("6 5", "@"), (4.5, "General"), (0, "General")]


@pytest.mark.parametrize(
    ("cell", "expected", "numbers"),
    [("6/5/2026", "11", (6, 5)), ("06.05.26", "11", (6, 5)), ("6/5/2004", "15", (6, 5, 4))],
)
def test_numbers_that_became_a_date_are_read_back_if_the_answer_bears_them_out(
    cell, expected, numbers, tmp_path, capsys
):
    file = write_csv(tmp_path / "in.csv", {"numbers": cell, "expected": expected})
    command(capsys, "import", file)
    assert ns.answers()[0]["numbers"] == numbers


@pytest.mark.parametrize("change", [{"expected": ""}, {"expected": "12"}, {"numbers": "5-Jun"}])
def test_otherwise_the_cause_is_named(change, tmp_path, capsys):
    file = write_csv(tmp_path / "in.csv", {"numbers": "6/5/2026"} | change)
    assert "Row 2: a spreadsheet has turned numbers into a date" in failure(capsys, "import", file)


@pytest.mark.parametrize(
    ("column", "shown_as", "expected"),
    [("retries", "m d yy", ()), ("retries", "yyyy-mm-dd", ()), ("seconds", "d.m", None), ("class", "m-d", None)],
)
def test_an_optional_cell_that_a_workbook_made_a_date_is_left_empty(column, shown_as, expected, tmp_path, capsys):
    printed = command(capsys, "import", write_xlsx(tmp_path / "in.xlsx", column, datetime(2026, 5, 4), shown_as))
    assert (ns.answers()[0][column], "left empty" in printed) == (expected, True)


def test_numbers_that_a_workbook_made_a_date_are_refused(tmp_path, capsys):
    file = write_xlsx(tmp_path / "in.xlsx", "numbers", datetime(2026, 6, 5), "m d")
    assert "turned numbers into a date" in failure(capsys, "import", file)


def saved_as(encoding, file):
    file.write_bytes(file.read_text("utf-8").encode(encoding))
    return file


@pytest.mark.parametrize(("encoding", "options"), [("utf-8", []), ("utf-16", []), ("cp1250", ["--encoding", "cp1250"])])
def test_a_name_in_a_known_encoding_needs_no_check(encoding, options, tmp_path, capsys):
    file = saved_as(encoding, write_csv(tmp_path / "in.csv", {"child": "Peńa"}))
    assert "Unicode" not in command(capsys, "import", file, *options)
    assert ns.answers()[0]["child"] == "Peńa"


@pytest.mark.parametrize("column", ["child", "class"])
def test_a_new_name_in_a_guessed_encoding_waits_to_be_confirmed(column, tmp_path, capsys):
    file = saved_as("cp1250", write_csv(tmp_path / "in.csv", {column: "Peńa"}))
    assert "check these names: Peña." in command(capsys, "import", file, "--preview")
    assert "may be misread: Peña. If they are spelt right, add --encoding cp1252." in failure(capsys, "import", file)
    assert ns.answers() == []


def test_a_child_who_is_here_needs_no_encoding(tmp_path, capsys):
    child = {"child": "Peńa", "child_id": "c1"}
    command(capsys, "import", write_csv(tmp_path / "first.csv", child))
    command(capsys, "import", saved_as("cp1250", write_csv(tmp_path / "second.csv", child | {"id": "a2"})))
    assert [row["child"] for row in ns.answers()] == ["Peńa", "Peńa"]


@pytest.mark.parametrize(
    ("column", "cell", "expected"),
    [
        ("given", "10/1/1900", None),
        ("given", "even", None),
        ("retries", "12/11/2026", ()),
        ("retries", "12100", ()),
        ("retries", "odd", ()),
        ("seconds", "04. Mai", None),
        ("seconds", "-1", None),
        ("class", "2-Jan", None),
        ("question", "1.23E+19", None),
        ("ordered_as", "########", None),
    ],
)
def test_a_spoilt_optional_cell_is_left_empty_with_a_note(column, cell, expected, tmp_path, capsys):
    file = write_csv(tmp_path / "in.csv", {column: cell}, {"id": "a2", column: cell})
    for flags in (["--preview"], []):
        note = f'2 cells under {column} cannot be read and are left empty, such as "{cell}" in row 2.'
        assert note in command(capsys, "import", file, *flags)
    assert [row[column] for row in ns.answers()] == [expected] * 2


def test_children_whose_ids_were_rounded_alike_stay_apart(tmp_path, capsys):
    rows = ({"id": name, "child": name, "child_id": "1,23E+19"} for name in ("Ann", "Bo"))
    command(capsys, "import", write_csv(tmp_path / "in.csv", *rows))
    assert [row["child"] for row in ns.answers()] == ["Ann", "Bo"]


def test_whole_numbers_with_decimals_are_numbers(tmp_path, capsys):
    command(capsys, "import", write_csv(tmp_path / "in.csv", {"given": "010.00", "retries": "11.0"}))
    assert [(row["given"], row["retries"]) for row in ns.answers()] == [(10, (11,))]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"given": "10/1/1900", "right": "1"}, "marked right"),
        ({"child": "03/04/2026"}, "turned child into a date"),
        ({"id": "1E+25"}, "rounded"),
        ({"game": "x" * 41}, "game"),
    ],
)
def test_a_spoilt_cell_that_matters_is_named(change, cause, tmp_path, capsys):
    assert cause in failure(capsys, "import", write_csv(tmp_path / "in.csv", change))
