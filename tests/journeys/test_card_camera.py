"""The printed cards, in simulated classrooms that Chromium takes for its camera's pictures."""

import csv
from math import ceil

import numpy as np
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from numbersense.core.cards import LETTERS
from numbersense.paper import printing
from numbersense.records.store import Store
from tests.cards import camera
from tests.cards.camera import HAS_STOPPED, Reader, wait_for_looks
from tests.cards.classroom import Classroom, Conditions, Held, printed, write_film
from tests.helpers import command
from tests.journeys.player import press, wait_until_ready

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
    return choices


def watch_what_is_sent(page):
    sizes = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda payload: sizes.append(len(payload))))
    page.on("request", lambda request: sizes.append(len(request.post_data_buffer or b"")))
    return sizes


def test_a_class_answers_with_cards_in_the_app(app, page, pages, film, capsys, tmp_path):
    write_film(film, (classroom := Classroom(pages, 101)).frames())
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
    assert len(answer_with_cards(screen, classroom, capsys, tmp_path)) == len(LETTERS)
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


@pytest.mark.parametrize("wall", [40, 140, 250])
def test_clear_cards_of_any_size_are_read_against_any_plain_wall(wall, page, pages, film):
    picture, sides = Image.new("L", (1280, 720), wall), {}
    for row, (size, top) in enumerate([(45, 20), (70, 100), (110, 230), (170, 440)]):
        for column in range(5):
            number, side = 1 + 5 * row + column, (row + column) % 4
            card = ImageOps.fit(pages[number].convert("LA"), (size, size), Image.LANCZOS)
            card = card.rotate(90 * side + 6 * column - 12, Image.BICUBIC, expand=True)
            picture.paste(card.convert("L"), (30 + 250 * column, top), card.getchannel("A"))
            sides[number] = side
    write_film(film, [np.asarray(picture)])
    assert Reader(page).read()[-1] == sides


def test_a_grid_on_the_wall_is_not_taken_for_a_card(page, pages, film):
    """It matches card 2 at the middle of every cell, but its lines are elsewhere."""
    grid, cell = pages[2].copy(), pages[2].width * 156 / 7 / 210
    left, top = grid.width / 2 - 3 * cell, grid.height / 2 - 3 * cell
    inside = grid.crop((left, top, left + 5.6 * cell, top + 5.6 * cell))
    grid.paste(inside, (round(left + cell / 4), round(top + cell / 4)))
    show(film, pages | {2: grid}, Held(1, 1, (-0.5, 0, 2)), Held(2, 0, (0.5, 0, 2)))
    assert Reader(page).read() == [{1: 1}]


def test_readings_add_up_until_the_next_question(page, pages, film):
    reader = Reader(page)
    show(film, pages, Held(1, 1, (0, 0, 0.6)))
    assert reader.read(looks=5) == [{1: 1}]
    show(film, pages, Held(2, 3, (0, 0, 3)))
    assert reader.read(looks=6)[-1] == {1: 1, 2: 3}
    show(film, pages, Held(3, 0, (0, 0, 3)))
    assert reader.read("second", looks=5) == [{3: 0}]


def test_a_card_that_is_kept_up_waits_until_it_has_been_lowered(app, page, pages, film):
    def next_question():
        press(screen, screen.locator('[data-tool="collect"]'))
        while wait_until_ready(screen) or not screen.locator("[data-cards]").count():
            press(screen, screen.locator("[data-move]").first)

    show(film, pages, Held(1, 1, (0, 0, 3)))
    camera.roll_for_a_question(screen := camera.choose_cards_in_the_app(page, app))
    expect(screen.locator("[data-cards]")).to_have_attribute("data-read", "1")
    next_question()
    page.reload()
    wait_for_looks(page, 15)
    expect(screen.locator("bdi.kept-up")).to_have_text("Child 1")
    expect(screen.locator("[data-cards]")).to_have_attribute("data-read", "0")
    page.evaluate("spy.tracks.at(-1).enabled = false")
    expect(screen.locator(".kept-up")).to_have_count(0)
    page.evaluate("spy.tracks.at(-1).enabled = true")
    expect(screen.locator("[data-cards]")).to_have_attribute("data-read", "1")


