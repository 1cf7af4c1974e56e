"""The island: what it offers, what play builds on it, and what a child does with that."""

from collections import Counter
from random import Random

import pytest

import numbersense as ns
from numbersense import games
from numbersense.characters import friends
from numbersense.core.years import Year
from numbersense.playing.activities.day import Stage
from numbersense.playing.island import ISLAND_GAMES, PLOTS, Island
from numbersense.playing.learners import Learners, learner_in
from numbersense.playing.seats import Seat
from numbersense.records import children, lessons
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.tutor.choosing.planning import Needs
from numbersense.tutor.course import LESSONS
from numbersense.tutor.course.next_step import LessonStatus
from numbersense.tutor.jobs import JOBS
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import island, weeks
from tests.benchmarks.children import Child
from tests.helpers import Viewer, child_who_adds_to, command, host, nodes, pairs, play_out
from tests.journeys.today_scenes import at_a_job, with_everything
from tests.playing.test_set_work import ADA, set_work

DAY = 86_400


def child(name):
    with Store().reading() as db:
        return children.find(db, name)


def island_of(name):
    own = host()
    return Island.of(Seat.of(child(name), own.viewer), own.outbox)


def step(table, liked=""):
    """Makes one move, and goes to a place whose name has that in it if there is one."""
    question = table.question
    table.do(f"answer {question.answer}" if question else max(table.moves, key=lambda move: liked in move))


def designs(viewer):
    return [node[1]["design"] for node in nodes(viewer.scene["frames"][-1]["tree"]) if "design" in node[1]]


def test_every_skill_has_one_job():
    assert sorted(skill for job in JOBS.values() for skill in job.skills) == sorted(SKILLS)


@pytest.mark.parametrize("game", ISLAND_GAMES)
def test_no_move_of_a_game_can_be_taken_for_a_stage(game):
    rng, words = Random(1), set()
    for _ in range(20):
        state = games.new(game)
        while state.winner is None:
            words |= {action.split()[0] for action in state.actions()}
            state = state.apply(rng.choice(state.actions()))
    assert words
    assert not words & set(Stage)


@pytest.mark.parametrize(("who", "picker"), pairs(island.CHILDREN, island.PICKERS))
def test_fifteen_days_suit_the_child_whatever_they_pick(who, picker):
    found = island.fortnight(Child(island.CHILDREN[who], "learns"), picker)
    assert len(found.lessons) >= 3
    assert len(found.places - found.lessons) >= 7
    assert found.fewest_choices >= 1
    assert found.most_repeats <= 2
    assert found.longest_wait < 14
    assert sorted(sitting.minutes for sitting in found.sittings)[-2] <= 12
    for figure, (low, high) in weeks.TARGETS.items():
        assert low <= weeks.shares(found.sittings)[figure] <= high, figure


def test_the_weakest_child_meets_the_first_lessons_and_no_question_thrice():
    found = island.fortnight(Child(4, "steady", 7), "at random")
    assert len(found.lessons) >= 3
    assert found.most_repeats <= 2


def test_a_six_year_old_takes_away_more_than_they_tell_even_from_odd():
    found = island.fortnight(Child(15), "at random")
    asked = Counter(each.question.skill for day in found.sittings for each in day.asked if each.stage != "game")
    assert asked["subtract"] > max(1.5 * asked["parity"], asked.total() / 12)


def test_a_classs_year_sets_the_mix():
    learner = Learners(host().outbox).read(child(child_who_adds_to(30)).id)
    first, second = (Needs(learner, year) for year in (Year.GRADE_1, Year.GRADE_2))
    assert first.worth("balance") > first.worth("groups")
    assert second.worth("balance") < second.worth("groups")


def test_a_short_lesson_counts_as_that_lesson():
    table = ns.today(name := child_who_adds_to(15), seed=1)
    while not (table.activity or "").startswith("lesson"):
        step(table, "lesson")
    number = int((place := table.activity).removeprefix("lesson-"))
    while table.activity == place:
        step(table)
    assert Counter(row["game"] for row in ns.answers(name) if "lesson" in row["game"]) == {place: 1, f"{place}-show": 5}
    with Store().reading() as db:
        assert lessons.path(db, learner_in(db, child(name).id)).mark(LESSONS[number]) is LessonStatus.DONE
    assert "lighthouse" in [thing.name for thing in island_of(name).things]


