"""What the view's styles do, which only a real browser can show."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import numbersense as ns
from numbersense.records import languages
from numbersense.records.store import Store
from numbersense.tutor.course import LESSONS
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame, Screen
from numbersense.ui.tree import art, el
from tests.helpers import play_out
from tests.journeys.entry_scenes import CASES, asking
from tests.journeys.serverless import Serverless
from tests.steps import marking_page
from tests.web.support import situations

pytestmark = pytest.mark.sweep

# For each picture with a hand: how far its left edge is past all else that is drawn, at any step.
CLEARANCES = """[...document.querySelectorAll(".art-picture:has(.hand)")].map((picture) => {
    const hand = picture.querySelector(".hand").getBoundingClientRect();
    const others = [...picture.children].filter((part) => !part.querySelector(".hand"));
    const rights = others.map((part) => part.getBoundingClientRect()).map((box) => (box.width ? box.right : 0));
    return hand.left - Math.max(...rights);
})"""
# How many counters are in the left frame, with every slide held at that share of its time.
ON_THE_LEFT = """(picture, [touches, share]) => {
    while (touches--) picture.closest("button").click();
    for (const slide of picture.getAnimations({ subtree: true })) {
        slide.pause();
        slide.currentTime = share * slide.effect.getTiming().duration;
    }
    const box = picture.getBoundingClientRect();
    return [...picture.querySelectorAll("circle, path")].filter((shape) => {
        const { fill, visibility } = getComputedStyle(shape);
        const isCounter = ["rgb(85, 170, 234)", "rgb(244, 112, 107)"].includes(fill);
        return isCounter && visibility === "visible" && shape.getBoundingClientRect().right < box.x + box.width / 2;
    }).length;
}"""
# A copy with no width of its own is as wide as its longest option needs.
IS_CUT = """select => {
    const copy = select.cloneNode(true);
    copy.style.cssText = "position: absolute; width: max-content; max-width: none";
    select.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return select.offsetWidth < needed;
}"""


class Showing(Screen):
    def __init__(self, *nodes):
        self.nodes = nodes

    def frame(self):
        return Frame(el(".table", *(el("", node, style="position:absolute;inset:0") for node in self.nodes)), "")


@pytest.fixture
def show(page):
    return Serverless(page).show


def test_the_hand_is_beside_every_picture_and_on_none(show, page):
    pictures = [skill.hint(skill.examples[0], level.look) for skill in SKILLS.values() for level in skill.levels[::5]]
    for lesson in LESSONS.values():
        pictures += [*lesson.talk, *(slide.picture for slide in (*lesson.watch, *lesson.other_way) if slide.is_touched)]
    pictures = [picture for picture in pictures if picture.steps]
    page.add_init_script("document.addEventListener('DOMContentLoaded', () => (document.body.style.opacity = 0))")
    show(Showing(*(art("picture", **picture.as_details(), mode="touch") for picture in pictures)))
    clearances = page.evaluate(CLEARANCES)
    assert len(clearances) == len(pictures)
    assert min(clearances) > 0


def test_no_hand_rests_on_a_line_where_the_ball_is_to_go(show):
    expect(show(asking("line", "number-line", (50, 100))).locator(".sweeps")).to_have_css("opacity", "0")


def test_two_counters_slide_over_to_make_ten_and_go_back(show, page):
    page.emulate_media(reduced_motion="no-preference")
    picture = show(situations.explore("add", (8, 7))).locator(".art-picture")
    assert [picture.evaluate(ON_THE_LEFT, step) for step in ([0, 0], [1, 0], [0, 0.99], [2, 0])] == [8, 8, 10, 8]


def test_axe_finds_nothing_in_any_way_of_entering_an_answer(show, page):
    for case in ("keypad", "counters", "hundreds", "line"):
        show(asking(*CASES[case]))
        violations = Axe().run(page, context=".numbersense").response["violations"]
        assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == [], case


def test_what_a_child_showed_is_not_cut_short(show, page, room):
    play_out(ns.classroom("Room 4", answering="everyone", focus="compare", seed=1), most=1)
    page.set_viewport_size({"width": 390, "height": 720})
    for language in ("en", "es"):
        languages.save_adults(Store(), language)
        (marking := marking_page()).tap("tick", **{marking.box("Ada Ash"): True})
        assert not show(marking).locator(".marked select:visible").first.evaluate(IS_CUT)


def test_full_screen_is_offered_only_where_there_is_one(show, page):
    expect(show(table := situations.game()).locator('[data-tool="fullscreen"]')).to_be_visible()
    page.add_init_script("delete Document.prototype.fullscreenEnabled;")  # as on an iPhone
    expect(show(table).locator('[data-tool="fullscreen"]')).to_be_hidden()


def test_only_a_browser_that_cannot_nest_rules_is_told_that_it_is_too_old(show, page):
    message = "getComputedStyle(document.querySelector('.numbersense'), '::before').content"
    play = show(situations.home()).locator('[data-tool="play"]')
    assert (play.is_visible(), page.evaluate(message)) == (True, "none")
    page.evaluate("""() => {
        const [sheet] = document.styleSheets;
        const forOldBrowsers = [...sheet.cssRules].find((rule) => rule.conditionText === "not selector(&)");
        for (const rule of forOldBrowsers.cssRules) sheet.insertRule(rule.cssText, sheet.cssRules.length);
    }""")
    assert (play.is_visible(), page.evaluate(message)) == (False, '"Old"')
