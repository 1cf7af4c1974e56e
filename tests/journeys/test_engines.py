"""The real app, played by real clicks in WebKit and Firefox."""

from pathlib import Path

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

import numbersense as ns
from tests.helpers import play_out
from tests.hosts.tablets.pupils import dealt_to, id_of
from tests.journeys import engines, jupyter
from tests.journeys.player import HURRY, OFFER, READY
from tests.layout.gallery import OUTSIDE

HEIC = Path(__file__).parents[1] / "characters" / "drawing.heic"
SEED = 3  # a short game
BETWEEN_TAPS = 0.6  # any sooner, and it would be taken for the second half of a double tap


class Hand:
    """Taps, and after each tap checks that nothing lies outside its box."""

    def __init__(self, driver, engine, name):
        self.driver, self.name, self.taps = driver, f"{engine}-{name}", 0

    def until(self, condition):
        passing = (StaleElementReferenceException, ElementClickInterceptedException)
        return WebDriverWait(self.driver, engines.PATIENCE_SECONDS, 0.1, passing).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def root(self, attribute):
        return self.find(".numbersense[data-revision]").get_dom_attribute(attribute)

    def open(self, address):
        self.driver.get(address)
        self.watch()

    def watch(self):
        self.root("data-phase")
        self.driver.execute_script(HURRY)
        self.driver.execute_script(
            "window.errors = []; addEventListener('error', (event) => errors.push(event.message));"
            "addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));"
        )

    def change(self, action):
        revision = self.root("data-revision")
        self.driver.execute_script("hurry();")
        action()
        self.until(lambda: self.root("data-revision") != revision)
        self.check()

    def check(self):
        self.taps += 1
        engines.keep_picture(self.driver, f"{self.name}-{self.taps:02}")
        assert self.driver.execute_script(f"const page = document; {OUTSIDE}") == []
        assert self.driver.execute_script("return errors") == []

    def click(self, selector):
        self.until(lambda: self.find(f"{selector}:enabled").click() or True)

    def tap(self, selector):
        self.change(lambda: self.click(selector))

    def guess(self):
        if self.all(OFFER):
            self.click(OFFER)
            self.until(self.is_ready)
        self.tap("[data-move].shown" if self.all("[data-move].shown") else "[data-move]:not(.tried)")

    def tools(self, *steps):
        for step in steps:
            name, _, value = step.partition("=")
            self.tap(f'[data-tool="{name}"]' + f'[data-value="{value}"]' * bool(value))

    def is_ready(self):
        """Skips through the praise and the robot's moves, as an eager child would."""
        return self.driver.execute_script(
            """hurry();
            return Boolean(document.querySelector(arguments[0]) ?? document.querySelector(".stage")?.click());""",
            READY,
        )

    def play_to_the_end(self):
        """Guesses. Returns how many questions were asked."""
        asked = 0
        while self.until(self.is_ready) and self.root("data-phase") != "over":
            asked += len(self.all('[data-misses="0"]'))
            self.guess()
        self.check()
        return asked


@pytest.fixture(scope="module", params=[pytest.param(name, marks=pytest.mark.sweep) for name in engines.OTHER_ENGINES])
def engine(request, tmp_path_factory):
    with engines.started(request.param, tmp_path_factory.mktemp(request.param)) as driver:
        yield driver, request.param


@pytest.fixture
def hand(engine, app, request):
    yield Hand(*engine, request.function.__name__), app.address
    engine[0].execute_script("sessionStorage.clear();")  # or the app would give the next test this one's screen
    engine[0].get("about:blank")


def test_a_whole_game(hand):
    hand, address = hand
    ns.play("Mia", hearts=1, seed=SEED).do("start")  # the app has no seed to set, but a saved game keeps its own
    hand.open(address)
    hand.tools("play")
    hand.tap('[data-move="resume"]')
    asked = hand.play_to_the_end()
    assert "wins!" in hand.find(".ending").text
    assert len(ns.answers("Mia")) == asked > 0


def test_pieces_are_dragged_tapped_and_moved_by_keys(hand):
    hand, address = hand
    hand.open(address)
    hand.tools("workspace")
    blue, free = "[data-piece][aria-label$='bowl 1']", "[data-place=empty]"
    hand.change(ActionChains(hand.driver).drag_and_drop(hand.find(blue), hand.find(free)).perform)
    # The counters in a bowl overlap, so WebDriver's own click may refuse one.
    hand.change(ActionChains(hand.driver).click(hand.find(blue)).click(hand.find(free)).perform)
    hand.change(lambda: hand.find(blue).send_keys(Keys.ENTER, Keys.ENTER))
    assert hand.find(".sentence").get_property("textContent") == "3"


def test_the_studio(hand):
    hand, address = hand
    play_out(ns.practice("Mia", seed=1), most=1)
    hand.open(address)
    hand.tools("play", "studio", "body=cat", "tab=parts", "part=sword", "tab=photo")
    hand.change(lambda: hand.find("[type=file]").send_keys(str(HEIC)))
    assert hand.all(".easel image")
    hand.tools("tab=draw")
    line = ActionChains(hand.driver).click_and_hold(hand.find(".easel")).move_by_offset(60, 40).release()
    hand.change(line.perform)
    stroke = hand.find(".easel .art-character path").get_dom_attribute("d")
    assert stroke.startswith(("M100,100L", "M100,99L", "M99,100L", "M99,99L"))
    hand.tools("tab=name")
    hand.find('input[name="name"]').send_keys("Zap")
    hand.tools("done")
    assert hand.all(f'.seat path[d="{stroke}"]')
    assert hand.all(".seat image")


def test_a_class_game(hand, room):
    hand, address = hand
    ns.classroom("Room 4", hearts=1, seed=SEED).do("start")
    hand.open(address)
    hand.tools("classroom", "play")
    hand.tap('[data-move="resume"]')
    while len(ns.answers("Room 4")) < 2:
        hand.until(hand.is_ready)
        hand.guess()
    hand.until(hand.is_ready)
    hand.tools("leave", "back", "report")
    hand.tap('[data-tool="tab"][data-value="scores"]')
    assert len(hand.all(".glance tbody tr")) == len(room) + 1


def test_a_tablet(engine, room, tmp_path):
    table = ns.classroom("Room 4", answering="tablets", seed=1)
    table.do("start")
    table.do("roll")
    question, hand = dealt_to(id_of("Ada")), Hand(*engine, "tablet")
    with jupyter.sharing(tmp_path, "Room 4") as server:
        hand.open(server.pupils)
        hand.tap(f'[data-child="{id_of("Ada")}"]')
        hand.tap(f'[data-move="answer {question.answer}"]')
        hand.find(".resting")
        hand.driver.get("about:blank")
    assert [(row["child"], row["id"], row["given"]) for row in ns.answers()] == [
        ("Ada Ash", question.id, question.answer)
    ]
