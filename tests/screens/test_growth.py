"""A child's growth and their facts to 20: on screen, on paper and in JSON."""

import re
from datetime import date, datetime, timedelta
from itertools import cycle

import pytest

import numbersense as ns
from numbersense.records.store import Store
from numbersense.reports.growth import SkillGrowth
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import growth
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, command, play_out, right, wrong
from tests.steps import printed, whole_report

SEPTEMBER = datetime(2025, 9, 1, 10)


@pytest.fixture
def answered(tmp_path, capsys):
    def add(rows):
        """Each is a day, a skill, its numbers, whether it was right, and the seconds that it took."""
        lines = ["time,child,skill,numbers,given,right,seconds"]
        for minute, (day, skill, numbers, is_right, seconds) in enumerate(rows):
            at, given = SEPTEMBER + timedelta(day, minute), SKILLS[skill].answer(numbers) + 3 * (not is_right)
            lines.append(f"{at},Mia,{skill},{' '.join(map(str, numbers))},{given},{is_right:d},{seconds}")
        (tmp_path / "answers.csv").write_text("\n".join(lines))
        command(capsys, "import", tmp_path / "answers.csv")

    return add


def sums(days, totals, limit):
    return [(day, "add", (total - 2, 2), total <= limit, 3) for day in days for total in totals]


AUTUMN, WINTER = sums(range(0, 20, 2), range(8, 13), 10), sums(range(70, 92, 2), range(17, 23), 20)


def test_then_and_now_are_the_same_everywhere(answered, capsys, tmp_path):
    answered(AUTUMN + WINTER)
    report = command(capsys, "report", "Mia", "--json")
    add = report["skills"]["add"]
    assert (report["grown"], add["grown"], add["since"]) == (True, True, "2025-09-19")
    assert 8 <= add["reach_then"] <= 10 < 17 <= add["reach"] <= 20
    then = command(capsys, "report", "Mia", "--json", "--to", add["since"])
    assert (then["skills"]["add"]["reach"], then["grown"]) == (add["reach_then"], False)
    screen = " ".join(whole_report("Mia").split())
    assert "Mia has grown in one skill since September." in screen
    assert f"Adds to {add['reach']}. In September: to {add['reach_then']}." in screen
    assert re.search(f"Reach over time Adding Has grown {add['reach_then']} 19 Sep {add['reach']} 30 Nov", screen)
    assert f"Adds to {add['reach']}. In September, it was {add['reach_then']}." in printed(capsys, tmp_path, "Mia")


def test_then_is_the_start_of_the_period(answered, capsys):
    answered(AUTUMN + WINTER + sums(range(130, 152, 2), range(17, 23), 20))
    assert command(capsys, "report", "Mia", "--json")["grown"]
    spring = command(capsys, "report", "Mia", "--json", "--from", "2026-01-01")
    assert (spring["skills"]["add"]["since"], spring["grown"]) == ("2025-11-30", False)


@pytest.mark.parametrize("limit", [20, 50, 90])
def test_a_rise_of_any_size_is_growth(limit, answered, capsys):
    answered(AUTUMN + sums(range(200, 222, 2), range(limit - 4, limit + 2), limit))
    assert command(capsys, "report", "Mia", "--json")["grown"]


def test_nothing_is_claimed_of_numbers_that_were_never_asked(answered):
    answered([(0, "bond", (10, part % 9 + 1), part % 2 == 0, 3) for part in range(18)])
    assert "Finds the missing part" not in Viewer(ns.report("Mia")).text


def test_a_child_who_is_stuck_gets_that_as_the_headline_and_an_easier_game_for_home(capsys, tmp_path):
    play_out(ns.lesson(3, "Mia", seed=1), wrong)
    assert "Mia is finding this hard just now: Adding." in Viewer(ns.report("Mia")).text
    assert "A game for home: Stepping stones" in printed(capsys, tmp_path, "Mia")


def test_harder_questions_alone_are_not_growth(answered, capsys):
    answered(sums(range(0, 20, 2), range(6, 11), 20) + WINTER)
    add = command(capsys, "report", "Mia", "--json")["skills"]["add"]
    assert add["reach"] > 1.5 * add["reach_then"]
    assert not add["grown"]
    assert "In September" not in Viewer(ns.report("Mia")).text


@pytest.mark.sweep
@pytest.mark.parametrize("what", ["today", "game"])
def test_a_simulated_term_shows_who_doubled(what):
    routine = growth.Routine(what, 3, checked=what == "game", weeks=8)
    pupils = [growth.Pupil(12, doubles=doubles) for doubles in ((), (7, 42))]
    assert [growth.judged(pupil, routine)["the report"] for pupil in pupils] == [False, True]


def test_each_skill_has_its_own_sentence():
    assert len({str(SkillGrowth(skill, now=17).can_do) for skill in SKILLS.values()}) == len(SKILLS)
    assert all(" 17" in str(SkillGrowth(skill, now=17).can_do) for skill in SKILLS.values())


@pytest.mark.parametrize(("days", "said"), [(20, "On 2 September"), (90, "In September"), (370, "In September 2025")])
def test_then_cannot_be_taken_for_another_time(days, said):
    since = date(2025, 9, 2)
    grown = SkillGrowth(SKILLS["add"], 10, 20, since, True, since + timedelta(days))
    assert str(grown.can_do) == f"Adds to 20. {said}: to 10."


def test_a_fact_goes_by_its_latest_try_in_any_skill(answered, capsys):
    answered(
        [
            (0, "add", (3, 7), True, 2),
            (0, "add", (8, 6), True, 9),
            (0, "add", (4, 4), True, 2),
            (0, "add", (30, 4), True, 2),
            (0, "subtract", (10, 3), False, 2),
            (1, "double", (4,), False, 2),
            (1, "bond", (10, 3), True, 9),
            (1, "half", (12,), True, 2),
        ]
    )
    facts = command(capsys, "report", "Mia", "--json")["facts"]
    assert facts == {"known": ["7+3", "12-6"], "worked_out": ["8+6", "10-3"], "not_yet": ["4+4"]}
    assert "4+4" in command(capsys, "report", "Mia", "--json", "--to", "2025-09-01")["facts"]["known"]
    shown = whole_report("Mia")
    assert all(key in shown for key in ("Known (2)", "Worked out (2)", "Not yet (1)", "Never asked (150)"))


def test_the_checks_misses_are_not_held_against_a_child():
    turns = cycle([wrong, wrong, right])
    play_out(ns.practice("Leo", "add"), lambda question: next(turns)(question))
    assert all(words in Viewer(ns.report("Leo")).text for words in ("Stuck lately: Adding", ": missed "))
    asked = Household(Child(4), Store()).play("check", age=8).asked
    assert sum(not each.right for each in asked) >= 5
    shown = Viewer(ns.report("Child")).text
    assert ": missed " not in shown
    assert "Stuck lately" not in shown


def test_a_skill_that_is_put_away_is_not_also_said_to_have_too_few_answers():
    table = ns.quiz("Mia", [("bond", 3, 1), ("bond", 3, 2), ("bond", 4, 1), ("bond", 4, 3)])
    play_out(table, wrong)
    page = whole_report("Mia")
    assert "Put away" in page
    assert "Too few to say" not in page
