"""A locked lesson under a child's hands, what a grown-up can still do with it, and what happens to its file."""

import pytest
from playwright.sync_api import expect

from numbersense.core import lesson_files
from tests.journeys import family
from tests.journeys.family import FIRST, bar, cells_in, choose, lesson_path, save, start

FILE_REQUESTS = f"**/api/contents/{FIRST}*"
SHIPPED = cells_in(lesson_files.FOLDER / FIRST)
KEYS = "m r y 1 d d a b x c v z o 0 0 i i Shift+M Shift+L ArrowLeft Enter q Backspace Shift+Enter Alt+Enter"
CHORDS = "Control+Shift+ArrowDown Control+Shift+Minus Control+Shift+ArrowLeft Control+z"
LOOK = """cells => cells.map((cell) => [
    cell.matches(".jp-CodeCell"),
    cell.matches(".jp-mod-rendered"),
    cell.querySelectorAll(".jp-OutputArea .numbersense").length,
    cell.querySelectorAll(".jp-MarkdownCell .jp-Placeholder, .jp-OutputPlaceholder").length,
    cell.matches(".lm-mod-hidden, .jp-mod-outputsScrolled"),
])"""


@pytest.mark.parametrize(
    "host", ["lab/tree", pytest.param("notebooks", marks=pytest.mark.sweep)], ids=["lab", "notebook-7"]
)
def test_stray_keys_and_clicks_change_nothing_but_a_grown_up_can(host, lab, page, alarms):
    page.set_viewport_size({"width": 1280, "height": 1200})
    page.goto(lab.url(f"{host}/{FIRST}"))
    start(page)
    try_stray_keys_and_clicks(page)
    assert cells_in(lesson_path(lab.folder)) == SHIPPED

    add_to_the_title(page, " with Gran")
    choose(page, "Save and lock")
    expect(page.locator(".jp-MarkdownCell h1")).to_contain_text("with Gran")
    assert "with Gran" in lesson_path(lab.folder).read_text()

    add_to_the_title(page, " and Tom")
    choose(page, "Get a fresh copy")
    expect(bar(page)).to_contain_text("kept as 01-heart-battle-Copy1.ipynb")
    expect(page.locator(".jp-MarkdownCell h1")).not_to_contain_text("Gran")
    assert "with Gran and Tom" in lesson_path(lab.folder, "01-heart-battle-Copy1.ipynb").read_text()
    assert cells_in(lesson_path(lab.folder)) == SHIPPED
    assert alarms == []


def try_stray_keys_and_clicks(page):
    expect(page.locator(".numbersense[data-phase]")).to_have_count(2)
    cells = page.locator(".jp-Cell")
    before = cells.evaluate_all(LOOK)
    cells.first.evaluate("cell => cell.scrollIntoView()")
    expect(cells.first).to_be_in_viewport(ratio=0.9)
    board, text = cells.nth(1).bounding_box(), cells.nth(0).bounding_box()

    page.mouse.click(board["x"] + 2, board["y"] + 100)
    page.keyboard.press("m")
    assert cells.evaluate_all(LOOK) == before
    for box in (board, text):
        for across in (6, 30, 70, 200):  # the collapser, the prompt, the heading's arrow, the cell itself
            page.mouse.click(box["x"] + across, box["y"] + 20)
            page.mouse.dblclick(box["x"] + across, box["y"] + 20)
        page.mouse.click(box["x"] + 30, box["y"] + 20)
        for key in f"{KEYS} {CHORDS}".split():
            page.keyboard.press(key)
        page.mouse.down()
        page.mouse.move(box["x"] + 30, box["y"] + 400, steps=5)
        page.mouse.up()
    assert page.locator(".jp-NotebookPanel-toolbar > .jp-Toolbar-item:visible").count() == 1
    page.get_by_role("menuitem", name="Edit", exact=True).click()
    page.locator('.lm-Menu [data-command="notebook:delete-cell"]').click(force=True)
    page.keyboard.press("Escape")
    save(page)
    assert cells.evaluate_all(LOOK) == before


def add_to_the_title(page, words):
    choose(page, "Unlock")
    expect(page.locator(".jp-CodeCell .cm-content").first).to_be_visible()
    page.locator(".jp-MarkdownCell h1").dblclick()
    page.locator(".jp-MarkdownCell .cm-line").first.click()
    page.keyboard.press("End")
    page.keyboard.type(words)


