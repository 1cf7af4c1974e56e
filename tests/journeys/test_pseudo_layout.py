"""Every screen in a language that is 40% longer, and runs from right to left."""

import pytest

from tests.journeys import gallery
from tests.journeys.test_layout import CLASS_SIZES, SIZES, faults_in
from tests.language import walk

# A sum or a number line reads from left to right in any language.
FIRST_IS_LEFTMOST = """const [first, second] = page.querySelectorAll(".choice.number");
return first.getBoundingClientRect().left < second.getBoundingClientRect().left;"""


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    with gallery.opened("chromium", tmp_path_factory.mktemp("pseudo"), "pseudo") as opened:
        yield opened


@pytest.mark.parametrize("part", walk.parts([]))
def test_nothing_lies_outside_its_box(part, wall, room, pseudo_language):
    assert faults_in(wall, walk.parts(room)[part](), CLASS_SIZES if part == "class-games" else SIZES) == []


def test_the_page_is_mirrored_but_its_numbers_are_not(wall, room, pseudo_language):
    _, counting = next(walk.questions())
    wall.show(counting, SIZES["laptop"])
    left_of = "return page.querySelector(arguments[0]).getBoundingClientRect().left;"
    assert wall.run(left_of, ".panel") < wall.run(left_of, ".board")
    assert wall.run(FIRST_IS_LEFTMOST)


@pytest.mark.parametrize(
    "part", [walk.questions, walk.teaching, walk.reports, walk.files, walk.trouble, walk.on_the_site]
)
def test_what_only_this_walk_reaches_fits_in_english_too(part, wall, room):
    assert faults_in(wall, part()) == []
