"""Planning in the real app, from the teacher's taps to a child's Today."""

from playwright.sync_api import expect

from tests.journeys.player import press
from tests.journeys.tour import Tour


def test_a_teacher_plans_and_a_child_finds_the_work(app, page, room):
    page.goto(app.address)
    tour = Tour(page)
    screen = tour.screen
    tour.tap("classroom", "plan", "group")
    screen.get_by_label("Ben Birch").check()
    tour.tap("save", "set-work")
    screen.get_by_role("combobox").select_option(label="Otters")
    tour.tap("kind=standard", "kind=facts")
    screen.get_by_label("double 4").check()
    typed = screen.get_by_role("textbox")
    typed.fill("8 + 7, banana")
    screen.get_by_role("button", name="Use these facts").click()
    expect(screen).to_contain_text("“banana” cannot be read")
    expect(typed).to_have_value("8 + 7, banana")
    typed.fill("8 + 7")
    tour.tap("facts")
    expect(screen.locator(".plan-row").first).to_contain_text("double 4, 8 + 7Otters")
    screen.get_by_role("combobox").select_option(label="Year 2 (England)")
    expect(screen.locator("option[selected]")).to_have_text("Year 2 (England)")
    tour.tap("work", "back", "back")
    press(screen, screen.locator(".is-today").get_by_role("button", name="Change the lesson or game"))
    tour.tap("topic", "kind=standard", "standard", "todays-lesson")
    page.reload()
    expect(screen.locator(".todays-topic")).to_contain_text("Compare numbers to 99 (2NPV-2)")
    tour.tap("back", "pupils")
    press(screen, screen.get_by_role("button", name="Ben"))
    expect(screen.locator(".teachers-note")).to_contain_text("Doubles")
    tour.check()
    assert tour.problems == set()
