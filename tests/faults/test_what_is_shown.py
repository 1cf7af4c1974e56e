"""The screens and reports say only what is true."""

from datetime import date, timedelta
from itertools import cycle

import pytest
from pypdf import PdfReader

import numbersense as ns
from numbersense.tutor.skills import SKILLS
from tests.faults.steps import add_class, details_of
from tests.helpers import Viewer, command, play_out, right, to_question, wrong


def printed(capsys, folder, name):
    command(capsys, "print", "report", folder / "report.pdf", "--name", name)
    return " ".join(PdfReader(folder / "report.pdf").pages[0].extract_text().split())


def test_four_of_ten_is_no_strength(tmp_path, capsys):
    tries = iter([wrong] * 6 + [right] * 4)
    play_out(ns.practice("Mia", "add"), lambda question: next(tries)(question))
    assert "Strongest" not in Viewer(ns.report("Mia")).text
    assert "A strength Adding" not in printed(capsys, tmp_path, "Mia")
    play_out(ns.practice("Mia", "count"))
    assert "Strongest: Counting" in Viewer(ns.report("Mia")).text


def test_thirty_answers_are_not_too_few(tmp_path, capsys):
    for _ in range(3):
        play_out(ns.practice("Mia", "add"), wrong)
    for skill in SKILLS:
        play_out(ns.practice("Leo", skill), most=4)
    for name, count in (("Mia", 30), ("Leo", 4 * len(SKILLS))):
        page = printed(capsys, tmp_path, name)
        assert ("too few answers" in page, f" {count} " in page.split("A strength")[1][:80]) == (False, True)


def test_slips_keep_to_the_dates(room, tmp_path, capsys):
    rows = [f"2026-03-{2 + n:02} 09:00,Ada Ash,add,{3 + n} 4,{6 + n},0" for n in range(14)]
    (tmp_path / "old.csv").write_text("\n".join(["time,child,skill,numbers,given,right", *rows]))
    command(capsys, "import", tmp_path / "old.csv")
    play_out(ns.practice("Ada Ash", "add"), most=2)
    viewer = Viewer(ns.report("Room 4"))
    assert "possibly" in viewer.text
    viewer.tap("dates", first=str(date.today() - timedelta(1)), last="")
    assert "possibly" not in viewer.text


def test_print_says_its_dates_and_takes_those_that_were_typed(room):
    viewer = Viewer(ns.report("Room 4"))
    viewer.tap("print", first="", last="")
    assert "all dates" in viewer.text
    viewer.tap("back")
    viewer.tap("print", first="2026-09-01", last="")
    assert "from 2026-09-01" in viewer.text


def test_two_robots_play_without_questions_and_without_a_long_wait():
    for seed in range(6):
        table = ns.play("Mia", game="tournament", seed=seed)
        while table.phase != "over":
            question = to_question(table)
            assert 0 in table.state.facing or question.after
            assert len(Viewer(table).move(f"answer {question.answer}")["frames"]) < 8


def character(name):
    design = Viewer(ns.report(name)).having("design")[0][1]["design"]
    return design["body"], design["colour"]


def test_classmates_have_characters_of_their_own(tmp_path, capsys):
    names = [f"{given} {number}" for given, number in zip(cycle(["Ada", "Ben", "Cy"]), range(32))]
    add_class(capsys, tmp_path, "Room 4", *(f"{name}th" for name in names))
    assert len({character(f"{name}th") for name in names}) == 32


def test_a_character_stays_the_same_after_a_rename():
    play_out(ns.practice("Mai"), most=1)
    before = character("Mai")
    details_of("Mai").tap("save", given="Mia", family="", **{"class": ""})
    assert character("Mia") == before


def test_siblings_start_as_different_animals():
    for name in ("Mia", "Leo"):
        play_out(ns.practice(name), most=1)
    one, other = (node[1]["design"]["body"] for node in Viewer(ns.play("Mia", "Leo")).having("design")[:2])
    assert one != other


@pytest.mark.parametrize("tool", ["undo", "pass", "everyone"])
def test_a_worked_example_is_not_shown_again_after_a_teachers_button(tool, room):
    viewer = Viewer(table := ns.classroom("Room 4", focus="double", seed=1))
    while not (table.question and table.question.skill == "double"):
        viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])
    assert "Something new" in str(viewer.scene)
    if tool == "undo":
        viewer.move(next(move for move in viewer.moves if move != f"answer {table.question.answer}"))
    assert "Something new" not in str(viewer.tap(tool))