def test_a_new_scene_is_told_everything_again(page, pages, film):
    show(film, pages, Held(1, 1, (0, 0, 3)))
    (reader := Reader(page)).ask()
    wait_for_looks(page, 5)
    page.evaluate("camera.follow(); state.scene.revision = 2; camera.follow(); camera.follow()")
    wait_for_looks(page, 3)
    seen = {"act": "seen", "value": "first", "fields": {str(camera.patterns()[1]): 1}}
    assert reader.sent("seen") == [seen | {"revision": n} for n in (1, 2)]
    assert reader.sent("camera") == [{"act": "camera", "value": "on", "revision": n} for n in (1, 2)]
    page.evaluate("camera.close(); camera.follow()")
    assert page.evaluate(HAS_STOPPED)


@pytest.mark.parametrize(
    ("looks", "moving", "read"),
    [
        ("A", False, ""),
        ("ABAB", False, ""),
        ("A..........A", False, ""),
        ("A.A", True, "A"),
        ("AA..........", False, "A"),
        ("AABBBBB.....", False, "A"),
        ("AABBBBABBBB", False, "A"),
        ("AABBBBBBBB", True, "A"),
        ("AABBBB.BBB", False, "B"),
    ],
)
def test_a_change_of_mind_must_be_held_for_longer_than_a_first_answer(looks, moving, read, page):
    assert reading_of(page, looks, moving) == read


@pytest.mark.parametrize(
    ("looks", "moving", "read"),
    [
        ("A" * 30, False, ""),
        ("....AAAA......AAAA", False, ""),
        ("AA..........AA", False, "A"),
        ("..........AA", False, "A"),
        ("BB", False, "B"),
        ("AABBB", True, ""),
        ("AABBBAAAA", False, ""),
        ("AABBBBBBBB", False, "B"),
        ("AABBBBBBBBAAAAAAAA", False, "A"),
    ],
)
def test_the_last_answer_counts_again_only_when_the_card_has_been_lowered_or_turned(looks, moving, read, page):
    assert reading_of(page, looks, moving, earlier=[[1, 0]]) == read


def reading_of(page, looks, moving, earlier=()):
    Reader(page)
    sides = page.evaluate(
        """([sides, moving, earlier]) => {
            const readings = new CardReadings(earlier);
            for (const [n, side] of sides.entries())
                readings.note(side < 0 ? [] : [{ pattern: 1, side, x: 0, y: moving * n * 10, size: 40 }], n * 150);
            return [...readings.sides.values()];
        }""",
        [[LETTERS.find(look) for look in looks], moving, list(earlier)],
    )
    return "".join(LETTERS[side] for side in sides)


def test_a_camera_that_starts_after_the_question_has_gone_is_stopped(page, pages, film):
    show(film, pages, Held(1, 1, (0, 0, 3)))
    Reader(page)
    page.evaluate("""() => {
        document.body.innerHTML = '<div data-cards="first"></div>';
        camera.follow();
        document.body.replaceChildren();
        camera.follow();
    }""")
    page.wait_for_function(HAS_STOPPED)
    assert page.evaluate("[sent, spy.looks]") == [[], 0]


def test_an_unplugged_camera_is_reported_and_tried_again_for_the_next_question(page, pages, film):
    show(film, pages, Held(1, 1, (0, 0, 3)))
    (reader := Reader(page)).ask()
    wait_for_looks(page, 1)
    page.evaluate("spy.tracks[0].dispatchEvent(new Event('ended')); camera.follow()")
    assert page.evaluate(HAS_STOPPED)
    reader.ask("second")
    wait_for_looks(page, 1)
    assert [message["value"] for message in reader.sent("camera")] == ["on", "none", "on"]


@pytest.mark.parametrize(
    "trouble",
    [
        "delete Navigator.prototype.mediaDevices",
        "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'))",
        "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotReadableError'))",
    ],
    ids=["not offered", "absent", "busy"],
)
def test_having_no_camera_is_reported(trouble, page):
    reader = Reader(page)
    page.evaluate(f"() => {{ {trouble} }}")
    reader.ask()
    page.wait_for_function("sent.length")
    assert page.evaluate("sent") == [{"act": "camera", "value": "none", "revision": 1}]


def test_so_is_being_refused_it(browser, pages, film):
    show(film, pages, Held(1, 1, (0, 0, 3)))
    with camera.launch(browser.browser_type, film, permission="--deny-permission-prompts") as refusing:
        Reader(page := camera.spied_page(refusing)).ask()
        page.wait_for_function("sent.length")
        assert page.evaluate("sent") == [{"act": "camera", "value": "refused", "revision": 1}]
