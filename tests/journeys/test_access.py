import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import numbersense as ns
from numbersense.games import GAMES
from tests.helpers import play_out
from tests.journeys import jupyter
from tests.journeys.player import press, wait_until_ready


class Tour:
    """Runs axe-core on each screen that it comes to."""

    def __init__(self, page):
        page.emulate_media(reduced_motion="reduce")
        self.page, self.screen, self.axe, self.problems = page, page.locator(".numbersense").first, Axe(), set()

    def check(self):
        for violation in self.axe.run(self.page, context=".numbersense").response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                self.problems |= {(violation["id"], node["html"][:120]) for node in violation["nodes"]}

    def tap(self, *steps):
        for step in steps:
            name, _, value = step.partition("=")
            button = f'[data-tool="{name}"]' + f'[data-value="{value}"]' * bool(value)
            press(self.screen, self.screen.locator(button).first)
            if name != "back":
                self.check()

    def play(self, moves):
        for _ in range(moves):
            wait_until_ready(self.screen)
            if self.screen.get_attribute("data-phase") == "over":
                return
            choices = (
                self.screen.locator("[data-move].shown").all() or self.screen.locator("[data-move]:not(.tried)").all()
            )
            press(self.screen, choices[-1])
            self.check()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_on_a_childs_screens(scheme, app, page):
    for game in GAMES:
        play_out(ns.play("Mia", game=game, seed=1, hearts=1 if game == "coin" else 3), most=1 if game == "coin" else 9)
    play_out(ns.practice("Mia"), most=9)
    page.emulate_media(color_scheme=scheme)
    page.goto(app.address)
    tour = Tour(page)
    tour.tap("play", "seat=1", "pick-robot", "studio", "tab=parts", "tab=draw", "tab=photo", "tab=name", "done")
    for game in GAMES:
        tour.tap(f"game={game}")
        tour.play(4)
        tour.tap("leave")
    tour.tap("armies", "back", "dice", "back", "practice")
    tour.play(6)
    expect(tour.screen.locator(".ending")).to_be_visible()
    tour.check()
    tour.tap("back")
    tour.check()
    assert tour.problems == set()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_on_an_adults_screens(scheme, app, page, room):
    play_out(ns.classroom("Room 4", answering="everyone", hearts=1))
    page.emulate_media(color_scheme=scheme)
    page.goto(app.address)
    tour = Tour(page)
    tour.tap("lessons", "lesson=1", "room=Room 4", "whole-class", "notes", "open", "back", "back")
    tour.play(4)
    tour.tap("leave", "back", "back", "back", "classroom", "demo", "add-class")
    tour.screen.get_by_label("One child on each line").fill("A B\nC D")
    tour.tap("paste", "back", "mark", "back", "children", "delete", "back", "back", "print", "back", "records", "back")
    tour.tap(
        "report=Demo class (made up)", "child", "levels", "details", "back", "back", "back", "play", "register", "done"
    )
    tour.play(2)
    wait_until_ready(tour.screen)
    tour.tap("give")
    assert tour.problems == set()


def test_axe_in_jupyterlabs_dark_theme(tmp_path, page):
    play_out(ns.practice("Mia"))
    jupyter.prefer(tmp_path, "@jupyterlab/apputils-extension/themes", theme="JupyterLab Dark")
    with jupyter.lab(tmp_path) as lab:
        lab.run(page, "dark.ipynb", "import numbersense as ns\nns.play('Mia')", "ns.report()")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        tour = Tour(page)
        tour.play(3)
    assert tour.problems == set()


def test_a_whole_game_by_keyboard_is_announced(app, page):
    def tab_to(selector):
        for _ in range(40):
            if page.locator(f"{selector}:focus").count():
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def enter():
        revision = screen.get_attribute("data-revision")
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
    while wait_until_ready(screen) or screen.get_attribute("data-phase") != "over":
        if screen.locator('[data-misses="0"]').count():
            shown = screen.locator(".prompt, .guided .help").all_inner_texts()
            expect(screen.locator("[aria-live]")).to_have_text(" ".join(shown))
        tab_to("[data-move].shown" if screen.locator(".shown").count() else "[data-move]:not(.tried)")
        enter()
    expect(screen.locator("[aria-live]")).to_contain_text("wins!")
