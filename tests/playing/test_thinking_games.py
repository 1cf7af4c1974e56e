"""The thinking games at a table: whose numbers they have, what is asked, and what is shown."""

import re
from random import Random

import pytest

import numbersense as ns
from numbersense.core.faces import ORDINARY
from numbersense.games.thinking import SOLITAIRES
from numbersense.records.store import Store
from numbersense.tutor.choosing.choice import CHECK
from numbersense.tutor.course import LESSONS
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.benchmarks.thinking import table_figures, thinker
from tests.helpers import Viewer, child_who_adds_to, nodes, one_connection, pairs, play_out, text_of, wrong

each_game = pytest.mark.parametrize("game", SOLITAIRES)


def started(*names, **options):
    (table := ns.play(*names, **options)).do("start")
    return table


def turn_of(viewer, table, *moves):
    """Plays the moves, with right answers between them. Gives all that was said."""
    said = []
    for move in moves:
        said += [frame["say"] for frame in viewer.move(move)["frames"]]
        while table.question:
            said += [frame["say"] for frame in viewer.move(f"answer {table.question.answer}")["frames"]]
    return " ".join(said)


def with_real_dice(game):
    """With this seed Mia starts, and Shields has the hearts 3, 4, 6, 9 and 10."""
    viewer = Viewer(table := ns.play("Mia", grown_up="Dad", game=game, dice="real", seed=6))
    viewer.move("start")
    assert table.state.player == 0
    return viewer, table


def with_class(viewer, name):
    return [node for node in viewer.having("class") if name in node[1]["class"].split()]


@each_game
def test_a_game_grows_with_the_child(game):
    sides = [started(child_who_adds_to(sums), game=game).state.sides for sums in (4, 15, 120)]
    assert all(own == robots for own, robots in sides)
    sizes = [getattr(own, "end", max(own.start)) for own, _ in sides]
    assert sizes == sorted(sizes)
    assert sizes[-1] >= 5 * sizes[0]


@each_game
def test_two_children_each_have_their_own_numbers_and_are_asked_about_their_own_moves(game):
    names = child_who_adds_to(14), child_who_adds_to(120)
    table = started(*names, game=game)
    small, large = (getattr(side, "end", max(side.start)) for side in table.state.sides)
    assert large > 2 * small
    with one_connection():
        while table.phase != "over":
            assert not table.question or table.question.child == names[table.state.player]
            move = f"answer {table.question.answer}" if table.question else table.moves[0]
            table.do(thinker(table.state, Random(0)) if move in table.state.actions() else move)


@each_game
@pytest.mark.parametrize("sums", [4, 120])
def test_real_dice_are_ordinary_dice_and_a_seed_is_the_same_for_everybody(game, sums):
    name = child_who_adds_to(sums)
    assert started(name, game=game, dice="real").state.sides[0].faces == ORDINARY
    assert started(name, game=game, seed=3).state.sides == started("Stranger", game=game, seed=3).state.sides


def test_either_player_may_start_and_only_people_have_the_second_go():
    states = [started("Mia", grown_up="Dad", game="wall", seed=seed).state for seed in range(8)]
    assert {state.player for state in states} == {0, 1}
    assert (states[0].second_go, started("Mia", game="wall").state.second_go) == ((0, 1), (0,))


@each_game
def test_at_every_move_a_restart_changes_nothing_and_nor_does_an_illegal_move(game):
    name, rng = child_who_adds_to(40), Random(0)
    table = started(name, game=game)
    for _ in range(14):
        seen = table.state, table.question, table.moves
        for illegal in ("break 1000", "take 7", "add 0 0", "roll 1 1", "lay 3"):
            with pytest.raises(ValueError, match="not a move now"):
                table.do(illegal)
        (table := ns.play(name, game=game)).do("resume")
        assert (table.state, table.question, table.moves) == seen
        table.do(rng.choice(table.moves))
        if table.phase == "over":
            break


def test_an_unfinished_game_keeps_its_numbers_when_the_child_has_grown():
    before = started(child_who_adds_to(4, "Mia"), game="shields").state
    child_who_adds_to(120, "Mia")
    (table := ns.play("Mia", game="shields")).do("resume")
    assert table.state == before


