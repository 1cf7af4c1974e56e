"""A locked lesson's file, when something changes between looking at it and writing or reading it."""

import pytest
from playwright.sync_api import expect

from tests.journeys import family, jupyter
from tests.journeys.family import FIRST, bar, choose, in_both_hosts, save, start

LESSON = f"**/api/contents/{FIRST}*"


@pytest.fixture
def open_lesson(host, tmp_path, page, alarms):
    with jupyter.lab(tmp_path) as server:
        page.goto(server.url(f"{host}/{FIRST}"))
        start(page)
        save(page)
        yield family.lesson_path(tmp_path)


def is_write(request):
    return request.method == "PUT"


def is_read(request):
    return "content=1" in request.url


def cut_off(page, is_wanted):
    page.route(LESSON, lambda route: route.abort() if is_wanted(route.request) else route.continue_())


def save_from_elsewhere(path):
    path.write_text(path.read_text() + "\n")


@in_both_hosts
def test_a_save_that_is_cut_off_says_nothing_and_the_next_one_works(open_lesson, page, alarms):
    before = open_lesson.read_text()
    cut_off(page, is_write)
    with page.expect_event("requestfailed", is_write):
        start_again(page)
    assert open_lesson.read_text() == before
    page.unroute(LESSON)
    assert_it_carries_on(page, alarms)
    assert open_lesson.read_text() != before


@in_both_hosts
def test_a_save_that_another_tab_just_beats_asks_nothing_and_overwrites_nothing(open_lesson, page, alarms):
    theirs = open_lesson.read_text() + "\n"
    looks = iter(["before running", "before saving"])

    def answer_then_save(route):
        response = route.fetch()
        if next(looks, None) == "before saving":
            save_from_elsewhere(open_lesson)
        route.fulfill(response=response)

    page.route(LESSON, answer_then_save)
    with page.expect_console_message(lambda message: "Different hash" in message.text):
        start_again(page)
    expect(bar(page)).to_have_attribute("data-state", "playing", timeout=90_000)
    assert open_lesson.read_text() == theirs
    page.unroute(LESSON)
    start_again(page)
    assert_it_carries_on(page, alarms)


@in_both_hosts
def test_catching_up_that_is_cut_off_says_nothing_and_start_then_works(open_lesson, page, alarms):
    save_from_elsewhere(open_lesson)
    cut_off(page, is_read)
    with page.expect_event("requestfailed", is_read):
        start_again(page)
    page.unroute(LESSON)
    expect(bar(page)).not_to_have_attribute("data-state", "starting")
    start_again(page)
    assert_it_carries_on(page, alarms)


@in_both_hosts
def test_a_grown_up_whose_edits_cannot_be_saved_is_still_told(open_lesson, page):
    choose(page, "Unlock")
    cut_off(page, is_write)
    page.locator('[data-command="docmanager:save"]').first.click()
    expect(page.locator(".jp-Dialog")).to_contain_text("File Save Error")


def start_again(page):
    bar(page).get_by_role("button", name="Start").click()


def assert_it_carries_on(page, alarms):
    expect(bar(page)).to_have_attribute("data-state", "playing", timeout=90_000)
    assert alarms == []
    save(page)
    assert alarms == []
