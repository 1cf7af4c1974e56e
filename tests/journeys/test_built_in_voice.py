"""A browser with no voices of its own."""

import time
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.language import shipped
from numbersense.records import languages
from numbersense.records.store import Store
from numbersense.speech.voice import voice_of
from tests.helpers import play_out, to_question, wrong
from tests.journeys import jupyter
from tests.journeys.player import OFFER, READY, press, wait_until_ready
from tests.journeys.test_engines import Hand, engine  # noqa: F401
from tests.journeys.test_voice import VOICES

LISTENING = Path(__file__).with_name("listening.js").read_text("utf-8")
HAS_BEGUN = "announced.at(-1)?.text === document.querySelector('.spoken').textContent && announced.at(-1).clips"
QUIET = "played.length && performance.now() > played.at(-1).ends + 1200"


def play_and_listen(page):
    """Taps on as soon as each line has begun. Guesses, so there are hints and worked answers."""
    table, rng = page.locator(".numbersense"), Random(0)
    while True:
        page.wait_for_timeout(550)  # or it would be half of a double tap
        page.wait_for_function(HAS_BEGUN)
        if not table.locator(READY).count():
            table.evaluate("(root, ready) => root.querySelector(ready) || root.querySelector('.scene').click()", READY)
        elif table.get_attribute("data-phase") == "over":
            return page.evaluate("announced")
        else:
            if table.locator(OFFER).count():
                press(table, table.locator(OFFER))
            buttons = table.locator("[data-move].shown").all() or table.locator("[data-move]:not(.tried)").all()
            press(table, rng.choice(buttons))


def check(page, announced, asks):
    assert len(announced) > 10
    assert any(asks in line["text"] for line in announced)
    assert [line["text"] for line in announced if not line["clips"]] == []
    assert min(clip["loudest"] for clip in page.evaluate("played")) > 0.02


@pytest.mark.parametrize(("tag", "asks"), [("en", "How many dots?"), ("es", "¿Cuántos puntos hay?")])
def test_a_whole_game_in_the_app(app, page, tag, asks):
    languages.save_adults(Store(), tag)
    ns.play("Mia", hearts=1, seed=3).do("start")
    page.add_init_script(LISTENING)
    page.goto(app.address)
    table = page.locator(".numbersense")
    press(table, table.locator('[data-tool="play"]'))
    page.wait_for_function(HAS_BEGUN)
    press(table, table.locator('[data-move="resume"]'))
    check(page, play_and_listen(page)[1:], asks)


@pytest.mark.parametrize(("tag", "asks"), [("en", "How many"), ("es", "¿Cuántos")])
def test_a_whole_today_in_a_notebook(lab, page, tag, asks):
    play_out(ns.practice("Mia", "count"))
    page.add_init_script(LISTENING)
    lab.run(
        page, f"heard-{tag}.ipynb", f"import numbersense as ns\nns.today('Mia', minutes=2, seed=1, language='{tag}')"
    )
    table = page.locator(".numbersense")
    expect(table.locator('[data-move="start"]')).to_be_enabled()
    assert page.evaluate("played") == []
    page.evaluate("announced.length = 0")
    press(table, table.locator('[data-move="start"]'))
    check(page, play_and_listen(page), asks)


@pytest.fixture
def counting(lab, page):
    """Two misses at counting four dots."""
    page.add_init_script(LISTENING)
    lab.run(page, "counting.ipynb", "import numbersense as ns\nns.quiz('Mia', [('count', 4), ('count', 2)], seed=1)")
    table = page.locator(".numbersense")
    press(table, table.locator('[data-move="start"]'))
    for _ in range(2):
        wait_until_ready(table)
        page.wait_for_function(HAS_BEGUN)
        page.evaluate("played.length = stepped.length = 0")
        press(table, table.locator('[data-move]:not([data-move="answer 4"], .tried)').first)
    return table


def test_each_dot_lights_as_its_number_is_said(counting, page):
    page.wait_for_function(f"stepped.length >= 4 && {QUIET}")
    # "Count with me. 1, 2, 3, 4. That makes 4. Tap 4."
    numbers, stepped = page.evaluate("played.slice(-6, -2)"), page.evaluate("stepped")
    begun = [max((place for place, clip in enumerate(numbers) if clip["begins"] <= at), default=None) for at in stepped]
    assert begun == [0, 1, 2, 3]


