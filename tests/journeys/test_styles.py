"""What the view's styles do, which only a real browser can show."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import numbersense as ns
from numbersense.records import languages
from numbersense.records.store import Store
from tests.helpers import play_out
from tests.journeys.entry_scenes import asking
from tests.journeys.serverless import Serverless
from tests.steps import marking_page
from tests.tutor.solving import TASKS
from tests.web.support import situations

pytestmark = pytest.mark.sweep

# A copy with no width of its own is as wide as its longest option needs.
IS_CUT = """select => {
    const copy = select.cloneNode(true);
    copy.style.cssText = "position: absolute; width: max-content; max-width: none";
    select.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return select.offsetWidth < needed;
}"""


@pytest.fixture
def show(page):
    return Serverless(page).show


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 1), ("reduce", 0)])
def test_a_counter_slides_to_its_place_unless_motion_is_reduced(motion, slides, show, page):
    page.emulate_media(reduced_motion=motion)
    show(asking(*TASKS["add-frames"])).locator("[data-piece]").last.click()
    page.evaluate("addEventListener('click', () => (window.sliding = document.getAnimations()))")
    page.locator('[data-place="empty"]').first.click()
    assert page.evaluate("sliding.filter((each) => each.effect.target.matches('.piece')).length") == slides


def test_axe_finds_nothing_while_a_piece_is_held(show, page):
    for name in ("add-frames", "count-beads", "place-value-blocks", "half-share"):
        show(asking(*TASKS[name])).locator("[data-piece]").last.press("Enter")
        expect(page.locator('[data-place][role="button"]').first).to_be_attached()
        violations = Axe().run(page, context=".numbersense").response["violations"]
        assert [each["id"] for each in violations] == [], name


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
