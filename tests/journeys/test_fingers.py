"""Small hands on a touch screen, as Chromium's own touch events."""

import json

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.hosts import bundle
from numbersense.screens.adult.home import HomeScreen
from numbersense.screens.child.components import COMPONENTS
from tests.helpers import Viewer, host, to_question, wrong
from tests.hosts.tablets.pupils import Pupil
from tests.journeys import device_scenes, scenes
from tests.journeys.entry_scenes import CASES, asking
from tests.journeys.gallery import IMPORTS_THE_VIEW

OPENS_A_VIEW = """window.sent = [];
window.view = new View(document.querySelector("main"), (message) => sent.push(message), { offline: "", tooOld: "" });"""
# A hand moves between frames, and the page's own timers must not depend on how busy the machine is.
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
LONG_PRESS_MS = 1100  # longer than Chromium's
PAST_A_DOUBLE_TAP_MS = 550


class Hand:
    def __init__(self, page):
        self.page, self._session, self._down = page, page.context.new_cdp_session(page), {}

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def at(self, selector, nth=0, across=0.5, down=0.5):
        box = self.page.locator(selector).nth(nth).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def put(self, finger, point):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def slide(self, finger, across, down):
        for _ in range(4):
            x, y = self._down[finger]
            self._down[finger] = x + across / 4, y + down / 4
            self._send("touchMove", self._down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, point, finger=1):
        self.put(finger, point)
        self.lift(finger)


@pytest.fixture
def hand(page):
    files = {
        "": ("text/html", bundle.app_page(title="", language="en", direction="ltr", offline="", too_old="")),
        "app.js": ("text/javascript", IMPORTS_THE_VIEW + OPENS_A_VIEW),
        "app.css": ("text/css", bundle.styles()),
    }

    def serve(route):
        kind, body = files[route.request.url.rpartition("/")[2]]
        route.fulfill(content_type=kind, body=body)

    page.route("http://127.0.0.1/*", serve)
    page.emulate_media(reduced_motion="reduce")
    page.goto("http://127.0.0.1/")
    return Hand(page)


def show(page, scene):
    page.evaluate("(scene) => view.receive(scene)", json.dumps(scene))
    page.evaluate("document.fonts.ready")
    page.evaluate(NEXT_FRAME)


def sent(page):
    page.evaluate(NEXT_FRAME)
    taps = page.evaluate("sent.map(({ act, value }) => [act, value])")
    return [(act, value) for act, value in taps if act not in ("clips", "refresh")]


def choices():
    to_question(table := ns.practice("Mia", "count", seed=1))
    return Viewer(table)


def die():
    (viewer := Viewer(ns.play("Mia", seed=1))).move("start")
    return viewer


def hearts():
    viewer = Viewer(table := ns.play("Mia", "Ben", game="hearts", seed=1))
    while not viewer.moves[-1].startswith("target"):
        viewer.move(f"answer {table.question.answer}" if table.question else viewer.moves[-1])
    return viewer


def hint():
    viewer = Viewer(table := asking(*CASES["keypad"]))
    viewer.move(f"answer {wrong(table.question)}")
    return viewer


def entering(case):
    return lambda: Viewer(asking(*CASES[case]))


# What shows it, what is tapped, and how many taps have counted.
SENT = "sent.filter(({ act }) => !['clips', 'refresh'].includes(act)).length"
PIECES = "document.querySelectorAll('.piece').length"
THINGS = {
    "choice": (choices, ".choice", SENT),
    "die": (die, ".big", SENT),
    "heart": (hearts, ".heart.target", SENT),
    "hint": (hint, '[data-tool="hint"]', "document.querySelectorAll('.step.on').length"),
    "key": (entering("keypad"), '[data-put="7"]', "Number(document.querySelector('.slot').dataset.digits)"),
    "cell": (entering("counters"), "[data-cell]", PIECES),
    "block": (entering("tens"), '[data-put="10"]', PIECES),
    "line": (entering("line"), ".rail", "document.querySelectorAll('.tick[data-move]').length"),
    "sign-in": (Pupil, ".tile", SENT),
    "menu": (lambda: Viewer(ns.play("Mia")), ".menu-item", SENT),
    "back": (scenes.from_home, '[data-tool="back"]', SENT),
    "component": (lambda: Viewer(COMPONENTS["TenFrame"]()), ".socket", SENT),
}


def with_a_resting_thumb(hand, thing):
    hand.put(0, hand.at(".table, .component", across=0.02, down=0.8))
    hand.slide(0, 0, -24)
    hand.tap(hand.at(thing))
    hand.page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    hand.lift(0)


def sliding(across, down):
    def slide(hand, thing):
        x, y = hand.at(thing)
        hand.put(1, (x - across / 2, y - down / 2))
        hand.slide(1, across, down)
        hand.lift(1)

    return slide


def with_two_fingers(hand, thing):
    hand.put(1, hand.at(thing, across=0.3))
    hand.put(2, hand.at(thing, across=0.7))
    hand.lift(1)
    hand.page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    hand.lift(2)


def with_a_long_press(hand, thing):
    hand.put(1, hand.at(thing))
    hand.page.wait_for_timeout(LONG_PRESS_MS)
    hand.lift(1)


WAYS = {
    "plain": lambda hand, thing: hand.tap(hand.at(thing)),
    "resting thumb": with_a_resting_thumb,
    "slide across": sliding(22, 0),
    "slide down": sliding(0, 22),
    "two fingers": with_two_fingers,
    "long press": with_a_long_press,
}


