"""Lists from many schools: each is read right, or asked about."""

import shlex
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersense.core.checks import InputError
from numbersense.exchange.class_lists.choices import Choices, WhichEncoding
from numbersense.exchange.class_lists.reading import interpret
from numbersense.exchange.class_lists.source import Source
from numbersense.screens.adult.roster import controls
from tests.exchange.class_lists import FILES, IN_DOUBT, MIXED, NAME_COLUMNS, NAME_ORDER, NOT_CHILDREN, OTHER_PEOPLE
from tests.exchange.teacher import Teacher, read
from tests.helpers import command, failure, nodes

SAMPLES = NAME_COLUMNS | NAME_ORDER | OTHER_PEOPLE | NOT_CHILDREN | FILES | MIXED | IN_DOUBT


@pytest.mark.parametrize("name", SAMPLES)
def test_a_list_is_read_right_or_asked_about(name, tmp_path, capsys):
    sample = SAMPLES[name]
    (tmp_path / "list").write_bytes(sample.data)
    importing, answer = ("roster", "import", tmp_path / "list", "--class", sample.room), shlex.split(sample.answer)
    if answer:
        question = failure(capsys, *importing)
        assert "?" in question
        assert any(flag in question for flag in answer if flag.startswith("--"))
    command(capsys, *importing, *answer)
    added = command(capsys, "roster", "list", sample.room, "--json")
    assert sorted(f"{child['given']}/{child['family']}" for child in added) == sorted(sample.children.split("; "))


@pytest.mark.parametrize(
    "text",
    [
        "Nina\nWren\nStu\nZak",
        "1. Wren\n2. Nina\n3. Stu\n4. Zak",
        "Sam Marsh\nKlas Lind\nAnna List\nWren Kind",
        "Wren Oakley\nOscar van der Meer\nMary Ann Tan\nKit J. Marsh",
        "Wren O.\nKit M\nBo T.\nIo R.",
        "First and last name\nWren Oakley\nKit Marsh\nBo Tan\nIo Rees",
        "Name,Grade,Active,Left\nA B,85,Y,N\nC D,60,Y,\nE F,85,Y,\nG H,72,Y,N",
        "Name,Term\nA B,1\nC D,1\nE F,2\nG H,2",
        "Name,Class,Year,Handed\nA B,Oak,1,Left\nC D,Oak,1,Right\nE F,Oak,2,Left\nG H,Oak,2,Left",
        "Name,Meal status,Group\nA B,Y,Red\nC D,N,Red\nE F,N,Blue\nG H,Y,Blue",
        "Name,Class,Cohort\nA B,2B,Otters\nC D,2B,Otters\nE F,2B,Badgers\nG H,2B,Badgers",
        "Name,Exit date\nA B,2020-07-20\nC D,2020-07-20\nE F,2020-07-20\nG H,2020-07-20",
        "First,Last,Emergency contact\nA,B,Jo Lamb\nC,D,Al Fenn\nE,F,Io Rees\nG,H,Sue Kerr",
    ],
)
def test_a_plain_class_of_four_raises_no_question(text):
    assert len(read(text.encode(), "Room 4").names) == 4


@pytest.mark.parametrize("name", ["Zoë", "Peña", "Søren", "João", "Michèle", "Åsa", "Þóra", "Tõnu", "O’Dell", "Weiß"])
def test_one_western_accent_is_offered_first(name):
    data = f"First name\n{name}".encode("cp1252")
    with pytest.raises(WhichEncoding, match=name):
        read(data)
    assert read(data, choices=Choices(encoding="cp1252")).names == [(name, "")]


def test_an_accent_outside_the_names_raises_no_question():
    assert read("Prénom;Nom\nKit;Marsh".encode("cp1252")).names == [("Kit", "Marsh")]


def test_initials_in_capitals_are_no_last_name():
    assert read(b"Name\nAJ Marsh\nTJ Oakley\nSam Tan\nAnna Rees\nMadonna").names[:2] == [
        ("AJ", "Marsh"),
        ("TJ", "Oakley"),
    ]


def test_the_screen_shows_who_has_each_status():
    teacher = Teacher("First,Last,Status,Zzz\nWren,Oakley,0,\nKit,Marsh,2,\nBo,Tan,0,\nIo,Rees,0,x")
    assert 'Wren Oakley, Bo Tan, Io Rees Status is "0" Kit Marsh Status is "2"' in teacher.text
    teacher.use("marks", **{"mark/1": False})
    assert teacher.listed == "Wren/Oakley; Bo/Tan; Io/Rees"


@pytest.mark.parametrize(
    ("content", "label", "children"),
    [
        ("NOMBRE\nLucía Vega Soler\nPablo Rey Campos", "Lucía", "Lucía/Vega Soler; Pablo/Rey Campos"),
        ("Name\nQuill Isaura\nTarn Osric", "Osric", "Isaura/Quill; Osric/Tarn"),
        ("Watoto\nBaraka", "No, leave it out", "Baraka/"),
        ("Zawadi\nBaraka", "Yes, add this child", "Zawadi/; Baraka/"),
        ("First name\nZoë".encode("cp1252"), "Yes", "Zoë/"),
        ("First name\nŐze".encode("cp1250"), "Őze", "Őze/"),
        ("First name,Year\nWren,1\nKit,2", "Kit", "Kit/"),
    ],
)
def test_one_tap_answers_the_question(content, label, children):
    teacher = Teacher(content)
    (button,) = (b[1] for b in teacher.having("data-tool") if any(node[2:] == [label] for node in nodes(b)))
    teacher.use(button["data-tool"], button["data-value"])
    assert teacher.listed == children


def test_headings_alone_are_refused_without_a_question():
    with pytest.raises(InputError, match="No children"):
        read(b"First name,Surname")


CELLS = [
    "",
    "Name",
    "First",
    "Surname",
    "Class",
    "Year",
    "Role",
    "Left",
    "2B",
    "2C",
    "Kit",
    "LI Wei",
    "Staff",
    "1",
    ",",
]


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=4), max_size=4), max_size=6), st.sampled_from(",\t"))
def test_any_table_can_be_shown_and_accounts_for_every_row(rows, delimiter):
    with suppress(InputError):
        roster = interpret(Source("\n".join(map(delimiter.join, rows)).encode()), "2B", Choices())
        controls.corrections(roster, Choices())
        if roster.question:
            controls.question(roster)
        if len(roster.top_rows) > 1:
            assert len(roster.names) + len(roster.ignored_rows) + bool(roster.grid.heading) == len(roster.top_rows)