def test_only_a_tap_cuts_a_line_short(counting, page):
    page.wait_for_function(HAS_BEGUN)
    press(counting, counting.locator('[data-move="answer 4"]'))
    page.wait_for_function("announced.at(-1).text.includes('That is 4') && announced.at(-1).clips")
    page.evaluate("cutShort = 0")
    page.wait_for_function("announced.at(-1).text === 'How many dots?' && announced.at(-1).clips")
    assert page.evaluate("cutShort") == 0
    praise, question = page.evaluate("played.slice(-2)")
    assert question["begins"] >= praise["ends"]


def test_the_adult_chooses_the_voice_and_a_game_keeps_the_one_it_began_with(app, page):
    to_question(ns.play("Mia", seed=1))
    page.add_init_script(LISTENING + VOICES)
    page.goto(app.address)
    table = page.locator(".numbersense")

    def tap(selector):
        page.wait_for_timeout(600)
        table.locator(selector).click()

    tap('[data-tool="languages"]')
    tap('[data-tool="listen"][data-value="en"]')
    page.wait_for_function("said.length")
    assert page.evaluate("played") == []
    tap('[data-tool="listen"][data-value="es"]')  # the device has no Spanish
    page.wait_for_function("played.length")
    tap('[data-tool="voice"][data-value="built-in"]')
    page.reload()
    expect(table.locator('[data-tool="voice"][aria-pressed="true"]')).to_have_attribute("data-value", "built-in")
    for selector in ('[data-tool="back"]', '[data-tool="play"]', '[data-move="resume"]'):
        tap(selector)
    page.wait_for_function(f"announced.at(-1).text === 'How many dots?' && {HAS_BEGUN}")
    page.evaluate("localStorage.setItem('numbersense-voice', 'device'); played.length = 0")  # in another tab
    tap('[data-tool="replay"]')
    page.wait_for_function("played.length")
    assert page.evaluate("said") == []


def test_a_spanish_browser_gets_spanish(app, browser):
    with browser.new_context(locale="es-MX") as context:
        page = context.new_page()
        page.goto(app.address)
        expect(page.locator('[data-tool="today"]')).to_have_text("Hoy")
        assert page.evaluate("document.documentElement.lang") == "es"


def test_a_child_who_is_added_in_spanish_hears_it_on_the_home_screen(app, page):
    page.add_init_script(LISTENING)
    page.goto(app.address)
    page.locator('[data-tool="languages"]').click()
    for name, language in (("Lucía", "es"), ("Ben", "")):
        page.get_by_label("Their language").select_option(language)
        page.get_by_label("their name").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".added")).to_contain_text(name)
        expect(page.get_by_label("their name")).to_have_value("")
        page.wait_for_timeout(600)
    page.locator('[data-tool="back"]').click()
    lines = {"en": "Tap your character, then tap the sun.", "es": "Toca tu personaje y luego el sol."}
    clips = [clip for tag, line in lines.items() for clip in voice_of(shipped()[tag]).clips(line)]
    page.wait_for_function("count => announced.at(-1)?.clips === count", arg=len(clips))


def hear_a_question_and_its_hint(hand, miss):
    hand.driver.execute_script(LISTENING)
    hand.tap('[data-move="resume"]')
    hand.until(lambda: hand.driver.execute_script(f"return {HAS_BEGUN}"))
    hand.tap(f'[data-move="answer {miss}"]')
    hand.until(lambda: hand.driver.execute_script(f"return announced.length > 1 && {HAS_BEGUN}"))
    assert "Toca" in hand.driver.execute_script("return announced.at(-1).text")
    assert min(clip["loudest"] for clip in hand.driver.execute_script("return played")) > 0.02


@pytest.mark.parametrize("host", ["app", "notebook"])
def test_every_engine_plays_clips(engine, host, tmp_path):  # noqa: F811
    languages.save_adults(Store(), "es")
    hand = Hand(*engine, f"clips-{host}")
    miss = wrong(to_question(ns.play("Mia", seed=1)))
    with (jupyter.app if host == "app" else jupyter.lab)(tmp_path) as server:
        if host == "app":
            hand.open(server.address)
            hand.tools("play")
        else:
            server.write("clips.ipynb", "import numbersense as ns\nns.play('Mia', seed=1)")
            hand.driver.get(server.url("lab/tree/clips.ipynb"))
            hand.until(lambda: "Idle" in hand.find("#jp-main-statusbar").text)
            time.sleep(1)
            hand.until(lambda: hand.find('[data-command="notebook:run-cell-and-select-next"]').click() or True)
            hand.watch()
        hear_a_question_and_its_hint(hand, miss)
        hand.driver.get("about:blank")
