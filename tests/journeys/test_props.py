"""The glance's cover, and the pictures of the skills that draw props."""

import pytest

import numbersense as ns
from tests.helpers import Viewer
from tests.journeys import engines, gallery, scenes
from tests.journeys.test_layout import CLASS_SIZES, faults_in

SKILLS = ("glance", "sequence", "place-value", "balance", "story", "groups", "half")
# The gallery stops every animation, so this takes that rule out for a while, and then winds the clock by hand.
SHOWS_DOTS = """const sheet = page.styleSheets[0];
const last = sheet.cssRules.length - 1, rule = sheet.cssRules[last].cssText;
sheet.deleteRule(last);
const seen = (name) => {
    const style = frame.contentWindow.getComputedStyle(page.querySelector(name));
    return style.visibility === "visible" && style.opacity === "1";
};
const showsAt = (ms, animations) => {
    for (const animation of animations) animation.currentTime = ms;
    return !seen(".get-ready") && !(seen(".first-look") && seen(".next-look"));
};
const watch = () => {
    const animations = page.querySelector(".cover").getAnimations({ subtree: true });
    return [500, 1400, 2700, 3000].map((ms) => showsAt(ms, animations));
};
const found = [watch()];
for (const touch of [1, 2]) {
    page.querySelector(".peek .step").classList.toggle("on");
    found.push(watch());
}
sheet.insertRule(rule, last);
return found;"""


@pytest.fixture(scope="module", params=engines.ENGINES)
def wall(request, tmp_path_factory):
    with gallery.opened(request.param, tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_glance_is_brief_and_each_touch_gives_another(motion, wall):
    if wall.engine != "chromium" and motion == "reduce":
        pytest.skip("Only Chromium can be asked to prefer less motion.")
    viewer = Viewer(ns.practice("Mia", "glance", seed=1))
    viewer.move("start")
    wall.show(scenes.now(viewer), (1280, 720))

    def prefer(value):
        if wall.engine == "chromium":
            features = [{"name": "prefers-reduced-motion", "value": value}]
            wall.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    prefer(motion)
    first, *again = wall.run(SHOWS_DOTS)
    prefer("")
    assert first == [False, True, True, False]
    assert again == [[True, True, False, False]] * 2


def climbing(skill):
    """Questions of growing size, and then one that is missed twice."""
    viewer = Viewer(table := ns.practice("Mia", skill, seed=1))
    viewer.move("start")
    for _ in range(7):
        viewer.move(f"answer {table.question.answer}")
    yield f"{skill}-praise", {**viewer.scene, "frames": viewer.scene["frames"][:1]}
    yield f"{skill}-asked", scenes.now(viewer)
    for miss, given in enumerate([c for c in table.question.choices if c != table.question.answer][:2]):
        viewer.move(f"answer {given}")
        yield f"{skill}-miss-{miss}", scenes.now(viewer)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_question_with_props_is_drawn_and_fits(skill, wall):
    assert faults_in(wall, climbing(skill)) == []
    assert wall.run("return page.querySelectorAll('.question .art-picture .step').length;")


def in_class(skill):
    viewer = Viewer(table := ns.classroom("Room 4", focus=[skill], seed=1))
    for _ in range(60):
        if table.question and table.question.skill == skill:
            break
        viewer.move(f"answer {table.question.answer}" if table.question else table.moves[0])
    yield f"class-{table.question.skill}", scenes.now(viewer)
    for miss, given in enumerate([c for c in table.question.choices if c != table.question.answer][:2]):
        viewer.move(f"answer {given}")
        yield f"class-{skill}-miss-{miss}", scenes.now(viewer)


@pytest.mark.parametrize("skill", SKILLS)
def test_and_on_the_projector(skill, wall, room):
    assert faults_in(wall, in_class(skill), {"projector": CLASS_SIZES["projector"]}) == []
