"""Retakes the manual's pictures, by playing. Name some scenes, such as `moving_picture`, to retake only those."""

import sys
import time
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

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
from tests.journeys.film import Film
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


def second_days_game(seed):
    """Mia got most things right yesterday, so the tutor gives her pieces to work with."""
    rng = Random(1)
    with patch.object(time, "time", return_value=time.time() - 86_400):
        play_out(ns.play("Mia", seed=0), lambda asked: asked.answer if rng.random() < 0.7 else wrong(asked))
    return ns.play("Mia", seed=seed)


def rehearsal():
    """A seed, and the moves before a roll that Mia checks with three counters, and that wins a heart."""
    for seed in count(1):
        with scratch_records():
            table, moves = second_days_game(seed), []
            while table.phase != "over":
                asked = table.question
                is_matching = asked and asked.entry == "match" and moves[-1] == "roll"
                if is_matching and asked.numbers[0] > asked.numbers[1] == 3:
                    return seed, moves[:-1]
                moves.append(f"answer {asked.answer}" if asked else table.moves[0])
                table.do(moves[-1])


def moving_picture(page, scratch):
    seed, moves = rehearsal()
    with scratch_records():
        table = second_days_game(seed)
        for move in moves:
            table.do(move)
        page.set_viewport_size({"width": 960, "height": 600})
        page.emulate_media(reduced_motion="no-preference")
        film, hand, aside = Film(page), Hand(page), (900, 400)
        Serverless(page).show(table)
        film.begin(finger_at=aside)
        film.wait(700)
        film.touch(hand.at('[data-move="roll"]'))
        film.move(aside)
        film.wait(1800)
        for _ in range(3):
            film.touch(hand.at(".piece[data-piece]", -1), hand.at('[data-place="empty"]'))
            film.wait(210)
        film.wait(700)
        film.touch(hand.at(f'[data-move="answer {table.question.answer}"]'))
        film.move(aside)
        film.wait(1100)
        film.touch(hand.at(".heart.falling"))
        film.move(aside)
        film.wait(1050)
        film.save(PICTURES / "play.gif")


SCENES = (in_jupyterlab, on_the_site, with_the_pieces, shields, a_routine, the_island, moving_picture)

if __name__ == "__main__":
    by_name = {scene.__name__: scene for scene in SCENES}
    if unknown := set(sys.argv[1:]) - set(by_name):
        sys.exit(f"There is no scene {min(unknown)}. Choose from: {', '.join(by_name)}.")
    PICTURES.mkdir(exist_ok=True)
    with scratch_records() as scratch, sync_playwright() as playwright:
        browser = jupyter.launch(playwright)
        for name in sorted(sys.argv[1:] or by_name, key=list(by_name).index):
            with browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce") as page:
                by_name[name](page, scratch)
