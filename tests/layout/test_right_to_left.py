"""The layout mirrors and stays whole, and the mathematics does not mirror."""

import pytest

from tests.journeys import scenes
from tests.language import walk
from tests.layout.measuring import SIZES, faults_in

# For each piece of mathematics, how far across it each of its parts lies.
PLACES = """const sums = `.choices, .keypad, .faces, .hearts, .dice, .split, .stepper, .army, .number-line, .cloth,
    .sentence, .jumps, .art-picture`;
return [...page.querySelectorAll(sums)].flatMap((whole) => [...whole.children].map(
    (part) => part.getBoundingClientRect().x - whole.getBoundingClientRect().x));"""
ANSWERS_ARE_ON_THE_LEFT = """const parts = [".on-a-board:not(.with-mat) .board", ".answers"];
const [board, answers] = parts.map((part) => page.querySelector(part)?.getBoundingClientRect());
return !board || answers.x < board.x;"""
LEFT_EDGES = "return [...page.querySelectorAll(arguments[0])].map((part) => part.getBoundingClientRect().left);"


def mirrored(named_scenes):
    return [
        (f"rtl-{name}", {**scene, "direction": "rtl", "frames": [f | {"direction": "rtl"} for f in scene["frames"]]})
        for name, scene in named_scenes
    ]


def test_a_right_to_left_language_mirrors_the_page_but_not_its_numbers(chromium, room, pseudo_language):
    _, counting = next(walk.questions())
    chromium.show(counting, SIZES["laptop"])
    start, tools = chromium.run(LEFT_EDGES, ".bar")
    first, second, *_ = chromium.run(LEFT_EDGES, ".choice.number")
    assert tools < start
    assert first < second


@pytest.mark.sweep
def test_every_games_table_mirrors_and_its_mathematics_does_not(chromium):
    games = list(scenes.games())
    before, after = (chromium.survey(shown, SIZES["laptop"], PLACES) for shown in (games, mirrored(games)))
    for (name, places), (_, mirrored_places) in zip(before, after, strict=True):
        assert mirrored_places == pytest.approx(places, abs=1), name
    sides = chromium.survey(mirrored(games), SIZES["laptop"], ANSWERS_ARE_ON_THE_LEFT)
    assert [name for name, is_on_the_left in sides if not is_on_the_left] == []
    assert faults_in(chromium, mirrored(games), ["laptop"]) == []


@pytest.mark.sweep
def test_nothing_on_the_other_screens_lies_outside_its_box(chromium, room):
    assert faults_in(chromium, mirrored([*scenes.other_screens(), *scenes.class_games(), *scenes.previews(room)])) == []
