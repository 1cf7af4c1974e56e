"""A report's first screen fits a laptop, under the app's Back button, whatever the class."""

from functools import partial

import pytest

import numbersense as ns
from numbersense.core.years import Year
from numbersense.language import shipped, speaking
from numbersense.records import children, classes
from numbersense.records.store import Store
from tests.helpers import Viewer, pairs, play_out
from tests.journeys.scenes import now
from tests.layout.measuring import SIZES, faults_in
from tests.reports import rooms

TOO_TALL = "return page.documentElement.scrollHeight - frame.contentWindow.innerHeight;"


def crowded():
    """Most are behind, three are new, and a question waits to be marked."""
    rooms.after_a_year(27)
    with Store().writing() as db:
        rooms.enrol(db, 3)
        classes.set_year(db, classes.find(db, rooms.ROOM), Year.GRADE_2)
    play_out(ns.classroom(rooms.ROOM, answering="everyone", seed=1), most=1)


def a_few_known():
    rooms.after_a_year(7)
    rooms.after_routines(10, 23)


CLASSES = {
    "year": rooms.after_a_year,
    "week": partial(rooms.after_routines, 7),
    "none": partial(rooms.after_routines, 0),
    "crowded": crowded,
    "a-few-known": a_few_known,
}


def first_screens(name):
    viewer = Viewer(ns.classroom())
    viewer.tap("report")
    yield f"report-{name}", now(viewer)
    with Store().reading() as db:
        pupils = children.everyone(db)
    for child in pupils:
        viewer.tap("show", child.id)
        yield f"report-{name}-{child.given}", now(viewer)


@pytest.mark.parametrize(("name", "tag"), pairs(CLASSES, ["es", "en"]))
def test_the_first_screens_do_not_scroll(name, tag, chromium):
    CLASSES[name]()
    with speaking(shipped()[tag]):
        scenes = list(first_screens(name))
    assert len(scenes) == 31
    assert [(which, extra) for which, extra in chromium.survey(scenes, SIZES["laptop"], TOO_TALL) if extra > 0] == []
    assert faults_in(chromium, scenes[:4]) == []
