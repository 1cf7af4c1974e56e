"""What belongs to a name in a class list, and what one answer about it may change."""

import pytest

from tests.exchange.teacher import Teacher, read


@pytest.mark.parametrize(
    "written",
    [
        *("Ava King (ADHD)", "Ava King (peanut allergy)", "Ava King [IEP]", "Ava (Avie) King", "Ava King*"),
        *("Ava King - SEN", "Ava King – sits at the front", "Ava King EAL", "Ava King SEN EAL", "Ava King (504)"),
    ],
)
def test_a_note_beside_a_name_is_not_kept(written):
    teacher = Teacher(f"Emma Jones\nOliver Smith\n{written}\nMia Clark")
    assert teacher.listed == "Emma/Jones; Oliver/Smith; Ava/King; Mia/Clark"
    assert "Notes beside names, such as words in brackets: 1" in teacher.text


def test_nor_in_a_column_of_its_own_half():
    roster = read(b"First name,Last name\nAva (EAL),King\nAmit,SEN\nMia,Clark (IEP)\nKit,Cole-Ward")
    assert list(map(str, roster.names)) == ["Ava King", "Amit SEN", "Mia Clark", "Kit Cole-Ward"]


def test_one_name_the_other_way_round_cannot_turn_the_rest():
    teacher = Teacher("Sam Lee\nMaya Okafor\nNguyễn Văn An\nEmma Jones")
    offered = [node[1]["data-value"] for node in teacher.having("data-tool") if node[1]["data-tool"] == "order"]
    assert (offered, "whole list" in teacher.text) == (["given-first", "two-family-last"], True)
