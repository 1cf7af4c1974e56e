"""Retakes the manual's screenshots, by playing."""

import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import numbersense as ns
from numbersense.hosts.site.building import folder
from numbersense.playing.activities.talk import SIDE_BY_SIDE
from numbersense.records.store import Store
from tests.benchmarks.children import Child
from tests.benchmarks.household import Household
from tests.benchmarks.measure import scratch_records
from tests.helpers import Viewer, play_out, to_question, wrong
from tests.journeys import family, jupyter
from tests.journeys.entry_scenes import asking
from tests.journeys.fingers import Hand, on_the_mat
from tests.journeys.player import press, wait_until_ready
from tests.journeys.serverless import Serverless
from tests.site.hosting import hosted
from tests.site.visitor import Visitor, backup_of_the_tests_records
from tests.tutor.solving import TASKS, solved

PICTURES = Path(__file__).parents[2] / "docs/pictures"


def take(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(1200)
    page.screenshot(path=(path := PICTURES / f"{name}.png"))
    Image.open(path).convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def in_jupyterlab(page, scratch):
    with jupyter.lab(scratch) as server:
        page.goto(server.address)
        table = family.start(page)
        table.get_by_label("Type a new name").fill("Mia")
        press(table, table.get_by_role("button", name="Next"))
        while wait_until_ready(table) or not table.locator(".heart").count() or not table.locator(".tried").count():
            moves = table.locator("[data-move].shown").all() or table.locator("[data-move]:not(.tried)").all()
            press(table, moves[-1])
        take(page, "lesson")


def on_the_site(page, scratch):
    play_out(ns.practice("Ben", seed=1), most=2)
    table = ns.play("Mia", seed=4)
    while to_question(table).skill != "compare" or len(table.state.standing(1)) < 5:
        table.do(f"answer {table.question.answer}")
    table.do(f"answer {wrong(table.question)}")
    folder.write(scratch / "site")
    with hosted(scratch / "site") as host:
        visitor = Visitor(page, host)
        visitor.new_child("Mia")
        visitor.move("start")
        visitor.go_home()
        take(page, "site")
        visitor.start_with(backup_of_the_tests_records())
        press(visitor.screen, visitor.screen.get_by_role("button", name="Mia"))
        visitor.tap("play")
        visitor.move("resume")
        take(page, "game")
        visitor.go_home()
        visitor.tap("classroom", "demo")
        take(page, "week")
        visitor.tap("report")
        take(page, "report")
        visitor.tap("back", "play")
        while wait_until_ready(visitor.screen) or not visitor.screen.locator("[data-skill]").count():
            press(visitor.screen, visitor.screen.locator("[data-move]").first)
        take(page, "projector")


def with_the_pieces(page, scratch):
    viewer = Viewer(table := asking(*TASKS["add-frames"], ns.practice("Zoe", "add", seed=1)))
    Serverless(page).show(viewer)
    on_the_mat(Hand(page), viewer.having("isSecret")[0][1], solved(table.question).moves)
    take(page, "pieces")


def shields(page, scratch):
    (table := ns.play("Zoe", grown_up="Dad", game="shields", dice="real", seed=6)).do("start")
    table.do("roll 5 3 2")
    table.do("add 0 1")
    play_out(table, most=2)
    wait_until_ready(Serverless(page).show(table))
    take(page, "shields")


def a_routine(page, scratch):
    (table := ns.talk("dots", seed=4)).do("start")
    while table.state.shown != SIDE_BY_SIDE:
        table.do("next")
    Serverless(page).show(table)
    take(page, "routine")


def the_island(page, scratch):
    home = Household(Child(12, "learns"), Store(), "Noor", now=time.time() - 8 * 86_400)
    for _ in range(7):
        home.now += 86_400
        home.play("today")
    (table := ns.today("Noor", seed=1)).do("start")
    Serverless(page).show(table)
    take(page, "island")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with scratch_records() as scratch, sync_playwright() as playwright:
        browser = jupyter.launch(playwright)
        for play in (in_jupyterlab, on_the_site, with_the_pieces, shields, a_routine, the_island):
            with browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce") as page:
                play(page, scratch)
