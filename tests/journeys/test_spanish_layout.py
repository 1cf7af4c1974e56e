"""Every screen in Spanish, and the projector's in two languages at once."""

from random import Random

import pytest

import numbersense as ns
from numbersense.language import shipped, speaking
from numbersense.records import languages
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.tutor.skills import SKILLS
from tests.helpers import Viewer, to_question
from tests.journeys import gallery, scenes
from tests.journeys.test_layout import CLASS_SIZES, SIZES, faults_in
from tests.language import walk


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    with gallery.opened("chromium", tmp_path_factory.mktemp("spanish"), "es") as opened:
        yield opened


@pytest.mark.parametrize("part", walk.parts([]))
def test_nothing_lies_outside_its_box(part, wall, room):
    with speaking(shipped()["es"]):
        assert faults_in(wall, walk.parts(room)[part](), CLASS_SIZES if part == "class-games" else SIZES) == []


def in_both_languages():
    languages.save_second(Outbox.of(Store()), "es")
    for skill in SKILLS:
        table = ns.classroom("Room 4", focus=skill, seed=1)
        table.do("start")
        while to_question(table).skill != skill:
            table.do(f"answer {table.question.answer}")
        viewer, question = Viewer(table), table.question
        yield f"both-{skill}", scenes.now(viewer)
        miss = Random(0).choice([given for given in question.choices if given != question.answer])
        for step, given in enumerate((miss, miss, question.answer)):
            yield f"both-{skill}-{step}", {**viewer.move(f"answer {given}"), "frames": viewer.scene["frames"][:1]}
    yield from scenes.played("both-lesson", ns.lesson(21, "Room 4", seed=1), set(), most=40)


def test_nor_in_both_on_the_projector(wall, room):
    assert faults_in(wall, in_both_languages(), {size: CLASS_SIZES[size] for size in ("laptop", "projector")}) == []
