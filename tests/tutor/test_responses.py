"""Ways of giving an answer."""

from dataclasses import replace
from random import Random

import pytest

import numbersense as ns
from numbersense.language.catalogue import ENGLISH
from numbersense.tutor.choosing import practising
from numbersense.tutor.question import Question
from numbersense.tutor.responses.base import Response
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import move
from numbersense.ui.tree import el
from tests.helpers import Viewer, command, exported, nodes, to_question, wrong
from tests.journeys.entry_scenes import CASES as WITHOUT_A_TASK
from tests.journeys.entry_scenes import asking, entries
from tests.language.test_pseudo import english_in, words_in
from tests.tutor.solving import TASKS
from tests.tutor.test_questions import pinned_at

CASES = WITHOUT_A_TASK | {
    "counters": ("counters", "count", (13,)),
    "tens": ("blocks", "count", (44,)),
    "hundreds": ("blocks", "count", (347,)),
}


@pytest.mark.parametrize("skill", SKILLS)
def test_every_choice_parses_and_only_the_answer_scores(skill):
    question = practising.for_practice(pinned_at(3), skill, 0, Random(1))
    response = question.response
    assert [response.parse(str(given), question) for given in question.choices] == list(question.choices)
    assert [given for given in question.choices if response.score(given, question)] == [question.answer]
    assert len({str(response.name(given, question)) for given in question.choices}) == len(question.choices)
    assert response.parse("no such answer", question) is None


class WithinOne(Response):
    """Any number can be given, and a neighbour of the answer is right too."""

    def parse(self, given, question):
        return int(given) if given.isdigit() else None

    def score(self, given, question):
        return abs(given - question.answer) <= 1

    def draw(self, question, tries):
        return el(".keypad", *(move(f"answer {number}", "key", number) for number in range(100)))


def test_a_new_way_needs_nothing_of_the_session_or_the_screen(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(SKILLS["add"], "response", WithinOne())
    monkeypatch.setattr(SKILLS["add"], "tasks", ())
    table = ns.practice("Mia", "add", seed=1)
    first = to_question(table)
    viewer = Viewer(table)
    assert 99 not in first.choices
    viewer.move("answer 99")
    assert viewer.having("data-verdict")[0][1]["data-verdict"] == "wrong"
    with pytest.raises(ValueError, match="not a move now"):
        table.do("answer many")
    viewer.move(f"answer {first.answer}")
    near = table.question.answer + 1
    viewer.move(f"answer {near}")
    rows = exported(capsys, tmp_path / "answers.csv")
    assert [(row["given"], row["right"]) for row in rows] == [("99", "0"), (str(near), "1")]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_every_choice_is_still_a_move_and_only_the_answer_is_right(case):
    table = asking(*case)
    question = table.question
    assert table.moves == [f"answer {given}" for given in question.choices]
    for given in question.choices:
        if given != question.answer:
            table.do(f"answer {given}")
            assert table.question.id == question.id
    table.do(f"answer {question.answer}")
    assert table.question.id != question.id


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_any_whole_number_is_a_try_that_can_be_exported_and_imported(case, capsys, tmp_path, monkeypatch):
    table = asking(*case)
    for text in ("", "-1", "+5", "1.0", "1e2", "10000", "9" * 5000, "٧", "７", "²", " 7", "7\n", "1_0", "choices"):  # noqa: RUF001
        with pytest.raises(ValueError, match="not a move now"):
            table.do(f"answer {text}")
    for given in ("9999", "007", table.question.answer):
        table.do(f"answer {given}")
    (row,) = exported(capsys, tmp_path / "answers.csv")
    assert (row["given"], row["right"], row["retries"].split()[0]) == ("9999", "0", "7")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / "answers.csv")
    assert [again["given"] for again in exported(capsys, tmp_path / "again.csv")] == ["9999"]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_answer_is_marked_only_after_two_misses_and_then_is_one_tap(case):
    table = asking(*case)
    viewer, question = Viewer(table), table.question
    for _ in range(2):
        assert not [node for node in viewer.having("data-move") if "shown" in node[1]["class"]]
        assert viewer.moves == table.moves
        viewer.move(f"answer {wrong(question)}")
    assert not viewer.having("data-entry")
    shown = [node[1]["data-move"] for node in viewer.having("data-move") if "shown" in node[1]["class"]]
    assert shown == [f"answer {question.answer}"]


@pytest.mark.parametrize("case", ["counters", "tens", "hundreds"])
def test_the_choices_for_a_number_to_build_are_amounts_and_not_numerals(case):
    buttons = Viewer(asking(*CASES[case])).having("data-move")
    assert len(buttons) == 6
    for button in buttons:
        marks = [mark for node in nodes(button) for mark in node[1].get("marks", [])]
        assert f"answer {sum(mark.get('worth', 0) for mark in marks)}" == button[1]["data-move"]
        assert not [mark for mark in marks if "text" in mark]


@pytest.mark.parametrize(("top", "near"), [(5, 0), (10, 0), (20, 1), (100, 7), (1000, 80)])
def test_a_near_place_is_the_answer_but_a_wrong_choice_never_is(top, near):
    skill = SKILLS["number-line"]
    for number in range(1, top, max(1, top // 30)):
        choices = skill.choices((number, top), Random(number))
        question = Question("Mia", skill.name, 9, (number, top), choices, entry="line")
        right = [place for place in range(top + 99) if question.is_right(place)]
        assert set(range(max(0, number - near), min(top, number + near) + 1)) <= set(right)
        assert max(abs(place - number) for place in right) <= 0.08 * top
        assert max(right) <= top
        assert set(right) & set(choices) == {number}
    crowded = replace(question, choices=(number - 1, number))
    assert not crowded.is_right(number - 1)


def test_a_near_place_is_logged_as_it_was_given_and_is_right_here_and_after_an_import(capsys, tmp_path, monkeypatch):
    table = asking(*CASES["line"])
    asked = table.question.id
    table.do("answer 74")
    assert not table.question or table.question.id != asked
    (row,) = exported(capsys, tmp_path / "answers.csv")
    assert (row["expected"], row["given"], row["right"], row["way"]) == ("70", "74", "1", "line")
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "elsewhere"))
    command(capsys, "import", tmp_path / "answers.csv")
    assert [(row["given"], row["right"]) for row in ns.answers()] == [(74, True)]


@pytest.mark.parametrize(
    ("case", "way"), [("keypad", "keypad"), ("counters", "hands"), ("tens", "hands"), ("line", "line")]
)
def test_the_log_has_the_way_that_an_answer_was_really_given(case, way):
    for chosen in (False, True):
        table = asking(*CASES[case], ns.practice(f"Child {chosen}", CASES[case][1], seed=1))
        viewer, move = Viewer(table), f"answer {table.question.answer}"
        assert table.question.way == way
        viewer.send(act="move", value=move, fields={"chosen": chosen}, revision=viewer.scene["revision"])
    assert [row["way"] for row in ns.answers()] == [way, "choice"]


@pytest.mark.parametrize("case", TASKS.values(), ids=TASKS)
def test_a_task_whose_pieces_are_the_answer_has_a_prompt_of_its_own(case):
    task = asking(*case).question.task
    key = f"{case[1]}.ask-{task.wording}" if task.reads or task.word else f"pieces.task-{task.wording}"
    assert ENGLISH.has(key) or not (task.wording or task.reads)


def test_every_word_on_an_entry_is_a_message(pseudo_language):
    assert [text for _, scene in entries() for text in words_in(scene) if english_in(text, ["Mia", "Ben"])] == []
