"""Ways of giving an answer."""

from random import Random

import pytest

import numbersense as ns
from numbersense.tutor import choice
from numbersense.tutor.responses.base import Response
from numbersense.tutor.skills import SKILLS
from numbersense.ui.controls import move
from numbersense.ui.tree import el
from tests.helpers import Viewer, exported, to_question
from tests.tutor.test_questions import pinned_at


@pytest.mark.parametrize("skill", SKILLS)
def test_every_choice_parses_and_only_the_answer_scores(skill):
    question = choice.for_practice(pinned_at(3), skill, 0, Random(1))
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
