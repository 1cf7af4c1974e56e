import pytest
from PIL import Image
from playwright.sync_api import expect

import numbersense as ns
from numbersense.games import GAMES
from tests.helpers import command
from tests.journeys.jupyter import run_all, wait_for_kernel
from tests.journeys.player import play_by_clicks, press, wait_until_ready


@pytest.mark.parametrize("game", [game for game in GAMES if game != "hearts"])
def test_a_game_plays_to_its_end(game, lab, page, capsys):
    armies = [2] * 2 if game == "paper-ball" else [2, 3, 5]
    cell = f"import numbersense as ns\nns.play('Mia', game='{game}', hearts=1, armies={armies}, seed=2)"
    lab.run(page, f"{game}.ipynb", cell)
    table = page.locator(".numbersense")
    asked, right = play_by_clicks(table)
    expect(table).to_contain_text("wins!")
    report, guided = command(capsys, "report", "Mia", "--json"), [row["right"] for row in ns.answers() if row["guided"]]
    assert (report["asked"] + len(guided), report["right"] + sum(guided)) == (asked.total(), right.total())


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

    with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
        page.locator('[data-command="docmanager:save"]').first.click()
    page.reload()
    expect(table.locator('[data-skill="count"]')).to_be_visible()
    expect(table.locator(".dice circle")).to_have_count(dots)
