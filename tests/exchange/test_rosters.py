import io

import pytest
from openpyxl import Workbook

import numbersense as ns
from numbersense.exchange.class_lists.choices import Choices, WhichColumns, WhichEncoding
from numbersense.exchange.class_lists.source import MOST_BYTES
from tests.exchange.teacher import read
from tests.helpers import Viewer, command, failure, play_out

CHILDREN = [("Renée", "van Dijk"), ("Ana Sofía", "Peña")]
TWO_COLUMNS = "First name,Surname\nRenée,van Dijk\nAna Sofía,Peña\n"


def workbook(*rows):
    book, output = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Notes").append(["Bring wellies"])
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(TWO_COLUMNS.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
        *(TWO_COLUMNS.replace(",", mark).replace("\n", end).encode() for mark, end in ((";", "\r\n"), ("\t", "\r"))),
        "Class 2 pupils\n\nNom;Prénom\nvan Dijk;Renée\n;\nPeña;Ana Sofía\nTotal;2".encode(),
        "Parent first name,Parent last name,Child's name\nA,B,Renée van Dijk\nC,D,Ana Sofía Peña".encode(),
        'Pupil,UPN\n"van Dijk, Renée",7\n"Peña, Ana Sofía",8\n"van Dijk, Renée",7\n"Student, Test",9'.encode(),
        "role,givenName,familyName,status\nstudent,Renée,van Dijk,active\nteacher,A,B,active\n"
        "student,Ana Sofía,Peña,active\nstudent,C,D,inactive".encode(),
        "Name,Class\nRenée van Dijk,Room 4\nA B,Room 5\nAna Sofía Peña,room 4".encode(),
        "Room 4:\n1) Renée van Dijk\n2) Ana Sofía Peña <a@example.org>".encode(),
        "van Dijk, Renée\nPeña, Ana Sofía".encode(),
        workbook(
            ["Register"],
            [],
            ["#", "Legal Surname", "Legal Forename"],
            *([n, f, g] for n, (g, f) in enumerate(CHILDREN, 1)),
        ),
    ],
    ids=lambda data: "file",  # a workbook's bytes change with the clock, and workers must agree on the ids
)
def test_names_are_read_by_what_the_columns_mean(data):
    assert read(data, "Room 4").names == CHILDREN


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_an_older_encoding_is_confirmed(encoding):
    with pytest.raises(WhichEncoding) as asked:
        read(TWO_COLUMNS.encode(encoding))
    assert str(asked.value.samples[encoding]).startswith("Renée, Ana Sofía")
    assert read(TWO_COLUMNS.encode(encoding), choices=Choices(encoding=encoding)).names == CHILDREN


@pytest.mark.parametrize("text", ["Renée,Lee\nAna,Kim", "Name,Name\nA B,C D", "A,B\nSam,Lee"])
def test_an_unclear_file_gets_a_question(text):
    with pytest.raises(WhichColumns):
        read(text.encode())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"a" * (MOST_BYTES + 1), "over 5 MB"),
        (lambda: "\n".join(f"Child {n}" for n in range(5001)).encode(), "over 5,000"),
        (lambda: b"", "no names"),
        (lambda: b"%PDF-1.7", "not a table"),
        (lambda: b"PK\x03\x04 cut short", "cannot be opened"),
    ],
)
def test_a_bad_file_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        read(make())


def test_only_names_are_kept_and_twins_stay_two(tmp_path, home, capsys):
    file = tmp_path / "list.csv"
    file.write_text("Name,Password,Address\nSam Lee,SECRET,1 SECRET St\nSam Lee,SECRET2,2 SECRET St\n")
    for _ in range(2):
        command(capsys, "roster", "import", file, "--class", "Room 4")
    assert command(capsys, "roster", "list", "room 4", "--json") == [{"given": "Sam", "family": "Lee"}] * 2
    assert b"SECRET" not in (home / "records.sqlite").read_bytes()


def test_the_command_asks_and_takes_the_answer(tmp_path, capsys):
    file = tmp_path / "list.csv"
    file.write_text("Lee,Sam\nKim,Ana\n")
    assert "Which of the 2 columns" in failure(capsys, "roster", "import", file, "--class", "R")
    assert "Sam Lee" in command(capsys, "roster", "import", file, "--class", "R", "--given", 2, "--family", 1)


def test_the_screen_asks_previews_and_then_adds(capsys):
    viewer = Viewer(ns.classroom())
    viewer.tap("add-class")
    viewer.tap("paste", names="Lee\tSam\nKim\tAna")
    viewer.tap("columns", given="1", family="0")
    assert "Add 2 children" in viewer.text
    assert "name for the class" in viewer.tap("add")["problem"]
    viewer.tap("add", **{"class": "R"})
    assert command(capsys, "roster", "list", "R") == "Ana Kim\nSam Lee\n"


def test_rename_move_merge_and_delete(room, home, capsys):
    for name in ("Ada Ash", "Addie"):
        play_out(ns.practice(name, "count"))
    viewer = Viewer(ns.report("Addie"))
    viewer.tap("details")
    viewer.tap("merge", into=next(n[1]["value"] for n in viewer.having("value") if n[2:] == ["Ada Ash, Room 4"]))
    viewer.confirm()
    viewer.tap("details")
    viewer.tap("save", given="Adaline", family="Ash", **{"class": ""})
    assert command(capsys, "report", "Adaline", "--json")["asked"] == 20
    assert "Ash" not in command(capsys, "roster", "list", "Room 4")
    viewer.tap("details")
    viewer.tap("delete")
    viewer.confirm()
    stored = (home / "records.sqlite").read_bytes()
    assert [word for word in (b"Adaline", b"Addie", b"practice") if word in stored] == []
