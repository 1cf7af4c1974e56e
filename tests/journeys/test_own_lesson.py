"""Components and a watched quiz, in JupyterLab."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.journeys.jupyter import run_all
from tests.journeys.player import make_move

IMPORT = "import ipywidgets as w, numbersense as ns\n"

pytestmark = pytest.mark.sweep


def test_linked_pictures_follow_fingers_and_keys(lab, page):
    row = "die, frame, line = ns.Die(), ns.TenFrame(), ns.NumberLine(max=20)\n"
    row += "w.link((frame, 'value'), (die, 'value'))\nw.jslink((frame, 'value'), (line, 'value'))\n"
    lab.run(page, "linked.ipynb", IMPORT + row + "w.HBox([die, frame, line])", "frame")
    numerals, line = page.locator(".component .numeral"), page.get_by_role("slider", name="The ball")
    expect(numerals).to_have_text(["0"] * 4)
    for count in range(1, 9):
        page.locator('.is-ten-frame [data-place="empty"]').first.tap()
        expect(numerals).to_have_text([str(count)] * 4)
    line.drag_to(page.locator(".is-number-line [data-place]").nth(14))
    expect(numerals).to_have_text(["14"] * 4)
    for _ in range(3):
        line.press("ArrowRight")
    expect(numerals).to_have_text(["17"] * 4)
    page.locator(".is-die").get_by_label("One fewer").press("Enter")
    expect(numerals).to_have_text(["6"] * 4)
    row = page.locator(".widget-hbox")
    assert row.evaluate("row => row.scrollWidth <= row.clientWidth")


def test_a_teacher_plays_the_notebook_and_no_name_is_saved_in_it(lab, page):
    page.set_viewport_size({"width": 1280, "height": 9000})  # so that every cell is drawn
    lab.open(page, "write-your-own.ipynb")
    expect(page.get_by_text("ns.TenFrame(value=7, max=10)")).to_be_visible()
    run_all(page)
    expect(page.get_by_text("Quiz answers so far: 0")).to_be_visible()
    assert not page.locator(".numbersense-lesson").count()
    blocks = page.locator(".is-blocks")
    blocks.get_by_label("rod of ten, the box").drag_to(blocks.locator('[data-place="empty"]').first)
    expect(page.get_by_text("28 = 20 + 8")).to_be_visible()

    table = page.locator(".numbersense:not([data-phase=page])")
    table.get_by_label("Type a new name").fill("Zebedee")
    page.keyboard.press("Enter")
    for move in ("start", "answer 7", "answer 4", "answer 3", "answer 6", "answer 10", "answer 13"):
        make_move(table, move)
    expect(page.locator(".widget-label", has_text="Let's talk about this one.")).to_be_visible()
    expect(page.locator(".component .numeral").last).to_have_text("3")
    assert [row["right"] for row in ns.answers("Zebedee")] == [True, False, True, True, True]

    with page.expect_response(lambda reply: reply.request.method == "PUT" and "contents/write-your" in reply.url):
        page.locator('.jp-Toolbar [data-command="docmanager:save"]').click()
    saved = (lab.folder / "numbersense-lessons" / "write-your-own.ipynb").read_text("utf-8")
    assert "jupyter.widget-view" in saved
    assert "Zebedee" not in saved