@pytest.mark.sweep
@pytest.mark.parametrize("host", ["lab/tree", "notebooks"], ids=["lab", "notebook-7"])
def test_a_copy_that_stray_keys_once_spoilt_is_repaired_and_its_saves_never_complain(host, lab, page, alarms):
    def spoil(notebook):
        game = notebook.cells[1]
        game.cell_type = "markdown"
        del game["outputs"], game["execution_count"]
        notebook.cells[0].metadata["jp-MarkdownHeadingCollapsed"] = True
        notebook.cells[2].metadata["jupyter"] = {"source_hidden": True}
        notebook.cells[4].metadata.update(collapsed=True, jupyter={"outputs_hidden": True})

    family.leave_copy(lab.folder, spoil)
    page.goto(lab.url(f"{host}/{FIRST}"))
    expect(start(page)).to_have_attribute("data-phase", "setup")
    expect(page.get_by_role("heading", name="What to say", exact=False).first).to_be_visible()
    expect(page.locator(".numbersense[data-phase]").nth(1)).to_be_visible()
    save(page)
    path = lesson_path(lab.folder)
    assert cells_in(path) == SHIPPED

    try_a_save_that_is_cut_off(page, path)
    try_a_save_that_another_tab_just_beats(page, path)
    try_a_reload_that_is_cut_off(page)
    assert alarms == []

    choose(page, "Unlock")
    cut_off(page, is_write)
    page.locator('[data-command="docmanager:save"]').first.click()
    expect(page.locator(".jp-Dialog")).to_contain_text("File Save Error")


def try_a_save_that_is_cut_off(page, path):
    before = path.read_text()
    cut_off(page, is_write)
    with page.expect_event("requestfailed", is_write):
        start_again(page)
    assert path.read_text() == before
    page.unroute(FILE_REQUESTS)
    expect_play(page)
    save(page)
    assert path.read_text() != before


def try_a_save_that_another_tab_just_beats(page, path):
    theirs = path.read_text() + "\n"
    checks = iter(["before running", "before saving"])

    def answer_then_save_theirs(route):
        response = route.fetch()
        if next(checks, None) == "before saving":
            path.write_text(theirs)
        route.fulfill(response=response)

    page.route(FILE_REQUESTS, answer_then_save_theirs)
    with page.expect_console_message(lambda message: "Different hash" in message.text):
        start_again(page)
    expect_play(page)
    assert path.read_text() == theirs
    page.unroute(FILE_REQUESTS)


def try_a_reload_that_is_cut_off(page):
    """The file must have changed on disk, so that Start reloads it."""
    cut_off(page, is_read)
    with page.expect_event("requestfailed", is_read):
        start_again(page)
    page.unroute(FILE_REQUESTS)
    expect(bar(page)).not_to_have_attribute("data-state", "starting")
    start_again(page)
    expect_play(page)
    save(page)


def is_write(request):
    return request.method == "PUT"


def is_read(request):
    return "content=1" in request.url


def cut_off(page, is_wanted):
    page.route(FILE_REQUESTS, lambda route: route.abort() if is_wanted(route.request) else route.continue_())


def start_again(page):
    bar(page).get_by_role("button", name="Start").click()


def expect_play(page):
    expect(bar(page)).to_have_attribute("data-state", "playing", timeout=90_000)


@pytest.mark.sweep
def test_a_renamed_copy_that_lost_its_game_points_to_a_fresh_one(lab, page):
    original = lesson_files.lessons()[11]  # It is the third lesson on its skill, so the skill alone cannot identify it.
    family.leave_copy(lab.folder, lambda notebook: notebook.cells.pop(1), original)
    ours = lesson_path(lab.folder, original.name).rename(lesson_path(lab.folder, "ours.ipynb"))
    lab.open(page, ours.name)
    page.get_by_role("button", name="▶ Start").click()
    expect(bar(page)).to_contain_text("then Get a fresh copy")
    choose(page, "Get a fresh copy")
    expect(bar(page)).to_contain_text("kept as ours-Copy1.ipynb")
    expect(start(page)).to_have_attribute("data-phase", "setup")
    assert cells_in(ours) == cells_in(original)


def test_the_server_hands_out_lessons_only_after_a_login_and_only_inside_its_folder(lab, page):
    stranger, address = page.request, f"{lab.origin}/numbersense/lessons"
    assert (stranger.get(address).status, stranger.post(address).status) == (403, 403)
    assert stranger.get(lab.url("numbersense/lessons")).ok
    outside = {"lesson": 2, "folder": "..", "may_add": True}
    assert stranger.post(lab.url("numbersense/lessons"), data=outside).status == 404
    assert list(lab.folder.glob("*.ipynb")) == []