def test_a_place_can_be_entered_on_the_island_itself():
    play_out(ns.check("Mia", seed=1))
    viewer = Viewer(table := ns.today("Mia", seed=1))
    viewer.move("start")
    (place, *_) = ways_in = [
        node[1]["data-value"] for node in viewer.having("data-value") if node[1]["data-tool"] == "visit"
    ]
    assert {f"visit {each}" for each in ways_in} <= set(table.moves)
    viewer.tap("visit", place)
    assert table.activity == place


def test_the_teachers_place_is_offered_and_calls_a_child_who_passes_it_over(room):
    set_work("skill", "add")
    table = ns.today(ADA, seed=1)
    table.do("start")
    assert "visit teacher" in table.moves
    table.do(next(move for move in table.moves if move != "visit teacher"))
    first = table.activity
    while table.activity == first:
        step(table)
    assert table.activity == "teacher"


def test_a_day_that_is_left_after_any_move_carries_on():
    table, stages = ns.today(name := child_who_adds_to(15), seed=1), set()
    table.do("start")
    while table.phase != "over":
        again = ns.today(name)
        again.do("resume")
        assert (again.state, again.question, again.moves) == (table.state, table.question, table.moves)
        assert not Viewer(again).notices
        stages.add(table.state.stage)
        step(table := again, "lesson")
    assert {"offer", "job", "watch", "try", "show", "game"} <= stages
    assert island_of(name).visits == Counter(table.state.been)


def test_each_day_adds_a_friend_or_a_keepsake_and_moves_nothing(wait):
    before = {}
    for _ in range(6):
        play_out(ns.today("Mia", minutes=4))
        now = {thing.name: plot for plot, thing in island_of("Mia").plots.items()}
        assert before.items() < now.items()
        before = now
        wait(DAY)
    assert (len(island_of("Mia").friends), len(island_of("Mia").keepsakes)) == (2, 4)


@pytest.mark.parametrize("days", [45, 400])
def test_everything_that_can_be_earned_has_a_plot(days):
    with_everything(name := child_who_adds_to(15), days)
    own = island_of(name)
    assert len(own.plots) == len(own.things) == 40
    assert set(own.plots) <= set(PLOTS)


@pytest.fixture
def arranging():
    play_out(ns.today("Mia", minutes=4, seed=1))
    viewer = Viewer(ns.today("Mia"))
    viewer.tap("arrange")
    return viewer


def plot_of(kind, name="Mia"):
    return next(plot for plot, thing in island_of(name).plots.items() if kind in (thing.kind, thing.name))


def test_things_are_moved_by_two_taps_or_a_drag_and_stay_there(arranging, tmp_path, capsys):
    home, friend = plot_of("feed"), plot_of("friend")
    free = next(plot for plot in PLOTS if plot not in island_of("Mia").plots)
    arranging.tap("plot", str(home))
    arranging.tap("plot", str(free))
    assert plot_of("feed") == free
    arranging.tap("plot", str(friend), carried=str(free))
    assert (plot_of("feed"), plot_of("friend")) == (friend, free)
    command(capsys, "backup", tmp_path / "backup")
    arranging.tap("plot", str(home), carried=str(free))
    command(capsys, "restore", tmp_path / "backup")
    assert plot_of("friend") == free
    play_out(ns.today("Ben", minutes=4, seed=1))
    assert plot_of("feed", "Ben") == home


def test_a_plot_in_the_sea_is_refused(arranging):
    before = island_of("Mia").plots
    assert arranging.tap("plot", "0", carried=str(plot_of("feed")))["problem"]
    assert island_of("Mia").plots == before


def test_a_child_plays_as_a_friend_until_they_are_themselves_again(arranging):
    own = designs(Viewer(ns.play("Mia")))[0]
    friend = friends.design_of(island_of("Mia").friends[0])
    arranging.tap("plot", str(plot_of("friend")))
    arranging.tap("play-as")
    shown = designs(Viewer(ns.play("Mia")))[0]
    assert (shown["body"], shown["colour"], *shown["parts"]) == (friend.body, friend.colour, *friend.parts)
    arranging.tap("play-as")
    assert designs(Viewer(ns.play("Mia")))[0] == own


def test_nobody_plays_against_their_own_double_or_signs_in_as_a_friend(arranging):
    own = designs(Viewer(HomeScreen(host())))[0]
    arranging.tap("plot", str(plot_of("friend")))
    arranging.tap("play-as")
    arranging.tap("plot", str(plot_of("friend")))
    assert "Play against" not in arranging.text
    assert island_of("Mia").playmate is None
    assert designs(Viewer(HomeScreen(host())))[0] == own


