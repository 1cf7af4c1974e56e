"""axe-core finds nothing serious on a child's screens or an adult's."""

from functools import partial

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.journeys import lesson_scenes, plan_scenes, scenes, today_scenes
from tests.language import walk
from tests.layout.measuring import SIZES

SERIOUS_PROBLEMS = """const options = { resultTypes: ["violations"] };
return frame.contentWindow.axe.run(".numbersense", options).then(({ violations }) => violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)));"""
PARTS = {
    "games": scenes.games,
    "class-games": scenes.class_games,
    "other-screens": scenes.other_screens,
    "previews": partial(scenes.previews, ["Ada Ash", "Ben Birch"]),
    "first-day": today_scenes.first_day,
    "course": lesson_scenes.the_course,
    "lesson": partial(lesson_scenes.whole_lessons, [1]),
    "teaching": walk.teaching,
    "reports": walk.reports,
    "plan": plan_scenes.everything,
}


def problems_in(wall, named_scenes, scheme):
    """Each problem once, with the first scene that has it."""
    problems = {}
    wall.driver.page.emulate_media(color_scheme=scheme)
    wall.run("frame.contentWindow.eval(arguments[0]);", AXE_SCRIPT)
    for name, scene in named_scenes:
        wall.show(scene, SIZES["laptop"])
        for problem in wall.run(SERIOUS_PROBLEMS):
            problems.setdefault(problem, name)
    wall.driver.page.emulate_media(color_scheme="light")
    return problems


@pytest.mark.sweep
@pytest.mark.parametrize("part", PARTS)
def test_every_kind_of_screen(part, chromium, room):
    assert problems_in(chromium, PARTS[part](), "light") == {}


def test_the_menus_and_pages_on_a_dark_background(chromium, room):
    """The colour scheme changes only the background round a screen."""
    assert problems_in(chromium, scenes.other_screens(), "dark") == {}
