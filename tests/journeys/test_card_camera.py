"""The printed cards, in simulated classrooms that Chromium takes for its camera's pictures."""

import csv
from math import ceil

import pytest
from PIL import ImageOps
from playwright.sync_api import expect

from numbersense.core.cards import LETTERS
from numbersense.paper import printing
from numbersense.records.store import Store
from tests.cards import camera
from tests.cards.camera import HAS_STOPPED, Reader, wait_for_looks
from tests.cards.classroom import Classroom, Conditions, Held, printed, write_film
from tests.helpers import command
from tests.journeys.player import press

pytestmark = pytest.mark.sweep

LONGEST_MESSAGE = 4000  # bytes. A picture in which cards can be read is a hundred times as long.


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return tmp_path_factory.mktemp("camera") / "film.y4m"


@pytest.fixture(scope="module")
def filming(browser, film):
    with camera.launch(browser.browser_type, film) as filming:
        yield filming


@pytest.fixture
def page(filming):
    with camera.spied_page(filming) as page:
        yield page


@pytest.fixture
def pages():
    camera.add_class()
    return camera.printed_cards()


def show(film, pages, *held):
    write_film(film, Classroom(pages, 1, held=held).frames(3))


def answer_with_cards(screen, classroom, capsys, tmp_path):
    """From the open question to the export."""
    page, asking = screen.page, screen.locator("[data-cards]")
    buttons = screen.locator("[data-letter]").all()
    choices = {LETTERS.index(b.get_attribute("data-letter")): b.get_attribute("data-move").split()[1] for b in buttons}
    visible = [card.number for card in classroom.visible if card.side in choices]
    assert len(visible) >= 10
    wait_for_looks(page, 15)
    enough = [asking.element_handle(), ceil(0.95 * len(visible))]
    page.wait_for_function("([asking, enough]) => asking.dataset.read >= enough", arg=enough)
    press(screen, screen.locator('[data-tool="collect"]'))
    page.wait_for_function(HAS_STOPPED)
    assert page.evaluate("[spy.pictureElements, spy.tracks.map((track) => track.kind)]") == [0, ["video"]]

    command(capsys, "export", tmp_path / "answers.csv")
    rows = list(csv.DictReader((tmp_path / "answers.csv").read_text("utf-8-sig").splitlines()))
    numbers = {child.id: number for number, child in camera.members().items()}
    given = {numbers[row["child_id"]]: row["given"] for row in rows}
    assert len(given) == len(rows)
    assert given == {card.number: choices.get(card.side) for card in classroom.held if card.number in given}
    assert len(given.keys() & visible) >= 0.95 * len(visible)


def watch_what_is_sent(page):
    sizes = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda payload: sizes.append(len(payload))))
    page.on("request", lambda request: sizes.append(len(request.post_data_buffer or b"")))
    return sizes


def test_a_class_answers_with_cards_in_the_app(app, page, film, capsys, tmp_path):
    camera.add_class()
    write_film(film, (classroom := Classroom(camera.printed_cards("letter"), 102)).frames())
    sizes = watch_what_is_sent(page)
    screen = camera.choose_cards_in_the_app(page, app)
    assert page.evaluate("spy.tracks") == []
    camera.roll_for_a_question(screen)
    answer_with_cards(screen, classroom, capsys, tmp_path)
    assert 0 < max(sizes) < LONGEST_MESSAGE


def test_and_in_a_notebook(lab, page, film, capsys, tmp_path):
    camera.add_class()
    write_film(film, (classroom := Classroom(camera.printed_cards("letter"), 102)).frames())
    sizes = watch_what_is_sent(page)
    lab.run(page, "cards.ipynb", 'import numbersense as ns\nns.classroom("Room 4", answering="cards", focus="add")')
    screen = page.locator(".numbersense")
    expect(screen.get_by_role("button", name="Play!", exact=True)).to_be_enabled()
    sizes.clear()
    camera.roll_for_a_question(screen)
    assert screen.locator("[data-letter]").count() == len(LETTERS)
    answer_with_cards(screen, classroom, capsys, tmp_path)
    assert 0 < max(sizes) < LONGEST_MESSAGE


def test_no_card_is_misread_when_most_are_half_covered(page, pages, film):
    write_film(film, (classroom := Classroom(pages, 103, Conditions(covered=21))).frames())
    readings = Reader(page).read()
    assert readings
    assert [wrong for sides in readings for wrong in classroom.score(sides)[1]] == []


def test_a_card_that_may_not_be_an_answer_is_left_unread(page, pages, film):
    places = iter((x, y, 2.5) for y in (-0.6, 0.3) for x in (-1.2, -0.6, 0, 0.6, 1.2))
    doubtful = {
        "nearly diagonal": [Held(1, 0, next(places), roll=39), Held(2, 1, next(places), roll=-39)],
        "lying down": [Held(3, 0, next(places), pitch=62)],
        "printed twice": [Held(4, 0, next(places)), Held(4, 1, next(places))],
        "mirrored": [Held(5, 0, next(places))],
        "of a child who is away": [Held(30, 0, next(places))],
    }
    clear = Held(6, 1, next(places), roll=30), Held(7, 2, next(places), pitch=45), Held(8, 3, next(places))
    show(film, pages | {5: ImageOps.mirror(pages[5])}, *clear, *(card for kind in doubtful.values() for card in kind))
    assert Reader(page).read(numbers=range(1, 30))[-1] == {6: 1, 7: 2, 8: 3}


def test_old_cards_are_read_beside_new_ones_and_another_classs_are_not(page, pages, film):
    camera.add_class(10, "Room 5")
    others = {200 + n: card for n, card in printed(printing.pdf(Store(), "cards", "Room 5")).items()}
    ten = {n: pages[n] for n in range(1, 11)}
    write_film(film, (classroom := Classroom(ten | camera.old_cards(ten) | others, 104)).frames(6))
    read = Reader(page).read()[-1]
    assert (classroom.score(read)[1], max(read) < 200) == ([], True)
    assert read.keys() >= {card.number for card in classroom.visible} - others.keys()


def test_a_grid_on_the_wall_is_not_taken_for_a_card(page, pages, film):
    """It matches card 2 at the middle of every cell, but its lines are elsewhere."""
    grid, cell = pages[2].copy(), pages[2].width * 156 / 7 / 210
    left, top = grid.width / 2 - 3 * cell, grid.height / 2 - 3 * cell
    inside = grid.crop((left, top, left + 5.6 * cell, top + 5.6 * cell))
    grid.paste(inside, (round(left + cell / 4), round(top + cell / 4)))
    show(film, pages | {2: grid}, Held(1, 1, (-0.5, 0, 2)), Held(2, 0, (0.5, 0, 2)))
    assert Reader(page).read() == [{1: 1}]


def test_being_refused_the_camera_is_reported(browser, pages, film):
    show(film, pages, Held(1, 1, (0, 0, 3)))
    with camera.launch(browser.browser_type, film, permission="--deny-permission-prompts") as refusing:
        Reader(page := camera.spied_page(refusing)).ask()
        page.wait_for_function("sent.length")
        assert page.evaluate("sent") == [{"act": "camera", "value": "refused", "revision": 1}]
