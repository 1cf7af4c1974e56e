"""A first day in the real app, and a short Today in JupyterLab."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import Viewer, command, play_out
from tests.journeys import engines
from tests.journeys.fingers import Hand
from tests.journeys.player import play_by_clicks, press, wait_until_ready
from tests.journeys.serverless import Serverless
from tests.journeys.tour import Tour


def test_a_new_child_goes_from_the_door_through_the_check_to_the_island(app, page, capsys):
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
    expect(tour.screen.locator(".island .is-job").nth(5)).to_be_visible()
    assert tour.problems == set()


def test_a_finger_drags_a_home_across_the_island():
    play_out(ns.today("Mia", minutes=4, seed=1))
    with engines.chromium().new_context(viewport={"width": 390, "height": 720}, has_touch=True) as context:
        page, viewer = context.new_page(), Viewer(ns.today("Mia"))
        viewer.tap("arrange")
        Serverless(page).show(viewer)
        hand, free = Hand(page), page.locator('[data-place="empty"]').nth(20).get_attribute("data-at")
        hand.drag(hand.at('[aria-label^="Feed a friend"]'), hand.at(f'[data-at="{free}"]'))
        expect(page.locator('[aria-label^="Feed a friend"]')).to_have_attribute("data-at", free)
        expect(page.locator('[aria-pressed="true"]')).to_have_count(0)


@pytest.mark.sweep
def test_today_plays_to_its_goodbye_in_a_notebook(lab, page):
    play_out(ns.practice("Mia", "count"))
    lab.run(page, "today.ipynb", "import numbersense as ns\nns.today('Mia', minutes=2, seed=1)")
    table = page.locator(".numbersense")
    press(table, table.locator('[data-move="start"]'))
    asked, _ = play_by_clicks(table)
    expect(table).to_contain_text("A new friend has hatched!")
    assert len(ns.answers("Mia")) == 10 + asked.total()
    wait_until_ready(table)
    press(table, table.locator('[data-tool="goodbye"]'))
    expect(table).to_have_attribute("data-phase", "setup")
