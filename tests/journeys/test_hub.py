"""A school's JupyterHub: each teacher has records of their own, and tablets join only if its administrator allows."""

import os
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.helpers import command, exported
from tests.journeys import hub as hubs
from tests.journeys import jupyter
from tests.journeys.player import play_by_clicks, press

pytestmark = pytest.mark.sweep

CLASS = "Room 4"
CHILDREN = {"alder": ["Ada", "Abel"], "birch": ["Bea", "Bruno", "Bilal"]}
QUESTIONS = {"alder": 2, "birch": 3}
WITHOUT_SHARING = "cedar"
SOCKET_OPENS = """url => new Promise((done) => {
    const socket = new WebSocket(url.replace(/^http/, "ws"));
    socket.onopen = () => { done(true); socket.close(); };
    socket.onerror = () => done(false);
})"""


@pytest.fixture(scope="module")
def hub(browser, tmp_path_factory):
    if not hubs.PROXY:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("JupyterHub needs configurable-http-proxy: run `npm install` in .ci, or put it on the PATH.")
    with hubs.running(tmp_path_factory.mktemp("hub"), without_sharing=[WITHOUT_SHARING]) as running:
        yield running


def app_on(page):
    return page.locator(".numbersense")


def tap(page, *labels):
    for label in labels:
        press(app_on(page), app_on(page).get_by_role("button", name=label, exact=True))


def from_the_launcher_card(hub, page, teacher):
    """A hub forbids frames, so the card opens a browser tab."""
    jupyter.prefer(hub.home_of(teacher), "@jupyterlab/apputils-extension/notification", fetchNews="false")
    hub.log_in(page, teacher)
    page.goto(f"{hub.origin}/user/{teacher}/lab")
    with page.context.expect_page() as opening:
        page.locator(".jp-LauncherCard", has_text="Number Sense").click()
    page.close()
    return opening.value


def add_the_class(page, names):
    tap(page, "Classroom", "Add a class")
    page.get_by_label("Class name").fill(CLASS)
    page.locator("textarea").fill("\n".join(names))
    tap(page, "Preview", f"Add {len(names)} children")


def play_with_the_class(page, questions):
    """Gives the skills that were asked, and comes back to the class's card."""
    tap(page, "Play", "Play!")
    asked, _ = play_by_clicks(app_on(page), most=questions)
    page.evaluate("sessionStorage.clear()")  # as in a new tab
    page.reload()
    tap(page, "Classroom")
    return asked


def share(page):
    press(app_on(page), page.locator('[data-tool="tablets"]'))
    return urlsplit(page.locator("[data-address]").first.get_attribute("data-address"))


def check_records(hub, asked, capsys, monkeypatch):
    for teacher, names in CHILDREN.items():
        (records,) = hub.home_of(teacher).rglob("records.sqlite")
        monkeypatch.setenv("NUMBERSENSE_HOME", str(records.parent))
        assert sorted(child["given"] for child in command(capsys, "roster", "list", CLASS, "--json")) == sorted(names)
        answers = exported(capsys, hub.folder / f"{teacher}.csv")
        assert len(answers) == QUESTIONS[teacher]
        assert Counter(answer["skill"] for answer in answers) == asked[teacher]
        assert {answer["child"] for answer in answers} <= set(names)
        others = [name for other, theirs in CHILDREN.items() if other != teacher for name in theirs]
        assert [name for name in others if name.encode() in records.read_bytes()] == []


def check_each_is_kept_from_the_other(hub, pages):
    for teacher, other in (CHILDREN, reversed(CHILDREN)):
        visit = pages[teacher].context.new_page()
        assert visit.goto(hub.app_of(other)).status == 403
        expect(app_on(visit)).to_have_count(0)
        assert not visit.evaluate(SOCKET_OPENS, f"{hub.app_of(other)}socket?tab=visit")
        assert visit.evaluate(SOCKET_OPENS, f"{hub.app_of(teacher)}socket?tab=visit")
        visit.close()


def check_sharing_at_once(pages, tablet):
    addresses = {teacher: share(page) for teacher, page in pages.items()}
    first, second = addresses.values()
    assert (first.hostname, second.hostname) == (hubs.LOOPBACK, hubs.LOOPBACK)
    assert first.port != second.port
    assert first.fragment != second.fragment
    for teacher, address in addresses.items():
        tablet.goto(address.geturl())
        expect(tablet.locator("[data-child]")).to_have_text(sorted(CHILDREN[teacher]), use_inner_text=True)
    for address, other in ((first, second), (second, first)):
        tablet.goto(address._replace(fragment=other.fragment).geturl())
        expect(tablet.get_by_text("mistyped, or is an old one")).to_be_visible()


def test_two_teachers_have_their_own_records_and_their_own_tablets(hub, new_device, capsys, monkeypatch):
    pages = {"alder": from_the_launcher_card(hub, new_device(), "alder"), "birch": new_device()}
    hub.log_in(pages["birch"], "birch")
    for teacher, page in pages.items():
        add_the_class(page, CHILDREN[teacher])
    asked = {teacher: play_with_the_class(page, QUESTIONS[teacher]) for teacher, page in pages.items()}
    check_records(hub, asked, capsys, monkeypatch)
    check_each_is_kept_from_the_other(hub, pages)
    before = hub.listening()
    check_sharing_at_once(pages, new_device())
    assert len(hub.listening() - before) == len(pages)
    assert {address.ip for address in hub.listening()} == {hubs.LOOPBACK}


def test_no_port_is_opened_for_tablets_unless_the_administrator_allows_it(hub, new_device):
    hub.log_in(page := new_device(), WITHOUT_SHARING)
    add_the_class(page, ["Cora", "Cyrus"])
    before = hub.listening()
    page.locator('[data-tool="tablets"]').click()
    expect(page.locator(".notice")).to_contain_text("NUMBERSENSE_SHARE_ON")
    expect(page.locator("[data-address]")).to_have_count(0)
    assert hub.listening() == before
