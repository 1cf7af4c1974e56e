"""The keypad, building and the line, at each size and in each engine."""

import pytest

from tests.journeys import entry_scenes
from tests.journeys.test_layout import SIZES, wall  # noqa: F401

ALL_SIZES = SIZES | {"smallest": (840, 400), "small-tablet": (600, 960)}
SMALLEST = """return Math.min(...[...page.querySelectorAll(arguments[0])].flatMap((element) => {
    const box = element.getBoundingClientRect();
    return [box.width, box.height];
}), 999);"""
# Nearly as much as each way holds.
FILL = """const tap = (selector, times) => { while (times--) page.querySelector(selector)?.click(); };
for (const [what, times] of [["8", 3], ["counter", 13], ["100", 6], ["10", 12]]) tap(`[data-put="${what}"]`, times);
tap('[data-put="1"]', 14);
page.querySelector(".rail")?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));"""
CHOOSE = """const offer = page.querySelector('[data-move="choices"]');
offer?.removeAttribute("disabled");
offer?.click();"""


@pytest.mark.parametrize("language", ["english", "pseudo"])
def test_all_of_it_fits_and_is_large_enough_to_use(language, wall, request):  # noqa: F811
    if language == "pseudo":
        if wall.engine != "chromium":
            pytest.skip("One engine is enough for long words.")
        request.getfixturevalue("pseudo_language")
    faults = []
    for name, scene in list(entry_scenes.entries()):
        for size in ALL_SIZES:
            for step, script in (("empty", ""), ("full", FILL), ("choices", CHOOSE)):
                wall.show({**scene, "frames": [{**scene["frames"][0], "tree": "nothing"}]}, ALL_SIZES[size])
                wall.show(scene, ALL_SIZES[size])
                wall.run(script)
                where = f"{language}-{size}-{name}-{step}"
                # Four lines to choose from need a larger table than the smallest, with or without an entry.
                if size == "smallest" and wall.run("return Boolean(page.querySelector('.choice.place'));"):
                    break
                faults += [f"{where}: {fault}" for fault in wall.outside()]
                for things, least in ((".entry button, .rail, .amount", 43.5), (".picture:has(+ .entry)", 70)):
                    if (smallest := wall.run(SMALLEST, things)) < least:
                        faults.append(f"{where}: {things} is {smallest:.0f} px")
                wall.keep_picture(where)
                if wall.run("return !page.querySelector('.entry');"):
                    break
    assert not faults, "\n".join(faults)