@pytest.mark.parametrize("name", THINGS)
def test_each_way_of_touching_counts_once(name, hand, page, room):
    viewer, thing, count = THINGS[name]
    scene, counted = scenes.now(viewer()), {}
    for way, touch in WAYS.items():
        page.reload()
        show(page, scene)
        touch(hand, thing)
        page.evaluate(NEXT_FRAME)
        counted[way] = page.evaluate(count)
    assert counted == dict.fromkeys(WAYS, 1)


def test_of_two_fingers_on_two_answers_only_the_first_to_lift_counts(hand, page):
    viewer = choices()
    show(page, scenes.now(viewer))
    hand.put(1, hand.at(".choice", 0))
    hand.put(2, hand.at(".choice", 1))
    hand.lift(2)
    page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    hand.lift(1)
    assert sent(page) == [("move", viewer.moves[1])]


def test_a_finger_answers_only_the_question_that_it_came_down_on(hand, page):
    show(page, scene := scenes.now(choices()))
    hand.put(1, hand.at(".choice"))
    show(page, {**scene, "revision": 99})
    hand.lift(1)
    assert sent(page) == []


def test_a_finger_that_slides_away_takes_it_back(hand, page):
    show(page, scenes.now(choices()))
    hand.put(1, hand.at(".choice"))
    hand.slide(1, -300, 0)
    hand.lift(1)
    assert sent(page) == []


def test_a_double_tap_whose_second_half_is_held_is_one_answer(hand, page):
    show(page, scenes.now(choices()))
    page.evaluate("window.clock = performance.now; const start = performance.now(); performance.now = () => start;")
    hand.tap(hand.at(".choice"))
    hand.put(1, hand.at(".choice"))
    page.evaluate("() => { performance.now = clock; }")
    expect(page.locator(".choice").first).to_be_enabled()
    hand.lift(1)
    assert len(sent(page)) == 1


def test_the_ball_follows_the_finger_and_not_a_thumb_that_rests_on_the_line(hand, page):
    show(page, scenes.now(entering("line")()))
    hand.put(0, hand.at(".rail", across=0.1))
    hand.tap(hand.at(".rail", across=0.5))
    hand.slide(0, 0, 20)
    page.evaluate(NEXT_FRAME)
    expect(page.locator(".tick")).to_have_attribute("data-move", "answer 50", timeout=100)


def test_so_does_a_components_ball(hand, page):
    show(page, scenes.now(Viewer(COMPONENTS["NumberLine"](max=10))))
    hand.put(0, hand.at(".slide > :first-child", across=0.1))
    hand.tap(hand.at(".slide > :first-child", across=0.5))
    hand.slide(0, 20, 0)
    assert sent(page) == [("set", "1"), ("set", "5")]


def test_a_tap_beside_a_resting_thumb_moves_the_praise_on(hand, page):
    viewer = Viewer(table := asking(*CASES["keypad"]))
    scene = viewer.move(f"answer {table.question.answer}")
    show(page, {**scene, "frames": [frame | {"hold": 10**6} for frame in scene["frames"]]})
    page.evaluate("() => { const start = performance.now(); performance.now = () => start; }")
    expect(page.locator(".praise")).to_be_visible()
    hand.put(0, hand.at(".board, .trail"))
    hand.tap(hand.at(".praise"))
    expect(page.locator(".praise")).to_be_hidden(timeout=3000)


def test_a_long_list_of_children_scrolls_and_nobody_is_picked(hand, page, room):
    for _ in range(3):
        device_scenes.fill_the_class()
    page.set_viewport_size({"width": 390, "height": 720})
    show(page, scenes.now(Pupil()))
    hand.put(1, hand.at(".tile", 12, down=0.9))
    hand.slide(1, 0, -120)
    page.wait_for_function("document.querySelector('.tiles').scrollTop > 60")
    hand.lift(1)
    assert sent(page) == []


def test_an_adults_page_scrolls_from_a_button(hand, page):
    (viewer := Viewer(HomeScreen(host()))).tap("lessons")
    page.set_viewport_size({"width": 390, "height": 720})
    show(page, scenes.now(viewer))
    hand.put(1, hand.at('[data-tool="lesson"]'))
    hand.slide(1, 0, -120)
    hand.lift(1)
    page.wait_for_function("scrollY > 60")
    assert sent(page) == []


def test_a_table_that_is_taller_than_the_window_scrolls(hand, page):
    page.set_viewport_size({"width": 844, "height": 280})
    show(page, scenes.now(die()))
    hand.put(1, hand.at(".board"))
    hand.slide(1, 0, -120)
    hand.lift(1)
    page.wait_for_function("scrollY > 60")
    assert sent(page) == []


def test_two_fingers_zoom_an_adults_page_but_a_table_only_back_out(hand, page):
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
    show(page, table := scenes.now(die()))
    assert pinch(200) == 1
    (viewer := Viewer(HomeScreen(host()))).tap("lessons")
    show(page, scenes.now(viewer) | {"revision": 98})
    assert (zoomed := pinch(200)) > 1
    show(page, table)
    assert pinch(-120) < zoomed


def test_a_long_press_brings_no_menu_but_the_mouse_still_does(hand, page):
    is_shown = """document.querySelector(".board")
        .dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
    show(page, scenes.now(die()))
    hand.put(1, hand.at(".board .name"))
    page.wait_for_timeout(LONG_PRESS_MS)
    assert not page.evaluate(is_shown)
    hand.lift(1)
    assert page.evaluate("getSelection().isCollapsed")
    page.locator(".board").click(button="right")
    assert page.evaluate(is_shown)
