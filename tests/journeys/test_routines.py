"""A teacher runs the routines with a clicker alone, and with a touch board alone."""

import os
from itertools import pairwise
from math import cos, sin, tau

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.tutor.routines import ROUTINES
from tests.helpers import Viewer
from tests.journeys.fingers import Hand
from tests.journeys.player import hurry
from tests.journeys.serverless import Serverless


class Board:
    def __init__(self, page, routine, top, language):
        self._app, self._viewer = Serverless(page), Viewer(ns.talk(routine, "Room 4", language=language))
        self.page, self.screen, self.hand = page, self._app.show(self._viewer), Hand(page)
        self._name, self._pictures = f"{routine}-{top}-{language}", 0
        self.tap(f'[data-tool="level"]:text-is("{top}")')
        self.tap('[data-move="start"]')
        page.wait_for_function("document.fullscreenElement")

    def after(self, gesture):
        """Makes the gesture, and waits for Python's next scene."""
        hurry(self.page)
        revision = self.screen.get_attribute("data-revision")
        gesture()
        expect(self.screen).not_to_have_attribute("data-revision", revision)
        expect(self.screen.locator(".notice")).to_be_empty()
        if folder := os.environ.get("SCREENSHOTS"):
            self._pictures += 1
            self.page.screenshot(path=f"{folder}/playing--{self._name}-{self._pictures:02}.png")

    def reload(self):
        self._app.show(self._viewer)

    def tap(self, selector):
        self.after(self.screen.locator(selector).first.tap)

    def click(self, *keys):
        self.after(lambda: [self.page.keyboard.press(key) for key in keys])

    def draw(self, points):
        def stroke():
            self.hand.put(1, points[0])
            for (x, y), (to_x, to_y) in pairwise(points):
                self.hand.slide(1, to_x - x, to_y - y)
            self.hand.lift(1)

        self.after(stroke)

    def on_to(self, selector, step):
        while not self.screen.locator(selector).count():
            step()

    def next(self):
        """A flash of dots is waited out, since a press would only cut it short."""
        self.click("PageDown")
        expect(self.screen.locator(".flash")).to_have_count(0)

    def ring(self, nth):
        x, y = self.hand.at("[data-spot]", nth)
        reach = 0.7 * self.screen.locator("[data-spot]").nth(nth).bounding_box()["height"]
        self.draw([(x + reach * cos(tau * i / 8), y + reach * sin(tau * i / 8)) for i in range(8)])

    def make_a_way(self):
        """With whatever is on the sheet."""
        hand, has = self.hand, lambda selector: self.screen.locator(selector).count()
        if has(".ball-on-track"):
            self.after(lambda: hand.drag(hand.at(".ball-on-track"), hand.at(".mat .cloth")))
        elif has(".mat"):
            piece, tray = hand.at("[data-piece]"), 0 if has(".claim") else 1  # none may cross an equals sign
            self.after(lambda: hand.drag(piece, hand.at(f'[data-place="empty"][data-id^="place-{tray}-"]')))
        elif has(".art-spots text"):
            self.draw([hand.at("[data-spot]", nth) for nth in (2, 3, 4)])
        else:
            self.ring(0)


def runs(quick):
    """Each routine at its lowest level in English, and at its highest in Spanish."""
    every = [(routine, *setting) for routine in ROUTINES for setting in ((6, "en"), (500, "es"))]
    return [pytest.param(*run, marks=() if run[:2] in quick else pytest.mark.sweep) for run in every]


@pytest.mark.parametrize(("routine", "top", "language"), runs(quick=[("string", 6)]))
def test_with_a_clicker_alone(routine, top, language, page, room):
    board = Board(page, routine, top, language)
    board.on_to('[data-tool="show"].offer', board.next)  # the ways are side by side
    assert board.screen.locator(".side-by-side > .way, .sheet .ring").count() > 1
    compared = board.screen.locator(".sheet").inner_text()
    board.click("PageUp")
    expect(board.screen.locator('[data-tool="show"].offer')).to_have_count(0)
    board.next()
    assert board.screen.locator(".sheet").inner_text() == compared
    board.on_to('[data-move="ask"]', board.next)
    board.click("PageDown")
    while not board.screen.locator('[data-verdict="right"], .over').count():
        hurry(page)
        page.keyboard.press("PageUp")
        while board.screen.locator("[data-move].tried:focus").count():
            page.keyboard.press("PageUp")
        board.click("PageDown")
    expect(board.screen.locator(".over")).to_be_visible()
    board.click("PageDown")
    page.wait_for_function("!document.fullscreenElement")


@pytest.mark.parametrize(("routine", "top", "language"), runs(quick=[("dots", 6), ("string", 500)]))
def test_by_touch_alone(routine, top, language, page, room):
    board = Board(page, routine, top, language)
    screen = board.screen
    board.on_to(".offer", lambda: board.tap('[data-move="next"]'))
    if screen.locator('[data-tool="begin"]').count():
        board.tap('[data-tool="begin"]')
    untouched = screen.locator(".sheet").inner_text()
    board.make_a_way()
    assert screen.locator(".sheet").inner_text() != untouched
    board.click("PageUp")  # the clicker still works after the pieces have been touched
    assert screen.locator(".sheet").inner_text() == untouched
    board.make_a_way()
    if routine == "dots":
        board.ring(1)
        count = screen.locator("[data-spot]").count()
        expect(screen.locator(".equation")).to_have_text(f"1 + 1 + {count - 2} = {count}")
    board.tap("[data-move].offer")
    expect(screen.locator(".kept")).to_have_count(2)
    board.tap('.round[data-tool="show"]')
    board.tap('[data-tool="pen"]')
    board.draw([(200, 200), (260, 240), (320, 200)])
    shown, ink = screen.locator(".sheet").inner_text(), screen.locator(".art-ink path").get_attribute("d")
    board.reload()
    assert (screen.locator(".sheet").inner_text(), screen.locator(".art-ink path").get_attribute("d")) == (shown, ink)
    assert ink
    board.tap('[data-move="wrap-up"]')
    board.tap('[data-move="finish"]')
    expect(screen.locator(".over")).to_be_visible()
