"""A game asks about its own table, and the child decides what each roll does."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

import numbersense as ns
from numbersense.games import GAMES
from numbersense.games.base import numbers_in
from numbersense.games.thinking import SOLITAIRES
from numbersense.games.thinking.duel import Duel
from numbersense.playing.dealing import level_for
from numbersense.records import children, editing
from numbersense.records.store import Store
from numbersense.tutor.choosing import choice
from numbersense.tutor.skills import SKILLS
from tests.benchmarks import refereeing
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.helpers import Viewer, after, filled, nodes, play_out, take_the_check, to_question, wrong
from tests.tutor.test_choosing import answers, child, placed

LARGE_DIE = (8, 13, 17, 30, 38, 43)


def in_a_thinking_game(state, action):
    """The side, the dice that were picked, and what those make. Place value is asked as hundreds, tens and ones."""
    side, standing, picks = state.side, state.standings[state.player], (*state.picks, action)
    dice = [state.roll[place] for place in numbers_in(picks[0])]
    found = {0, *standing, *state.roll, sum(dice), max(dice) - min(dice)}
    found |= {int("".join(map(str, order))) for order in permutations(state.roll)}
    if side.name == "race":
        found |= {standing[0] + dice[0], side.by}
    if side.name == "split":
        found |= {sum(dice) - sum(numbers_in(" ".join(picks[1:-1])))}
    return found


def on_the_table(state, action):
    """Read from the states, and not from what they offer the tutor."""
    if isinstance(state, Duel):
        return in_a_thinking_game(state, action)
    found = {int(word) for word in action.split() if word.isdigit() and action.startswith(("roll", "throw", "knock"))}
    for each in (state, state.apply(action)):
        for row in map(each.standing, range(each.seats)):
            found |= {*row, sum(row), len(row)}
        found |= {getattr(each, name, None) for name in ("held", "top")}
        found |= {*getattr(each, "rolled", ()), *getattr(each, "unspent", ())}
        found |= {spot for row in getattr(each, "spots", ()) for spot in row}
    return found | {1}  # one heart or soldier falls


def attack(roll, heart, name="Mia", **options):
    """A viewer and its table, at the first question about that attack by the child."""
    table = ns.play(name, grown_up="Dad", hearts=2, dice="real", **options)
    faces = options.get("faces", (1, 2))
    viewer = Viewer(table)
    for move in ("start", f"roll {faces[0]}", f"roll {heart}", f"roll {faces[0]}", f"roll {heart}", "target 0"):
        viewer.move(move)
        while table.question:
            viewer.move(f"answer {table.question.answer}")
    viewer.move(f"roll {roll}")
    return viewer, table


def answered(viewer, table):
    while table.question:
        viewer.move(f"answer {table.question.answer}")
    return viewer.scene["frames"]


def with_class(frame, name):
    return [node for node in nodes(frame["tree"]) if name in node[1].get("class", "").split()]


@pytest.mark.parametrize("sums", [4, 12, 70])
def test_a_week_of_the_default_game(sums):
    home = Household(Child(sums), Store())
    found = refereeing.figures([home.on_day(day).play("game") for day in range(7)])
    for figure, (low, high) in refereeing.TARGETS.items():
        assert low <= found[figure] <= high, figure
    assert (found["by how much"] > 0) == (sums > 4)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sums", [4, 12, 60])
def test_every_game_asks_only_about_its_table_and_nothing_far_too_hard_without_its_hint(game, sums):
    learner, rng, asked = placed(sums), Random(0), []
    state = ns.games.new(game, **({"faces": LARGE_DIE} if "faces" in ns.games.OPTIONS[game] else {}))
    if game in SOLITAIRES:
        state = ns.games.new(game, sides=(level_for(SOLITAIRES[game], learner),) * 2)
    while state.winner is None:
        action = rng.choice(state.actions())
        for question in choice.for_moment(learner, state.moment(action), (), asked, rng):
            asked.append(question.skill)
            assert set(question.numbers) <= on_the_table(state, action)
            assert question.guided or SKILLS[question.skill].size(question.numbers) <= 2 * max(sums, 4)
        state = state.apply(action)
    assert bool(asked) == ((game, sums) != ("big-hearts", 4))  # every step there has two digits


@pytest.mark.parametrize("game", GAMES)
def test_so_does_the_projector(game, room):
    table, rng, asked = ns.classroom("Room 4", game=game, hearts=2, seed=1), Random(0), 0
    while table.phase != "over" and asked < 25:
        if question := table.question:
            asked += 1
            assert question.about == choice.OWN_DICE or set(question.numbers) <= on_the_table(
                table.state, table.pending
            )
        table.do(f"answer {question.answer}" if question else rng.choice(table.moves))
    assert asked


def test_todays_game_asks_about_each_attack():
    home = Household(Child(12), Store())
    sittings = [home.on_day(day).play("today") for day in range(6)]
    asked = [each for sitting in sittings for each in sitting.asked if each.stage == "game"]
    assert all(set(each.question.numbers) <= on_the_table(each.state.inner, each.pending) for each in asked)
    decided = [
        each
        for each in asked
        if each.state.inner.stage in ("attack", "place") and each.question.skill in ("compare", "difference")
    ]
    assert len(decided) >= 0.9 * sum("target" in action for sitting in sittings for action in sitting.actions)


def test_another_question_about_an_attack_comes_before_the_one_that_decides_it():
    state = filled(ns.games.new("hearts", hearts=2), [1, 2], [3, 4]).apply("target 0")
    orders = Counter(
        tuple(q.skill for q in choice.for_moment(placed(12), state.moment("roll 5"), (), [], Random(seed)))
        for seed in range(100)
    )
    assert set(orders) == {("compare",), ("add", "compare"), ("parity", "compare")}
    assert orders["compare",] > 60


@pytest.mark.parametrize(("day", "comes_up"), [(1, False), (2, True)])
def test_a_shaky_skill_is_not_pressed_on_the_day_of_a_miss(day, comes_up):
    learner = child(day, add=answers("add", 8, "+" * 20), parity=answers("parity", 3, "++-++-++-"))
    state, asked = filled(ns.games.new("hearts", hearts=2), [1, 2], [3, 4]).apply("target 0"), ["add", "parity"]
    moment = state.moment("roll 4")
    skills = {q.skill for seed in range(100) for q in choice.for_moment(learner, moment, (), asked, Random(seed))}
    assert ("parity" in skills) == comes_up


def test_a_child_who_is_not_ready_gets_even_or_odd_once_and_guided():
    learner, state = placed(4), filled(ns.games.new("hearts", hearts=2), [2, 2], [3, 3]).apply("target 0")
    asked = ["count", "add", "count", "compare"]
    first, then = choice.for_moment(learner, state.moment("roll 2"), (), asked, Random(0))
    assert [(q.skill, q.numbers, q.guided) for q in (first, then)] == [
        ("parity", (2,), True),
        ("compare", (2, 3), False),
    ]
    settling = state.apply("roll 3").apply("call even").moment("roll 5")
    assert choice.for_moment(learner, settling, (), [*asked, "parity"], Random(0)) == []


def test_that_once_can_be_the_roll_after_a_tie():
    tied = after(filled(ns.games.new("hearts", hearts=2), [1, 2], [3, 4]), "target 0", "roll 3", "call even")
    (question,) = choice.for_moment(placed(4), tied.moment("roll 6"), (), [], Random(0))
    assert (question.skill, question.numbers, question.guided) == ("parity", (6,), True)
    assert choice.for_moment(placed(4), tied.moment("roll 6"), (), ["parity"], Random(0)) == []


def test_the_toss_in_coin_asks_nothing_because_its_answer_never_changes():
    assert ns.games.new("coin").moment("flip heads").facts == ()


def test_the_heart_waits_for_the_childs_touch():
    waiting, crossed, _next_turn = answered(*attack(5, 3))
    assert waiting["say"].endswith("Higher! Cross it off!")
    ((tag, attributes, *_),) = with_class(waiting, "falling")
    assert (tag, attributes["aria-label"]) == ("button", "Cross it off!")
    assert [sum(bool(node[1].get("crossed")) for node in nodes(f["tree"])) for f in (waiting, crossed)] == [0, 1]
    assert not any(with_class(frame, "falling") for frame in answered(*attack(2, 3, "Ben")))


def test_a_step_that_is_too_hard_is_said_aloud():
    take_the_check("Mia", wrong)
    viewer, table = attack(38, 17, faces=LARGE_DIE)
    assert table.question is None
    assert viewer.scene["frames"][0]["say"] == "38 is higher than 17. Cross it off!"


def test_an_easy_question_is_quick_and_nearly_silent():
    for _ in range(2):
        play_out(ns.practice("Mia", "compare"))
    viewer, table = attack(2, 3)
    while table.question.skill != "compare":
        viewer.move(f"answer {table.question.answer}")
    assert viewer.scene["frames"][-1]["say"] == "2 against 3?"
    assert answered(viewer, table)[0]["say"] == "Safe!"


def test_in_a_class_a_child_whom_the_roll_does_not_suit_gets_dice_of_their_own(room):
    with Store().reading() as db:
        ada = children.find(db, "Ada")
    editing.set_level(Store(), ada, "compare", 1, pinned=True)
    table = ns.classroom("Room 4", faces=LARGE_DIE, hearts=5, seed=1)
    asked = [q for q, _ in play_out(table) if q.skill == "compare" and q.about != "totals"]
    adas = [question for question in asked if question.child_id == ada.id]
    assert adas
    assert all(question.about == choice.OWN_DICE and max(question.numbers) <= 6 for question in adas)
    assert all(set(question.numbers) <= set(LARGE_DIE) for question in asked if question not in adas)


def test_ask_all_puts_the_same_roll_to_the_class_at_its_own_level(room):
    table = ns.classroom("Room 4", seed=1)
    own = to_question(table)
    Viewer(table).tap("everyone")
    assert (table.question.skill, table.question.numbers, table.question.child_id) == (own.skill, own.numbers, "")
    assert table.question.level == SKILLS[own.skill].start


@pytest.mark.parametrize("roll", [1, 6])
def test_the_choices_for_reading_a_die_are_its_faces(roll):
    table = ns.play("Mia", dice="real")
    table.do("start")
    table.do(f"roll {roll}")
    assert table.question.choices == (1, 2, 3, 4, 5, 6)


def test_the_menu_says_where_its_green_button_leads():
    play_out(ns.play("Mia", game="quick"), most=1)
    assert "goes back to your last game" in Viewer(ns.play("Mia")).scene["frames"][-1]["say"]


def test_the_table_names_the_move_that_waits():
    table = ns.play("Mia", dice="real")
    table.do("start")
    assert (table.activity, table.pending) == ("hearts", None)
    table.do("roll 4")
    assert (table.pending, to_question(table).numbers) == ("roll 4", (4,))
