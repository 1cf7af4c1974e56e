"""Nothing lies outside its box, on any kind of screen, at any size, in any engine or language."""

from functools import partial

import pytest

from numbersense.language import shipped, speaking
from numbersense.tutor.course import LESSONS
from tests.journeys import (
    component_scenes,
    device_scenes,
    engines,
    lesson_scenes,
    plan_scenes,
    routine_scenes,
    scenes,
    today_scenes,
)
from tests.language import walk
from tests.layout import scenes as more_scenes
from tests.layout.measuring import AT_HOME, IN_CLASS, faults_in

ON_THE_WALL = ("laptop", "projector")
# What makes the scenes, from records that hold only Room 4, and the sizes at which they are drawn.
PARTS = {
    "games": (scenes.games, AT_HOME),
    "class-games": (scenes.class_games, IN_CLASS),
    "thinking-games": (scenes.thinking_games, AT_HOME),
    "class-thinking-games": (scenes.class_thinking_games, IN_CLASS),
    "other-screens": (scenes.other_screens, AT_HOME),
    "other-dice": (scenes.other_dice, AT_HOME),
    "class-dice": (scenes.class_dice, IN_CLASS),
    "choosing-a-die": (scenes.choosing_a_die, IN_CLASS),
    "coming-back": (scenes.coming_back, (*AT_HOME, "lesson")),
    "previews": (partial(scenes.previews, ["Ada Ash", "Ben Birch", "Cy Cedar", "李明"]), (*AT_HOME, "lesson")),
    "ending-for-one": (partial(more_scenes.ending, "Mia"), AT_HOME),
    "ending-for-two": (partial(more_scenes.ending, "Mia", "Ben"), AT_HOME),
    "ending-for-four": (partial(more_scenes.ending, "Mia", "Ben", walk.LONG_NAME, "Zoë"), AT_HOME),
    "first-day": (today_scenes.first_day, AT_HOME),
    "later-days": (today_scenes.later_days, AT_HOME),
    "a-full-island": (today_scenes.a_full_island, AT_HOME),
    "jobs": (today_scenes.jobs, AT_HOME),
    "course": (lesson_scenes.the_course, IN_CLASS),
    "lesson": (partial(lesson_scenes.whole_lessons, [1]), IN_CLASS),
    "slides": (partial(lesson_scenes.slides, LESSONS), ("laptop", "phone")),
    "components": (component_scenes.everything, IN_CLASS),
    "largest-questions": (component_scenes.largest_questions, ("laptop",)),
    "props": (more_scenes.props, AT_HOME),
    "props-in-class": (more_scenes.props_in_class, ("projector",)),
    "signing-in": (device_scenes.signing_in, AT_HOME),
    "own-questions": (device_scenes.own_questions, AT_HOME),
    "sharing": (device_scenes.sharing_pages, AT_HOME),
    "tablets-and-cards": (device_scenes.projector, IN_CLASS),
    "tablets-and-cards-in-two-languages": (device_scenes.in_two_languages, ON_THE_WALL),
    "plan-for-thirty": (partial(plan_scenes.planning, 30), AT_HOME),
    "plan-for-one": (partial(plan_scenes.planning, 1), AT_HOME),
    "plan-for-nobody": (partial(plan_scenes.planning, 0), AT_HOME),
    "small-groups": (plan_scenes.small_groups, IN_CLASS),
    "topics": (plan_scenes.projector, IN_CLASS),
    "routines": (routine_scenes.everything, IN_CLASS),
    "print-pages": (more_scenes.print_pages, AT_HOME),
}
IN_CHROMIUM_ONLY = {
    "questions": (walk.questions, AT_HOME),
    "teaching": (walk.teaching, AT_HOME),
    "reports": (walk.reports, AT_HOME),
    "files": (walk.files, AT_HOME),
    "trouble": (walk.trouble, AT_HOME),
    "site": (walk.on_the_site, AT_HOME),
    "two-languages": (more_scenes.in_both_languages, ON_THE_WALL),
}
QUICK = ("games", "other-screens", "first-day", "course", "signing-in", "topics")


def each_of(parts, quick=()):
    return [pytest.param(part, marks=() if part in quick else pytest.mark.sweep) for part in parts]


@pytest.mark.parametrize("part", each_of(dict.fromkeys([*QUICK, *IN_CHROMIUM_ONLY]), QUICK))
def test_in_chromium(part, chromium, room):
    make, sizes = (PARTS | IN_CHROMIUM_ONLY)[part]
    assert faults_in(chromium, make(), sizes) == []


@pytest.mark.sweep
@pytest.mark.parametrize("part", PARTS)
def test_in_every_engine(part, wall_in, room):
    make, sizes = PARTS[part]
    made, remaining = list(make()), engines.OTHER_ENGINES if part in QUICK else engines.ENGINES
    assert [fault for engine in remaining for fault in faults_in(wall_in(engine), made, sizes)] == []


def sizes_for(part):
    return IN_CLASS if part == "class-games" else AT_HOME


@pytest.mark.parametrize("part", each_of(walk.parts([]), quick=["first-day"]))
def test_in_spanish(part, chromium, room):
    with speaking(shipped()["es"]):
        assert faults_in(chromium, walk.parts(room)[part](), sizes_for(part)) == []


@pytest.mark.parametrize("part", each_of(walk.parts([]), quick=["choosing-a-die"]))
def test_in_a_long_language_that_runs_from_right_to_left(part, chromium, room, pseudo_language):
    """Every lesson's slides are measured in English and Spanish, so every sixth lesson is enough here."""
    parts = walk.parts(room) | {"slides": partial(lesson_scenes.slides, range(5, 25, 6))}
    assert faults_in(chromium, parts[part](), sizes_for(part)) == []


def test_the_print_pages_in_a_long_language(wall, pseudo_language):
    assert faults_in(wall, more_scenes.print_pages()) == []
