from collections import Counter

from playwright.sync_api import expect

import numbersense as ns
from numbersense.core.lesson_files import cells_in
from tests.helpers import RELEASED_LESSONS, command
from tests.journeys.jupyter import run_all
from tests.journeys.player import make_move, play_by_clicks, press, wait_until_ready

IMPORT = "import numbersense as ns\n"


def test_a_parent_takes_the_first_lesson_and_gets_the_next_step(lab, page, capsys):
    lab.open(page, "01-heart-battle.ipynb")
    run_all(page)
    table = page.locator(".numbersense[data-phase]").first
    table.get_by_label("Type a new name").fill("Mia")
    page.keyboard.press("Enter")
    press(table, table.locator('[data-move="start"]'))
    expect(table.locator(".whiteboard .step.on")).to_have_count(3, timeout=30_000)  # it counts by itself
    asked, right = play_by_clicks(table)

    report = command(capsys, "report", "Mia", "--json")
    count = report["skills"]["count"]
    guided = [row for row in ns.answers("Mia") if row["guided"] and row["skill"] == "count"]
    assert len(guided) == 3
    assert asked["count"] == count["asked"] + len(guided)
    assert set(asked) <= {"count", "compare", "parity"}
    assert right["count"] == count["right"] + sum(row["right"] for row in guided)
    expect(table).to_contain_text(f"{report['right']} of {report['asked']} were right first time")
    step = table.locator(".step-title").inner_text().removeprefix("Next: ")
    table.locator('[data-tool="next-step"]').click()
    expect(page.locator(".numbersense h2:visible").first).to_have_text(step, timeout=90_000)


def test_a_parent_plays_their_copy_of_the_released_first_lesson_and_sees_the_figures(lab, page, capsys):
    name = "<b>O'Neil</b> 李明"
    cells = cells_in(RELEASED_LESSONS[1])
    lab.run(page, "ours.ipynb", *(source for kind, source in cells if kind == "code"))
    table = page.locator(".numbersense[data-phase]:not([data-phase=page])").first
    table.get_by_label("Type a new name").fill(name)
    page.keyboard.press("Enter")
    expect(table.locator(".name").first).to_have_text(name)
    press(table, table.get_by_label("Fewer"))
    for move in ("start", "roll"):
        make_move(table, move)
    wait_until_ready(table)
    make_move(table, f"answer {table.locator('.dice circle').count()}")  # guesses alone can all be wrong
    asked, right = play_by_clicks(table)
    asked["count"] += 1
    right["count"] += 1

    guided = [row for row in ns.answers(name) if row["guided"]]
    asked -= Counter(row["skill"] for row in guided)
    right -= Counter(row["skill"] for row in guided if row["right"])

    assert 0 < right.total() < asked.total()
    skills = command(capsys, "report", name, "--json")["skills"]
    assert {skill: (skills[skill]["asked"], skills[skill]["right"]) for skill in asked} == {
        skill: (asked[skill], right[skill]) for skill in asked
    }
    figure = f"{right['compare']} of {asked['compare']}"
    expect(table.locator(".figures")).to_contain_text(figure)
    expect(page.locator(".numbersense").last).to_contain_text(figure)
    assert page.locator(".numbersense b").count() == 0


def test_double_taps_keys_and_a_second_table(lab, page, capsys):
    lab.run(page, "taps.ipynb", IMPORT + "ns.play('Mia', seed=1)", "ns.play('Leo', seed=1)")
    first, second = page.locator(".numbersense").nth(0), page.locator(".numbersense").nth(1)
    first.locator('[data-move="start"]').click()
    first.locator('[data-move="roll"]').click()
    wait_until_ready(first)
    dots = first.locator(".dice circle").count()
    for delay in (0, 120):
        wrong = first.locator(f'[data-move]:not(.tried):not([data-move="answer {dots}"])').first
        wrong.click(trial=True)
        box = wrong.bounding_box()
        page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=delay)
        expect(first.locator("[data-skill]")).to_have_attribute("data-misses", "2" if delay else "1")
        wait_until_ready(first)
    for key in "ddam":
        page.keyboard.press(key)
    page.keyboard.press(str(dots))
    expect(first.locator('[data-verdict="right"]')).to_be_visible()

    assert command(capsys, "report", "Mia", "--json")["asked"] == 1
    assert (page.locator(".jp-Cell").count(), page.locator(".jp-CodeCell").count()) == (2, 2)
    expect(second).to_have_attribute("data-phase", "setup")
    assert first.bounding_box()["height"] < page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
