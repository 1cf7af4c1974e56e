import tracemalloc
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numbersense.core.checks import InputError, tidy
from numbersense.exchange import sheets
from numbersense.exchange.formats.rows import as_text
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


@pytest.fixture
def tables(tmp_path):
    def opened(data, most_rows=100_000):
        (tmp_path / "file").write_bytes(data)
        return sheets.rows_by_sheet(tmp_path / "file", 50 * MB, most_rows)

    return opened


@pytest.mark.parametrize("kind", SAVERS)
def test_every_format_gives_the_same_rows(kind, tables):
    (rows,) = tables(SAVERS[kind](TABLE), most_rows=3)
    assert list(rows) == [(1, ["child", "note"]), (2, ["Zoë", "two spaces"]), (3, ["李明", "x"])]


@pytest.mark.parametrize("kind", SAVERS)
def test_too_many_rows_are_refused_before_any_is_given(kind, tables):
    with pytest.raises(InputError, match="over 2 rows"):
        tables(SAVERS[kind](TABLE), most_rows=2)


def test_blank_lines_and_line_breaks_in_a_cell_are_not_rows(tables):
    (rows,) = tables(b'a,b\n\n,\n"c\nd\ne",f\n', most_rows=2)
    assert list(rows) == [(1, ["a", "b"]), (4, ["c d e", "f"])]


def test_a_stray_quote_does_not_lift_the_limit(tables):
    with pytest.raises(InputError, match="over 2 rows"):
        list(next(tables(b'a"\nb\nc\nd', most_rows=2)))


def test_an_accent_far_down_decides_the_encoding(tables):
    (rows,) = tables(("a" * 99 + "\n").encode() * 20_000 + "Zoë".encode("cp1252"))
    assert list(rows)[-1].cells == ["Zoë"]


def test_a_workbooks_values_become_text(tables):
    (rows,) = tables(xlsx(A=[[], [None, 3.0, 2.5, True, datetime(2026, 3, 25, 9, 30), "a & b"]]))
    assert list(rows) == [(2, ["", "3", "2.5", "True", "2026-03-25T09:30:00", "a & b"])]


def test_shared_strings_come_without_their_fonts_and_reading_aids(tables):
    strings = ["<si><t>森</t><rPh><t>モリ</t></rPh></si>", "<si><r><t>A</t></r><r><t>da_x000D_</t></r></si>"]
    row = '<row><c t="s"><v>1</v></c><c/><c t="s"><v>0</v></c><c r="XFD1"><v>1</v></c></row>'
    assert list(next(tables(raw_xlsx([row], strings)))) == [(1, ["Ada", "", "森"])]


@pytest.mark.parametrize("rows", ['<row><c t="s"><v>7</v></c></row>', "<row><c><v>x</v></c></row>", "<row><c>"])
def test_a_damaged_workbook_is_explained(rows, tables):
    with pytest.raises(InputError, match="cannot be opened"):
        list(next(tables(raw_xlsx([rows]))))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_rows_are_not_held(kind, tables):
    cells = "<c><v>12345</v></c>" * 5
    data = {
        "csv": b"12345,12345,12345,12345,12345\n" * 20_000,
        "xlsx": raw_xlsx(f'<row r="{n + 1}">{cells}</row>' for n in range(20_000)),
    }
    (rows,) = tables(data[kind])
    tracemalloc.start()
    count, peak = sum(1 for _ in rows), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 20_000
    assert peak < 2 * MB


@given(st.text(" ae\u0301\u00a0\u200b\u3000\t\n\ufeffé", max_size=5) | st.text())
def test_the_quick_way_tidies_the_same(text):
    assert as_text(text) == tidy(text)
