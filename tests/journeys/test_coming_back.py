"""Coming back to a lesson whose kernel or server has gone."""

import re

import nbformat
import psutil
import pytest
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from tests.helpers import RELEASED_LESSONS
from tests.journeys import family, jupyter
from tests.journeys.family import FIRST, bar, carry_on, invitations, play_to_a_question, save, start
from tests.journeys.player import press

WIDGET = "application/vnd.jupyter.widget-view+json"


def test_the_next_day_carries_on_at_the_same_question(tmp_path, page, alarms):
    family.keep_widget_state(tmp_path)
    with jupyter.lab(tmp_path) as server:
        page.goto(server.url(f"lab/tree/{FIRST}"))
        question = play_to_a_question(start(page))
        save(page)
    with jupyter.lab(tmp_path, port=server.port) as server:
        assert FIRST in server.address
        page.goto(server.url(f"lab/tree/{FIRST}"))
        expect(page.locator(".jp-OutputArea-output").first).to_have_text("Carry on", timeout=90_000)
        assert carry_on(page) == question
        table = family.table_on(page)
        page.set_viewport_size({"width": 390, "height": 760})
        expect(page.locator("#filebrowser")).to_be_hidden()
        press(table, table.locator('[data-tool="leave"]'))
        expect(table).to_contain_text("Zephyrine")
        save(page)
    assert alarms == []
    saved = family.lesson_path(tmp_path).read_text()
    assert "widget-state" in saved
    assert [text for text in ("Zephyrine", " of 1") if text in saved] == []


@pytest.mark.sweep
def test_start_says_what_to_do_without_a_server_and_works_when_it_is_back(tmp_path, page, alarms):
    with jupyter.lab(tmp_path) as server:
        page.goto(server.url(f"lab/tree/{FIRST}"))
        question = play_to_a_question(start(page))
    bar(page).get_by_role("button", name="Start").click()
    expect(bar(page)).to_contain_text("run “numbersense lab” again")
    expect(bar(page).get_by_role("button", name="▶ Start")).to_be_enabled()
    expect(invitations(page).first).to_contain_text("run “numbersense lab” again")
    page.keyboard.press("Control+s")
    with jupyter.lab(tmp_path, port=server.port) as again:
        assert again.token != server.token
        expect(bar(page)).not_to_contain_text("numbersense lab")
        assert carry_on(page) == question
    page.context.clear_cookies()  # so that the next server does not let this tab in
    with jupyter.lab(tmp_path, port=server.port):
        bar(page).get_by_role("button", name="Start").click()
        expect(bar(page)).to_contain_text("carry on in the new browser tab")
    assert alarms == []


@pytest.mark.sweep
def test_a_reload_keeps_the_game_and_a_lost_kernel_brings_the_invitation(lab, page, alarms):
    def crash():
        running = [p for p in psutil.Process().children(recursive=True) if p.status() != psutil.STATUS_ZOMBIE]
        (kernel,) = [p for p in running if "ipykernel_launcher" in p.cmdline() and str(lab.folder) in p.cwd()]
        kernel.kill()

    page.goto(lab.url(f"lab/tree/{FIRST}"))
    question = play_to_a_question(start(page))
    save(page)
    page.reload()
    assert family.question_on(family.table_on(page)) == question
    expect(family.table_on(page)).to_be_in_viewport(ratio=0.9)

    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    assert carry_on(page) == question
    alarms[:] = [text for text in alarms if "Do you want to restart" not in text]
    family.kernel_request(lab, page, "POST", "/restart")
    assert carry_on(page) == question
    family.kernel_request(lab, page, "POST", "/restart")
    page.reload()
    assert carry_on(page) == question
    family.kernel_request(lab, page, "DELETE")
    assert carry_on(page) == question
    crash()
    assert carry_on(page) == question
    assert alarms == []


@pytest.mark.sweep
def test_notebook_7_carries_on_after_a_reload_a_lost_kernel_a_stopped_server_and_a_night(tmp_path, page, alarms):
    with jupyter.lab(tmp_path) as server:
        page.goto(server.url(f"notebooks/{FIRST}"))
        question = play_to_a_question(start(page))
        save(page)
        page.reload()
        assert family.question_on(family.table_on(page)) == question
        family.kernel_request(server, page, "POST", "/restart")
        assert carry_on(page) == question
        family.kernel_request(server, page, "DELETE")
        assert carry_on(page) == question
    bar(page).get_by_role("button", name="Start").click()
    expect(bar(page)).to_contain_text("run “numbersense lab” again")
    with jupyter.lab(tmp_path, port=server.port):
        expect(bar(page)).not_to_contain_text("numbersense lab")
        assert carry_on(page) == question
        save(page)
    with jupyter.lab(tmp_path, port=server.port) as server:
        page.goto(server.url(f"notebooks/{FIRST}"))
        expect(page.locator(".jp-OutputArea-output").first).to_have_text("Carry on", timeout=90_000)
        assert carry_on(page) == question
    assert alarms == []
    assert "Zephyrine" not in family.lesson_path(tmp_path).read_text()


