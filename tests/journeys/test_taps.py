"""Stray taps, quick keys and second windows, in a real browser."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import Viewer, exported, play_out, to_question
from tests.journeys.player import press, wait_until_ready
from tests.journeys.test_voice import VOICES
from tests.steps import asked, figures, marking_page


def open_app(page, app, *labels):
    page.emulate_media(reduced_motion="reduce")
    page.goto(app.address)
    screen = page.locator(".numbersense")
    tap(screen, *labels)
    return screen


def tap(screen, *labels):
    for label in labels:
        press(screen, screen.get_by_role("button", name=label).last)


def projector(page, app, table):
    """Carries on the table's game, and waits for its open question."""
    question = to_question(table)
    screen = open_app(page, app, "Classroom", "Play", "Carry on")
    wait_until_ready(screen)
    return screen, question


def double_tap(screen, button):
    """The second half comes as soon as the first has been answered, however slow the machine is."""
    expect(button).to_be_enabled()
    button.scroll_into_view_if_needed()
    button.evaluate(
        """async (button) => {
            const root = button.closest(".numbersense"), box = button.getBoundingClientRect();
            const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
            const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
            const tap = () => document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", click));
            const [clock, start] = [performance.now, performance.now()];
            const watched = { attributeFilter: ["data-revision"] };
            const answered = new Promise((done) => new MutationObserver(done).observe(root, watched));
            tap();
            await answered;
            performance.now = () => start + 200;
            tap();
            performance.now = clock;
        }"""
    )
    settle(screen)


def settle(screen):
    """Long enough for a typed number to be entered, and for a wrong tap to have had its effect."""
    screen.page.wait_for_timeout(1500)


def test_a_double_tap_on_undo_or_pass_is_one_step(app, page, room, capsys):
    table = ns.classroom("Room 4", seed=1)
    play_out(table, most=2)
    screen, _ = projector(page, app, table)
    press(screen, screen.locator("[data-move]").first)
    double_tap(screen, screen.locator('[data-tool="undo"]'))
    expect(screen.locator('[data-misses="0"]')).to_be_visible()
    waiting = sorted(set(room) - set(figures(capsys)))
    double_tap(screen, screen.locator('[data-tool="pass"]'))
    (later := ns.classroom("Room 4")).do("resume")
    assert len({question.child for question, _ in play_out(later, most=4)} & set(waiting)) == 4


def test_a_double_tap_on_save_marks_one_question(app, page, room, capsys):
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=4)
    screen = open_app(page, app, "Classroom", "Mark answers", "Save")
    double_tap(screen, screen.get_by_role("button", name="Save"))
    assert figures(capsys) == dict.fromkeys(room, (2, 2))
    assert screen.locator(":checked[type=checkbox]").count() == 0


def test_a_double_tap_on_a_switch_or_a_part_turns_it_on(app, page):
    play_out(ns.practice("Mia"), most=1)
    screen = open_app(page, app, "Play")
    double_tap(screen, dice := screen.locator('[data-tool="dice"]'))
    expect(dice).to_have_attribute("aria-pressed", "true", timeout=100)
    tap(screen, "character", "Parts")
    double_tap(screen, sword := screen.locator('[data-value="sword"]'))
    expect(sword).to_have_attribute("aria-pressed", "true", timeout=100)


@pytest.mark.parametrize("tool", ["undo", "help"])
def test_space_rolls_after_a_click_on_a_tool(tool, app, page, room, capsys):
    table = ns.classroom("Room 4", seed=1)
    play_out(table, most=2)
    if tool == "undo":
        table.do("roll")
    screen = open_app(page, app, "Classroom", "Play", "Carry on")
    press(screen, screen.locator(f'[data-tool="{tool}"]'))
    wait_until_ready(screen)
    before = figures(capsys)
    page.keyboard.press("Space")
    expect(screen).to_have_attribute("data-phase", "question")
    assert figures(capsys) == before


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_leaning_on_the_key_that_rolls_answers_nothing(key, app, page, capsys):
    play_out(ns.practice("Mia", "count"), most=1)
    screen = open_app(page, app, "Practice", "Carry on")
    for _ in range(3):
        wait_until_ready(screen)
        page.keyboard.press(key)
    settle(screen)
    assert asked(capsys, "Mia") == 1


def test_a_digit_and_then_w_are_both_kept(app, page, room, tmp_path, capsys):
    screen, question = projector(page, app, ns.classroom("Room 4", seed=1))
    page.keyboard.type(f"{question.answer}w")
    expect(screen.locator('[data-tool="help"]')).to_have_attribute("aria-pressed", "true")
    settle(screen)
    assert [(r["given"], r["with_help"]) for r in exported(capsys, tmp_path / "all.csv")] == [
        (str(question.answer), "1")
    ]


def test_w_and_then_g_are_both_kept(app, page, room, capsys):
    table = ns.classroom("Room 4", seed=1)
    other = next(name for name in room if name != to_question(table).child)
    table.do(f"answer {table.question.answer}")
    screen = open_app(page, app, "Classroom", "Play", "Carry on")
    page.keyboard.type("wg")
    tap(screen, other)
    assert figures(capsys) == {other: (0, 1)}


def to_a_question_on(skill):
    table = ns.classroom("Room 4", focus=skill, seed=1)
    while to_question(table).skill != skill:
        play_out(table, most=1)
    return table


def test_a_number_that_is_typed_during_something_new_is_no_miss(app, page, room, capsys):
    table = to_a_question_on("double")
    screen = open_app(page, app, "Classroom", "Play", "Carry on")
    expect(screen.locator(".idea")).to_be_visible()
    page.keyboard.type(str(table.question.answer))
    settle(screen)
    assert [name for name, (right, count) in figures(capsys).items() if right < count] == []


