"""axe-core finds nothing serious on a child's screens or an adult's."""

from functools import partial

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.helpers import nodes
from tests.journeys import component_scenes, entry_scenes, lesson_scenes, plan_scenes, scenes, today_scenes
from tests.language import walk
from tests.layout.measuring import SIZES

SERIOUS_PROBLEMS = """const options = { resultTypes: ["violations"] };
return frame.contentWindow.axe.run(".numbersense", options).then(({ violations }) => violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)));"""
PARTS = {
    "games": scenes.games,
    "class-games": scenes.class_games,
    "previews": partial(scenes.previews, ["Ada Ash", "Ben Birch"]),
    "first-day": today_scenes.first_day,
    "later-days": today_scenes.later_days,
    "course": lesson_scenes.the_course,
    "lesson": partial(lesson_scenes.whole_lessons, [1]),
    "workspace": component_scenes.workspaces,
    "components": component_scenes.components,
    "entries": entry_scenes.entries,
    "teaching": walk.teaching,
    "reports": walk.reports,
    "plan": plan_scenes.everything,
    "small-groups": plan_scenes.small_groups,
}


def kind_of(tag, marks):
    """The browser makes a mat's elements, by its mode and its pieces."""
    pieces = {(tray["face"], tray["takes"]) for tray in marks.get("trays", [])}
    return tag, marks.get("class"), marks.get("mode"), *sorted(marks), *sorted(pieces)


def with_something_new(named_scenes):
    """axe is slow, so this passes over a scene whose every kind of element has been in an earlier one."""
    seen = set()
    for name, scene in named_scenes:
        kinds = {kind_of(tag, marks) for tag, marks, *_ in nodes(scene["frames"][-1]["tree"])}
        if kinds - seen:
            seen |= kinds
            yield name, scene


def problems_in(wall, named_scenes, scheme):
    """Each problem once, with the first scene that has it."""
    problems = {}
    wall.driver.page.emulate_media(color_scheme=scheme)
    wall.run("frame.contentWindow.eval(arguments[0]);", AXE_SCRIPT)
    for name, scene in with_something_new(named_scenes):
        wall.show(scene, SIZES["laptop"])
        for problem in wall.run(SERIOUS_PROBLEMS):
            problems.setdefault(problem, name)
    wall.driver.page.emulate_media(color_scheme="light")
    return problems


@pytest.mark.sweep
@pytest.mark.parametrize("part", PARTS)
def test_every_kind_of_screen(part, chromium, room):
    assert problems_in(chromium, PARTS[part](), "light") == {}


@pytest.mark.sweep
def test_every_task_and_its_hint(chromium):
    assert problems_in(chromium, entry_scenes.tasks(), "light") == {}


@pytest.mark.parametrize("scheme", ["light", pytest.param("dark", marks=pytest.mark.sweep)])
def test_the_menus_and_pages(scheme, chromium, room):
    """The colour scheme changes only the background round a screen."""
    assert problems_in(chromium, scenes.other_screens(), scheme) == {}
