"""Real browsers decode the built-in voice. web/voice.test.js has the rules for what is said, and when."""

from pathlib import Path

import pytest

import numbersense as ns
from numbersense.records import languages
from numbersense.records.store import Store
from tests.helpers import to_question, wrong
from tests.journeys import engines
from tests.journeys.player import make_move
from tests.journeys.serverless import Serverless
from tests.journeys.test_engines import Hand
from tests.web.support import situations

LISTENING = Path(__file__).with_name("listening.js").read_text("utf-8")
HAS_BEGUN = "announced.at(-1)?.text === document.querySelector('.spoken').textContent && announced.at(-1).clips"
IS_AUDIBLE = "played.length > 0 && played.every(({ loudest }) => loudest > 0.02)"


def test_chromium_plays_clips(page):
    page.add_init_script(LISTENING)
    make_move(Serverless(page).show(situations.counting()), "answer 4")
    page.wait_for_function(HAS_BEGUN)
    assert page.evaluate(IS_AUDIBLE)


@pytest.mark.sweep
@pytest.mark.parametrize("engine", engines.OTHER_ENGINES)
def test_so_does_every_other_engine(engine, app, tmp_path):
    languages.save_adults(Store(), "es")
    miss = wrong(to_question(ns.play("Mia", seed=1)))
    with engines.started(engine, tmp_path) as driver:
        (hand := Hand(driver, engine, "clips")).open(app.address)
        hand.tools("play")
        driver.execute_script(LISTENING)
        hand.tap('[data-move="resume"]')
        hand.tap(f'[data-move="answer {miss}"]')
        hand.until(lambda: driver.execute_script(f"return announced.at(-1)?.text.includes('Toca') && {HAS_BEGUN}"))
        assert driver.execute_script(f"return {IS_AUDIBLE}")
