"""What a family and a teacher do, on the static site."""

import base64
import csv
import io
import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook
from PIL import Image, ImageChops, ImageDraw, ImageStat
from playwright.sync_api import expect
from pypdf import PdfReader

import numbersense as ns
from numbersense.characters import photo
from numbersense.hosts.site.building import folder, pages
from numbersense.language import msg
from tests.cards import camera
from tests.cards.classroom import Classroom, write_film
from tests.exchange import workbooks
from tests.helpers import command
from tests.journeys import jupyter
from tests.journeys.player import play_by_clicks, press
from tests.journeys.test_built_in_voice import HAS_BEGUN, LISTENING
from tests.journeys.test_card_camera import film, filming  # noqa: F401
from tests.journeys.test_engines import HEIC, SEED
from tests.site.visitor import PATIENCE_MS, Visitor, backup_of_the_tests_records

VERSION = "document.querySelector('script').src"
# As Firefox leaves what a tab was keeping when it closed. The page's own scripts are kept by the service worker.
CUT_SHORT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
        if (!/pack$|zip$|compiled-/.test(request.url)) continue;
        const kept = await cache.match(request);
        const whole = await kept.blob();
        await cache.put(request, new Response(whole.slice(0, whole.size / 2), { headers: kept.headers }));
    }
}"""


def test_a_first_day_offline_with_both_voices(page, web_host, built_site):
    page.add_init_script(LISTENING)
    visitor = Visitor(page, web_host)
    expect(visitor.button("tablets")).to_have_count(0)
    visitor.new_child("Mia", "today")
    page.wait_for_function(HAS_BEGUN)
    assert len(web_host.fetched("voice-")) < 20
    visitor.tap("check")
    play_by_clicks(visitor.screen, most=1)
    visitor.wait_until_kept("voice-", len(list(built_site.glob("files/voice-*"))))
    assert web_host.fetched("printing") == web_host.fetched("spreadsheets") == []
    visitor.wait_until_kept("compiled-", 2)

    web_host.stop()
    visitor.reload()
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


def test_files_that_were_kept_only_in_part_are_fetched_again(page, web_host):
    visitor = Visitor(page, web_host)
    visitor.wait_until_kept("compiled-", 2)
    page.evaluate(CUT_SHORT)
    visitor.reload()

    web_host.stop()
    visitor.reload()
    visitor.new_child("Mia")
    expect(visitor.screen).to_contain_text("Mia")


def test_a_photo_is_made_as_an_installed_copy_makes_it_and_back_stays_in_the_app(page, web_host, tmp_path):
    drawing = Image.new("RGB", (1600, 1200), (190, 185, 175))
    ImageDraw.Draw(drawing).polygon([(300, 900), (1300, 900), (400, 300)], "firebrick", "black", 20)
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Somebody's phone"  # turned, and its maker
    drawing.save(path := tmp_path / "drawing.jpg", exif=exif)
    visitor = Visitor(page, web_host)
    visitor.new_child("Mia")
    visitor.tap("studio", "tab=photo")
    visitor.choose("photo", HEIC)
    expect(visitor.notice).to_contain_text("Save it as a JPEG")
    visitor.choose("photo", path)
    addresses = visitor.screen.locator(".easel image").get_attribute("href"), photo.prepare(path.read_bytes())
    ours, installed = (Image.open(io.BytesIO(base64.b64decode(each.partition(",")[2]))) for each in addresses)
    assert ours.size == pytest.approx(installed.size, abs=3)
    assert max(ImageStat.Stat(ImageChops.difference(ours.resize(installed.size), installed)).mean) < 6
    assert not ours.getexif()

    page.go_back()
    expect(visitor.button("studio")).to_be_visible()
    page.go_back()
    visitor.wait_for_home()


def test_a_teachers_files(browser, web_host, tmp_path, capsys):
    names = [["First name", "Last name"], ["Zoë", "Fir"], ["مريم", "علي"]]
    lists = {
        "Oak.xlsx": workbooks.xlsx(Oak=names),
        "Elm.ods": workbooks.ods([names[0], ["李明", "Ash"]]),
        "Fir.xls": workbooks.xls([names[0], ["Dov", "Elm"]]),
        "Yew.csv": "First name,Last name\nJosé,Peña".encode("cp1252"),
    }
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
        visitor.tap("play=Oak")
        expect(visitor.button("answering=tablets")).to_have_count(0)
        play_by_clicks(visitor.screen, most=2)
        visitor.tap("leave", "back", "report=Oak")
        visitor.keep_picture("class-report")
        visitor.tap("print")
        expect(visitor.screen.locator(".caution")).to_be_empty()
        for sheet in ("worksheet", "tick-sheet", "cards", "report", "term", "heart-battle", "double-trouble", "rules"):
            text = "".join(page.extract_text() for page in PdfReader(visitor.save(f"pdf={sheet}")).pages)
            assert ("Zoë" in text) == (sheet not in ("heart-battle", "double-trouble", "rules")), sheet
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


def test_a_class_answers_with_cards(filming, film, web_host, capsys):  # noqa: F811
    camera.add_class()
    write_film(film, (classroom := Classroom(camera.printed_cards(), 101)).frames(3))
    with camera.spied_page(filming) as page:
        visitor = Visitor(page, web_host)
        visitor.start_with(backup_of_the_tests_records())
        visitor.tap("classroom", "play", "answering=cards")
        camera.roll_for_a_question(visitor.screen)
        camera.wait_for_looks(page, 15)
        read = int(visitor.screen.locator("[data-cards]").get_attribute("data-read"))
        visitor.tap("collect")
        visitor.reload()
        visitor.move_records_here()
    saved = sum(child["asked"] for child in command(capsys, "report", camera.ROOM, "--json")["children"])
    assert 10 <= read <= saved <= len(classroom.held)


def test_a_new_version_waits_until_no_tab_is_in_a_game(page, web_host, tmp_path, monkeypatch):
    monkeypatch.setitem(pages._WORDS, "loading", msg("common.back"))
    folder.write(tmp_path / "newer")
    ns.play("Mia", hearts=1, seed=SEED).do("start")
    visitor = Visitor(page, web_host)
    visitor.start_with(backup_of_the_tests_records())
    visitor.wait_until_kept()
    visitor.tap("play")
    visitor.move("resume")
    old, web_host.folder, web_host.sent = page.evaluate(VERSION), tmp_path / "newer", []

    other = visitor.in_another_tab()
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void (window.registration = registration))")
    page.wait_for_function("registration.waiting")
    other.tap("progress", "back")
    other.page.close()
    asked = play_by_clicks(visitor.screen)[0].total()
    assert page.evaluate("Boolean(registration.waiting)")
    assert web_host.fetched("pyodide") == web_host.fetched("app") == []

    web_host.stop()
    with page.expect_navigation(timeout=PATIENCE_MS):
        visitor.button("back").press("Enter")
    visitor.wait_for_home()
    assert page.evaluate(VERSION) != old
    visitor.move_records_here()
    assert len(ns.answers("Mia")) == asked


def test_chromium_would_install_it(browser, web_host, tmp_path):
    whole = {"executable_path": jupyter.CHROMIUM, "args": jupyter.QUIET}
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **whole) as context:
        (page := context.new_page()).goto(web_host.address)
        session = context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.goto(web_host.address + "licences.txt")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] != []


def test_a_start_that_fails_says_why_and_can_be_tried_again(browser, web_host, built_site):
    with browser.new_context(locale="es-MX") as context:
        page = context.new_page()
        page.goto((built_site / "index.html").as_uri())
        expect(page.get_by_role("status")).to_contain_text("necesita un servidor web")
        web_host.refuses = "app."
        page.goto(web_host.address)
        expect(page.get_by_role("status")).to_contain_text("Revise la conexión")
        web_host.refuses = ""
        page.get_by_role("button").click()
        page.locator('[role="progressbar"]:not([aria-valuenow="0"]) .in').first.wait_for()
        expect(page.locator(".home")).to_be_visible(timeout=PATIENCE_MS)
        press(page.locator(".numbersense"), page.get_by_role("button", name="Lecciones"))
