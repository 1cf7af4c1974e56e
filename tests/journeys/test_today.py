"""A first day in the real app, and a short Today in JupyterLab."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import command, play_out
from tests.journeys.player import play_by_clicks, press, wait_until_ready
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
