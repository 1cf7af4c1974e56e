"""Choosing a die and entering its rolls, in the app."""

from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import play_out
from tests.journeys.player import press, wait_until_ready
from tests.journeys.test_taps import double_tap, open_app, tap


def test_typed_faces_outlast_a_mistake_and_become_the_keys_of_a_real_die(app, page):
    play_out(ns.practice("Mia", seed=1))
    screen = open_app(page, app)
    press(screen, screen.locator('[data-tool="play"]'))
    double_tap(screen, screen.locator('[data-tool="die"]'))
    boxes = screen.get_by_role("textbox")
    for place, face in enumerate(["0", "1", "10", "101", "104", "104"]):
        boxes.nth(place).fill(face)
    page.keyboard.press("Enter")
    expect(screen.locator(".notice")).to_contain_text("104 is on the die more than once")
    expect(boxes.nth(3)).to_have_value("101")
    boxes.last.fill("999")
    tap(screen, "Use these", "Real dice")
    expect(screen).to_contain_text("Your real die needs the numbers 0, 1, 10, 101, 104, 999.")
    tap(screen, "Play!")
    for face in ("0", "1", "10", "104"):
        wait_until_ready(screen)
        page.keyboard.type(face)
        expect(screen.locator('[data-tool="undo"]')).to_be_visible()
        assert last_roll() == f"roll {face}"
        tap(screen, "Undo")


def last_roll():
    """Whether or not it waits for a question."""
    table = ns.play("Mia")
    table.do("resume")
    position = table._table.session.position
    return position.actions[0] if position.actions else position.pending
