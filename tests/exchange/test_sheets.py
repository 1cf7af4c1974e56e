import csv
import io
import subprocess
import tracemalloc
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numbersense.core.checks import InputError, tidy
from numbersense.exchange import sheets
from tests.exchange.workbooks import ods, raw_xlsx, xls, xlsx

MB = 2**20
TABLE = [["child", "note"], ["Zoë", " two  spaces "], ["李明", "x"]]
SAVERS = {
    "csv": lambda rows: "\r\n".join(map(",".join, rows)).encode(),
    "utf-16": lambda rows: "\n".join(map("\t".join, rows)).encode("utf-16"),
    "xlsx": lambda rows: xlsx(Hidden=[["secret"]], Shown=rows),
    "ods": ods,
    "xls": xls,
}


def tables(data, most_rows=100_000):
    return (sheet.rows for sheet in sheets.read(data, sheets.encoding_of(data), most_rows))


@pytest.mark.parametrize("kind", SAVERS)
def test_every_format_gives_the_same_rows(kind):
    (rows,) = tables(SAVERS[kind](TABLE), most_rows=3)
    assert list(rows) == [(1, ["child", "note"]), (2, ["Zoë", "two spaces"]), (3, ["李明", "x"])]


@pytest.mark.parametrize("kind", SAVERS)
def test_too_many_rows_are_refused_before_any_is_given(kind):
    with pytest.raises(InputError, match="over 2 rows"):
        tables(SAVERS[kind](TABLE), most_rows=2)


def test_blank_lines_and_line_breaks_in_a_cell_are_not_rows():
    (rows,) = tables(b'a,b\n\n,\n"c\nd\ne",f\n', most_rows=2)
    assert list(rows) == [(1, ["a", "b"]), (4, ["c d e", "f"])]


def test_a_stray_quote_does_not_lift_the_limit():
    with pytest.raises(InputError, match="over 2 rows"):
        list(next(tables(b'a"\nb\nc\nd', most_rows=2)))


def test_an_accent_far_down_decides_the_encoding():
    (rows,) = tables(("a" * 99 + "\n").encode() * 20_000 + "Zoë".encode("cp1252"))
    assert list(rows)[-1].cells == ["Zoë"]


def test_a_workbooks_values_become_text():
    (rows,) = tables(xlsx(A=[[], [None, 3.0, 2.5, True, datetime(2026, 3, 25, 9, 30), "a & b"]]))
    assert list(rows) == [(2, ["", "3", "2.5", "True", "2026-03-25 09:30:00", "a & b"])]


def test_shared_strings_come_without_their_fonts_and_reading_aids():
    strings = ["<si><t>森</t><rPh><t>モリ</t></rPh></si>", "<si><r><t>A</t></r><r><t>da_x000D_</t></r></si>"]
    row = '<row><c t="s"><v>1</v></c><c/><c t="s"><v>0</v></c><c t="e"><v>#REF!</v></c></row>'
    assert list(next(tables(raw_xlsx([row], strings)))) == [(1, ["Ada", "", "森", "#REF!"])]


@pytest.mark.parametrize("rows", ['<row><c t="s"><v>7</v></c></row>', "<row><c>"])
def test_a_damaged_workbook_is_explained(rows):
    with pytest.raises(InputError, match="cannot be opened"):
        list(next(tables(raw_xlsx([rows]))))


def test_columns_are_counted_from_the_first_and_read_as_far_as_the_widest():
    row = '<row r="2"><c r="C2"><v>1</v></c><c r="XFD2"><v>2</v></c></row>'
    ((number, cells),) = next(tables(raw_xlsx([row])))
    assert (number, cells) == (2, ["", "", "1"] + [""] * (sheets.WIDEST - 3))


def test_an_empty_sheet_has_no_rows():
    assert [list(rows) for rows in tables(xlsx(A=[], B=[["Kit"]]))] == [[], [(1, ["Kit"])]]


def test_a_workbook_is_read_in_place_where_no_process_can_start(monkeypatch):
    """A mock of Python in a browser."""

    def refuse(*arguments, **options):
        raise OSError("emscripten does not support processes")

    monkeypatch.setattr(subprocess, "run", refuse)
    assert list(next(tables(xlsx(A=[["Kit"]])))) == [(1, ["Kit"])]
    with pytest.raises(InputError, match="cannot be opened"):
        tables(raw_xlsx(["<row><c>"]))


def test_a_line_too_long_for_a_table_is_refused():
    with pytest.raises(InputError, match="line too long"):
        tables(b"," * 2**19)


def test_rows_are_not_held():
    (rows,) = tables(b"12345,12345,12345,12345,12345\n" * 20_000)
    tracemalloc.start()
    count, peak = sum(1 for _ in rows), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 20_000
    assert peak < 2 * MB


@given(st.text(" ae\u0301\u00a0\u200b\u3000\t\n\ufeffé", max_size=5) | st.text())
def test_the_quick_way_tidies_the_same(text):
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(["a", text])
    (sheet,) = sheets.read(b"sep=,\n" + line.getvalue().encode(), "utf-8", 9)
    assert list(sheet.rows)[-1].cells == ["a", tidy(text)]
