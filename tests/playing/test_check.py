"""The check, reach in the report, and the die that follows from them."""

from datetime import date
from itertools import cycle
from statistics import correlation, mean

import pytest

import numbersense as ns
from numbersense.records import children, editing, log
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import weeks
from tests.benchmarks.children import Child
from tests.benchmarks.household import FIRST_DAY, Household
from tests.helpers import Viewer, command, exported, host, play_out, right, to_question, wrong
from tests.steps import whole_report


def take(table, answer):
    table.do(table.moves[-1])
    asked = []
    while question := table.question:
        asked.append(question)
        table.do(f"answer {answer(question)}")
    return asked


def placements(name):
    with Store().reading() as db:
        return log.placements(db, children.find(db, name).id)


def faces(table):
    table.do("start")
    return [int(action.split()[1]) for action in table.state.actions()]


@pytest.mark.parametrize("answer", [right, wrong])
def test_it_is_short_with_one_try_each_and_places_every_skill(answer, capsys, tmp_path):
    asked = take(table := ns.check("Mia", seed=1), answer)
    assert table.phase == "over"
    assert 15 <= len(asked) <= 25
    assert [row["retries"] for row in exported(capsys, tmp_path / "all.csv")] == [""] * len(asked)
    levels = {name: placement.level for name, placement in placements("Mia").items()}
    assert set(levels) == set(SKILLS)
    assert all(level == 1 if answer is wrong else level > SKILLS[name].start for name, level in levels.items())


def test_a_miss_looks_and_sounds_like_a_right_answer():
    thanks = []
    for name, answer in (("Mia", right), ("Ben", wrong)):
        viewer = Viewer(table := ns.check(name, seed=1))
        viewer.move("start")
        first, last = viewer.move(f"answer {answer(table.question)}")["frames"]
        thanks.append((first["say"], first["tree"][3]))
        assert "data-verdict" not in str([first, last])
    assert thanks[0] == thanks[1]


def test_not_knowing_is_one_miss_even_with_a_double_tap(capsys, tmp_path):
    viewer = Viewer(ns.check("Mia"))
    viewer.move("start")
    (button,) = [node[1] for node in viewer.having("data-tool") if node[1]["data-tool"] == "unsure"]
    viewer.tap("unsure")
    viewer.tap("unsure", button["data-value"])
    assert [(row["given"], row["right"]) for row in exported(capsys, tmp_path / "all.csv")] == [("", "0")]


def test_it_ranks_a_mixed_class_and_the_next_sums_fit():
    room = [Child(4 * 25 ** (number / 15), "uneven") for number in range(16)]
    reaches, fits, _ = zip(*map(weeks.checked, room), strict=True)
    assert correlation(weeks.ranks([child.sums for child in room]), weeks.ranks(reaches)) >= 0.85
    assert mean(fits) >= 0.75


def test_a_new_term_moves_the_levels_but_not_a_pin_or_the_past(capsys):
    Household(Child(8), Store()).play("check")
    with Store().reading() as db:
        child = children.find(db, "Child")
    editing.set_level(Store(), child, "bond", 2, pinned=True)
    autumn = command(capsys, "report", "Child", "--json")["skills"]["add"]
    Household(Child(40), Store()).on_day(100).play("check")
    assert command(capsys, "report", "Child", "--json")["skills"]["add"]["reach"] > 2 * autumn["reach"]
    assert placements("Child")["bond"][:2] == (2, True)
    then = command(capsys, "report", "Child", "--json", "--to", date.fromtimestamp(FIRST_DAY))["skills"]["add"]
    assert then["reach"] == autumn["reach"]


def test_it_carries_on_in_another_window_and_ends_once():
    first = ns.check("Mia", age=7)
    play_out(first, most=5)
    assert placements("Mia") == {}
    assert len(take(ns.check("Mia"), right)) == 19
    found = placements("Mia")
    assert first.phase == "over"
    assert placements("Mia") == found


def test_age_moves_only_the_start_and_must_be_a_childs():
    young, old = (to_question(ns.check(f"Aged {age}", age=age, seed=1)) for age in (5, 8))
    assert max(young.numbers) < max(old.numbers)
    for age in (0, 40, "six", 6.5):
        with pytest.raises(ValueError, match="age must be a whole number"):
            ns.check("Mia", age=age)


def test_it_is_offered_to_a_new_child_who_may_skip_it():
    home = Viewer(HomeScreen(host()))
    home.tap("today")
    home.tap("add-name", name="Mia")
    assert "Skip the tour" in home.text
    home.tap("check")
    take(ns.check("Mia"), right)
    home.look().tap("onward")
    assert "Your egg" in home.text
    skipping = Viewer(table := ns.today("Ben"))
    skipping.move("start")
    assert table.state.stage == "offer"


