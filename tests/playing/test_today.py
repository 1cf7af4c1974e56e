"""Today, through the notebook's function and the app's door."""

import re
from collections import Counter
from itertools import pairwise

import pytest

import numbersense as ns
from numbersense.games import GAMES
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.jobs import JOBS
from tests.benchmarks import weeks
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, child_who_adds_to, command, host, nodes, play_out, swept, text_of, wrong

DAY = 86_400


def egg(viewer):
    return next(node[1]["cracks"] for node in viewer.having("cracks"))


def test_each_step_offers_two_or_three_places_and_every_answer_is_recorded(capsys):
    table, offers, asked = ns.today("Mia", seed=1), [], []
    assert table.moves == ["start"]
    table.do("start")
    while table.phase != "over":
        if table.activity is None:
            offers.append(table.moves)
            table.do(table.moves[-1])
            assert f"visit {table.activity}" == offers[-1][-1]
        asked += play_out(table, most=1) if table.question else table.do(table.moves[0]) or []
    assert len(offers) >= 4
    assert all(len(set(moves)) == len(moves) in (2, 3) for moves in offers)
    assert (table.moves, table.question) == ([], None)
    assert len(ns.answers("Mia")) == len(asked)
    assert command(capsys, "report", "Mia", "--json")["asked"] == sum(not each.guided for each, _ in asked)


@pytest.mark.parametrize(("minutes", "seconds_a_move"), [(10, 6), (10, 20), (3, 6), (1, 6), (25, 8)])
def test_it_ends_on_time_at_any_pace(minutes, seconds_a_move):
    home = Household(Child(12), Store(), seconds_a_move=seconds_a_move)
    for day in range(3):
        sitting = home.on_day(day).play("today", minutes=minutes)
        assert 0.7 * minutes <= sitting.minutes <= minutes + 10 * seconds_a_move / 60
        assert minutes < 3 or {"job", "show"} & {asked.stage for asked in sitting.asked}


def test_a_child_who_misses_everything_still_reaches_the_goodbye():
    table = ns.today("Mia", seed=1)
    skills = Counter(question.skill for question, _ in play_out(table, wrong))
    assert "Goodbye!" in Viewer(table).text
    assert set(skills) <= {"count", "glance", "compare", "sequence", "add", "parity"}


@pytest.mark.parametrize("sums", [15, *swept(4, 100)])
def test_the_second_and_third_weeks_fit_the_child(sums):
    """One week has about 140 questions, of which a single lucky lesson can be a tenth."""
    home = Household(Child(sums), Store())
    found = weeks.shares([home.on_day(day).play("today") for day in range(21)][7:])
    for figure, (low, high) in weeks.TARGETS.items():
        assert low <= found[figure] <= high, figure


@pytest.mark.parametrize("answered", [3, 10, 30])
def test_it_carries_on_after_a_break_which_costs_little_time(answered, wait):
    first = ns.today("Mia", seed=1)
    play_out(first, most=answered)
    wait(3600)
    second = ns.today("Mia")
    second.do("resume")
    assert (second.state, second.question) == (first.state, first.question)
    assert len(play_out(second, most=4)) == 4
    assert first.state == second.state


def test_yesterdays_unfinished_session_is_let_go_but_its_answers_stay(wait):
    play_out(ns.today("Mia"), most=20)
    wait(DAY)
    table = ns.today("Mia")
    assert table.moves == ["start"]
    Viewer(table).move("start")
    assert table.state.been == ()
    assert len(ns.answers("Mia")) == 20


def test_eggs_hatch_by_days_played_however_far_apart_and_each_child_has_their_own(wait):
    endings = []
    for gap in (0, 3600, DAY, 40 * DAY, DAY):
        wait(gap)
        play_out(table := ns.today("Mia", minutes=3))
        endings.append(Viewer(table).text)
    for ending, news in zip(endings, ("hatched", "asleep", "Crack!", "hatch next time", "hatched"), strict=True):
        assert news in ending
    wait(DAY)
    assert egg(Viewer(ns.today("Mia"))) == 0
    play_out(ns.check("Ben"))
    assert egg(Viewer(ns.today("Ben"))) == 2


