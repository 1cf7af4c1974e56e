"""A child's report on paper."""

import time

from numbersense.core.answers import Answer, new_id
from numbersense.paper import printing
from numbersense.paper.sheet import Sheet
from numbersense.records import log
from numbersense.records.store import Store
from tests.paper.pdf import texts
from tests.paper.reading import enrolled


def test_each_missed_fact_has_a_line_of_its_own():
    child = enrolled("Mia")
    with Store().writing() as db:
        for skill, numbers, expected in (("sequence", "16 15 14", "13"), ("add", "6 8", "14")):
            log.save(db, Answer(new_id(), child.id, time.time(), 0, "today", skill, 5, numbers, expected, "9", False))
    (page,) = texts(printing.pdf(Store(), "report", "Mia"))
    assert {"• 16, 15, 14, ?", "• 6 + 8"} <= {line.strip() for line in page.splitlines()}


def test_a_fact_that_was_not_timed_does_not_look_worked_out(monkeypatch):
    child, boxes, oblong = enrolled("Mia"), [], Sheet.oblong
    monkeypatch.setattr(Sheet, "oblong", lambda *given, **more: (boxes.append(given), oblong(*given, **more)))
    marked = Answer(new_id(), child.id, time.time(), 0, "quick", "add", 5, "4 6", "10", "10", True, way="marked")
    counts = []
    for answer in (
        marked,
        marked._replace(id=new_id(), numbers="5 5"),
        marked._replace(id=new_id(), seconds=9, way="choice"),
    ):
        with Store().writing() as db:
            log.save(db, answer)
        boxes.clear()
        printing.pdf(Store(), "report", "Mia")
        counts.append(len(boxes))
    assert counts[0] == counts[1] == counts[2] - 1


def test_a_strength_names_only_numbers_that_were_answered():
    child = enrolled("Mia", 20)
    with Store().writing() as db:
        for _ in range(6):
            log.save(db, Answer(new_id(), child.id, time.time(), 0, "quick", "add", 20, "3 4", "7", "7", True))
    (page,) = texts(printing.pdf(Store(), "report", "Mia"))
    assert "6 of 6 right first time, with numbers up to 7." in " ".join(page.split())
