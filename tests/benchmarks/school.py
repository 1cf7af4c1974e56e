"""A child's and a class's costs in a school's records, against the same child or class alone."""

import multiprocessing
import shutil
from functools import partial
from pathlib import Path

import numbersense as ns
from numbersense.exchange import merge, rosters
from numbersense.exchange.class_lists.names import Name
from numbersense.playing.learners import learner_in
from numbersense.records import classes
from numbersense.records.store import FILE_NAME, Store
from tests import school
from tests.benchmarks import year
from tests.benchmarks.measure import Results, medians, scratch_records
from tests.benchmarks.records import at
from tests.helpers import Viewer

CLASSES, YEARS, ANSWERS, QUIZZES = 12, 3, 167_000, 190
FEW_PEOPLE, SECONDS_IN_A_ROUND = 1000, 15
SLOW = ("a class's answers", "a class's export", "a class's report")


def in_a_new_process(action):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(action)


def peak(action):
    """The process's peak size in megabytes, once it has done the action."""
    action()
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def build(one_child, one_class, whole):
    at(one_class, lambda: (year.fill(Store(), ANSWERS, years=YEARS), school.teach(YEARS * year.SCHOOL_DAYS)))
    school.keep_one_child(one_class / FILE_NAME, one_child / FILE_NAME)
    school.multiply(one_class / FILE_NAME, whole / FILE_NAME, CLASSES)


def against_alone(results, one_child, one_class, whole):
    jobs = [(f"a child's {what}", job, one_child) for what, job in school.FOR_A_CHILD.items()]
    jobs += [(f"a class's {what}", job, one_class) for what, job in school.FOR_A_CLASS.items()]
    for what, job, alone in jobs:  # these come first, while this process is still small
        ours, theirs = (in_a_new_process(partial(peak, partial(at, folder, job))) for folder in (whole, alone))
        results.check(f"{what}: memory", ours / theirs, high=1.5, detail=f"{ours:.0f} MB against {theirs:.0f} MB")
    for what, job, alone in jobs:
        times = medians(partial(at, whole, job), partial(at, alone, job), runs=3 if what in SLOW else 15)
        results.ratio(f"{what}: time", *times, 1.5)


def dealing(results):
    """The yardstick is what a deal costs if nothing is kept: reading every child, and working out every skill."""

    def read_everybody():
        with Store().reading() as db:
            assert all(learner_in(db, child.id).overall for child in classes.members(db, classes.find(db, "Room 4")))

    def wait_for_answers():
        for _ in range(SECONDS_IN_A_ROUND):  # the projector looks once a second
            assert table.question
        school.answer_on_tablets(table)

    table = school.on_tablets()
    dealt, _, reading = medians(partial(school.deal, table), wait_for_answers, read_everybody, runs=15)
    results.ratio("dealing a round to 30 tablets, against working out the 30 children afresh", dealt, reading, 0.25)


def after_quizzes(results):
    def open_a_game():
        assert Viewer(ns.classroom("Room 4")).moves

    with scratch_records() as none, scratch_records() as played, scratch_records() as kept:
        year.fill(at(none, Store), 6000)
        for folder in (played, kept):
            shutil.copy(none / FILE_NAME, folder)
        for number in range(QUIZZES):
            at(played, partial(school.take_a_quiz, number))
        at(kept, partial(school.pile_up_quizzes, QUIZZES))
        *after, before = medians(*(partial(at, folder, open_a_game) for folder in (played, kept, none)), runs=41)
    results.ratio(f"opening a class game after {QUIZZES} quizzes, against none", after[0], before, 1.5)
    results.ratio("the same, where an earlier release has kept them all", after[1], before, 1.5)


def names(people):
    return [Name(f"Given{number}", f"Family{number}") for number in range(people)]


def import_answers(people):
    with scratch_records() as folder:
        rows = "".join(f"2026-03-25 09:30,{name},add,3 4,7,1\n" for name in names(people))
        (file := folder / "in.csv").write_text(f"time,child,skill,numbers,given,right\n{rows}")
        assert merge.carry_out(Store(), merge.preview(Store(), file, folder / "staged")).added == people


def import_a_class_list(people):
    with scratch_records(), Store().writing() as db:
        rosters.carry_out(db, "Room 4", rosters.plan(db, "Room 4", names(people)))


if __name__ == "__main__":
    results = Results()
    with scratch_records() as one_child, scratch_records() as one_class, scratch_records() as whole:
        in_a_new_process(partial(build, one_child, one_class, whole))
        against_alone(results, one_child, one_class, whole)
        at(whole, partial(dealing, results))
    after_quizzes(results)
    for what, job in {"an import without ids": import_answers, "a class list": import_a_class_list}.items():
        times = medians(partial(job, 10 * FEW_PEOPLE), partial(job, FEW_PEOPLE), runs=3)
        results.ratio(f"ten times the people in {what}", *times, 12)
    results.finish()