def test_an_egg_does_not_hatch_on_the_map_while_the_session_is_paused():
    play_out(ns.today("Mia"), most=12)
    assert egg(Viewer(ns.today("Mia"))) == 2


def test_no_time_is_shown_to_the_child():
    viewer = Viewer(table := ns.today("Mia", minutes=2, seed=1))
    viewer.move("start")
    while table.phase != "over":
        for frame in viewer.scene["frames"]:
            assert not {"second", "seconds", "minute", "minutes"} & set(text_of(frame["tree"]).split())
        viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])


def test_the_door_leads_in_and_goodbye_leads_home():
    play_out(ns.check("Mia"))
    home = Viewer(HomeScreen(host()))
    home.tap("today")
    home.move("start")
    play_out(elsewhere := ns.today("Mia"), most=0)
    elsewhere.do("resume")
    play_out(elsewhere)
    home.look().tap("goodbye")
    assert "Number Sense" in home.text


@pytest.mark.parametrize("options", [{"minutes": 0}, {"minutes": "ten"}, {"minutes": None}, {"minuets": 5}])
def test_a_wrong_option_is_explained(options):
    with pytest.raises(ValueError, match="minutes"):
        ns.today("Mia", **options)


def test_a_new_child_has_buttons_throughout_and_a_sure_one_gives_answers():
    assert {question.way for question, _ in play_out(ns.play("Mia", focus="add", hearts=8, seed=1))} == {"choice"}
    table = ns.practice("Mia", "add", seed=1)
    asked = [question for question, _ in play_out(table, most=5)]
    assert "keypad" in {question.way for question in asked}
    assert table.moves == [f"answer {choice}" for choice in table.question.choices]


@pytest.mark.parametrize("sums", [3, 4, 6])
def test_a_beginner_is_not_asked_one_thing_over_and_over(sums):
    home = Household(Child(sums), Store())
    for day in range(8):
        asked = [
            (a.question.skill, a.question.numbers) for a in home.on_day(day).play("today").asked if a.stage != "game"
        ]
        assert all(first != second for first, second in pairwise(asked))
        assert max(Counter(asked).values()) <= 2


@pytest.mark.parametrize("seed", [1, *swept(0, 2, 3, 4, 5)])
def test_every_game_ends_with_its_winner(seed):
    viewer = Viewer(table := ns.today("Mia", minutes=20, seed=seed))
    frames = viewer.move("start")["frames"]
    while table.phase != "over":
        frames += viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])["frames"]
    games = sum(action.startswith("game") for action in table._table.session.position.actions)
    outcomes = [frame for frame in frames if re.search("wins!|both win", frame["say"])]
    assert len(outcomes) == games > 0
    for outcome in outcomes:
        bodies = [node[1]["design"]["body"] for node in nodes(outcome["tree"]) if "design" in node[1]]
        assert ("robot" in bodies) == ("Mia" not in outcome["say"])


def test_the_island_says_when_today_is_done(wait):
    for gap in (0, DAY):
        wait(gap)
        play_out(ns.today("Mia", minutes=4, seed=1))
    assert "You have done today!" in Viewer(ns.today("Mia")).text


def test_the_table_says_what_is_on_and_which_move_waits():
    table, seen = ns.today(child_who_adds_to(15), seed=1, minutes=20), set()
    assert (table.activity, table.pending) == (None, None)
    table.do("start")
    while table.phase != "over":
        on = table.activity
        kind = "game" if on in GAMES else "job" if on in JOBS else on and on.partition("-")[0]
        seen.add((kind, bool(table.question), bool(table.pending)))
        table.do(f"answer {table.question.answer}" if table.question else max(table.moves, key=lambda m: "lesson" in m))
    assert seen == {
        *((None, False, False), ("job", True, False), ("game", True, True), ("game", False, False)),
        *(("lesson", False, False), ("lesson", True, False)),
    }
    assert table.activity is None
