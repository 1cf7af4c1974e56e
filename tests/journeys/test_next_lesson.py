"""Going from lesson to lesson, each in its own notebook."""

import re

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import play_out
from tests.journeys import family, jupyter
from tests.journeys.family import FIRST, carry_on, lesson_path, question_on, start
from tests.journeys.player import press, wait_until_ready

SECOND = "02-higher-or-lower.ipynb"


def shown_table(page):
    return page.locator(".numbersense[data-phase]:visible").first


def expect_lesson(page, title, file, name):
    expect(page.locator(".jp-MarkdownCell h1:visible")).to_contain_text(title, timeout=90_000)
    expect(shown_table(page).locator("h2")).to_have_text(title, timeout=90_000)
    expect(shown_table(page).locator(".seat .name")).to_have_text(name)
    expect(page).to_have_url(re.compile(re.escape(file)))
    return shown_table(page)


def finish_the_first_lesson_and_start_the_next(page, address):
    play_out(ns.lesson(1, "Ben", seed=1), most=1)
    first = ns.lesson(1, "Zephyrine", seed=1)
    play_out(first, most=1)
    page.goto(address)
    table = start(page)
    press(table, table.get_by_role("button", name="Zephyrine"))
    press(table, table.locator('[data-move="resume"]'))
    play_out(first)
    page.reload()
    table.get_by_role("button", name="Start this").click()
    return expect_lesson(page, "2. Higher or lower", SECOND, "Zephyrine")


def test_the_next_lesson_opens_in_its_own_notebook_for_the_same_child(lab, page, alarms):
    finish_the_first_lesson_and_start_the_next(page, lab.url(f"lab/tree/{FIRST}"))
    expect(page.get_by_role("tab", name=FIRST)).to_have_count(0)
    assert alarms == []


@pytest.mark.sweep
def test_in_notebook_7_too_and_that_lesson_is_the_one_to_come_back_to(tmp_path, page, alarms):
    with jupyter.lab(tmp_path) as server:
        table = finish_the_first_lesson_and_start_the_next(page, server.url(f"notebooks/{FIRST}"))
        while table.get_attribute("data-phase") != "question":
            wait_until_ready(table)
            press(table, table.locator('[data-move="start"], [data-move="next"]'))
        question = question_on(table)
        family.kernel_request(server, page, "POST", "/restart")
        assert carry_on(page) == question
    with jupyter.lab(tmp_path, port=server.port) as server:
        assert SECOND in server.address
    assert alarms == []
    assert "Zephyrine" not in lesson_path(tmp_path, SECOND).read_text()


@pytest.mark.sweep
def test_the_list_opens_a_missing_lesson_and_a_renamed_one(lab, page, alarms):
    play_out(ns.lesson(1, "Mia", seed=1))
    lesson_path(lab.folder, SECOND).unlink()
    ours = lesson_path(lab.folder, "12-make-a-ten.ipynb").rename(lesson_path(lab.folder, "ours.ipynb"))
    page.goto(lab.url("lab/tree/00-start-here.ipynb"))
    start(page).get_by_role("button", name="Start this").click()
    expect_lesson(page, "2. Higher or lower", SECOND, "Mia")

    page.get_by_role("tab", name="00-start-here").click()
    shown_table(page).get_by_role("button", name="12. Make a ten").click()
    expect_lesson(page, "12. Make a ten", ours.name, "Mia")
    assert alarms == []


@pytest.mark.sweep
def test_with_no_extension_the_next_lesson_plays_in_place_and_says_whose_the_notes_are(tmp_path, page):
    play_out(ns.lesson(1, "Mia", seed=1))
    settings = tmp_path / ".jupyter/labconfig/page_config.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"disabledExtensions": {"numbersense": true}}')
    with jupyter.lab(tmp_path) as server:
        server.open(page, FIRST)
        expect(family.bar(page)).to_have_count(0)
        jupyter.run_all(page)
        table = family.table_on(page)
        press(table, table.get_by_role("button", name="Mia"))
        press(table, table.locator('[data-tool="next-step"]'))
        expect(table.locator(".notice")).to_contain_text("text is not about “2. Higher or lower”")
        press(table, table.locator('[data-move="start"]'))
        expect(table.locator(".mat")).to_be_visible()
