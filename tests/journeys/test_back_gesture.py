"""The browser's own Back."""

from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import play_out
from tests.journeys import jupyter
from tests.journeys.test_taps import open_app, tap


def test_it_goes_back_a_screen_and_leaves_the_app_only_from_home(app, page):
    play_out(ns.practice("Mia"), most=1)
    screen = open_app(page, app, "Play", "character", "Done", "Back", "Play", "character")
    page.reload()
    expect(screen.locator(".easel")).to_be_visible()
    page.go_back()
    expect(screen.locator(".menu")).to_be_visible()
    page.go_back()
    expect(screen.locator(".home")).to_be_visible()
    page.go_forward()
    tap(screen, "Practice")
    page.go_back()
    expect(screen.locator(".home")).to_be_visible()
    page.go_back()
    page.wait_for_url("about:blank")


def test_on_a_tablet_too_and_its_code_stays_in_the_address(page, room, tmp_path):
    with jupyter.sharing(tmp_path, "Room 4") as server:
        page.goto(server.pupils)
        tap(screen := page.locator("main .numbersense"), "Ada", "Practice")
        page.go_back()
        expect(screen.locator(".home")).to_be_visible()
        assert page.url == server.pupils
