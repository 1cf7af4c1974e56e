"""Answering by hand: every task can be done, can be done wrong, and is recorded as it was done."""

from random import Random

import pytest

import numbersense as ns
from numbersense.language import Words
from numbersense.screens.child import asking as screens
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, nodes
from tests.journeys.entry_scenes import asking
from tests.pieces.hands import Hands, sides
from tests.tutor.solving import SOLUTIONS, TASKS, solved
from tests.tutor.test_hints import questions


def send(viewer, given, moves, **fields):
    fields |= {"moves": moves}
    return viewer.send(act="move", value=f"answer {given}", fields=fields, revision=viewer.scene["revision"])


def logged():
    return [(row["numbers"], row["given"], row["right"], row["way"]) for row in ns.answers()]


def test_every_kind_of_task_has_a_solution_here():
    assert set(SOLUTIONS) == {(name, kind.name) for name, skill in SKILLS.items() for kind in skill.tasks}
    assert [name for name, skill in SKILLS.items() if not skill.tasks] == ["glance"]


@pytest.mark.parametrize(("skill", "name"), SOLUTIONS)
def test_a_task_can_be_done_with_any_numbers_that_it_suits_and_its_sentence_stays_true(skill, name):
    (kind,) = (kind for kind in SKILLS[skill].tasks if kind.name == name)
    suited = {q.numbers for q in questions(skill) if SKILLS[skill].can_ask(q.numbers) and kind.suits(q.numbers)}
    assert len(suited) > 5
    for numbers in Random(0).sample(sorted(suited), min(60, len(suited))):
        question = Question("Mia", skill, 6, numbers, SKILLS[skill].choices(numbers, Random(0)), entry=name)
        task, hands = question.task, solved(question)
        assert hands.moves, numbers
        assert not (kind.is_optional and (task.reads or task.word))
        if task.reads or task.word:
            assert task.is_answer(hands.mat, question.answer), numbers
            assert question.as_made(hands.mat).is_right(question.answer), numbers
        for made in (task.mat.after(hands.moves[:count]) for count in range(len(hands.moves) + 1)):
            assert made.compares or len(set(map(sum, sides(made)))) <= 1, (numbers, sides(made))
        assert "{" not in str(screens.open_question(Words(), question, Tries()).say)


@pytest.mark.parametrize("case", TASKS.values(), ids=TASKS)
def test_a_task_that_is_done_by_hand_is_recorded_as_that(case):
    table = asking(*case)
    question = table.question
    assert question.way == "hands"
    scene = send(Viewer(table), question.answer, solved(question).moves)
    assert [row[1:] for row in logged()] == [(question.answer, True, "hands")]
    (shown,) = (node[1] for node in nodes(scene["frames"][0]["tree"]) if node[0] == "@mat")
    assert not shown["isSecret"]


def test_pieces_that_were_never_moved_are_no_part_of_the_answer():
    for case in ("add-frames", "parity-pair"):
        table = asking(*TASKS[case])
        send(Viewer(table), table.question.answer, [], chosen=case == "parity-pair")
    assert [row[3] for row in logged()] == ["keypad", "choice"]


def test_a_child_at_the_keypad_can_ask_for_the_pieces():
    table = asking("keypad", "add", (8, 6))
    viewer = Viewer(table)
    assert table.question.way == "keypad"
    assert "pieces" in [node[1]["data-put"] for node in viewer.having("data-put")]
    send(viewer, 14, Hands(table.question.task.mat).carry("right", "left", 2).moves)
    assert [(row["way"], row["strategy"]) for row in ns.answers()] == [("hands", "make-ten")]


@pytest.mark.parametrize(
    ("made", "said"), [(6, "Not yet. You made 6. That is not enough."), (8, "Not yet. You made 8. That is too many.")]
)
def test_a_miss_is_answered_as_it_was_made_and_the_pieces_stay_to_be_put_right(made, said):
    table = asking(*TASKS["count-counters"])
    viewer, hands = Viewer(table), Hands(table.question.task.mat).carry("bowl", "frame", made)
    (before,) = viewer.having("isSecret")
    assert send(viewer, made, hands.moves)["frames"][-1]["say"] == said
    (after,) = viewer.having("isSecret")
    assert (before[1]["isSecret"], after[1]["isSecret"], after[1]["key"]) == (True, False, before[1]["key"])
    send(viewer, 7, hands.carry(*(("bowl", "frame") if made < 7 else ("frame", "bowl")), 1).moves)
    assert [(row["given"], row["right"], row["retries"]) for row in ns.answers()] == [(made, False, (7,))]


@pytest.mark.parametrize(("blue", "red", "is_right"), [(1, 7, True), (6, 2, True), (3, 5, True), (6, 3, False)])
def test_eight_can_be_made_in_many_ways_and_the_childs_own_is_recorded(blue, red, is_right):
    table = asking(*TASKS["bond-another"])
    send(
        Viewer(table), red, Hands(table.question.task.mat).carry("blue", "frame", blue).carry("red", "frame", red).moves
    )
    assert logged() == [((8, blue), red, is_right, "hands")]
    if not is_right:
        assert (table.question.numbers, table.question.answer in table.question.choices) == ((8, blue), True)


@pytest.mark.parametrize(("made", "is_right"), [(6, True), (8, True), (5, False), (2, False)])
def test_any_higher_number_is_right(made, is_right):
    table = asking(*TASKS["compare-make"])
    send(Viewer(table), "higher", Hands(table.question.task.mat).carry("bowl", "mine", made).moves)
    assert logged() == [((made, 5), "higher", is_right, "hands")]


def moved(case, *carries):
    hands = Hands(asking(*TASKS[case]).question.task.mat)
    for carry in carries:
        hands.carry(*carry)
    return hands.moves


@pytest.mark.parametrize(
    ("case", "given", "moves"),
    [
        ("count-counters", 7, lambda: moved("count-counters", ("bowl", "frame", 6))),  # they make 6
        ("count-counters", 7, list),
        ("count-counters", 7, lambda: [[1, 0, 0, 9]] * 7),
        ("count-counters", 7, lambda: "seven"),
        ("half-share", 7, lambda: moved("half-share", ("pile", "left", 7))),  # the rest are not shared
        ("bond-another", 4, lambda: moved("bond-another", ("blue", "frame", 4), ("red", "frame", 4))),  # as is shown
        ("add-frames", 14, lambda: [[0, 1, 0, 9]]),
        ("place-value-jump-to", 63, lambda: [[63]]),
    ],
)
def test_an_impossible_arrangement_is_refused_and_the_game_goes_on(case, given, moves):
    sent, table = moves(), asking(*TASKS[case])
    viewer, question = Viewer(table), table.question
    assert "cannot lie that way" in send(viewer, given, sent)["problem"]
    assert (table.question, logged()) == (question, [])
    send(viewer, question.answer, solved(question).moves)
    assert [row[2] for row in logged()] == [True]


@pytest.mark.parametrize("case", TASKS.values(), ids=TASKS)
def test_a_task_comes_back_after_a_restart(case):
    before = Viewer(asking(*case)).having("isSecret")
    again = Viewer(ns.practice("Mia", case[1]))
    again.move("resume")
    assert again.having("isSecret") == before
