"""The glance's cover, and the pictures of the skills that draw props."""

import numbersense as ns
from tests.helpers import Viewer
from tests.journeys.scenes import now
from tests.layout.measuring import SIZES
from tests.layout.scenes import WITH_PROPS, props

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
    page.querySelector('[data-tool="peek"]').click();
    found.push(watch());
}
sheet.insertRule(rule, last);
return found;"""


def check_the_glance(wall):
    viewer = Viewer(ns.practice("Mia", "glance", seed=1))
    viewer.move("start")
    wall.show(now(viewer), SIZES["laptop"])
    first, *again = wall.run(SHOWS_DOTS)
    assert first == [False, True, True, False]
    assert again == [[True, True, False, False]] * 2


def test_a_glance_is_brief_and_each_touch_gives_another(wall):
    check_the_glance(wall)


def test_a_glance_is_as_brief_with_reduced_motion(chromium, request):
    page = chromium.driver.page
    request.addfinalizer(lambda: page.emulate_media(reduced_motion="no-preference"))
    page.emulate_media(reduced_motion="reduce")
    check_the_glance(chromium)


def test_each_skills_props_are_drawn(wall):
    worked = [(name, scene) for name, scene in props() if name.endswith("miss-1")]
    steps = wall.survey(
        worked, SIZES["phone"], "return page.querySelectorAll('.question .mat :is(.piece, .ball-on-track)').length;"
    )
    assert [name for name, count in steps if count] == [f"{skill}-miss-1" for skill in WITH_PROPS]