@pytest.mark.parametrize(("game", "sums"), pairs(SOLITAIRES, [25, 12, 70]))
def test_a_fortnight_of_it_fits_the_child(game, sums):
    home = Household(Child(sums), Store())
    for day in range(2):
        home.on_day(day).play("today")
    figures = table_figures([home.on_day(day).play("game", thinker, game=game) for day in range(2, 16)])
    assert figures["minutes for nine games in ten"][0] <= 6
    assert figures["trivial"][0] <= 0.35


def test_a_new_childs_first_move_at_shields_has_all_three_steps():
    viewer, table = with_real_dice("shields")
    for move in ("roll 5", "roll 5 3", "roll 5 3 2", "add 0 1"):
        viewer.move(move)
    asked = [question for question, _ in play_out(table, most=2)]
    table.do("break 6")
    assert [(q.skill, q.numbers, q.guided) for q in (*asked, table.question)] == [
        ("add", (5, 3), False),
        ("parity", (8,), True),
        ("compare", (8, 6), False),
    ]


def test_a_later_skill_that_is_missed_twice_in_a_row_is_said_aloud_for_the_rest_of_the_game():
    table = ns.play(child_who_adds_to(12), game="shields", seed=1)
    asked = [question.skill for question, _ in play_out(table, wrong) if not question.guided]
    assert asked.count("parity") == 2 < asked.count("add")


def test_a_game_with_no_questions_tells_the_grown_up_why():
    assert play_out(table := ns.play(child_who_adds_to(3, is_pinned=False), game="big-hearts")) == []
    assert "said aloud" in Viewer(table).text


def test_a_slip_costs_nothing_and_a_choice_costs_the_turn_after_a_second_go():
    viewer, table = with_real_dice("shields")
    table.do("roll 5 3 2")
    table.do("add 0 1")
    play_out(table, wrong, most=2)
    assert "8 is even, but 3 is odd. Have one more go!" in turn_of(viewer.look(), table, "break 3")
    assert [node[1]["data-move"] for node in with_class(viewer, "tried")] == ["break 3"]
    said = turn_of(viewer, table, "break 10")
    drawn = [node[1].get("name", node[0]) for node in nodes(viewer.scene["frames"][0]["tree"])]
    assert (drawn.count("shield"), drawn.count("@star")) == (2, 0)
    assert "one more go" not in said
    assert re.search("The heart is safe. Look, this was a better move. .* make .* Dad, roll", said)
    assert len(table.state.standing(1)) == 5


@each_game
def test_the_table_never_shows_what_is_being_asked(game):
    """The question marks stand where the answer will."""
    viewer, rng, checked = Viewer(table := started(child_who_adds_to(40), game=game)), Random(1), 0
    while checked < 8:
        if table.phase == "over":
            viewer.tap("again")
        if (question := table.question) and isinstance(question.answer, int) and question.skill != "count":
            (working,) = with_class(viewer, "working")
            assert text_of(working).split()[-1] == "?"
            if game == "race":
                assert str(question.answer) not in text_of(with_class(viewer, "path")[0]).split()
            checked += 1
        elif question and question.skill == "parity" and table.pending.startswith("add"):
            assert with_class(viewer, "parity") == []
        viewer.move(f"answer {question.answer}" if question else rng.choice(viewer.moves))


def test_the_robot_thinks_aloud_and_now_and_then_has_its_sum_checked():
    name, said, asked = child_who_adds_to(12), [], []
    for seed in range(8):
        viewer = Viewer(table := ns.play(name, game="shields", seed=seed))
        while table.phase != "over":
            asked += [table.question.about] if table.question and table.state.player == 1 else []
            scene = viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])
            said += [frame["say"] for frame in scene["frames"]]
    robots_sums = said.count("Let me think.")
    assert set(asked) == {CHECK}
    assert 0.05 * robots_sums < len(asked) < 0.4 * robots_sums
    assert any(line.startswith("Can you check my sum? What is") for line in said)
    assert any(re.fullmatch(r"\d+ and \d+ are both (even|odd). Crack!", line) for line in said)