@pytest.mark.sweep
def test_two_tabs_both_start_and_save(lab, page, alarms):
    other = page.context.new_page()
    other.goto(lab.url(f"lab/workspaces/other/tree/{FIRST}"))
    jupyter.wait_for_kernel(other)
    page.goto(lab.address)
    question = play_to_a_question(start(page))
    save(page)
    save(other)
    start(other)
    save(other)
    save(page)
    family.kernel_request(lab, page, "POST", "/restart")
    assert carry_on(other) == question
    assert carry_on(page) == question
    assert alarms == []


def dead_output(text, model_id):
    data = {"text/plain": text, WIDGET: {"model_id": model_id, "version_major": 2, "version_minor": 1}}
    return nbformat.v4.new_output("execute_result", data, execution_count=1)


def trust(folder, name):
    """Signs a notebook, as Jupyter does when it saves one that was run."""
    data = folder / ".local/share/jupyter"
    data.mkdir(parents=True, exist_ok=True)
    NotebookNotary(data_dir=str(data)).sign(nbformat.read(family.lesson_path(folder, name), as_version=4))


@pytest.mark.sweep
@pytest.mark.parametrize("trusted", [True, False], ids=["trusted", "from-another-computer"])
def test_a_copy_saved_by_the_first_release_invites_and_runs_nothing_unasked(trusted, tmp_path, page, alarms):
    def as_it_was_saved(notebook):
        text = "Number Sense: press Start above, or choose Run All Cells in the Run menu."
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [dead_output(text, cell.id)], 1
        notebook.cells[2].source = f"open('ran', 'w').close()\n{notebook.cells[2].source}"

    family.leave_copy(tmp_path, as_it_was_saved, RELEASED_LESSONS[1])
    if trusted:
        trust(tmp_path, FIRST)
    with jupyter.lab(tmp_path) as server:
        server.open(page, FIRST)
        expect(page.locator(".jp-OutputArea-output").first).to_have_text("Carry on")
        assert not family.lesson_path(tmp_path, "ran").exists()
        invitations(page).first.press("Enter")
        expect(family.table_on(page)).to_have_attribute("data-phase", "setup", timeout=90_000)
        assert family.lesson_path(tmp_path, "ran").exists()
        expect(invitations(page)).to_have_count(0)
    assert alarms == []


@pytest.mark.sweep
def test_ones_own_notebook_invites_too_and_leaves_other_widgets_alone(lab, page):
    cells = [
        "import ipywidgets as w\nimport numbersense as ns\nname = 'Mia'",
        "ns.play(name)",
        "w.VBox([w.Label('A long heading. ' * 10), ns.explore('count')])",
        "w.VBox([w.Label('A long heading. ' * 10), w.IntSlider()])",
    ]
    page.set_viewport_size({"width": 1280, "height": 1600})
    lab.run(page, "own.ipynb", *cells)
    expect(page.locator(".widget-slider")).to_be_visible()
    save(page)
    family.kernel_request(lab, page, "POST", "/restart")
    page.reload()
    outputs = page.locator(".jp-OutputArea-output")
    expect(outputs).to_contain_text(["Carry on", "Carry on", "model not found"], timeout=90_000)

    invitations(page).first.click()
    table = family.table_on(page)
    table.locator('[data-move="start"]').click()
    expect(table).to_have_attribute("data-phase", "move")
    invitations(page).click()
    expect(page.locator(".numbersense .explore")).to_be_visible()
    expect(table).to_have_attribute("data-phase", "move")
    expect(outputs.last).to_contain_text("model not found")
    expect(bar(page)).to_have_count(0)


@pytest.mark.sweep
def test_a_component_is_live_with_a_kernel_and_a_still_picture_without(lab, page):
    lab.run(page, "still.ipynb", "import numbersense as ns\nns.TenFrame(7)", "ns.workspace('beads', (7, 4))")
    expect(page.locator(".numbersense .mat")).to_have_count(2)
    expect(page.locator(".numbersense-still, .jp-OutputArea img")).to_have_count(0)
    save(page)
    family.kernel_request(lab, page, "POST", "/restart")
    page.reload()
    still = invitations(page).first.locator(".numbersense-still")
    expect(still).to_have_css("background-image", re.compile("ten-frame%3A%207"), timeout=90_000)


@pytest.mark.sweep
def test_a_screen_that_is_never_drawn_leaves_no_name_in_the_widget_state(lab, page):
    family.keep_widget_state(lab.folder)
    unseen = "ns.play('Zephy' + 'rine')._repr_mimebundle_()\nprint('made')"
    lab.run(page, "state.ipynb", "import numbersense as ns\nns.explore('count')", unseen)
    expect(family.table_on(page)).to_be_visible()
    jupyter.run_all(page)
    expect(page.locator(".jp-InputPrompt").last).to_have_text("[4]:")
    save(page)
    saved = family.lesson_path(lab.folder, "state.ipynb").read_text()
    assert ("widget-state" in saved, "Zephyrine" in saved) == (True, False)
