"""The keypad, the line and a game's pieces fit, and are large enough to use."""

import pytest

from tests.journeys import engines, entry_scenes
from tests.layout.measuring import AT_HOME, OUTSIDE_ITS_BOX, SIZES

FILL = """for (const _ of "888") page.querySelector('[data-put="8"]')?.click();
page.querySelector("[role=slider]")?.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));"""
CHOOSE = """const offer = page.querySelector('[data-move="choices"]');
offer?.removeAttribute("disabled");
offer?.click();"""
# Four lines to choose from need a larger table than the smallest, with or without an entry.
UNLESS_LINES_ARE_OFFERED = 'if (page.querySelector(".choice.place")) return [];'
TOO_SMALL = """const leastSizes = { ".entry button": 43.5, ".maths": 70 };
for (const [things, least] of Object.entries(leastSizes))
    for (const { width, height } of [...page.querySelectorAll(things)].map((each) => each.getBoundingClientRect()))
        if (Math.min(width, height) < least) found.push(`${things} is ${Math.round(Math.min(width, height))} px`);"""
ALL_SIZES = (*AT_HOME, "smallest", "small-tablet")


def faults_in_entries(wall, entries, sizes):
    faults = []
    for size in sizes:
        for step, script in (("empty", ""), ("full", FILL), ("choices", CHOOSE)):
            shown = []
            for name, scene in entries:
                # A blank frame in between makes the view forget what was entered.
                blank = {**scene, "frames": [{**scene["frames"][0], "tree": "nothing"}]}
                shown += [("blank", blank), (f"{size}-{scene['language']}-{name}-{step}", scene)]
            measure = UNLESS_LINES_ARE_OFFERED * (size == "smallest") + OUTSIDE_ITS_BOX + TOO_SMALL + "return found;"
            surveyed = wall.survey(shown, SIZES[size], script + measure)
            faults += [f"{wall.engine}-{name}: {fault}" for name, found in surveyed for fault in found]
    return faults


def test_on_a_phone(chromium):
    first_tries = [(name, scene) for name, scene in entry_scenes.entries() if name.endswith("-0")]
    assert faults_in_entries(chromium, first_tries, ["phone"]) == []


@pytest.mark.sweep
def test_at_every_size_in_every_engine(wall_in):
    entries = list(entry_scenes.entries())
    assert [fault for each in engines.ENGINES for fault in faults_in_entries(wall_in(each), entries, ALL_SIZES)] == []


@pytest.mark.sweep
def test_in_a_long_language(chromium, pseudo_language):
    assert faults_in_entries(chromium, list(entry_scenes.entries()), ALL_SIZES) == []
