"""A teacher runs the routines with a clicker alone, and with a touch board alone."""

import os
import re
from itertools import pairwise
from math import cos, sin, tau

import pytest
from playwright.sync_api import expect

from numbersense.tutor.routines import ROUTINES
from tests.journeys.fingers import Hand
from tests.journeys.player import hurry


class Board:
    def __init__(self, lab, page, routine, top, language):
        lab.run(page, "talk.ipynb", f"import numbersense as ns\nns.talk({routine!r}, 'Room 4', language={language!r})")
        self.page, self.screen, self.hand = page, page.locator(".numbersense"), Hand(page)
        self._name, self._pictures = f"{routine}-{top}-{language}", 0
        expect(self.screen.locator(".levels")).to_be_visible(timeout=90_000)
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


def runs(quick):
    """Each routine at its lowest level in English, and at its highest in Spanish."""
    every = [(routine, *setting) for routine in ROUTINES for setting in ((6, "en"), (500, "es"))]
    return [pytest.param(*run, marks=() if run[:2] in quick else pytest.mark.sweep) for run in every]


@pytest.mark.parametrize(("routine", "top", "language"), runs(quick=[("string", 6)]))
def test_with_a_clicker_alone(routine, top, language, lab, page, room):
    board = Board(lab, page, routine, top, language)
    board.on_to('[data-tool="show"].offer', board.next)  # the ways are side by side
    assert board.screen.locator(".side-by-side > .way, .sheet .ring").count() > 1
    compared = board.screen.locator(".sheet").inner_text()
    board.next()
    board.click("PageUp")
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
def test_by_touch_alone(routine, top, language, lab, page, room):
    board = Board(lab, page, routine, top, language)
    screen, hand = board.screen, board.hand
    board.on_to(".offer", lambda: board.tap('[data-move="next"]'))
    if routine == "dots":
        count = screen.locator("[data-spot]").count()
        board.ring(0)
        board.ring(1)
        expect(screen.locator(".equation")).to_have_text(f"1 + 1 + {count - 2} = {count}")
    elif routine == "count":
        board.draw([hand.at("[data-spot]", nth) for nth in (2, 3, 4)])
    else:
        board.tap('[data-tool="begin"]')
        if screen.locator(".ball-on-track").count():
            board.after(lambda: hand.tap(hand.at(".mat [data-place]", 2)))
        else:
            board.after(lambda: hand.drag(hand.at("[data-piece]"), hand.at('[data-place="empty"]', -1)))
    expect(screen.locator(".kept")).to_have_count(1)
    expect(screen.locator(".kept")).not_to_have_text("…")
    board.next()  # the clicker still works after the pieces have been touched
    expect(screen.locator(".kept")).to_have_count(2)
    board.tap('.round[data-tool="show"]')
    board.tap('[data-tool="pen"]')
    board.draw([(200, 200), (260, 240), (320, 200)])
    shown = screen.locator(".sheet").inner_html()
    page.reload()
    expect(screen.locator(".art-ink path")).to_have_attribute("d", re.compile(r"M\d"), timeout=90_000)
    assert screen.locator(".sheet").inner_html() == shown
    board.tap('[data-move="wrap-up"]')
    board.tap('[data-move="finish"]')
    expect(screen.locator(".over")).to_be_visible()
