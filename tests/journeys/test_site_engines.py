"""The static site, from a plain file server, in WebKit and Firefox."""

import base64
import time

import numbersense as ns
from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import answer_to_the_sum
from tests.journeys.test_engines import BETWEEN_TAPS, SEED, Hand, engine  # noqa: F401
from tests.paper.pdf import texts
from tests.site.visitor import IS_READY_FOR_OFFLINE, backup_of_the_tests_records

# Each browser saves a file in a way of its own, so this takes it as the page hands it over.
CATCH_FILES = """window.saved = [];
const click = HTMLAnchorElement.prototype.click;
HTMLAnchorElement.prototype.click = async function () {
    if (!this.download) return click.call(this);
    const reader = Object.assign(new FileReader(), { onload: () => saved.push(reader.result.split(",")[1]) });
    reader.readAsDataURL(await (await fetch(this.href)).blob());
};"""


def saved_by(hand, selector):
    hand.driver.execute_script(CATCH_FILES)
    time.sleep(BETWEEN_TAPS)
    hand.click(selector)
    return base64.b64decode(hand.until(lambda: hand.driver.execute_script("return saved[0]")))


def open_question(hand):
    hand.until(hand.is_ready)
    if hand.root("data-phase") == "question" and hand.all('[data-misses="0"]'):
        return hand.find(".prompt").text, [button.get_dom_attribute("data-move") for button in hand.all("[data-move]")]
    return None


def test_a_game_outlasts_its_tab_and_the_server(engine, web_host, tmp_path):  # noqa: F811
    hand, driver = Hand(*engine, "site"), engine[0]
    ns.play("Mia", hearts=1, seed=SEED).do("start")  # A saved game keeps its seed.
    web_host.refuses = "voice-"
    hand.open(web_host.address)
    hand.tools("records")
    hand.change(lambda: hand.find('[data-upload="choose-backup"]').send_keys(str(backup_of_the_tests_records())))
    hand.find("[inputmode]").send_keys(answer_to_the_sum(" ".join(hand.find(".page").text.split())))
    hand.tools("restore", "back", "progress", "print", "back", "back", "play")
    hand.tap('[data-move="resume"]')
    asked = 0
    while not (question := open_question(hand)) or asked < 1:
        asked += bool(question)
        hand.guess()
    hand.until(lambda: driver.execute_script(f"return {IS_READY_FOR_OFFLINE}"))

    closing = driver.current_window_handle
    driver.switch_to.new_window("tab")
    opened = driver.current_window_handle
    driver.switch_to.window(closing)
    driver.close()
    driver.switch_to.window(opened)
    web_host.stop()

    hand.open(web_host.address)
    hand.tools("play")
    hand.tap('[data-move="resume"]')
    assert open_question(hand) == question
    hand.guess()
    hand.tools("leave", "back", "progress", "print")
    assert "Mia" in texts(saved_by(hand, '[data-value="report"]'))[0]
    hand.tools("back", "records")
    (tmp_path / "from-the-site").write_bytes(saved_by(hand, '[data-tool="backup"]'))
    backup.restore(Store(), tmp_path / "from-the-site")
    assert len(ns.answers("Mia")) == asked + 1 == 2
