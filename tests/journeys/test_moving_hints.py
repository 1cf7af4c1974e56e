"""A hint's counters slide on a touch, and go back when it starts again."""

from numbersense.screens.child.explore import ExploreScreen
from tests.helpers import Viewer
from tests.journeys import gallery

# The gallery stills every animation, so this lets one through.
LET_SLIDE = """const rules = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
rules.findLast((rule) => rule.selectorText === "*").style.removeProperty("animation");"""
# How many counters are in the left frame, with every slide held at that share of its time.
ON_THE_LEFT = """const picture = page.querySelector(".art-picture"), box = picture.getBoundingClientRect();
for (const slide of picture.getAnimations({ subtree: true })) {
    slide.pause();
    slide.currentTime = arguments[0] * slide.effect.getTiming().duration;
}
return [...picture.querySelectorAll("circle, path")].filter((shape) => {
    const { fill, visibility } = frame.contentWindow.getComputedStyle(shape);
    const isCounter = ["rgb(85, 170, 234)", "rgb(244, 112, 107)"].includes(fill);
    return isCounter && visibility === "visible" && shape.getBoundingClientRect().right < box.x + box.width / 2;
}).length;"""
TOUCH = """page.querySelector('[data-tool="hint"]').click();"""


def test_two_counters_slide_over_to_make_ten_in_chromium(tmp_path):
    screen = ExploreScreen("add")
    screen.numbers = (8, 7)
    scene = Viewer(screen).scene
    with gallery.opened("chromium", tmp_path) as wall:
        wall.run(LET_SLIDE)
        wall.show(scene, (1280, 720))
        assert wall.run(ON_THE_LEFT, 0) == 8
        wall.run(TOUCH)
        assert [wall.run(ON_THE_LEFT, share) for share in (0, 0.99)] == [8, 10]
        wall.run(TOUCH + TOUCH)
        assert wall.run(ON_THE_LEFT, 0) == 8
