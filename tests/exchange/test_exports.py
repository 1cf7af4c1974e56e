from datetime import datetime
from random import Random

import pytest
from openpyxl import load_workbook
from pypdfium2 import PdfDocument

import numbersense as ns
from numbersense.exchange.export import COLUMNS
from numbersense.paper.printing import SheetKind
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, exported, failure, play_out, text_of
from tests.paper.pdf import texts

HEADINGS = ",".join(COLUMNS)


def row(id="a1", time="2026-03-25T09:30:00+01:00", child="Zoë", room="", numbers="3 4", given="7", right="1"):
    return f"{id},{time},{child},{room},hearts,add,2,{numbers},7,{given},{right},2.5"


@pytest.fixture
def played(room):
    rng = Random(0)
    for seed in range(2):
        play_out(ns.classroom("Room 4", seed=seed), lambda q: rng.choice([q.answer, *q.choices]))


@pytest.fixture
def importing(tmp_path):
    def write(*lines):
        (tmp_path / "in.csv").write_text("\n".join([HEADINGS, *lines]), encoding="utf-8")
        return "import", tmp_path / "in.csv"

    return write


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_comes_back_whole_and_only_once(kind, played, tmp_path, monkeypatch, capsys):
    report, rows = command(capsys, "report", "Room 4", "--json"), exported(capsys, tmp_path / "before.csv")
    command(capsys, "export", tmp_path / f"all.{kind}")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / f"all.{kind}")
    assert "Added 0" in command(capsys, "import", tmp_path / f"all.{kind}")
    assert command(capsys, "report", "Room 4", "--json") == report
    again = exported(capsys, tmp_path / "after.csv")
    assert [r | {"child_id": ""} for r in again] == [r | {"child_id": ""} for r in rows]


def test_a_name_never_becomes_a_formula(played, tmp_path, capsys):
    assert "'=1+1" in {r["child"] for r in exported(capsys, tmp_path / "all.csv")}
    command(capsys, "export", tmp_path / "all.xlsx")
    cells = [cell for line in load_workbook(tmp_path / "all.xlsx").active for cell in line if cell.value == "=1+1"]
    assert {cell.data_type for cell in cells} == {"s"}


def test_screen_json_and_export_agree_and_each_child_has_a_letter(played, tmp_path, capsys):
    rows = [row for row in exported(capsys, tmp_path / "all.csv") if row["guided"] == "0"]
    command(capsys, "print", "report", tmp_path / "all.pdf", "--name", "Room 4")
    reports = command(capsys, "report", "Room 4", "--json")["children"]
    for report, text in zip(reports, texts(tmp_path / "all.pdf"), strict=True):
        screen = text_of(Viewer(ns.report(report["child"])).tap("tab", "skills")["frames"][-1]["tree"])
        assert report["child"] in text
        assert screen.count("Not asked yet") == len(SKILLS) - len(report["skills"])
        for skill, figures in report["skills"].items():
            rights = [int(r["right"]) for r in rows if (r["child"].lstrip("'"), r["skill"]) == (report["child"], skill)]
            assert (len(rights), sum(rights)) == (figures["asked"], figures["right"])
            assert f"{sum(rights)} of {len(rights)}" in screen


@pytest.mark.parametrize(
    "sheet", [sheet for sheet in SheetKind if sheet not in ("report", "term", "worksheet", "cards", "booklet", "kit")]
)
@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_each_sheet_is_one_page(sheet, paper, width, tmp_path, capsys):
    command(capsys, "print", sheet, tmp_path / "sheet.pdf", "--paper", paper)
    (page,) = PdfDocument(tmp_path / "sheet.pdf")
    assert round(page.get_width()) == width


