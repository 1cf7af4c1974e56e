"""Where the lab extension gets its words."""

import pytest
from playwright.sync_api import expect

from numbersense.core import lesson_copies
from numbersense.language.choosing import FOLDER_VARIABLE
from tests.journeys import family, jupyter

OPTIONS = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
NO_SERVER_EXTENSION = "--ServerApp.jpserver_extensions=numbersense.hosts.server.extension=False"

pytestmark = pytest.mark.sweep


def notebook_server(folder, *options):
    lesson_copies.bring_up_to_date(folder)
    jupyter.prefer(folder, "@jupyterlab/apputils-extension/notification", fetchNews="false")
    return jupyter.serving(folder, jupyter.BIN / "jupyter-notebook", *OPTIONS, *options)


def test_they_are_in_the_server_s_language(tmp_path, page, monkeypatch):
    (tmp_path / "ar").mkdir()
    (tmp_path / "ar/lab.ftl").write_text("start = ابدأ\n", "utf-8")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "ar"))
    with notebook_server(tmp_path) as server:
        page.goto(server.url(f"notebooks/{family.FIRST}"))
        expect(family.bar(page).get_by_role("button")).to_have_text(["ابدأ", "Grown-ups"])
        expect(family.bar(page)).to_have_attribute("dir", "rtl")
        page.goto(server.url("numbersense/"))
        expect(page.locator('html[lang="ar"][dir="rtl"] .numbersense[lang="ar"][dir="rtl"]')).to_be_visible()


def test_without_the_server_extension_they_are_in_english(tmp_path, page):
    with notebook_server(tmp_path, NO_SERVER_EXTENSION) as server:
        page.goto(server.url(f"notebooks/{family.FIRST}"))
        expect(family.bar(page).get_by_role("button")).to_have_text(["▶ Start", "Grown-ups"])
        assert "numbersenseWords" not in page.content()


def test_a_spanish_browser_gets_spanish_notebooks_and_keeps_them(browser, tmp_path):
    first = tmp_path / "numbersense-lessons" / "01-heart-battle.ipynb"
    with jupyter.lab(tmp_path) as server, browser.new_context(locale="es-MX") as context:
        page = context.new_page()
        page.goto(server.address)
        expect(page.get_by_role("heading", name="Qué decir")).to_be_attached()
        expect(page.get_by_role("button", name="Empezar").first).to_be_visible()
    with jupyter.lab(tmp_path):
        assert "Qué decir" in first.read_text("utf-8")
