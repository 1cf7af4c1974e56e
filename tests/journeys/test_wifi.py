"""A real browser behind a relay that records everything, and sometimes loses it."""

import base64
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import numbersense as ns
from numbersense.characters import photo
from numbersense.characters.design import Design
from numbersense.hosts import bundle
from numbersense.hosts.tablets import starting
from numbersense.records import children, documents
from numbersense.records.children import Child
from numbersense.records.store import Store
from tests.helpers import encoded, to_question, wrong
from tests.hosts.tablets.pupils import class_id, dealt_to, id_of, set_secret
from tests.hosts.tablets.relay import DOWN, UP, Relay
from tests.journeys.player import make_move, press, wait_until_ready

pytestmark = pytest.mark.sweep


@pytest.fixture
def wifi(room):
    with Relay(starting.share(Store(), class_id()).address) as relay:
        yield relay


def tap(page, *selectors):
    view = page.locator("main .numbersense")
    for selector in selectors:
        press(view, view.locator(selector))
    return view


def test_somebody_who_records_everything_learns_no_name_photo_answer_secret_or_code(page, wifi):
    with Store().writing() as db:
        children.add(db, Child(given="Philippa", family="Quarrington"), class_id())
    child, picture = id_of("Philippa"), photo.prepare(encoded(Image.effect_noise((99, 99), 50), "PNG"))
    with Store().writing() as db:
        documents.save_character(db, child, vars(Design(photo=picture, name="Zappington")))
    set_secret("Philippa", ["trophy", "clover"])
    page.goto(wifi.address)
    view = tap(page, f'[data-child="{child}"]', '[data-value="trophy"]', '[data-value="clover"]')
    expect(view.locator("h1")).to_contain_text("Philippa")
    expect(view.locator(".own-studio image")).to_have_attribute("href", picture)
    to_question(ns.classroom("Room 4", answering="tablets", seed=1))
    expect(view).to_have_attribute("data-phase", "question")
    question = dealt_to(child)
    make_move(view, f"answer {wrong(question)}")
    page.reload()
    make_move(view, f"answer {question.answer}")
    assert [row["retries"] for row in ns.answers()] == [(question.answer,)]

    held = page.evaluate("sessionStorage.numbersensePass")
    private = [
        "Philippa",
        "Quarrington",
        "Zappington",
        child,
        "trophy",
        "clover",
        "answer ",
        question.id,
        "data:image/jpeg",
    ]
    private += [picture[-60:-20], wifi.address.partition("#")[2], held[:40]]
    clues = [*(word.encode() for word in private), base64.b64decode(picture.partition(",")[2])[-40:]]
    # The script and styles are everybody's, and name all the pictures.
    recorded = b"\n".join(wifi.everything())
    for public in (bundle.script("tablet.js"), bundle.styles()):
        assert public.encode() in recorded
        recorded = recorded.replace(public.encode(), b"")
    assert [clue for clue in clues if clue.lower() in recorded.lower()] == []
    assert set(re.findall(rb"GET (\S+) HTTP", recorded)) == {b"/", b"/app.js", b"/app.css", b"/socket"}
    assert not re.search(rb"(?i)\n(referer|cookie):", recorded)
    # Past each connection's first, which has a key before it, no length tells one tap from another.
    assert {len(message) % 1024 for message in wifi.messages(UP)} == {16, 32 + 16}
    assert len(wifi.messages(UP)) >= 9


def test_an_address_that_is_typed_asks_for_the_code_and_a_wrong_one_says_so(page, wifi):
    origin, code = wifi.address.split("/#")
    page.goto(origin)
    box, alert = page.get_by_label("Type the code"), page.get_by_text("mistyped, or is an old one")
    expect(box).to_be_focused()
    expect(alert).to_be_hidden()
    box.fill(f"{code[:-1]}0")
    box.press("Enter")
    expect(alert).to_be_visible()
    box.fill(f" {code[:5].upper()} - {code[5:]} ")
    page.get_by_role("button", name="Join").click()
    expect(page.locator("[data-child]")).to_have_count(7)
    page.goto(f"{origin}/#yesterday2")
    expect(alert).to_be_visible()
    page.goto(wifi.address)
    expect(page.locator("[data-child]")).to_have_count(7)
    assert code[:5].encode() not in b"".join(wifi.everything()).lower()


def test_an_answer_whose_reply_is_lost_with_the_connection_counts_once(app, page):
    miss = wrong(to_question(ns.play("Mia", seed=1)))
    with Relay(app.address) as relay:
        page.goto(relay.address)
        view = tap(page, '[data-tool="play"]', '[data-move="resume"]')
        wait_until_ready(view)
        relay.lost, before = {DOWN}, len(b"".join(relay.streams[DOWN]))
        view.locator(f'[data-move="answer {miss}"]').click()
        while len(b"".join(relay.streams[DOWN])) == before:
            page.wait_for_timeout(20)
        relay.cut()
        expect(view.locator("[data-misses]")).to_have_attribute("data-misses", "1")
        tap(page, '[data-tool="leave"]')  # it comes after whatever was sent again
    assert [(row["given"], row["retries"]) for row in ns.answers()] == [(miss, ())]
