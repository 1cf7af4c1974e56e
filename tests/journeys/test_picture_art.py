"""What only the browser draws: the hand on a picture, and blocks on a die or a mat."""

import pytest

from numbersense.language import Words
from numbersense.screens.child import asking
from numbersense.tutor.course import LESSONS
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.tree import art, el
from tests.helpers import Viewer
from tests.journeys import entry_scenes, gallery

SIZE = (1280, 720)
# For each picture with a hand: how far its left edge is past all else that is drawn, at any step.
CLEARANCES = """return [...page.querySelectorAll(".art-picture:has(.hand)")].map((picture) => {
    const hand = picture.querySelector(".hand").getBoundingClientRect();
    const others = [...picture.children].filter((part) => !part.querySelector(".hand"));
    const rights = others.map((part) => part.getBoundingClientRect()).map((box) => (box.width ? box.right : 0));
    return hand.left - Math.max(...rights);
});"""
BOXES = """return [...page.querySelectorAll(arguments[0])].map((shape) => shape.getBoundingClientRect().toJSON());"""


class Showing(Screen):
    def __init__(self, *nodes):
        self.nodes = nodes

    def frame(self):
        return Frame(el(".table", *(el("", node, style="position:absolute;inset:0") for node in self.nodes)), "")


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    with gallery.opened("chromium", tmp_path_factory.mktemp("art")) as opened:
        yield opened


def test_the_hand_is_beside_every_picture_and_on_none(wall):
    pictures = [skill.hint(skill.examples[0], level.look) for skill in SKILLS.values() for level in skill.levels[::5]]
    for lesson in LESSONS.values():
        pictures += [*lesson.talk, *(slide.picture for slide in (*lesson.watch, *lesson.other_way) if slide.is_touched)]
    pictures = [picture for picture in pictures if picture.steps]
    drawn = (art("picture", **picture.as_details(), mode="touch") for picture in pictures)
    wall.show(Viewer(Showing(*drawn)).scene, SIZE)
    clearances = wall.run(CLEARANCES)
    assert len(clearances) == len(pictures)
    assert min(clearances) > 0


def test_a_glance_has_only_the_hand_on_its_cover(wall):
    wall.show(Viewer(Showing(asking.touchable(Words(), SKILLS["glance"].picture((4,), (), "dots")))).scene, SIZE)
    assert wall.run(CLEARANCES) == []


def test_no_hand_rests_on_a_line_where_the_ball_is_to_go(wall):
    wall.show(Viewer(entry_scenes.asking("line", "number-line", (50, 100))).scene, SIZE)
    assert wall.run('return frame.contentWindow.getComputedStyle(page.querySelector(".sweeps")).opacity;') == "0"


def test_five_ones_on_a_die_are_half_a_ten(wall):
    wall.show(Viewer(Showing(art("die", value=15, look="blocks"))).scene, SIZE)
    (ten,), ones = (wall.run(BOXES, f'.art-die [fill="{fill}"]') for fill in ("#55aaea", "#ffd23e"))
    assert len(ones) == 5
    assert max(one["bottom"] for one in ones) - min(one["top"] for one in ones) == pytest.approx(
        ten["height"] / 2, 0.05
    )


def test_ten_ones_on_a_mat_are_a_ten(wall):
    wall.show(Viewer(Showing(*(art("pile", worth=worth, count=1) for worth in (100, 10, 1)))).scene, SIZE)
    hundred, ten, one = wall.run(BOXES, ".piece")
    assert [10 * one["height"], 10 * ten["width"]] == pytest.approx([ten["height"], hundred["width"]], 0.02)
