"""A teacher at the projector."""

from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import command
from tests.journeys.family import finish_in_another_window
from tests.journeys.jupyter import run_all
from tests.journeys.player import press, wait_until_ready

CLIPPED = """root => [root, ...root.querySelectorAll("button, p, .art-picture")].filter((element) => {
    const box = element.getBoundingClientRect();
    return box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1
        || (element === root && root.scrollHeight > root.clientHeight);
}).map((element) => element.outerHTML.slice(0, 80))"""


def test_from_upload_to_report_on_a_projector_with_a_clicker(lab, page):
    page.set_viewport_size({"width": 1024, "height": 768})
    lab.open(page, "for-teachers.ipynb")
    run_all(page)
    screen = page.locator(".numbersense")
    press(screen, screen.get_by_role("button", name="Add a class"))
    screen.get_by_label("Class name").fill("Room 4")
    names = "Forename;Surname\n" + "".join(f"Child {n};Featherstonehaugh\n" for n in range(30))
    screen.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": names.encode()})
    for label in ("Add 30 children", "Play", "Fewer", "Fewer", "Play!"):
        press(screen, screen.get_by_role("button", name=label, exact=True))
    page.wait_for_function("document.fullscreenElement")

    asked = 0
    for _ in range(12):
        wait_until_ready(screen)
        assert screen.evaluate(CLIPPED) == []
        asked += screen.locator('[data-misses="0"]').count()
        revision = screen.get_attribute("data-revision")
        page.keyboard.press("PageUp")
        while screen.locator("[data-move].tried:focus").count():
            page.keyboard.press("PageUp")
        page.keyboard.press("PageDown")
        expect(screen).not_to_have_attribute("data-revision", revision)
    called = [row["child"] for row in ns.answers()]
    assert len(called) == len(set(called)) == asked > 0

    finish_in_another_window(ns.classroom("Room 4"), page)
    press(screen, screen.get_by_role("button", name="Finish"))
    page.wait_for_function("!document.fullscreenElement")
    for label in ("Back", "Report", "Scores"):
        press(screen, screen.get_by_role("button", name=label, exact=True))
    expect(screen.locator(".glance tbody tr")).to_have_count(31)
    press(screen, screen.get_by_role("button", name="Print"))
    with page.expect_download() as saving:
        screen.get_by_role("button", name="Tick sheet").click()
    assert saving.value.path().read_bytes().startswith(b"%PDF")


def test_a_typed_number_is_taken_whole(app, page, room, capsys):
    page.goto(app.address)
    screen = page.locator(".numbersense")
    for label in ("Classroom", "Play", "Play!"):
        press(screen, screen.get_by_role("button", name=label, exact=True))
    wait_until_ready(screen)
    press(screen, screen.locator('[data-move="roll"]'))
    wait_until_ready(screen)
    dots = screen.locator(".dice circle").count()
    for typed, verdict in ((f"9{dots}", "wrong"), (f"{dots}9", "wrong"), (f"{dots}", "right")):
        wait_until_ready(screen)
        page.keyboard.type(typed)
        expect(screen.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
        reports = command(capsys, "report", "Room 4", "--json")["children"]
        assert [(r["asked"], r["right"]) for r in reports if r["asked"]] == [(1, verdict == "right")]
        press(screen, screen.locator('[data-tool="undo"]'))
