"""Lessons, and a person's own cells, in JupyterLab."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.core import lesson_files
from tests.helpers import RELEASED_LESSONS, command
from tests.journeys import family
from tests.journeys.player import make_move, play_by_clicks, press, wait_until_ready

IMPORT = "import numbersense as ns\n"
CONTAINERS = [
    "w.HBox(two)",
    "w.VBox(two)",
    "w.Box(two)",
    "w.VBox(two, layout={'align_items': 'center'})",
    "w.GridBox(two, layout={'grid_template_columns': 'auto auto'})",
    "w.AppLayout(**dict(zip(['left_sidebar', 'center'], two)))",
    "w.Tab([w.HBox(two)])",
    "w.Accordion([w.HBox(two)], selected_index=0)",
    "w.Stack([w.HBox(two)], selected_index=0)",
    "w.HBox([w.VBox([screen]) for screen in two])",
    "w.HBox([w.Tab([screen]) for screen in two])",
    "w.HBox([w.Accordion([screen], selected_index=0) for screen in two])",
]


def test_a_parent_takes_the_first_lesson_and_gets_the_next_step(lab, page):
    page.goto(lab.address)
    table = family.start(page)
    expect(table).to_be_in_viewport(ratio=0.98)
    expect(page.locator(".jp-CodeCell .jp-InputArea").first).to_be_hidden()
    table.get_by_label("Type a new name").fill("Mia")
    page.keyboard.press("Enter")
    press(table, table.locator('[data-move="start"]'))
    expect(table.locator(".mat .is-counted")).to_have_count(3)  # it counts by itself
    asked, right = play_by_clicks(table, most=4)
    answers = ns.answers("Mia")
    assert (len(answers), sum(row["right"] for row in answers)) == (asked.total(), right.total())

    family.finish_in_another_window(ns.lesson(1, "Mia"), page)
    expect(table).to_contain_text("were right first time")
    step = table.locator(".step-title").inner_text().removeprefix("Next: ")
    table.locator('[data-tool="next-step"]').click()
    expect(page.locator(".numbersense h2:visible").first).to_have_text(step, timeout=90_000)


@pytest.mark.sweep
def test_a_parent_plays_their_copy_of_the_released_first_lesson_and_sees_the_figures(lab, page, capsys):
    name = "<b>O'Neil</b> 李明"
    cells = lesson_files.cells_in(RELEASED_LESSONS[1])
    lab.run(page, "ours.ipynb", *(source for kind, source in cells if kind == "code"))
    table = page.locator(".numbersense[data-phase]:not([data-phase=page])").first
    table.get_by_label("Type a new name").fill(name)
    page.keyboard.press("Enter")
    expect(table.locator(".name").first).to_have_text(name)
    make_move(table, "start")
    play_by_clicks(table, most=1)
    family.finish_in_another_window(ns.play(name), page)

    compare = command(capsys, "report", name, "--json")["skills"]["compare"]
    figure = f"{compare['right']} of {compare['asked']}"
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


@pytest.mark.sweep
@pytest.mark.parametrize(("size", "number"), [((1280, 720), 21), ((768, 1024), 2)])
def test_start_shows_the_whole_table(size, number, lab, page):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(lab.url(f"lab/tree/{lesson_files.lessons()[number - 1].name}"))
    expect(family.start(page)).to_be_in_viewport(ratio=0.98)


@pytest.mark.sweep
def test_screens_show_in_every_stock_container(lab, page):
    setup = "import ipywidgets as w\nimport numbersense as ns"
    two = "two = [ns.play('Mia'), ns.explore('count')]"  # afresh, because AppLayout changes its children's layout
    lab.run(page, "boxes.ipynb", setup, *(f"{two}\n{code}" for code in CONTAINERS))
    for place, code in enumerate(CONTAINERS, 1):
        cell = page.locator(".jp-CodeCell").nth(place)
        cell.scroll_into_view_if_needed()
        tables = cell.locator(".numbersense .table")
        expect(tables, code).to_have_count(2)
        edge = cell.bounding_box()
        one, other = (table.bounding_box() for table in tables.all())
        for box in (one, other):
            assert box["width"] > 150, code
            assert box["x"] + box["width"] <= edge["x"] + edge["width"], code
        assert one["x"] + one["width"] <= other["x"] + 1 or one["y"] + one["height"] <= other["y"] + 1, code
