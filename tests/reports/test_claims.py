"""A report claims only what the answers within its dates show."""

from datetime import date, timedelta

import numbersense as ns
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, play_out, right, wrong
from tests.steps import printed


def test_four_of_ten_is_no_strength(tmp_path, capsys):
    tries = iter([wrong] * 6 + [right] * 4)
    play_out(ns.practice("Mia", "add"), lambda question: next(tries)(question))
    assert "Strongest" not in Viewer(ns.report("Mia")).text
    assert "going well" not in printed(capsys, tmp_path, "Mia")
    play_out(ns.practice("Mia", "count"))
    assert "Strongest: Counting" in Viewer(ns.report("Mia")).text


def test_thirty_answers_are_not_too_few():
    for _ in range(3):
        play_out(ns.practice("Mia", "add"), wrong)
    for skill in SKILLS:
        play_out(ns.practice("Leo", skill), most=4)
    for name, count in (("Mia", 30), ("Leo", 4 * len(SKILLS))):
        page = Viewer(ns.report(name)).text
        assert ("too few answers" in page, f" {count} " in page.split("How is it going?")[1][:200]) == (False, True)


def test_slips_keep_to_the_dates(room, tmp_path, capsys):
    rows = [f"2026-03-{2 + n:02} 09:00,{name},add,{3 + n} 4,{6 + n},0" for n in range(14) for name in room[:2]]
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
