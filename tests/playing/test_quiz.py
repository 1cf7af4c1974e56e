"""A teacher's own questions, for a child and for a class."""

from random import Random

import pytest

import numbersense as ns
from numbersense.tutor.choosing import set_questions
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, play_out, wrong
from tests.journeys.component_scenes import EVERY_SKILL, LARGEST

THREE = [("add", 7, 8), ("parity", 9), ("subtract", 52, 27)]


def written(asked):
    return [(question.skill, *question.numbers) for question, _ in asked]


@pytest.mark.parametrize("questions", [EVERY_SKILL, LARGEST], ids=["small", "large"])
@pytest.mark.parametrize("who", ["Mia", "Room 4"])
def test_every_skill_is_asked_as_written_and_recorded(who, questions, room, capsys, tmp_path):
    assert {name for name, *_ in questions} == set(SKILLS)
    table = ns.quiz(who, questions)
    assert written(play_out(table, wrong)) == questions
    rows = ns.answers(who)
    assert [(row["skill"], *row["numbers"]) for row in rows] == questions
    assert {(row["game"], row["right"]) for row in rows} == {("quiz", False)}
    assert len({row["child"] for row in rows}) == (1 if who == "Mia" else len(room))
    command(capsys, "export", tmp_path / "answers.csv")
    command(capsys, "import", tmp_path / "answers.csv")


def test_whatever_is_accepted_has_choices_and_a_hint():
    rng, accepted = Random(1), set()
    for _ in range(6000):
        skill = SKILLS[rng.choice(list(SKILLS))]
        numbers = tuple(rng.randint(0, rng.choice((3, 12, 150, 1001))) for _ in skill.examples[0])
        if skill.name == "sequence":
            numbers = (*numbers[:2], 2 * numbers[1] - numbers[0])
        try:
            set_questions.checked([(skill.name, *numbers)])
        except ValueError:
            continue
        accepted.add(skill.name)
        assert skill.answer(numbers) in skill.choices(numbers, rng)
        assert all(skill.hint(numbers, level.look).mat.details() for level in (skill.levels[0], skill.levels[-1]))
    assert accepted == set(SKILLS)


@pytest.mark.parametrize(
    ("questions", "said"),
    [
        ([], "no questions"),
        ("add 7 8", "must be a list"),
        (("add", 7, 8), "Question 1, 'add', .* in brackets of its own"),
        ([("add", 1, 2), ("ad", 7, 8)], 'Question 2, .* Did you mean "add"'),
        ([("add", 7)], r'It has 1 number. Give two .*\("add", 7, 8\)'),
        ([("add",)], "It has 0 numbers"),
        ([("add", 7, "8")], "'8' is not a whole number"),
        ([("add", 7, -1)], "-1 is not a whole number"),
        ([("count", True)], "True is not a whole number"),
        ([("add", 700, 800)], "too large"),
        ([("subtract", 3, 5)], "no larger to take away"),
        ([("half", 7)], "one even number"),
        ([("sequence", 1, 2, 4)], "equal steps"),
        ([("count", 1)] * 201, "200 questions at the most"),
    ],
)
def test_a_wrong_list_is_refused_with_the_question_the_cause_and_the_fix(questions, said):
    with pytest.raises(ValueError, match=said):
        ns.quiz("Mia", questions)


@pytest.mark.parametrize("who", ["Mia", "Room 4"])
def test_each_quiz_carries_on_only_its_own_game(who, room):
    play_out(ns.quiz(who, THREE), most=1)
    other = ns.quiz(who, THREE[::-1])
    assert other.moves == (ns.practice(who) if who == "Mia" else ns.classroom(who)).moves == ["start"]
    play_out(other, most=2)
    for questions, rest in ((THREE, THREE[1:]), (THREE[::-1], THREE[:1])):
        table = ns.quiz(who, [[skill, numbers] for skill, *numbers in questions])
        table.do("resume")
        assert written(play_out(table)) == rest
    assert len(ns.answers(who)) == 6


def test_a_child_is_picked_on_screen_and_saved_only_by_playing():
    table = ns.quiz(None, THREE)
    assert table.moves == []
    Viewer(table).tap("add-name", name="Mia")
    assert written(play_out(table)) == THREE
    assert len(ns.answers("Mia")) == 3


def test_the_teacher_s_buttons_keep_to_the_list(room):
    table = ns.quiz("Room 4", THREE)
    viewer = Viewer(table)
    viewer.move("start")
    first = table.question.child
    viewer.tap("pass")
    assert (table.question.numbers, table.question.child != first) == ((7, 8), True)
    viewer.tap("everyone")
    assert (table.question.numbers, table.question.number) == ((7, 8), 1)
    viewer.move("answer 15")
    viewer.move("answer odd")
    assert len(ns.answers()) == 1
    viewer.tap("undo")
    assert (table.question.numbers, ns.answers()) == ((9,), [])


@pytest.mark.parametrize(("way", "marked"), [("everyone", 7), ("together", 0)])
def test_a_class_can_answer_as_a_whole(way, marked, room):
    table = ns.quiz("Room 4", THREE)
    Viewer(table).tap("answering", way)
    assert written(play_out(table)) == THREE
    if marked:
        marking = Viewer(ns.classroom())
        marking.tap("mark")
        marking.tap("mark")
    assert [(row["game"], row["numbers"]) for row in ns.answers()] == [("quiz", (7, 8))] * marked
