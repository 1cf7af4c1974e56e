"""An ending's figures are the first tries that were made on the way to it."""

from collections import Counter
from random import Random

import pytest

import numbersense as ns
from numbersense.games import GAMES
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, wrong


def play_to_the_end(table):
    """Misses every third question. Gives the viewer, and how often each skill was asked and was right first time."""
    viewer, rng, asked, right = Viewer(table), Random(0), Counter(), Counter()
    viewer.move("start")
    while table.phase != "over":
        if not (question := table.question):
            viewer.move(rng.choice(viewer.moves))
            continue
        asked[question.skill] += 1
        if asked.total() % 3:
            right[question.skill] += 1
        else:
            viewer.move(f"answer {wrong(question)}")
        viewer.move(f"answer {question.answer}")
    return viewer, asked, right


def guided():
    """How often each skill was tried with its hint showing, and was right. Such tries are in no score."""
    rows = [row for row in ns.answers("Mia") if row["guided"]]
    return Counter(row["skill"] for row in rows), Counter(row["skill"] for row in rows if row["right"])


@pytest.mark.parametrize("game", GAMES)
def test_a_games_ending_and_the_report_count_what_was_tapped(game, capsys):
    armies = [2, 2] if game == "paper-ball" else [2, 3, 5]
    viewer, asked, right = play_to_the_end(ns.play("Mia", game=game, hearts=2, armies=armies, seed=2))
    guided_asked, guided_right = guided()
    asked, right = asked - guided_asked, right - guided_right
    skills = command(capsys, "report", "Mia", "--json")["skills"]
    assert "wins!" in viewer.text
    assert asked
    for skill in asked:
        assert (skills[skill]["right"], skills[skill]["asked"]) == (right[skill], asked[skill])
        assert f"{SKILLS[skill].title} {right[skill]} of {asked[skill]}" in viewer.text


def test_the_first_lesson_guides_three_tries_and_scores_the_rest(capsys):
    viewer, asked, right = play_to_the_end(ns.lesson(1, "Mia", seed=1))
    guided_asked, guided_right = guided()
    figures = (right - guided_right).total(), (asked - guided_asked).total()
    report = command(capsys, "report", "Mia", "--json")
    assert guided_asked["count"] == 3
    assert set(asked) <= {"count", "compare", "parity"}
    assert (report["right"], report["asked"]) == figures
    assert "{} of {} were right first time".format(*figures) in viewer.text