def test_the_die_follows_the_check_unless_there_is_a_seed_real_dice_or_a_beginner():
    take(ns.check("Mia"), right)
    assert faces(ns.play("Mia"))[-1] >= 50
    for table in (ns.play("Mia", seed=1), ns.play("Mia", dice="real"), ns.play("Mia", "Ben"), ns.play("Ben")):
        assert faces(table) == [1, 2, 3, 4, 5, 6]


def test_the_die_on_the_menu_is_the_one_that_is_played_and_a_game_keeps_it():
    take(ns.check("Mia"), right)
    table = ns.play("Mia")
    offered = table.state.actions()
    play_out(table, most=2)
    assert table.state.actions() == offered
    take(ns.check("Mia"), wrong)
    later = ns.play("Mia")
    assert later.state.actions() != offered
    later.do("resume")
    assert later.state == table.state


def test_a_sibling_who_takes_over_the_check_goes_on_to_their_own_today():
    home = Viewer(HomeScreen(host()))
    for tool, fields in (("today", {}), ("add-name", {"name": "Mia"}), ("check", {}), ("leave", {}), ("seat", {})):
        home.tap(tool, **fields)
    home.tap("add-name", name="Leo")
    home.move("start")
    take(ns.check("Leo"), right)
    home.look().tap("onward")
    assert "Hello, Leo!" in home.text
    assert "Carry on" in Viewer(ns.today("Mia")).text


def test_the_warm_up_after_a_check_keeps_to_what_was_met():
    met = {question.skill for question in take(ns.check("Mia"), right)}
    assert {question.skill for question, _ in play_out(ns.today("Mia"), most=6)} <= met


def tools(viewer):
    return [node[1]["data-tool"] for node in viewer.having("data-tool")]


def test_only_an_adult_starts_a_second_check():
    take(ns.check("Mia"), right)
    today = Viewer(ns.today("Mia"))
    assert "check" not in tools(today)
    today.send(act="check", value="", fields={}, revision=today.scene["revision"])
    assert "Your egg" in today.text
    report = Viewer(ns.report("Mia"))
    report.tap("check")
    report.move("start")
    report.tap("unsure")
    today.look().tap("check")  # but the child may finish it
    assert "unsure" in tools(today)


def test_nor_can_a_child_take_a_second_in_a_siblings_seat():
    take(ns.check("Mia"), right)
    home = Viewer(ns.today("Leo"))
    for tool in ("check", "leave", "seat"):
        home.tap(tool)
    home.choose("pick", "Mia")
    assert home.moves == []
    home.tap("onward")
    assert all(words in home.text for words in ("Hello, Mia!", "Your egg"))


def skills_of(name):
    with Store().reading() as db:
        return report_on(db, name).skills


def test_a_check_of_giving_up_does_not_outweigh_play():
    played = ("count", "compare", "add", "half")
    for skill in (*played, "add", "add"):
        play_out(ns.practice("Mia", skill, seed=1))
    before = {name: (own.level, own.reach, own.mastered) for name, own in skills_of("Mia").items()}
    asked = {question.skill for question in take(ns.check("Mia", seed=1), wrong)}
    after = {name: (own.level, own.reach, own.mastered) for name, own in skills_of("Mia").items()}
    assert "add" in asked
    assert "half" not in asked
    assert [after[name] for name in played] == [before[name] for name in played]
    assert "half" not in placements("Mia")
    assert {name: after[name][0] for name in asked} == {name: before[name][0] for name in asked}
    assert after["subtract"][0] > 1


def test_a_lucky_check_neither_outweighs_nor_hides_real_misses():
    turns = cycle([wrong, wrong, right])
    play_out(ns.practice("Mia", "add", seed=1), lambda question: next(turns)(question))
    level = skills_of("Mia")["add"].level
    take(ns.check("Mia", seed=1), right)
    assert skills_of("Mia")["add"].level == level
    assert all(words in Viewer(ns.report("Mia")).text for words in ("Stuck lately: Adding", ": missed "))


def test_a_check_lifts_a_child_for_whom_play_has_been_too_easy():
    play_out(ns.practice("Mia", "add", seed=1), most=5)
    level = skills_of("Mia")["add"].level
    take(ns.check("Mia", seed=1), right)
    assert skills_of("Mia")["add"].level > level + 4


def test_a_poor_score_is_never_beside_nothing_missed(room):
    play_out(ns.practice("Ada Ash", "add", seed=1))
    take(ns.check("Ada Ash", seed=1), wrong)
    for text in (Viewer(ns.report("Ada Ash")).text, whole_report("Room 4")):
        assert "Nothing is missed" not in text
        assert "24 answers were missed in the check" in text


def test_play_between_two_halves_of_a_check_is_not_taken_for_its_answers():
    for name in ("Mia", "Ben"):
        play_out(ns.check(name, seed=1), most=12)
    play_out(ns.practice("Ben", "add", seed=1), wrong, most=3)
    for name in ("Mia", "Ben"):
        take(ns.check(name), right)
    assert abs(placements("Ben")["subtract"].level - placements("Mia")["subtract"].level) <= 1
    assert placements("Ben")["add"].level >= placements("Mia")["add"].level - 2