def test_playing_as_a_friend_leaves_the_childs_own_character_alone(arranging):
    own = designs(Viewer(ns.play("Mia")))[0]
    arranging.tap("plot", str(plot_of("friend")))
    arranging.tap("play-as")
    (menu := Viewer(ns.play("Mia"))).tap("studio")
    menu.tap("colour", "white")
    assert designs(Viewer(ns.play("Mia")))[0] == own | {"colour": "white"}


def test_a_game_against_a_friend_carries_on_against_them(arranging):
    name = friends.name_of(island_of("Mia").friends[0])
    arranging.tap("plot", str(plot_of("friend")))
    arranging.tap("play-against")
    arranging.move("start")
    table = ns.play("Mia")
    table.do("resume")
    assert name in Viewer(table).text
    play_out(table)
    assert "Robot" not in Viewer(table).text


def test_a_friend_plays_todays_games(wait):
    play_out(ns.today("Mia", minutes=4))
    wait(DAY)
    table = ns.today("Mia")
    while table.activity not in games.GAMES:
        step(table)
    assert friends.name_of(island_of("Mia").friends[0]) in Viewer(table).text


def test_playing_on_paper_counts_as_one_day_and_records_no_answers(wait):
    play_out(ns.today("Mia", minutes=4))
    answers = ns.answers("Mia")
    wait(DAY)
    for window in [Viewer(ns.today("Mia")), Viewer(ns.today("Mia"))]:
        window.tap("on-paper")
        window.send(act="played-on-paper", revision=window.scene["revision"])
        assert "That counts as a day" in window.text
    assert (len(island_of("Mia").days), island_of("Mia").paper_days) == (2, 1)
    assert ns.answers("Mia") == answers
    play_out(ns.today("Mia", minutes=4))
    assert len(island_of("Mia").days) == 2


def test_the_ending_keeps_its_news_when_the_grown_up_says_that_they_played():
    play_out(table := ns.today("Mia", minutes=4))
    (viewer := Viewer(table)).tap("played-on-paper")
    assert "A new friend has hatched!" in viewer.text


def test_a_friend_who_hatches_on_a_day_of_paper_is_greeted():
    viewer = Viewer(ns.today(child_who_adds_to(15)))
    for tool in ("on-paper", "played-on-paper", "back"):
        viewer.tap(tool)
    assert "A new friend has hatched!" in viewer.text


def test_an_ending_that_nobody_saw_can_be_opened_until_midnight(wait):
    play_out(table := ns.today(name := child_who_adds_to(15), minutes=4))
    answers, viewer = ns.answers(name), Viewer(ns.today(name))
    viewer.tap("ending")
    assert (viewer.text, ns.answers(name)) == (Viewer(table).text, answers)
    wait(DAY)
    assert "For the grown-up" not in Viewer(ns.today(name)).text


def test_a_game_with_real_dice_can_be_played_on_paper_by_two_new_children():
    viewer = Viewer(ns.play("Mia", "Ben", game="wall", dice="real"))
    viewer.tap("on-paper")
    assert "Each player has a wall" in (before := viewer.text)
    viewer.tap("another-question")
    assert viewer.text != before
    viewer.tap("played-on-paper")
    assert [len(island_of(name).days) for name in ("Mia", "Ben")] == [1, 1]
    assert ns.answers() == []


def test_a_merged_child_keeps_both_islands_days_and_a_deleted_one_leaves_none(wait):
    for name in ("Mia", "Mya"):
        play_out(ns.today(name, minutes=4))
        wait(DAY)
    visits = island_of("Mia").visits + island_of("Mya").visits
    with Store().writing() as db:
        children.merge(db, children.find(db, "Mya"), children.find(db, "Mia"))
    assert (len(island_of("Mia").days), island_of("Mia").visits) == (2, visits)
    with Store().writing() as db:
        children.delete(db, children.find(db, "Mia"))
        assert db.execute("SELECT count(*) FROM visits").fetchone() == (0,)


def test_the_ending_tells_the_grown_up_what_was_done_what_to_ask_and_what_to_play():
    table = at_a_job("subtract", (13, 5), "keypad", name=child_who_adds_to(15))
    for given in (9, 8):
        table.do(f"answer {given}")
    play_out(table)
    text = Viewer(table).text
    assert all(str(JOBS[place].says("title")) in text for place in table.state.been if place in JOBS)
    assert "What is 13 take away 5?" in text
    assert "The answer is 8." in text
    assert "Tonight, with a die and a pencil" in text
