"""What a teacher has typed or ticked is still there after a reload."""

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.records import documents
from numbersense.records.store import Store
from tests.helpers import play_out, to_question
from tests.journeys.family import save
from tests.journeys.player import press
from tests.steps import add_class

# A copy with no width of its own is as wide as its longest option needs.
IS_CUT = """select => {
    const copy = select.cloneNode(true);
    copy.style.cssText = "position: absolute; width: max-content; max-width: none";
    select.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return select.offsetWidth < needed;
}"""


def go(page, *tools):
    screen = page.locator(".numbersense")
    for tool in tools:
        name, _, value = tool.partition("=")
        press(screen, screen.locator(f'[data-tool="{name}"]' + (f'[data-value="{value}"]' if value else "")).first)
    return screen


def tick(screen, label):
    """Returns once Python has drawn it."""
    screen.locator(".chip", has_text=label).first.click()
    expect(box(screen, label)).to_have_attribute("checked", "")


def box(screen, label):
    return screen.locator(".chip", has_text=label).first.locator("input")


def test_marking_outlasts_a_reload_and_follows_a_second_window(app, page, room):
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    page.goto(app.address)
    screen = go(page, "classroom", "mark")
    tick(screen, "Ada Ash")
    screen.get_by_label("What Ada Ash showed").select_option("none")
    tick(screen, "Ben Birch")
    page.reload()
    expect(box(screen, "Ada Ash")).to_be_checked()
    expect(screen.get_by_label("What Ada Ash showed")).to_have_value("none")
    tick(screen, "Cy Cedar")
    (second := page.context.new_page()).goto(app.address)
    go(second, "classroom", "mark").locator(".chip", has_text="Cy Cedar").click()
    expect(box(screen, "Cy Cedar")).not_to_be_checked()
    expect(go(page, "mark")).to_contain_text("5 right, 1 not.")


def test_and_in_a_notebook(lab, page, capsys, tmp_path):
    add_class(capsys, tmp_path, "Room 4", "Ada Ash", "Ben Birch")
    play_out(ns.classroom("Room 4", answering="everyone", seed=1), most=1)
    lab.run(page, "marking.ipynb", "import numbersense as ns\nns.classroom()")
    tick(screen := go(page, "mark"), "Ada Ash")
    save(page)
    page.reload()
    expect(box(screen, "Ada Ash")).to_be_checked()


@pytest.mark.parametrize("language", ["en", "es"])
def test_what_a_child_showed_is_not_cut_short(language, app, page, room):
    to_question(table := ns.classroom("Room 4", answering="everyone", focus="compare", seed=1))
    play_out(table, most=1)
    with Store().writing() as db:
        documents.save_setting(db, documents.LANGUAGE, language)
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(app.address)
    (screen := go(page, "classroom", "mark")).locator(".chip").first.click()
    assert not screen.locator(".marked select").first.evaluate(IS_CUT)


@pytest.mark.parametrize(
    ("tools", "name", "label"),
    [
        (("plan", "group"), "name", "Ada Ash"),
        (("plan", "set-work", "kind=facts"), "typed", "9 + 2"),
        (("play", "register"), None, "Ada Ash"),
        (("children", "child"), "given", None),
        (("children",), "name", None),
    ],
    ids=["a group", "facts", "who is away", "a child's name", "a class's name"],
)
def test_a_half_filled_page_outlasts_a_reload(tools, name, label, app, page, room):
    page.goto(app.address)
    screen = go(page, "classroom", *tools)
    if name:
        screen.locator(f'[name="{name}"]').fill("8 + 7")
        expect(screen.locator(f'[name="{name}"]')).to_have_attribute("value", "8 + 7")
    if label:
        tick(screen, label)
    page.reload()
    if name:
        expect(screen.locator(f'[name="{name}"]')).to_have_value("8 + 7")
    if label:
        expect(box(screen, label)).to_be_checked()


def test_a_half_made_group_outlasts_back_and_a_saved_one_does_not(app, page, room):
    page.goto(app.address)
    tick(screen := go(page, "classroom", "plan", "group"), "Ada Ash")
    expect(box(go(page, "back", "group"), "Ada Ash")).to_be_checked()
    go(page, "save", "group")
    expect(box(screen, "Ada Ash")).not_to_be_checked()
