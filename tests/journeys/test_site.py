"""What a family and a teacher do, on the static site."""

import csv
import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import numbersense as ns
from numbersense.hosts.site.building import folder, pages
from numbersense.language import msg
from tests.cards import camera
from tests.cards.classroom import Classroom, write_film
from tests.exchange import workbooks
from tests.helpers import command
from tests.journeys import jupyter
from tests.journeys.player import play_by_clicks, wait_until_ready
from tests.journeys.test_built_in_voice import HAS_BEGUN, LISTENING
from tests.journeys.test_card_camera import film, filming  # noqa: F401
from tests.journeys.test_engines import SEED
from tests.paper.pdf import texts
from tests.site.visitor import PATIENCE_MS, Visitor, backup_of_the_tests_records

VERSION = "document.querySelector('script').src"
AGREES_TO_PERSIST = "StorageManager.prototype.persist = async () => true"


def test_a_first_day_and_then_one_offline(page, web_host):
    page.add_init_script(LISTENING)
    page.add_init_script(AGREES_TO_PERSIST)
    visitor = Visitor(page, web_host)
    expect(visitor.button("tablets")).to_have_count(0)
    visitor.new_child("Mia", "today")
    page.wait_for_function(HAS_BEGUN)
    assert 0 < len(web_host.fetched("voice-")) < 20
    visitor.wait_until_cached("compiled-", 2)
    assert web_host.fetched("printing") == web_host.fetched("spreadsheets") == []

    web_host.stop()
    visitor.tap("check")
    play_by_clicks(visitor.screen, most=1)
    visitor.go_home()
    visitor.tap("records")
    expect(visitor.screen).to_contain_text("has agreed not to clear them")
    visitor.reload()
    visitor.move_records_here()
    assert len(ns.answers("Mia")) == 1


@pytest.mark.sweep
def test_a_start_that_fails_says_why_and_can_be_tried_again(browser, web_host, built_site):
    with browser.new_context(locale="es-MX") as context:
        (page := context.new_page()).goto((built_site / "index.html").as_uri())
        expect(page.get_by_role("status")).to_contain_text("necesita un servidor web")
        web_host.refuses = "app."
        page.goto(web_host.address)
        expect(page.get_by_role("status")).to_contain_text("Revise la conexión")
        web_host.refuses = ""
        page.get_by_role("button").click()
        # The eighth heart comes only once Python has started.
        page.locator("#frame use.in").nth(7).wait_for(state="attached", timeout=PATIENCE_MS)


@pytest.mark.sweep
def test_a_new_version_waits_until_no_tab_is_in_a_game_and_then_works_offline(page, web_host, tmp_path, monkeypatch):
    monkeypatch.setitem(pages._WORDS, "loading", msg("common.back"))
    folder.write(newer := tmp_path / "newer")
    ns.play("Mia", hearts=1, seed=SEED).do("start")
    page.add_init_script(LISTENING)
    visitor = Visitor(page, web_host)
    visitor.start_with(backup_of_the_tests_records())
    visitor.tap("play")
    visitor.move("resume")
    visitor.wait_until_cached("voice-", len(list(newer.glob("files/voice-*"))))
    old, web_host.folder, web_host.sent = page.evaluate(VERSION), newer, []

    other = visitor.in_another_tab()
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void (window.registration = registration))")
    page.wait_for_function("registration.waiting")
    other.tap("progress", "back", "play")
    other.move("resume")
    asked = play_by_clicks(other.screen, most=1)[0].total()
    other.page.close()
    wait_until_ready(visitor.screen)
    visitor.screen.locator("[data-move]:not(.tried)").first.click(force=True)
    expect(visitor.notice).to_contain_text("went on in another window")
    asked += play_by_clicks(visitor.screen, most=1)[0].total()
    assert page.evaluate("Boolean(registration.waiting)")
    assert web_host.fetched("") == web_host.fetched("page") != []

    web_host.stop()
    with page.expect_navigation(timeout=PATIENCE_MS):
        visitor.tap("leave")
        visitor.button("back").press("Enter")
    visitor.wait_for_home()
    assert page.evaluate(VERSION) != old
    visitor.move_records_here()
    assert len(ns.answers("Mia")) == asked == 2

    visitor.tap("languages", "adults=es", "back", "lessons", "lesson=1")
    expect(visitor.screen).to_contain_text("¿Cuántos hay?")
    visitor.move("start")
    page.wait_for_function(HAS_BEGUN)
    play_by_clicks(visitor.screen, most=1)
    assert min(clip["loudest"] for clip in page.evaluate("played")) > 0.02
    visitor.go_home()
    visitor.tap("progress")
    visitor.button("print").click()
    expect(visitor.notice).to_contain_text("necesita internet")
    web_host.start()
    visitor.tap("print")


