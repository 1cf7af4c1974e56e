"""Lists from many schools: each is read right, or asked about."""

import shlex
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersense.core.checks import InputError
from numbersense.exchange.class_lists.choices import Choices
from numbersense.exchange.roster_reader import Source, interpret, read
from numbersense.screens.adult.roster import controls
from tests.exchange.class_lists import FILES, MIXED, NAME_COLUMNS, NAME_ORDER, NOT_CHILDREN, OTHER_PEOPLE
from tests.helpers import command, failure

SAMPLES = NAME_COLUMNS | NAME_ORDER | OTHER_PEOPLE | NOT_CHILDREN | FILES | MIXED


@pytest.mark.parametrize("name", SAMPLES)
def test_a_list_is_read_right_or_asked_about(name, tmp_path, capsys):
    sample = SAMPLES[name]
    (tmp_path / "list").write_bytes(sample.data)
    importing, answer = ("roster", "import", tmp_path / "list", "--class", sample.room), shlex.split(sample.answer)
    if answer:
        question = failure(capsys, *importing)
        assert "?" in question
        assert answer[0] in question
    command(capsys, *importing, *answer)
    added = command(capsys, "roster", "list", sample.room, "--json")
    assert sorted(f"{child['given']}/{child['family']}" for child in added) == sorted(sample.children.split("; "))


@pytest.mark.parametrize(
    "text",
    [
        "Wren\nNina\nStu\nZak",
        "Kit Marsh\nKlas Lind\nAnna List\nWren Kind",
        "AJ Marsh\nTJ Oakley\nBo Tan\nMadonna",
        "Name,Term\nA B,1\nC D,1\nE F,2\nG H,2",
        "Name,Year,House,Handed\nA B,1,Oak,Left\nC D,1,Oak,Right\nE F,2,Ash,Left\nG H,2,Ash,Left",
        "Name,Meal status,Group\nA B,Y,Red\nC D,N,Red\nE F,N,Blue\nG H,Y,Blue",
        "Name,Class,Cohort\nA B,2B,Otters\nC D,2B,Otters\nE F,2B,Badgers\nG H,2B,Badgers",
        "Name,Exit date\nA B,2020-07-20\nC D,2020-07-20\nE F,2020-07-20\nG H,2020-07-20",
        "First,Last,Emergency contact\nA,B,Jo Lamb\nC,D,Al Fenn\nE,F,Io Rees\nG,H,Sue Kerr",
    ],
)
def test_a_plain_class_of_four_raises_no_question(text):
    assert len(read(text.encode(), "Room 4").names) == 4


@pytest.mark.parametrize("name", ["Zoë", "Peña", "Søren", "João", "Michèle", "Åsa", "Þóra", "Tõnu", "O’Dell", "Weiß"])
def test_one_western_accent_raises_no_question(name):
    assert read(f"First name\n{name}".encode("cp1252")).names == [(name, "")]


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