def test_number_lines_are_called_by_letter_and_a_number_is_no_miss(app, page, room, capsys):
    screen, question = projector(page, app, to_a_question_on("number-line"))
    before = figures(capsys)
    page.keyboard.type(str(question.answer))
    settle(screen)
    assert figures(capsys) == before
    page.keyboard.type(screen.locator(f'[data-move="answer {question.answer}"] .letter').inner_text())
    expect(screen.locator('[data-verdict="right"]')).to_be_visible()


def test_marking_names_the_lines_by_the_same_letters(room):
    table = to_a_question_on("number-line")
    viewer = Viewer(table)
    viewer.tap("everyone")
    (line,) = (n for n in viewer.having("data-key") if n[1].get("data-move") == f"answer {table.question.answer}")
    play_out(table, most=1)
    assert f"The answer is {line[1]['data-key'].upper()}." in marking_page().text


def leave_full_screen(page):
    page.wait_for_function("document.fullscreenElement")  # which comes a moment after the tap
    page.evaluate("document.exitFullscreen()")


def duplicate(page):
    """As a browser does it: the copy starts with the original's session storage."""
    with page.context.expect_page() as opening:
        page.evaluate("open(location.href)")
    return opening.value


def test_a_duplicated_tab_has_its_own_screen(app, page, room):
    screen, _ = projector(page, app, ns.classroom("Room 4", seed=1))
    leave_full_screen(page)
    copy = duplicate(page).locator(".numbersense")
    expect(copy.locator(".table")).to_be_visible()
    tap(copy, "Classroom" if copy.locator(".home").count() else "Back", "Report")
    screen.locator("[data-move]").first.click()
    expect(screen.locator("[data-verdict]")).to_be_visible()
    copy.page.reload()
    expect(copy.locator(".glance")).to_be_visible()


def test_so_has_a_second_window_on_a_notebook(lab, page, room):
    to_question(ns.classroom("Room 4", seed=1))
    lab.run(page, "twice.ipynb", "import numbersense as ns\nns.classroom()")
    screen = page.locator(".numbersense")
    tap(screen, "Play", "Carry on")
    leave_full_screen(page)
    with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
        page.locator('[data-command="docmanager:save"]').first.click()
    lab.open(other := page.context.new_page(), "twice.ipynb")
    copy = other.locator(".numbersense")
    expect(copy.locator("button").first).to_be_visible()
    tap(copy, *["Back"] * copy.locator(".game").count(), "Report")
    expect(copy.locator(".the-point")).to_be_visible()
    settle(screen)
    assert (screen.locator(".the-point").count(), screen.locator(".game").count()) == (0, 1)


def test_no_open_tab_is_forgotten(app, page, capsys):
    play_out(ns.practice("Mia", "count"), most=1)
    screen = open_app(page, app, "Practice")
    tap(screen, "Carry on")
    page.evaluate(
        """() => Promise.all([...Array(20).keys()].map((tab) => new Promise((done) => {
            const socket = new WebSocket(new URL(`socket?tab=${tab}`, location.href).href.replace("http", "ws"));
            socket.onopen = () => socket.send('{"act": "hello"}');
            socket.onmessage = () => done(tab % 2 && socket.close());
        })))"""
    )
    wait_until_ready(screen)
    screen.locator("[data-move]").first.click()
    expect(screen.locator("[data-verdict]")).to_be_visible()
    assert asked(capsys, "Mia") == 2


@pytest.mark.parametrize("ending", ["Enter", "reload"])
def test_a_characters_name_is_kept(ending, app, page):
    play_out(ns.practice("Mia"), most=1)
    screen = open_app(page, app, "Play", "character", "Name")
    screen.get_by_label("What is it called?").press_sequentially("Zap")
    page.keyboard.press("Enter") if ending == "Enter" else page.reload()
    settle(screen)
    assert Viewer(ns.play("Mia")).having("design")[0][1]["design"].get("name") == "Zap"


def test_a_line_is_not_said_again_after_each_stroke_or_step(app, page):
    play_out(ns.practice("Mia"), most=1)
    page.add_init_script(VOICES)
    screen = open_app(page, app, "Play", "More", "More", "character", "Draw")
    for x in (40, 80):
        revision = screen.get_attribute("data-revision")
        screen.locator(".easel").drag_to(screen.locator(".easel"), source_position={"x": x, "y": 40})
        expect(screen).not_to_have_attribute("data-revision", revision)
    settle(screen)
    said = [text for _, text in page.evaluate("said") if text.strip()]
    assert (len(said), said[-1]) == (len(set(said)), "Pick a crayon and draw.")


def test_enter_applies_the_dates(app, page):
    play_out(ns.practice("Mia"), most=3)
    screen = open_app(page, app, "Progress")
    expect(screen).to_contain_text("3 of 3")
    screen.get_by_label("To", exact=True).fill("2020-01-01")
    page.keyboard.press("Enter")
    expect(screen).not_to_contain_text("3 of 3")


def test_an_import_and_an_export_through_the_page(app, page, tmp_path, capsys):
    (file := tmp_path / "home.csv").write_text("time,child,skill,numbers,given,right\n2026-03-25 09:30,Mia,add,3 4,7,1")
    screen = open_app(page, app, "Classroom", "Records")
    screen.locator('[data-upload="import"]').set_input_files(file)
    tap(screen, "Import 1 answer")
    expect(screen.get_by_role("alert")).to_contain_text("Added 1")
    with page.expect_download() as saving:
        screen.get_by_role("button", name="CSV").click()
    assert ",Mia," in saving.value.path().read_text()
