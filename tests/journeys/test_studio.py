"""A character made from a photo and a drawing, in JupyterLab."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.journeys.jupyter import run_all, wait_for_kernel
from tests.journeys.player import hurry, press, wait_until_ready


def test_a_drawing_and_the_open_question_outlive_the_kernel(lab, page, tmp_path):
    lab.run(page, "drawing.ipynb", "import numbersense as ns\nns.play('Mia')")
    table = page.locator(".numbersense")
    press(table, table.locator('[data-tool="studio"]'))
    press(table, table.locator('[data-value="photo"]'))
    table.locator("input").set_input_files({"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"words"})
    expect(table.get_by_role("alert")).to_contain_text("not a picture")
    Image.new("RGB", (3000, 2000), "blue").save(tmp_path / "paper.jpg")
    table.locator("input").set_input_files(tmp_path / "paper.jpg")
    expect(table.locator(".easel image")).to_have_count(1)
    press(table, table.locator('[data-value="draw"]'))
    hurry(page)
    table.locator(".easel").drag_to(table.locator(".easel"), source_position={"x": 40, "y": 40})
    expect(table.locator(".easel .art-character path")).to_have_count(1)
    stroke = table.locator(".easel .art-character path").get_attribute("d")
    with page.expect_download() as saving:
        table.get_by_text("Save picture").click()
    assert Image.open(saving.value.path()).getpixel((700, 480))[:3] == pytest.approx((0, 0, 255), abs=8)
    press(table, table.get_by_text("Done"))
    for move in ("start", "roll"):
        wait_until_ready(table)
        press(table, table.locator(f'[data-move="{move}"]'))
    dots = table.locator(".dice circle").count()

    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
    with page.expect_response("**/restart*"):
        page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    wait_for_kernel(page)
    run_all(page)
    press(table, table.locator('[data-move="resume"]'))
    expect(table.locator(f'.board path[d="{stroke}"]')).to_have_count(1)
    expect(table.locator(".dice circle")).to_have_count(dots)
