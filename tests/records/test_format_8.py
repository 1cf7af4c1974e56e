"""Islands in the records, and what becomes of a Today from before them."""

import pytest

import numbersense as ns
from numbersense.characters.design import Design
from numbersense.characters.friends import design_of
from numbersense.playing.seats import Seat
from numbersense.screens.child import rewards
from tests.helpers import Viewer, host, play_out
from tests.playing.test_island import child, island_of


def test_its_island_and_its_unfinished_day_open_whole(opened):
    opened("format-8.sqlite", 2026, 12, 31)
    table, own = ns.today("Child M"), island_of("Child M")
    table.do("resume")
    assert (table.activity, table.state.been, table.question.numbers) == ("lesson-06", ("eggs",), (2,))
    assert (own.plots[10].name, own.paper_days, len(own.friends)) == ("feed", 1, 1)


@pytest.mark.parametrize(
    ("name", "place", "skill", "numbers", "answered"),
    [
        ("Child A", "feed", "count", (3,), 0),
        ("Child B", "feed", "count", (9,), 6),
        ("Child C", "feed", "count", (36,), 12),
        ("Child D", "hearts", "subtract", (77, 60), 160),
    ],
)
def test_an_older_unfinished_today_carries_on_from_its_question(opened, name, place, skill, numbers, answered):
    opened("format-5-today.sqlite", 2026, 9, 11)
    table = ns.today(name)
    table.do("resume")
    assert (table.activity, table.question.skill, table.question.numbers) == (place, skill, numbers)
    assert (len(ns.answers(name)), Viewer(table).notices) == (answered, "")
    asked = play_out(table)
    assert len(ns.answers(name)) == answered + len(asked) - (name == "Child C")  # whose question had been missed
    assert "Tonight" in Viewer(table).text


def test_older_friends_and_treasures_are_kept(opened):
    opened("format-5-today.sqlite", 2026, 9, 12)
    own = host()
    assert [design_of(look) for look in island_of("Child D").friends] == [
        Design("owl", "pink", ("fire",)),
        Design("monster", "green", ("boots",)),
    ]
    treasures = "glasses gold-glasses rocket medal kite crown gold-crown bow pet cape wand dragon"
    assert set(rewards.earned(own.outbox, Seat.of(child("Child D"), own.viewer))) >= set(treasures.split())
