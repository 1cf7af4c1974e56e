"""A lesson under a child's hands, and what a grown-up can still do with it."""

from playwright.sync_api import expect

from numbersense.core import lesson_files
from tests.journeys import family, jupyter
from tests.journeys.family import FIRST, bar, cells_in, choose, in_both_hosts, lesson_path, save, start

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


@in_both_hosts
def test_stray_keys_and_clicks_change_nothing(host, tmp_path, page):
    alarms = family.watch_for_alarms(page)
    page.set_viewport_size({"width": 1280, "height": 1200})
    with jupyter.lab(tmp_path) as server:
        page.goto(server.url(f"{host}/{FIRST}"))
        start(page)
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
    assert cells_in(lesson_path(tmp_path)) == SHIPPED
    assert alarms == []


@in_both_hosts
def test_a_grown_up_unlocks_edits_and_gets_a_fresh_copy(host, tmp_path, page):
    alarms = family.watch_for_alarms(page)
    with jupyter.lab(tmp_path) as server:
        page.goto(server.url(f"{host}/{FIRST}"))

        def add_to_the_title(words):
            choose(page, "Unlock")
            expect(page.locator(".jp-CodeCell .cm-content").first).to_be_visible()
            page.locator(".jp-MarkdownCell h1").dblclick()
            page.locator(".jp-MarkdownCell .cm-line").first.click()
            page.keyboard.press("End")
            page.keyboard.type(words)

        add_to_the_title(" with Gran")
        choose(page, "Save and lock")
        expect(page.locator(".jp-MarkdownCell h1")).to_contain_text("with Gran")
        assert "with Gran" in lesson_path(tmp_path).read_text()

        add_to_the_title(" and Tom")
        choose(page, "Get a fresh copy")
        expect(bar(page)).to_contain_text("kept as 01-heart-battle-Copy1.ipynb")
        expect(page.locator(".jp-MarkdownCell h1")).not_to_contain_text("Gran")
        expect(start(page)).to_have_attribute("data-phase", "setup")
    assert "with Gran and Tom" in lesson_path(tmp_path, "01-heart-battle-Copy1.ipynb").read_text()
    assert cells_in(lesson_path(tmp_path)) == SHIPPED
    assert alarms == []


def test_a_copy_that_stray_keys_once_spoilt_mends_itself(tmp_path, page):
    def spoil(notebook):
        game = notebook.cells[1]
        game.cell_type = "markdown"
        del game["outputs"], game["execution_count"]
        notebook.cells[0].metadata["jp-MarkdownHeadingCollapsed"] = True
        notebook.cells[2].metadata["jupyter"] = {"source_hidden": True}
        notebook.cells[4].metadata.update(collapsed=True, jupyter={"outputs_hidden": True})

    family.leave_copy(tmp_path, spoil)
    with jupyter.lab(tmp_path) as server:
        page.goto(server.address)
        expect(start(page)).to_have_attribute("data-phase", "setup")
        expect(page.get_by_role("heading", name="What to say", exact=False).first).to_be_visible()
        expect(page.locator(".numbersense[data-phase]").nth(1)).to_be_visible()
        save(page)
    assert cells_in(lesson_path(tmp_path)) == SHIPPED


def test_a_renamed_copy_that_lost_its_game_points_to_a_fresh_one(tmp_path, browser, page):
    original = lesson_files.lessons()[11]  # the third on its skill
    family.leave_copy(tmp_path, lambda notebook: notebook.cells.pop(1), original)
    ours = lesson_path(tmp_path, original.name).rename(lesson_path(tmp_path, "ours.ipynb"))
    with jupyter.lab(tmp_path) as server:
        server.open(page, ours.name)
        page.get_by_role("button", name="▶ Start").click()
        expect(bar(page)).to_contain_text("then Get a fresh copy")
        choose(page, "Get a fresh copy")
        expect(bar(page)).to_contain_text("kept as ours-Copy1.ipynb")
        expect(start(page)).to_have_attribute("data-phase", "setup")
        assert page.request.get(server.url("numbersense/lessons")).ok
        with browser.new_context() as stranger:  # the open page would only log itself in again
            assert stranger.request.get(f"{server.origin}/numbersense/lessons").status == 403
            assert stranger.request.post(f"{server.origin}/numbersense/lessons").status == 403
            outside = {"lesson": 2, "folder": "..", "may_add": True}
            assert stranger.request.post(server.url("numbersense/lessons"), data=outside).status == 404
    assert list(tmp_path.glob("*.ipynb")) == []
    assert cells_in(ours) == cells_in(original)