@each_game
def test_a_hand_guides_each_childs_first_turn_and_no_other(game):
    def guided_turns(*names):
        viewer, turns = Viewer(table := started(*names, game=game)), []
        while table.phase != "over":
            if table.question:
                viewer.move(f"answer {table.question.answer}")
            elif pointed := with_class(viewer, "pointed"):
                seat, before = table.state.player, table.state.standings
                assert "better move" not in turn_of(viewer, table, pointed[0][1]["data-move"])
                assert not table.state.failed
                turns += [seat] if table.state.standings[seat] != before[seat] else []
            else:
                viewer.move("roll" if table.state.is_chance else thinker(table.state, Random(0)))
        return sorted(turns)

    assert guided_turns("Mia") == [0]
    assert guided_turns("Mia") == []
    assert guided_turns("Mia", "Ben") == [1]


def test_three_real_dice_are_entered_one_by_one_and_can_be_taken_back():
    viewer, table = with_real_dice("shields")
    assert viewer.moves == [f"roll {face}" for face in ORDINARY]
    viewer.move("roll 6")
    viewer.tap("undo")
    viewer.move("roll 5")
    assert (viewer.moves[0], table.state.is_chance) == ("roll 5 1", True)
    viewer.move("roll 5 3")
    viewer.move("roll 5 3 2")
    assert table.state.roll == (5, 3, 2)
    viewer.tap("undo")
    assert (viewer.moves[0], table.state.is_chance) == ("roll 1", True)


def test_a_large_blow_is_knocked_out_in_tens_and_then_ones():
    viewer = Viewer(table := started(child_who_adds_to(120), grown_up="Dad", game="wall", dice="real"))
    if table.state.player == 0:
        turn_of(viewer, table, "roll 1", "roll 1 1", "take 0")
    turn_of(viewer, table, "roll 2", "roll 2 3")
    scene = viewer.move("join 0 1")
    while table.question:
        scene = viewer.move(f"answer {table.question.answer}")
    bricks = [node[1]["data-say"] for node in nodes(scene["frames"][0]["tree"]) if "data-step" in node[1]]
    assert bricks == [77, 78, 79, *[80] * 10, *[90] * 10]


def test_on_the_projector_a_team_talks_over_its_choice(room):
    viewer, said = Viewer(table := ns.classroom("Room 4", game="shields", seed=1)), []
    while table.phase != "over":
        scene = viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[0])
        said.append(scene["frames"][-1]["say"])
    assert "Red team. Talk it over! Push two dice together!" in said
    assert {row["skill"] for row in ns.answers("Room 4")} == {"add", "parity", "compare"}


@pytest.mark.parametrize(
    "lesson", [own for own in LESSONS.values() if own.game in SOLITAIRES], ids=lambda own: own.number
)
def test_a_lessons_game_raises_its_idea(lesson):
    raised = 0
    for seed in range(4):
        table, rng = ns.lesson(lesson.number, f"Mia {'ABCD'[seed]}", seed=seed), Random(seed)
        with one_connection():
            while table.phase != "over":
                question, is_playing = table.question, table.state.stage == "play"
                raised += bool(question and is_playing and question.numbers in lesson.facts)
                move = f"answer {question.answer}" if question else table.moves[0]
                table.do(thinker(table.state, rng) if is_playing and move in table.state.actions() else move)
    assert raised >= 6


def offered(viewer):
    return [node[1]["data-value"] for node in viewer.having("data-tool") if node[1]["data-tool"] == "game"]


def test_the_menu_offers_a_few_games_that_suit_and_the_rest_are_a_tap_away():
    assert offered(Viewer(ns.play("Newcomer"))) == ["hearts", "shields", "race", "wall"]
    viewer = Viewer(table := ns.play(child_who_adds_to(3, is_pinned=False)))
    assert len(offered(viewer)) == 4
    assert not {"shields", "big-hearts"} & set(offered(viewer))
    viewer.tap("more-games")
    assert offered(viewer) == list(ns.games.GAMES)
    viewer.tap("game", "big-hearts")
    assert "big-hearts" in offered(viewer)
    viewer.move("start")
    assert table.activity == "big-hearts"


@pytest.mark.parametrize(("sums", "top"), [(4, 10), (120, 100)])
def test_paper_balls_line_grows_and_is_kept_with_the_game(sums, top):
    table = started(name := child_who_adds_to(sums), game="paper-ball")
    assert (table.state.top, len(table.moves)) == (top, top + 1)
    (later := ns.play(name, game="paper-ball")).do("resume")
    assert later.state == table.state
