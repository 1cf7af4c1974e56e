"""Small hands, as Chromium's own touch events. web/touch.test.js has the rules for which touch counts."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.screens.child.components import COMPONENTS
from numbersense.tutor.choosing import ways
from tests.helpers import Viewer
from tests.hosts.tablets.pupils import Pupil
from tests.journeys import device_scenes
from tests.journeys.entry_scenes import CASES, asking
from tests.journeys.fingers import Hand, on_the_mat
from tests.journeys.player import make_move, press
from tests.journeys.serverless import NEXT_FRAME, Serverless
from tests.steps import home_screen
from tests.tutor.solving import TASKS, solved
from tests.web.support import situations

LONG_PRESS_MS = 1100  # longer than Chromium's


@pytest.fixture
def hand(page):
    return Hand(page)


@pytest.fixture
def window(page):
    return Serverless(page)


def lessons():
    (viewer := home_screen()).tap("lessons")
    return viewer


def plainly(hand, thing):
    hand.tap(hand.at(thing))


def with_a_resting_thumb(hand, thing):
    hand.put(0, hand.at(".table, .component", across=0.02, down=0.8))
    hand.slide(0, 0, -24)
    hand.tap(hand.at(thing))
    hand.lift(0)


def sliding(hand, thing):
    """Far enough, both across and down, that a browser would begin to scroll."""
    x, y = hand.at(thing)
    hand.put(1, (x - 9, y - 9))
    hand.slide(1, 18, 18)
    hand.lift(1)


def with_two_fingers(hand, thing):
    hand.put(1, hand.at(thing, across=0.3))
    hand.put(2, hand.at(thing, across=0.7))
    hand.lift(1)
    hand.lift(2)


def with_a_long_press(hand, thing):
    hand.put(1, hand.at(thing))
    hand.page.wait_for_timeout(LONG_PRESS_MS)
    hand.lift(1)


def test_each_way_of_touching_a_key_types_one_digit(window, hand, page):
    """A keypad has no guard against double taps, so a click of the browser's own would show as another digit."""
    window.show(asking(*CASES["keypad"]))
    for touch in (plainly, with_a_resting_thumb, sliding, with_two_fingers, with_a_long_press):
        touch(hand, '[data-put="7"]')
        page.evaluate(NEXT_FRAME)
        assert page.locator(".slot").inner_text() == "7", touch.__name__
        plainly(hand, ".rub")


@pytest.mark.sweep
def test_no_style_lets_the_browser_take_a_sliding_finger_for_a_scroll(window, hand, page, room, monkeypatch):
    monkeypatch.setattr(ways, "BY_HAND", 0)
    for make, thing, shows in [
        (situations.counting, ".choice", None),
        (situations.game, ".big", None),
        (situations.hearts_to_pick, ".heart.target", None),
        (Pupil, ".tile", None),
        (situations.menu_over_home, '[data-tool="back"]', None),
        (situations.menu, ".menu-item", None),
        (COMPONENTS["TenFrame"], "[data-place]", None),
        (lambda: situations.hint(4), ".piece", ".is-counted"),
        (lambda: situations.task("count-counters"), "[data-place]", '[data-place="filled"]'),
        (lambda: situations.task("count-blocks"), "[data-piece]", ".held-up"),
    ]:
        window.show(make())
        sliding(hand, thing)
        taps = window.taps()
        assert (page.locator(shows).count() if shows else len(taps)) == 1, thing


def do_by_touch(window, hand, name):
    viewer = Viewer(table := asking(*TASKS[name]))
    root, question = window.show(viewer), table.question
    on_the_mat(hand, viewer.having("isSecret")[0][1], solved(question).moves)
    if root.locator(".digits").count():
        make_move(root, f"answer {question.answer}")
    else:
        press(root, root.locator(f'[data-move="answer {question.answer}"]'))
    assert (ns.answers()[-1]["right"], ns.answers()[-1]["way"]) == (True, "hands"), name


def test_each_kind_of_pieces_is_moved_by_a_finger_on_a_phone(window, hand, page):
    page.set_viewport_size({"width": 390, "height": 720})
    for name in ("add-frames", "count-beads", "add-heaps", "bond-gap", "sequence-go-on"):
        do_by_touch(window, hand, name)


@pytest.mark.sweep
@pytest.mark.parametrize(("width", "height"), [(390, 720), (1024, 768)])
def test_every_task_is_done_by_touch(width, height, window, hand, page):
    page.set_viewport_size({"width": width, "height": height})
    for name in TASKS:
        do_by_touch(window, hand, name)


def test_two_fingers_carry_two_counters_and_a_reload_finds_them_there(window, hand, page):
    window.show(asking(*TASKS["add-frames"]))
    for finger in (0, 1):
        hand.put(finger, hand.at("[data-piece]", 8 + finger))
    for finger in (0, 1):
        (x, y), (to_x, to_y) = hand.at("[data-piece]", 8 + finger), hand.at('[data-place="empty"]', finger)
        hand.slide(finger, to_x - x, to_y - y)
    for finger in (0, 1):
        hand.lift(finger)
    for _ in ("as it is", "after a reload"):
        expect(page.locator(".sentence")).to_have_text("8 + 6 = 10 + 4 = ?")
        assert window.taps() == []
        page.reload()


@pytest.mark.sweep
def test_the_ball_lands_under_the_finger_and_not_a_thumb_that_rests_on_the_line(window, hand, page):
    window.show(asking(*CASES["line"]))
    hand.put(0, hand.at("[data-place]", 1))
    hand.put(1, hand.at("[data-place]", 5))
    hand.slide(1, 0, 20)
    hand.lift(1)
    hand.slide(0, 0, 20)
    page.evaluate(NEXT_FRAME)
    assert page.locator(".tick").get_attribute("data-move") == "answer 50"


@pytest.mark.sweep
def test_what_is_too_long_scrolls_and_nothing_is_tapped(window, hand, page, room):
    for _ in range(3):
        device_scenes.fill_the_class()
    for shown, (width, height), thing, scrolled in [
        (Pupil(), (390, 720), ".tile >> nth=12", "document.querySelector('.tiles').scrollTop"),
        (lessons(), (390, 720), '[data-tool="lesson"]', "scrollY"),
        (situations.game(), (844, 280), ".board", "scrollY"),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        window.show(shown)
        page.evaluate("scrollTo(0, 0)")
        hand.put(1, hand.at(thing, down=0.5))
        hand.slide(1, 0, -120)
        page.wait_for_function(f"{scrolled} > 60")
        hand.lift(1)
        assert window.taps() == [], thing


@pytest.mark.sweep
def test_two_fingers_zoom_an_adults_page_but_a_table_only_back_out(window, hand, page):
    def pinch(by):
        hand.put(1, (250, 200))
        hand.put(2, (450, 200))
        hand.slide(2, by, 0)
        hand.lift(1)
        hand.lift(2)
        page.evaluate(NEXT_FRAME)
        return page.evaluate("visualViewport.scale")

    metrics = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": True}
    hand._session.send("Emulation.setDeviceMetricsOverride", metrics)
    window.show(table := Viewer(situations.game()))
    assert pinch(200) == 1
    window.push(lessons().scene | {"revision": 98})
    assert (zoomed := pinch(200)) > 1
    window.push(table.scene)
    assert pinch(-120) < zoomed


@pytest.mark.sweep
def test_a_long_press_selects_no_words(window, hand, page):
    window.show(situations.game())
    with_a_long_press(hand, ".board .name")
    assert page.evaluate("getSelection().isCollapsed")
