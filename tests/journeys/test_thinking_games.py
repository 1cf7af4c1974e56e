"""Each game is played to its end by a finger that drags, on a phone and in JupyterLab."""

from random import Random

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.games.thinking import SOLITAIRES
from tests.helpers import swept
from tests.journeys.fingers import Hand
from tests.journeys.player import OFFER, READY, hurry, press
from tests.journeys.serverless import Serverless

BY_HAND = '[data-steps="hand"]'
# Skips what there is to watch, but not the steps that wait for a hand.
UNTIL_NEEDED = """(root, needed) => new Promise((resolve) => {
    (function look() {
        window.hurry?.();
        if (root.querySelector(needed)) return resolve();
        root.querySelector(".words")?.click();
        setTimeout(look, 20);
    })();
})"""


def middle_of(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_by_hand(page, table, on_each=lambda: None):
    """Drags wherever a move can be dragged. Returns how many drags and steps it took."""
    hand, rng, drags, steps = Hand(page), Random(0), 0, 0
    while True:
        table.evaluate(UNTIL_NEEDED, f"{READY}, {BY_HAND}")
        on_each()
        if table.locator(BY_HAND).count():
            while (following := table.locator("[data-next]")).count():
                hand.tap(middle_of(following.first))
                steps += 1
            expect(table.locator(BY_HAND)).to_have_count(0)
            continue
        if table.get_attribute("data-phase") == "over":
            return drags, steps
        if table.locator(OFFER).count():
            press(table, table.locator(OFFER))
        buttons = (
            table.locator("[data-move]:is(.shown, .pointed)").all() or table.locator("[data-move]:not(.tried)").all()
        )
        button = rng.choice(buttons)
        if not (routes := button.get_attribute("data-carry")):
            press(table, button)
            continue
        piece, place = routes.split()[0].split(">")
        revision, end = table.get_attribute("data-revision"), table.locator(f'[data-at="{place}"]') if place else button
        hurry(page)
        hand.drag(middle_of(table.locator(f'[data-at="{piece}"]').first), middle_of(end))
        expect(table).not_to_have_attribute("data-revision", revision)
        drags += 1


@pytest.mark.parametrize(
    "game", ["wall", *swept("shields", "race", "split", "big-hearts", "paper-ball", "double-trouble")]
)
def test_on_a_phone(game, page):
    page.set_viewport_size({"width": 390, "height": 720})
    widget = ns.play("Mia", game=game, seed=2, **({} if game in SOLITAIRES else {"armies": [2, 3, 2]}))
    drags, steps = play_by_hand(page, Serverless(page).show(widget))
    assert (widget.phase, drags > 0) == ("over", True)
    assert (steps > 0) == (game in ("race", "wall"))


@pytest.mark.sweep
def test_in_jupyterlab(lab, page):
    lab.run(page, "shields.ipynb", "import numbersense as ns\nns.play('Mia', game='shields', seed=2)")
    table = page.locator(".numbersense[data-phase]")
    expect(table).to_have_attribute("data-phase", "setup")
    drags, _ = play_by_hand(page, table)
    assert drags >= 6
    assert {row["skill"] for row in ns.answers("Mia")} == {"add", "parity", "compare"}
