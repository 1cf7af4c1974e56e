"""The maths fills the screen without scrolling, and a finger can take it."""

import pytest

from tests.journeys import component_scenes, engines, entry_scenes
from tests.layout.measuring import OUTSIDE_ITS_BOX, SIZES, under_back

SCREENS = ("phone", "upright", "sideways", "laptop")
MEASURE = """const { innerWidth, innerHeight } = frame.contentWindow;
const boxes = (parts) => [...page.querySelectorAll(parts)].map((each) => each.getBoundingClientRect());
if (page.documentElement.scrollHeight > innerHeight) found.push("the page scrolls");
for (const things of [".table button", "[data-piece]:is(.is-dot, .is-thing)"])
    for (const { width, height } of boxes(things).filter((box) => box.width))
        if (Math.min(width, height) < 43.5) found.push(`${things} is ${Math.round(Math.min(width, height))} px`);
const share = (parts) => {
    const own = boxes(parts);
    const across = (low, high) => Math.max(...own.map((box) => box[high])) - Math.min(...own.map((box) => box[low]));
    return (across("left", "right") * across("top", "bottom")) / (innerWidth * innerHeight);
};
if (share(".mat") < 0.4) found.push("the mat has under 40% of the screen");
return [[...new Set(found)], share(".cloth, .sentence span, .jumps button")];"""


def measured(wall, named_scenes, screens=SCREENS):
    """Of each scene at each size, as the app shows it: its name, its faults, and the share that is drawn on."""
    for screen in screens:
        shown = [(f"{wall.engine}-{screen}-{name}", under_back(scene)) for name, scene in named_scenes]
        for name, (faults, share) in wall.survey(shown, SIZES[screen], OUTSIDE_ITS_BOX + MEASURE):
            yield name, faults, share


def faults_in(wall, named_scenes, screens=SCREENS):
    return [f"{name}: {fault}" for name, faults, _ in measured(wall, named_scenes, screens) for fault in faults]


def test_each_task_on_a_phone(chromium):
    first_tries = [(name, scene) for name, scene in entry_scenes.tasks() if name.endswith("-0")]
    assert faults_in(chromium, first_tries, ["phone"]) == []


@pytest.mark.sweep
def test_each_task_its_hint_and_the_workspace_at_every_size_in_every_engine(wall_in):
    made = [*entry_scenes.tasks(), *component_scenes.workspaces()]
    assert [fault for engine in engines.ENGINES for fault in faults_in(wall_in(engine), made)] == []
