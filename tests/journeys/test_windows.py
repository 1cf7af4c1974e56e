"""What needs a real browser's windows: its history, its copies of a tab, and its files."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import play_out, to_question
from tests.journeys.family import save
from tests.journeys.player import press, wait_until_ready

pytestmark = pytest.mark.sweep


def tap(screen, *tools):
    for tool in tools:
        press(screen, screen.locator(f'[data-tool="{tool}"]').first)
    return screen


def open_app(page, app, *tools):
    page.goto(app.address)
    return tap(page.locator(".numbersense"), *tools)


def test_back_goes_back_a_screen_after_a_reload_and_leaves_the_app_only_from_home(app, page):
    play_out(ns.practice("Mia"), most=1)
    screen = open_app(page, app, "play", "studio", "done", "back", "play", "studio")
    page.reload()
    expect(screen.locator(".easel")).to_be_visible()
    for shown in (".menu", ".home"):
        page.evaluate("hurry()")
        page.go_back()
        expect(screen.locator(shown)).to_be_visible()
    page.go_back()
    page.wait_for_url("about:blank")


def test_a_duplicated_tab_has_its_own_screen(app, page):
    to_question(ns.play("Mia", seed=1))
    screen = open_app(page, app, "play")
    press(screen, screen.locator('[data-move="resume"]'))
    with page.context.expect_page() as opening:
        page.evaluate("open(location.href)")  # the copy starts with the original's session storage
    copy = tap(opening.value.locator(".numbersense"), "progress")
    wait_until_ready(screen)
    screen.locator("[data-move]").first.click()
    expect(screen.locator("[data-verdict]")).to_be_visible()
    copy.page.reload()
    expect(copy.locator('[data-tool="records"]')).to_be_visible()


def test_a_notebooks_screen_outlasts_a_reload_and_a_second_window_has_its_own(lab, page, room):
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    lab.run(page, "twice.ipynb", "import numbersense as ns\nns.classroom()")
    screen = tap(page.locator(".numbersense"), "mark")
    (chip := screen.locator(".chip", has_text="Ada Ash")).click()
    expect(chip.locator("input")).to_have_attribute("checked", "")  # Python has drawn it
    save(page)
    page.reload()
    expect(chip.locator("input")).to_be_checked()
    lab.open(other := page.context.new_page(), "twice.ipynb")
    copy = tap(other.locator(".numbersense"), "report")
    expect(copy.locator(".the-point")).to_be_visible()
    screen.locator(".chip", has_text="Ben Birch").click()
    expect(screen.locator(".chip input[checked]")).to_have_count(2)


def test_a_character_is_saved_and_a_file_goes_in_and_out(app, page, tmp_path):
    play_out(ns.practice("Mia"), most=1)
    screen = open_app(page, app, "play", "studio")
    page.evaluate("hurry()")
    with page.expect_download() as saving:
        screen.locator('[data-tool="save-png"]').click()
    assert (saving.value.suggested_filename, saving.value.path().read_bytes()[1:4]) == ("Mia.png", b"PNG")

    (file := tmp_path / "home.csv").write_text("time,child,skill,numbers,given,right\n2026-03-25 09:30,Ben,add,3 4,7,1")
    tap(screen, "done", "back", "classroom", "records").locator('[data-upload="import"]').set_input_files(file)
    press(screen, screen.get_by_role("button", name="Import 1 answer"))
    expect(screen.get_by_role("alert")).to_contain_text("Added 1")
    screen.get_by_label("Whose").select_option(label="Everyone")
    with page.expect_download() as saving:
        screen.get_by_role("button", name="CSV").click()
    assert ",Ben," in saving.value.path().read_text()
