"""An answer whose hint came with it counts as taking part, and in no claim about the child."""

import re
from dataclasses import replace

import pytest

import numbersense as ns
from numbersense.core.answers import Attempt, new_answer
from numbersense.playing.learners import Learners
from numbersense.playing.session import Session
from numbersense.records import children, log
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.tutor.learner import rewards
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, command, play_out, right, wrong
from tests.hosts.tablets.pupils import id_of


def rows_of(table, first_try=right, most=None):
    heard = []
    table.on_answer(heard.append)
    play_out(table, first_try, most=most)
    return heard


def test_a_lessons_try_is_logged_as_guided_and_is_in_no_report(capsys):
    heard = rows_of(ns.lesson(6, "Mia", seed=1), most=3)
    assert [(row["guided"], row["right"], row["way"]) for row in heard] == [(True, True, "choice")] * 3
    assert [row["guided"] for row in ns.answers()] == [True] * 3
    report = command(capsys, "report", "Mia", "--json")
    assert (report["asked"], report["skills"]) == (0, {})
    assert report["facts"] == {"known": [], "worked_out": [], "not_yet": []}


@pytest.mark.parametrize("first_try", [right, wrong])
def test_it_moves_no_level_at_the_table_or_later(first_try):
    table = ns.lesson(6, "Mia", seed=1)
    asked = play_out(table, first_try, most=3)
    at_the_table = table._table.session.audience.learner(id_of("Mia"))
    assert len({question.level for question, _ in asked}) == 1
    assert at_the_table.recent("double") == Learners(Outbox.of(Store())).read(id_of("Mia")).recent("double") == []


def test_todays_goodbye_leaves_it_out_of_the_score(guiding):
    count = len(rows_of(table := ns.today("Mia", seed=1, minutes=2)))
    assert f"{count - 1} of {count - 1} right first time" in Viewer(table).text


def test_a_games_ending_leaves_it_out_of_the_scores(guiding):
    count = len(rows_of(table := ns.play("Mia", seed=1, hearts=2)))
    assert sum(map(int, re.findall(r"\d+ of (\d+)", Viewer(table).text))) == count - 1


@pytest.fixture
def guiding(monkeypatch):
    """The second question comes with its hint."""
    record, done = Session._record, []

    def guided_once(self, question, *rest):
        done.append(question)
        record(self, replace(question, guided=len(done) == 2), *rest)

    monkeypatch.setattr(Session, "_record", guided_once)


@pytest.mark.parametrize(("way", "is_gold"), [("choice", False), ("", True)])
def test_it_earns_a_day_and_a_treasure_but_no_gold_unless_it_did_before_format_6(way, is_gold):
    with Store().writing() as db:
        mia = children.add(db, children.Child(given="Mia"), None)
        sums = (Attempt(1e9 + n, 9, f"{n % 5 + 5} 9", str(n % 5 + 14), str(n % 5 + 14), True) for n in range(30))
        log.add(db, [new_answer(each, mia.id, "today", "add")._replace(guided=True, way=way) for each in sums])
        practised, treasure = log.practised(db, mia.id, ["add"]), SKILLS["add"].treasure
        assert rewards.earned(practised) == [treasure, rewards.GOLD + treasure][: 1 + is_gold]
        assert rewards.growth("add", practised["add"]) == 2 + is_gold
        assert len(log.days_played(db, mia.id, "today", rewards.ANSWERS_IN_A_DAY)) == 1
        assert log.latest(db, mia.id, "add") == []