@pytest.mark.sweep
def test_a_teachers_files(browser, web_host, tmp_path, capsys):
    names = [["First name", "Last name"], ["Zoë", "Fir"], ["مريم", "علي"]]
    lists = {
        "Oak.xlsx": workbooks.xlsx(Oak=names),
        "Elm.ods": workbooks.ods([names[0], ["李明", "Ash"]]),
        "Fir.xls": workbooks.xls([names[0], ["Dov", "Elm"]]),
        "Yew.csv": "First name,Last name\nJosé,Peña".encode("cp1252"),
    }
    web_host.refuses = "voice-"
    with browser.new_context(timezone_id="Asia/Kolkata") as context:
        visitor = Visitor(context.new_page(), web_host)
        visitor.tap("classroom")
        for name, data in lists.items():
            (tmp_path / name).write_bytes(data)
            visitor.tap("add-class")
            visitor.screen.locator('[name="class"]').fill(name[:3])
            visitor.choose("file", tmp_path / name)
            if name.endswith(".csv"):
                visitor.tap("encoding=cp1252")
            visitor.tap("add")
        visitor.tap("class=Oak", "play=Oak")
        expect(visitor.button("answering=tablets")).to_have_count(0)
        play_by_clicks(visitor.screen, most=2)
        visitor.tap("leave", "back", "report=Oak")
        visitor.keep_picture("class-report")
        visitor.tap("print")
        expect(visitor.screen.locator(".caution")).to_be_empty()
        for sheet in ("worksheet", "tick-sheet", "cards", "report", "term", "heart-battle", "double-trouble", "rules"):
            text = "".join(texts(visitor.save(f"pdf={sheet}")))
            assert ("Zoë" in text) == (sheet not in ("term", "heart-battle", "double-trouble", "rules")), sheet
            assert ("too soon to tell" in text) == (sheet == "term")  # two answers make no grid of names
        visitor.tap("back", "records")
        workbook = shutil.copy(visitor.save("export=xlsx"), tmp_path / "answers.xlsx")
        assert load_workbook(workbook).active.max_row == 3
        rows = list(csv.DictReader(visitor.save("export=csv").read_text("utf-8-sig").splitlines()))
        assert {datetime.fromisoformat(row["time"]).utcoffset() for row in rows} == {
            ZoneInfo("Asia/Kolkata").utcoffset(datetime.now())
        }
        visitor.choose("import", workbook)
        expect(visitor.screen).to_contain_text("already")
        visitor.move_records_here()
    listed = [command(capsys, "roster", "list", room).splitlines() for room in ("Oak", "Elm", "Fir", "Yew")]
    assert list(map(sorted, listed)) == [["Zoë Fir", "مريم علي"], ["李明 Ash"], ["Dov Elm"], ["José Peña"]]


@pytest.mark.sweep
def test_a_class_answers_with_cards(filming, film, web_host, capsys):  # noqa: F811
    web_host.refuses = "voice-"
    camera.add_class()
    write_film(film, (classroom := Classroom(camera.printed_cards(), 101)).frames(3))
    with camera.spied_page(filming) as page:
        visitor = Visitor(page, web_host)
        visitor.start_with(backup_of_the_tests_records())
        visitor.tap("classroom", "play", "answering=cards")
        camera.roll_for_a_question(visitor.screen)
        camera.wait_for_looks(page, 15)
        read = int(visitor.screen.locator("[data-cards]").get_attribute("data-read"))
        visitor.tap("collect", "leave")
        visitor.move_records_here()
    saved = sum(child["asked"] for child in command(capsys, "report", camera.ROOM, "--json")["children"])
    assert 10 <= read <= saved <= len(classroom.held)


@pytest.mark.sweep
def test_chromium_would_install_it(browser, web_host, tmp_path):
    whole = {"executable_path": jupyter.CHROMIUM, "args": jupyter.QUIET}
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **whole) as context:
        (page := context.new_page()).goto(web_host.address)
        session = context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.goto(web_host.address + "licences.txt")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] != []
