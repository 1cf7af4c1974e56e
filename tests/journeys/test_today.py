"""A first day in the real app: from the door, through the check, to the map."""

from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import command
from tests.journeys.player import play_by_clicks
from tests.journeys.tour import Tour


def test_a_new_child_goes_from_the_door_through_the_check_to_the_map(app, page, capsys):
    page.goto(app.address)
    tour = Tour(page)
    tour.tap("today")
    page.locator("input").fill("Mia")
    tour.tap("add-name", "check", "unsure")
    asked, _ = play_by_clicks(tour.screen, most=3)
    report = command(capsys, "report", "Mia", "--json")
    assert report["asked"] == asked.total() + 1
    elsewhere = ns.check("Mia")
    elsewhere.do("resume")
    while elsewhere.question:
        elsewhere.do(f"answer {elsewhere.question.answer}")
    page.reload()
    expect(tour.screen).to_contain_text("where we will start")
    tour.check()
    tour.tap("onward")
    expect(tour.screen.locator(".place-on-map")).to_have_count(16)
    assert tour.problems == set()
