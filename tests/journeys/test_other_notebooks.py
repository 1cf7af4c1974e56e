"""marimo and Voilà, really running."""

import socket

import nbformat
import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.journeys import engines, jupyter
from tests.journeys.player import play_by_clicks, press

pytestmark = pytest.mark.sweep

GAME, WORKSPACE = 'ns.play("Mia", seed=1)', 'ns.workspace("frames", (4, 3))'
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import numbersense as ns
    return mo, ns

@app.cell
def _(ns):
    {GAME}

@app.cell
def _(mo, ns):
    pieces = mo.ui.anywidget({WORKSPACE})
    pieces
    return (pieces,)

@app.cell
def _(mo, pieces):
    mo.plain_text(f"Python has {{sum(pieces.value['value'])}}")
"""
MARIMO_SETTINGS = "[runtime]\nauto_instantiate = true\n"
# Voilà's own template links to Font Awesome on another host, and has no setting against that.
VOILA_TEMPLATE = """{% extends "voila/templates/lab/index.html.j2" %}
{% block notebook_css %}{{ super() | replace("https://cdn.jsdelivr.net", "data:,") }}{% endblock %}"""
LOOKS = """(root) => ({
    ink: getComputedStyle(root).color,
    hasFont: [...document.fonts].some((font) => font.family.includes("Andika") && font.status === "loaded"),
    hasGrain: Boolean(root.getRootNode().getElementById("numbersense-grain")),
})"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return str(taken.getsockname()[1])


def play_and_drag(page):
    table, workspace = page.locator(".numbersense").nth(0), page.locator(".numbersense").nth(1)
    press(table, table.locator('[data-move="start"]'))
    assert table.evaluate(LOOKS) == {"ink": "rgb(51, 40, 31)", "hasFont": True, "hasGrain": True}
    asked, right = play_by_clicks(table, most=1)
    assert [row["right"] for row in ns.answers("Mia")] == [bool(right.total())] * asked.total()

    workspace.locator('.piece[aria-label$="bowl 1"]').last.drag_to(workspace.locator('[data-place="empty"]').first)
    expect(workspace).to_contain_text("5 + 3 = 8")
    # The focus must outlast the redrawing of the piece that had it.
    workspace.locator('.piece[tabindex="0"]').press("Enter")
    page.keyboard.press("ArrowRight")
    expect(workspace.locator('[aria-label^="A free place"]:focus')).to_be_visible()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / "records"))
    return tmp_path


def test_marimo(folder, page):
    (folder / "ours.py").write_text(MARIMO)
    (folder / ".marimo.toml").write_text(MARIMO_SETTINGS)
    options = "--headless", "--skip-update-check", "--host=127.0.0.1", "--port", free_port(), "--token-password=ours"
    with jupyter.serving(folder, engines.program(jupyter.BIN / "marimo"), "edit", "ours.py", *options) as server:
        page.set_viewport_size({"width": 1280, "height": 1000})  # taller than marimo lets an output be
        page.goto(server.address)
        play_and_drag(page)
        expect(page.get_by_text("Python has 8")).to_be_visible()
        for output in page.locator(".output-area:has(.numbersense)").all():
            assert output.evaluate("(area) => area.scrollHeight <= area.clientHeight")


def test_voila(folder, page):
    cells = ["import numbersense as ns", GAME, WORKSPACE]
    nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))), folder / "ours.ipynb")
    (template := folder / ".local/share/jupyter/voila/templates/ours").mkdir(parents=True)
    (template / "conf.json").write_text('{"base_template": "lab"}')
    (template / "index.html.j2").write_text(VOILA_TEMPLATE)
    options = (
        "--no-browser",
        "--Voila.ip=127.0.0.1",
        "--template=ours",
        "--Voila.auto_token=True",
        "--port",
        free_port(),
    )
    with jupyter.serving(folder, engines.program(jupyter.BIN / "voila"), "ours.ipynb", *options) as server:
        page.goto(server.address)
        play_and_drag(page)
