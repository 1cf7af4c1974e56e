"""Playing with no pointer and no sight. tests/layout runs axe-core on every kind of screen."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import command, play_out
from tests.journeys import jupyter
from tests.journeys.player import OFFER, hurry, wait_until_ready
from tests.journeys.tour import Tour


@pytest.mark.sweep
def test_axe_in_jupyterlabs_dark_theme(lab, page):
    play_out(ns.practice("Mia"))
    jupyter.prefer(lab.folder, "@jupyterlab/apputils-extension/themes", theme="JupyterLab Dark")
    lab.run(page, "dark.ipynb", "import numbersense as ns\nns.play('Mia')", "ns.report()")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    tour = Tour(page)
    tour.play(2)
    assert tour.problems == set()


def test_a_whole_game_by_keyboard_is_announced(app, page, capsys):
    def tab_to(selector):
        for _ in range(40):
            if page.locator(f"{selector}:focus").count():
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def enter():
        revision = screen.get_attribute("data-revision")
        hurry(page)
        page.keyboard.press("Enter")
        expect(screen).not_to_have_attribute("data-revision", revision)

    page.goto(app.address)
    screen = page.locator(".numbersense")
    expect(screen.locator("h1")).to_be_visible()
    tab_to('[data-tool="play"]')
    enter()
    tab_to("input")
    page.keyboard.type("Mia")
    enter()
    tab_to('[data-tool="size"]')
    for _ in range(4):
        enter()
    asked = 0
    while wait_until_ready(screen) or screen.get_attribute("data-phase") != "over":
        if screen.locator('[data-misses="0"]').count():
            asked += 1
            shown = screen.locator(".prompt, .guided .help").all_inner_texts()
            expect(screen.locator("[aria-live]")).to_have_text(" ".join(shown))
        if screen.locator(OFFER).count():
            tab_to(OFFER)
            page.keyboard.press("Enter")
            wait_until_ready(screen)
        tab_to("[data-move].shown" if screen.locator(".shown").count() else "[data-move]:not(.tried)")
        enter()
    expect(screen.locator("[aria-live]")).to_contain_text("wins!")
    guided = sum(row["guided"] for row in ns.answers("Mia"))
    assert command(capsys, "report", "Mia", "--json")["asked"] + guided == asked > 0
