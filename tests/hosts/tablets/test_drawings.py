"""Heavy drawings, on the way in and on the way out."""

import base64
import io
import json
import re
from random import Random

import pytest
from PIL import Image

import numbersense as ns
from numbersense.characters import photo, thumbnail
from numbersense.characters.design import COLOURS, MOST_POINTS, Design
from numbersense.hosts import bundle
from numbersense.records import documents
from numbersense.records.store import Store
from tests.characters.test_characters import encoded
from tests.helpers import to_question
from tests.hosts.tablets.drawings import fill_the_page, scribble
from tests.hosts.tablets.pupils import Pupil, id_of


@pytest.fixture
def artists(room):
    for seed, name in enumerate(room):
        fill_the_page(id_of(name), Random(seed))
    return room


def keep(name, design):
    with Store().writing() as db:
        documents.save_character(db, id_of(name), vars(design))


def opened(url):
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


def test_a_drawing_is_parsed_once_for_all_tablets_and_again_when_it_changes(artists, monkeypatch):
    parsed, load = [], Design.load
    monkeypatch.setattr(Design, "load", lambda saved: parsed.append(saved) or load(saved))
    to_question(ns.classroom("Room 4", answering="tablets", seed=1))
    for name in artists:
        Pupil(name).answer()
    assert len(parsed) == len(artists)
    waiting = Pupil()
    fill_the_page(id_of("Ada"), Random(99))
    assert len(waiting.look().scene["assets"]) == 1
    assert len(parsed) == len(artists) + 1


def test_signing_in_sends_each_classmates_drawing_small_and_the_childs_own_whole(artists):
    pupil = Pupil()
    assert len(pupil.scene["assets"]) == len(artists)
    assert len(json.dumps(pupil.scene)) < 25_000 * len(artists)
    (own,) = pupil.tap("pupil", id_of("Ada"))["assets"].values()
    assert sum(len(line) for _, line in own["strokes"]) == MOST_POINTS


def test_a_tile_has_the_drawing_and_a_small_photo_but_no_words(room):
    picture = photo.prepare(encoded(Image.new("RGB", (900, 900), "red"), "PNG"))
    keep("Ada", Design(photo=picture, name="Ash’s pet").drawn("blue", [[0, 100], [200, 100]]).drawn("red", [[50, 50]]))
    keep("Ben", Design("cat", name="Birch’s pet", power="Lives at 3 Birch Lane"))
    scene = Pupil().scene
    (tile,) = scene["assets"].values()
    ink, side = opened(tile["ink"]).convert("RGBA"), thumbnail.PIXELS
    assert ink.getpixel((side // 2, side // 2)) == (0x55, 0xAA, 0xEA, 255)
    assert ink.getpixel((side // 4, side // 4)) == (0xF4, 0x70, 0x6B, 255)
    assert ink.getpixel((0, 0))[3] == 0
    assert opened(tile["photo"]).size == (side, side)
    assert not re.search(r"s pet|Birch Lane", json.dumps(scene))


def test_a_tiles_crayons_are_the_pages():
    pen = (bundle.STATIC / "art/pen.js").read_text("utf-8")
    crayons = pen.replace("black: INK", f"black: {re.search('INK = (.+);', pen)[1]}")
    assert {colour: re.search(f'{colour}: "(#.+?)"', crayons)[1] for colour in COLOURS} == thumbnail.CRAYONS


def test_two_minutes_of_scribbling_fit_on_the_page_and_a_full_page_says_so(room):
    pupil, points = Pupil("Ada"), scribble(120 * 120, Random(1))
    pupil.tap("studio")
    assert not pupil.send(act="stroke", fields={"points": points})["problem"]
    with Store().reading() as db:
        assert json.loads(documents.character(db, id_of("Ada")))["strokes"] == [["black", list(map(list, points))]]
    assert not pupil.send(act="stroke", fields={"points": points})["problem"]
    assert "page is full" in pupil.send(act="stroke", fields={"points": points})["problem"]
    pupil.tap("tab", "draw"), pupil.tap("pen", "eraser")
    pupil.send(act="stroke", fields={"points": points[:300]})
    pupil.tap("pen", "red")
    assert not pupil.send(act="stroke", fields={"points": points[:9]})["problem"]
