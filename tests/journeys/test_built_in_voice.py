"""Real browsers decode the built-in voice. web/voice.test.js has the rules for what is said, and when."""

from pathlib import Path

import pytest

import numbersense as ns
from numbersense.records import languages
from numbersense.records.store import Store
from tests.helpers import to_question, wrong
from tests.journeys import engines, jupyter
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


def open_in_the_app(hand, app):
    hand.open(app.address)
    hand.tools("play")


def open_in_a_notebook(hand, lab):
    lab.write("clips.ipynb", "import numbersense as ns\nns.play('Mia', seed=1)")
    hand.driver.get(lab.url("lab/tree/clips.ipynb"))
    hand.until(lambda: "Idle" in hand.find("#jp-main-statusbar").text)
    hand.until(lambda: hand.find('[data-command="notebook:run-cell-and-select-next"]').click() or True)
    hand.watch()


@pytest.mark.sweep
@pytest.mark.parametrize("engine", engines.OTHER_ENGINES)
@pytest.mark.parametrize(
    ("serve", "open_game"), [(jupyter.app, open_in_the_app), (jupyter.lab, open_in_a_notebook)], ids=["app", "notebook"]
)
def test_so_does_every_other_engine(engine, serve, open_game, tmp_path):
    languages.save_adults(Store(), "es")
    miss = wrong(to_question(ns.play("Mia", seed=1)))
    with serve(tmp_path) as server, engines.started(engine, tmp_path) as driver:
        open_game(hand := Hand(driver, engine, "clips"), server)
        driver.execute_script(LISTENING)
        hand.tap('[data-move="resume"]')
        hand.tap(f'[data-move="answer {miss}"]')
        hand.until(lambda: driver.execute_script(f"return announced.at(-1)?.text.includes('Toca') && {HAS_BEGUN}"))
        assert driver.execute_script(f"return {IS_AUDIBLE}")
