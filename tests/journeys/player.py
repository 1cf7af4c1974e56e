"""Plays by clicks, knowing only what is on screen."""

from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import expect

HURRY = Path(__file__).with_name("hurry.js").read_text("utf-8")
READY = "[data-move]:enabled, [data-main]:enabled"
OFFER = '[data-move="choices"]'  # beside a keypad or the pieces
# Hearts, soldiers and worked answers bob to draw the eye, and Playwright would wait for them to stop.
BEFORE_A_PRESS = """(button) => {
    window.hurry?.();
    const bobs = button.matches(".target, .shown");
    if (bobs) button.scrollIntoView({ block: "nearest" });
    return [button.dataset.move === "choices", bobs];
}"""


def hurry(page):
    """Ends the pause after the last tap, for a test that goes on with keys or a gesture."""
    page.evaluate("hurry()")


def wait_until_ready(table):
    """Skips through the praise and the robot's moves, as an eager child would."""
    table.evaluate(
        """(root, ready) => new Promise((resolve, reject) => {
            const end = Date.now() + 60000;
            (function look() {
                window.hurry?.();
                if (root.querySelector(ready)) return resolve();
                if (Date.now() > end) return reject(new Error(`Stuck at: ${root.innerText}`));
                root.querySelector(".stage, .signpost")?.click();
                setTimeout(look, 20);
            })();
        })""",
        READY,
    )


def press(table, button):
    """Returns once the next scene has arrived, or the choices that the button offers."""
    offers_choices, bobs = button.evaluate(BEFORE_A_PRESS)
    expect(button).to_be_enabled()
    if offers_choices:
        button.click()
        expect(table.locator(".choices")).to_be_visible()
        return
    revision = table.get_attribute("data-revision")
    button.click(force=bobs)
    expect(table).not_to_have_attribute("data-revision", revision)


def make_move(table, move):
    """Types an answer where there is a keypad. Of the other ways of entering one, it asks for the choices."""
    wait_until_ready(table)
    if table.locator(".digits").count():
        for digit in move.removeprefix("answer "):
            table.locator(f'[data-put="{digit}"]').press("Enter")
    elif table.locator(OFFER).count():
        press(table, table.locator(OFFER))
    press(table, table.locator(f'[data-move="{move}"]'))


def play_by_clicks(table, seed=0, most=None):
    """Guesses its way to the end. Returns how often each skill was asked, and was right first time."""
    rng, asked, right = Random(seed), Counter(), Counter()
    while True:
        wait_until_ready(table)
        phase = table.get_attribute("data-phase")
        if phase == "over" or asked.total() == most:
            return asked, right
        if table.locator(OFFER).count():
            press(table, table.locator(OFFER))
        question = table.locator("[data-skill]")
        first_try = phase == "question" and question.get_attribute("data-misses") == "0"
        skill = first_try and question.get_attribute("data-skill")
        buttons = table.locator("[data-move].shown").all() or table.locator("[data-move]:not(.tried)").all()
        press(table, rng.choice(buttons))
        if first_try:
            asked[skill] += 1
            right[skill] += not table.locator('[data-verdict="wrong"]').count()
