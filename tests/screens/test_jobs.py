"""A job's scene tells the truth about an answer, and Today says less as a child comes to know it."""

from itertools import groupby
from random import Random

import pytest

import numbersense as ns
from numbersense.screens.child.talk import LONGEST_WAIT_MS, TOUCH_MS, brisk
from numbersense.tutor.jobs import job_of
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el
from tests.helpers import Viewer, child_who_adds_to, nodes, text_of
from tests.journeys.today_scenes import at_a_job, with_everything


def scene_in(frame):
    (details,) = (node[1] for node in nodes(frame["tree"]) if node[0] == "@scene")
    return details


@pytest.mark.parametrize(
    ("skill", "numbers", "entry", "given", "said"),
    [
        ("count", (7,), "counters", 5, "I am still hungry!"),
        ("count", (7,), "", 8, "That is too many for me!"),
        ("add", (8, 6), "frames", 12, "Some eggs have no place!"),
        ("add", (8, 6), "keypad", 15, "The box is not full."),
        ("place-value", (0, 3, 4), "blocks", 43, "Some eggs have no place!"),
        ("place-value", (0, 4, 3), "blocks", 34, "The box is not full."),
        ("subtract", (13, 5), "take", 7, "Some are missing!"),
        ("bond", (8, 5), "make", 2, "The plank is too short!"),
        ("difference", (28, 41), "gap", 23, "The plank is too long!"),
        ("double", (7,), "again", 12, "Some holes are empty!"),
        ("balance", (3, 4, 2), "level", 7, "That side is too heavy!"),
        ("half", (14,), "share", 9, "That is not fair!"),
        ("parity", (11,), "pair", "even", "Look at the pairs!"),
        ("sequence", (4, 5, 6), "keypad", 9, "Splash!"),
        ("compare", (7, 9), "match", "higher", "Oops! Look how they fly."),
    ],
)
def test_the_friend_says_what_a_wrong_answer_did(skill, numbers, entry, given, said):
    viewer = Viewer(table := at_a_job(skill, numbers, entry))
    outcome, again = viewer.send(act="move", value=f"answer {given}", revision=viewer.scene["revision"])["frames"]
    assert (outcome["say"], outcome["quiet"]) == (said, False)
    assert scene_in(outcome) == scene_in(again)
    assert (scene_in(outcome)["result"]["given"], scene_in(outcome)["result"]["isRight"]) == (given, False)
    result = scene_in(viewer.move(f"answer {table.question.answer}")["frames"][0])["result"]
    assert (result["isRight"], result["things"]) == (True, result["places"])


@pytest.mark.parametrize("skill", SKILLS)
def test_a_scene_does_not_give_the_answer_away(skill):
    table = at_a_job(skill, SKILLS[skill].invent(SKILLS[skill].levels[-1].top, Random(2)))
    details = scene_in(Viewer(table).scene["frames"][-1])
    assert details["place"] == job_of(skill).name
    assert "result" not in details
    assert table.question.answer not in (details["numbers"] or ())


def test_the_tour_shows_no_result():
    viewer, places = Viewer(table := ns.check("Mia", seed=1)), set()
    viewer.move("start")
    while table.question:
        for frame in viewer.move(f"answer {table.question.choices[0]}")["frames"]:
            scenes = [node[1] for node in nodes(frame["tree"]) if node[0] == "@scene"]
            assert not any("result" in scene for scene in scenes)
            places |= {scene["place"] for scene in scenes}
    assert len(places) >= 3


def heard_at_the_hens(name):
    """The lines that are said aloud during three questions."""
    viewer, frames = Viewer(table := at_a_job("add", (3, 2), "keypad", name)), []
    while table.activity == "eggs":
        frames += viewer.scene["frames"]
        viewer.move(f"answer {table.question.answer}")
    assert all(frame["say"] and text_of(frame["tree"]) for frame in frames)
    return [frame["say"] for frame in frames if not frame["quiet"]]


def test_a_job_is_told_in_full_then_briefly_and_then_hardly_at_all():
    heard = []
    for visits, name in enumerate(("Ada", "Ben", "Cy")):
        with_everything(child_who_adds_to(25, name), visits)
        heard.append(heard_at_the_hens(name))
    assert heard[0][:2] == [
        "The hens have laid! Every egg needs a place in the box. One hen laid 3, and the other laid 2. How many eggs?",
        "Yes! 3 plus 2 makes 5.",
    ]
    assert heard[1][1] == "A full box!"
    assert heard[2][0] == "What is 3 plus 2?"
    assert not {"A full box!", "Yes! 3 plus 2 makes 5."} & set(heard[2])


def test_a_line_that_would_keep_the_child_waiting_is_left_unsaid():
    short, long = (
        Frame(el(""), said, 1100)
        for said in ("Safe!", "The robot has a very great deal to say about it, and takes its time.")
    )
    touch = long._replace(hold=TOUCH_MS)
    assert [frame.is_quiet for frame in brisk([short, long, touch, long])] == [False, True, False, True]
    assert brisk([touch]) == [touch]
    assert sum(frame.longest for frame in brisk([short] * 12)) <= LONGEST_WAIT_MS


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_frames_holds_the_child_up(seed):
    viewer, rng, runs = Viewer(table := ns.today(child_who_adds_to(25), seed=seed)), Random(seed), []
    while table.phase != "over":
        holds = [frame["longest"] or frame["hold"] for frame in viewer.move(rng.choice(table.moves))["frames"][:-1]]
        runs += [sum(run) for is_a_touch, run in groupby(holds, lambda hold: hold >= TOUCH_MS) if not is_a_touch]
    assert 0 < max(runs) <= LONGEST_WAIT_MS


def test_a_beginner_who_has_moved_the_pieces_taps_the_answer():
    weak, strong = (Viewer(at_a_job("add", (2, 1), "frames", child_who_adds_to(sums))) for sums in (4, 50))
    assert (len(weak.having("data-entry")), len(strong.having("data-entry"))) == (0, 1)
