"""Typing, building and placing an answer in the app, with a real mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import exported
from tests.journeys.entry_scenes import CASES, asking
from tests.journeys.player import OFFER, make_move, play_by_clicks, press, wait_until_ready
from tests.journeys.test_access import Tour
from tests.journeys.test_taps import double_tap, open_app
from tests.journeys.test_voice import VOICES

PAST_A_DOUBLE_TAP_MS = 550


@pytest.fixture
def start(app, page):
    def started(way, skill, numbers):
        asking(way, skill, numbers)
        page.add_init_script(VOICES)
        screen = open_app(page, app, "Practice", "Carry on")
        wait_until_ready(screen)
        page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
        page.evaluate("said.length = 0")
        return screen

    return started


@pytest.fixture
def tries(capsys, tmp_path):
    return lambda: [(row["given"], row["right"], row["retries"]) for row in exported(capsys, tmp_path / "answers.csv")]


def key(screen, what):
    return screen.locator(f'[data-put="{what}"]')


def tap_quickly(thing, times=1):
    box = thing.bounding_box()
    for _ in range(times):
        thing.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def said(page):
    return [text for _, text in page.evaluate("said")]


def ticks(screen, number):
    expect(screen.locator(".tick")).to_have_attribute("data-move", f"answer {number}", timeout=3000)


def test_quick_digits_are_spoken_and_a_double_tap_on_the_tick_is_one_answer(start, page, tries, capsys, tmp_path):
    screen = start("keypad", "add", (60, 40))
    tap_quickly(screen.locator(".tick"))
    page.keyboard.press("Enter")
    tap_quickly(key(screen, 0), 2)
    tap_quickly(key(screen, 1), 5)
    ticks(screen, 1111)
    tap_quickly(key(screen, "rub"), 3)
    key(screen, 0).dblclick()
    expect(screen.locator(".slot")).to_have_text("100")
    assert said(page) == ["0", "0", "1", "11", "111", "1111", "1111", "111", "11", "1", "10", "100"]
    expect(screen.locator("[aria-live]")).to_have_text("100")
    assert tries() == []
    screen.locator(".tick").dblclick()
    expect(screen.locator('[data-verdict="right"]')).to_be_visible()
    wait_until_ready(screen)
    assert tries() == [("100", "1", "")]
    assert float(exported(capsys, tmp_path / "answers.csv")[0]["seconds"]) >= PAST_A_DOUBLE_TAP_MS / 1000 - 0.05


def test_the_log_has_the_way_that_was_used_and_not_the_one_that_was_offered(start):
    screen = start(*CASES["keypad"])
    press(screen, screen.locator('[data-move="choices"]'))
    press(screen, screen.locator('[data-move="answer 15"]'))
    expect(screen.locator('[data-verdict="right"]')).to_be_visible()
    assert [row["way"] for row in ns.answers()] == ["choice"]


@pytest.mark.parametrize("is_repeated", [False, True])
def test_the_time_starts_when_the_question_has_been_said_once(is_repeated, app, page):
    asking(*CASES["keypad"])
    page.add_init_script(VOICES + "speechSynthesis.speaking = true;")
    screen = open_app(page, app, "Practice", "Carry on")
    wait_until_ready(screen)
    page.wait_for_timeout(2500)
    ended = page.evaluate("speechSynthesis.speaking = false, Date.now() / 1000")
    page.wait_for_timeout(1500)
    if is_repeated:
        screen.locator('[data-tool="replay"]').click()
        wait_until_ready(screen)
    page.keyboard.type("15")
    press(screen, screen.locator(".tick"))
    pressed = page.evaluate("Date.now() / 1000")
    expect(screen.locator('[data-verdict="right"]')).to_be_visible()
    (row,) = ns.answers()
    assert row["way"] == "keypad"
    assert row["seconds"] is None if is_repeated else 0 < row["seconds"] <= pressed - ended + 0.1


def test_what_is_typed_outlasts_a_refresh_but_not_a_try(start, page, tries):
    screen = start(*CASES["keypad"])
    page.keyboard.type("149")
    page.keyboard.press("Backspace")
    page.evaluate("window.dispatchEvent(new Event('focus'))")
    page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    ticks(screen, 14)
    double_tap(screen, screen.locator(".tick"))
    expect(screen.locator('[data-misses="1"] .slot')).to_have_text("?")
    screen.locator('[data-tool="hint"]').tap()
    key(screen, 1).focus()
    page.keyboard.press("Enter")
    page.keyboard.type("6")
    expect(screen.locator(".step.on")).to_have_count(1)
    page.keyboard.press("Enter")
    press(screen, screen.locator(".shown"))
    assert tries() == [("14", "0", " 16  15")]


def test_counters_go_in_and_come_out_and_nothing_says_how_many(start, page, tries):
    screen = start("counters", "count", (7,))
    cell = screen.locator("[data-cell]")
    for index in (0, 1, 2, 12):
        tap_quickly(cell.nth(index))
    cell.nth(4).dblclick()
    ticks(screen, 5)
    tap_quickly(cell.nth(12))
    ticks(screen, 4)
    tap_quickly(key(screen, "counter"), 17)
    ticks(screen, 20)
    tap_quickly(key(screen, "rub"), 12)
    expect(screen.locator(".piece")).to_have_count(8)
    assert said(page) == []
    assert screen.locator(".entry").inner_text().split() == ["7"]
    press(screen, screen.locator(".tick"))
    wait_until_ready(screen)
    tap_quickly(screen.locator(".tray"), 7)
    press(screen, screen.locator(".tick"))
    assert tries() == [("8", "0", "7")]


def test_three_tens_and_fourteen_ones_are_forty_four(start, page, tries):
    screen = start(*CASES["tens"])
    tap_quickly(key(screen, 10), 4)
    tap_quickly(key(screen, 1), 14)
    ticks(screen, 54)
    screen.locator('[data-piece="10"].piece').first.tap()
    assert said(page)[:2] + said(page)[-2:] == ["1 ten", "2 tens", "14 ones", "3 tens"]
    expect(screen.get_by_role("img", name="14 ones")).to_be_visible()
    press(screen, screen.locator(".tick"))
    assert tries() == [("44", "1", "")]


def test_the_ball_is_placed_dragged_and_nudged(start, page, tries):
    def place(number):
        box = screen.locator(".art-rail path").first.evaluate(
            """(line) => {
                const box = line.getBBox(), at = (x) => new DOMPoint(x, box.y).matrixTransform(line.getScreenCTM());
                return [at(box.x).x, at(box.x + box.width).x, at(box.x).y];
            }"""
        )
        return box[0] + (box[1] - box[0]) * number / 100, box[2]

    screen = start(*CASES["line"])
    page.touchscreen.tap(*place(20))
    ticks(screen, 20)
    page.mouse.move(*place(30))
    page.mouse.down()
    page.mouse.move(*place(-40), steps=4)
    ticks(screen, 0)
    page.mouse.move(*place(40), steps=4)
    page.mouse.up()
    page.mouse.move(*place(90))
    page.keyboard.press("ArrowRight")
    ticks(screen, 42)
    assert said(page) == []
    page.keyboard.press("Enter")
    expect(screen.locator('[data-misses="1"] .tick')).to_have_attribute("aria-disabled", "true")
    wait_until_ready(screen)
    page.touchscreen.tap(*place(75))
    press(screen, screen.locator(".tick"))
    assert tries() == [("42", "0", "75")]


def test_a_double_tap_on_the_offer_of_choices_picks_none(start, page, tries):
    screen = start(*CASES["keypad"])
    screen.locator(OFFER).dblclick()
    expect(screen.locator(".choice:enabled")).to_have_count(6)
    assert tries() == []


def test_a_script_can_type_a_move(start, tries):
    make_move(start(*CASES["keypad"]), "answer 15")
    assert tries() == [("15", "1", "")]


@pytest.mark.parametrize("case", ["keypad", "counters", "hundreds", "line"])
def test_axe_finds_nothing_and_pressing_only_moves_gets_through(case, start, page, tries):
    screen = start(*CASES[case])
    tour = Tour(page)
    tour.check()
    assert tour.problems == set()
    play_by_clicks(screen, most=2)
    assert len(tries()) == 2