@pytest.mark.parametrize(
    "time", ["25/03/2026 09:30", "3/25/26 9:30 AM", "25.03.2026 09:30", "25 Mar 2026 09:30", "46106,395833"]
)
def test_a_resaved_export_imports(time, tmp_path, capsys):
    lines = [
        "Our answers;;",
        ";;",
        HEADINGS.upper().replace(",", ";"),
        "",
        f"a1;{time};Zoë;;hearts;add;2,0;3 4;7;7;TRUE;2,5",
    ]
    (tmp_path / "in.csv").write_bytes("\r\n".join(lines).encode("cp1252"))
    command(capsys, "import", tmp_path / "in.csv", "--encoding", "cp1252")
    (saved,) = exported(capsys, tmp_path / "out.csv")
    assert (saved["child"], saved["right"], float(saved["seconds"]), saved["level"]) == ("Zoë", "1", 2.5, "2")
    assert datetime.fromisoformat(saved["time"]) == datetime(2026, 3, 25, 9, 30).astimezone()


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (row("a2", time="03/04/2026 09:30"), "day/month or month/day"),
        (row("a2", time="25 March"), "not a date"),
        (row("a2", numbers="34"), "not the numbers"),
        (row("a2", numbers="3 5"), "is 8"),
        (row("a2", given="6"), "marked right"),
        (row("a2", right="maybe"), "1 or 0"),
        (row("a2", child=""), "name is empty"),
        (row("a1", numbers="2 5"), "another answer"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(bad, cause, importing, capsys):
    message = failure(capsys, *importing(row(), bad))
    assert "Row 3" in message
    assert cause in message
    assert "no records" in failure(capsys, "report", "Zoë")


def test_answers_from_home_join_those_from_school(room, importing, capsys):
    command(
        capsys, *importing(row(child="zoë fir"), row("a2", "03/04/2026", "Zoë Fir", "Room 9")), "--dates", "day-first"
    )
    assert [command(capsys, "report", name, "--json")["asked"] for name in ("Zoë Fir", "Zoë Fir (2)")] == [1, 1]
    assert command(capsys, "report", "Zoë Fir (2)", "--json", "--to", "2026-03-31")["asked"] == 0


def test_backup_and_restore(played, home, tmp_path, capsys):
    report = command(capsys, "report", "Room 4", "--json")
    command(capsys, "backup", tmp_path / "backup.sqlite")
    play_out(ns.classroom("Room 4"))
    (tmp_path / "cut.sqlite").write_bytes((tmp_path / "backup.sqlite").read_bytes()[:20_000])
    assert "nothing was changed" in failure(capsys, "restore", tmp_path / "cut.sqlite")
    later = exported(capsys, tmp_path / "later.csv")
    command(capsys, "restore", tmp_path / "backup.sqlite")
    assert command(capsys, "report", "Room 4", "--json") == report
    (kept,) = home.glob("before-restore-*")
    command(capsys, "restore", kept)
    assert exported(capsys, tmp_path / "later.csv") == later


def import_with_details(tmp_path, guided="", way="", strategy="", given=70):
    headings = "time,child,skill,numbers,given,right,seconds,guided,way,strategy"
    cells = f"2026-03-25 09:30,Zoë,number-line,70 100,{given},1,2,{guided},{way},{strategy}"
    (tmp_path / "in.csv").write_text(f"{headings}\n{cells}", encoding="utf-8")
    return "import", tmp_path / "in.csv"


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (("", "", ""), (None, None, None)),
        (("0", "card", "=1+1"), (False, "card", "=1+1")),
        (("TRUE", "Hands", "make-ten"), (True, "hands", "make-ten")),
    ],
)
def test_guided_way_and_strategy_come_back_as_they_went(kind, cells, expected, tmp_path, monkeypatch, capsys):
    command(capsys, *import_with_details(tmp_path, *cells))
    command(capsys, "export", tmp_path / f"out.{kind}")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / f"out.{kind}")
    assert [(row["guided"], row["way"], row["strategy"]) for row in ns.answers()] == [expected]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"guided": "maybe"}, 'guided is "maybe"'),
        ({"way": "pencil"}, "choice, keypad, line, hands, card, marked"),
        ({"strategy": "x" * 41}, "up to 40 letters"),
        ({"way": "line", "given": 79}, "marked right"),
        ({"way": "choice", "given": 74}, "marked right"),
    ],
)
def test_a_bad_detail_is_named(cells, cause, tmp_path, capsys):
    assert cause in failure(capsys, *import_with_details(tmp_path, **cells))
