"""A table keeps what it has worked out of each child, and never keeps it past a change."""

import gc

import pytest

import numbersense as ns
from numbersense.playing.island import Island
from numbersense.playing.learners import Learners, learner_in
from numbersense.playing.seats import Seat
from numbersense.records import children, editing, log
from numbersense.records.store import Store
from numbersense.tutor.routines.follow_up import SlipSearch
from numbersense.tutor.skills import SKILLS
from tests import school
from tests.benchmarks import year
from tests.helpers import host


@pytest.fixture
def pair():
    year.fill(Store(), 600, size=2)
    with Store().reading() as db:
        return children.everyone(db)


def standings(learner):
    return [learner.standing(skill) for skill in SKILLS]


CHANGES = {
    "an answer": lambda db, old, other: log.save(db, old._replace(id="new")),
    "an import of an earlier one": lambda db, old, other: log.add(db, [old._replace(id="new")]),
    "an undo": lambda db, old, other: log.take_back(db, old.id),
    "help": lambda db, old, other: log.correct(db, old.id, old.child, helped=True),
    "another child's": lambda db, old, other: log.correct(db, old.id, other.id, helped=False),
}


@pytest.mark.parametrize("change", [*CHANGES, "a level"])
def test_only_the_skill_that_changed_is_worked_out_again(change, pair):
    (child, other), outbox = pair, host().outbox
    before = standings((known := Learners(outbox)).read(child.id))
    if change == "a level":
        editing.set_level(Store(), child, "add", 2, pinned=True)
    else:
        with Store().writing() as db:
            CHANGES[change](db, next(a for a in log.since(db, child.id, ["add"], 0) if a.right), other)
    after = standings(known.read(child.id))
    assert after == standings(outbox.read(lambda db: learner_in(db, child.id))) != before
    assert [now.skill for now, then in zip(after, before, strict=True) if now is not then] == ["add"]


def test_a_later_round_reads_only_the_skills_that_were_answered_or_are_newly_asked(pair, monkeypatch):
    read, latest = [], log.latest
    monkeypatch.setattr(log, "latest", lambda db, *which: read.append(which[:2]) or latest(db, *which))
    table = school.on_tablets()
    for _ in range(4):
        school.deal(table)
        school.answer_on_tablets(table)
    assert len(read) - len(set(read)) <= 4 * len(pair)


def test_an_island_reads_a_skills_history_once_and_follows_an_undo(pair, monkeypatch):
    read, practised = [], log.practised
    monkeypatch.setattr(log, "practised", lambda db, id, skills: read.extend(skills) or practised(db, id, skills))
    seat, outbox = Seat.of(pair[0], host().viewer), host().outbox
    assert Island.of(seat, outbox).growth["add"]
    read.clear()
    with Store().writing() as db:
        for answer in log.since(db, seat.id, ["add"], 0):
            log.take_back(db, answer.id)
    assert (Island.of(seat, outbox).growth["add"], read) == (0, ["add"])


def test_what_a_routine_finds_in_a_class_goes_with_its_table(pair):
    def searches():
        gc.collect()
        return sum(type(each) is SlipSearch for each in gc.get_objects())

    before, table = searches(), ns.talk("dots", "Room 4")
    while not table.question:
        table.do(next(move for move in ("ask", "wrap-up", "start") if move in table.moves))
    assert searches() == before + 1
    table._table.leave()
    assert searches() == before
