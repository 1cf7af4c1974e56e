"""Two children with one long name, on a small screen."""

from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.store import Store
from tests.journeys.player import press

IS_WHOLE = """(number) => {
    const [own, tag] = [number, number.closest(".name")].map((each) => each.getBoundingClientRect());
    return own.width > 0 && own.left >= tag.left - 1 && own.right <= tag.right + 1;
}"""


def test_a_long_name_is_cut_and_its_number_is_not(app, page):
    with Store(app.folder / "records" / "records.sqlite").writing() as db:
        for _ in range(2):
            children.add(db, Child(given="Maximiliana", family="Featherstonehaugh"))
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(app.address)
    screen = page.locator(".numbersense")
    number = screen.get_by_text("(2)")
    assert number.evaluate(IS_WHOLE)
    press(screen, screen.locator("[data-tool=child]", has_text="(2)"))
    press(screen, screen.get_by_role("button", name="Play", exact=True))
    press(screen, screen.locator("[data-move=start]"))
    assert number.first.evaluate(IS_WHOLE)
