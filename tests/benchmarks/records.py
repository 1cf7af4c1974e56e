"""Reports and play with a year of records."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import numbersense as ns
from numbersense.records.store import Store
from numbersense.reports.school import report_on
from tests.benchmarks import year
from tests.benchmarks.measure import Results, medians, scratch_records
from tests.helpers import Viewer, play_out

PEAK = """
import numbersense as ns
from tests.helpers import Viewer
assert "Who needs help" in Viewer(ns.report("Room 4")).text
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


def at(folder, action):
    os.environ["NUMBERSENSE_HOME"] = str(folder)
    return action()


def read_rows():
    with closing(sqlite3.connect(Store().path)) as db:
        db.execute("SELECT * FROM answers").fetchall()


def class_report():
    assert "Who needs help" in Viewer(ns.report("Room 4")).text


def front_page():
    assert "Routine" in Viewer(ns.classroom()).text


def class_json():
    with Store().reading() as db:
        assert report_on(db, "Room 4").as_json()["children"]


def playing(results, label, open_table, full, empty):
    def ratio(what, action, runs):
        results.ratio(
            f"{label}: {what}", *medians(partial(at, full, action), partial(at, empty, action), runs=runs), 1.5
        )

    def answer_ten():
        play_out(open_table(), most=10)

    ratio("start", lambda: open_table().do("start"), 41)
    forget = sqlite3.connect(empty / "records.sqlite", isolation_level=None)
    forget.execute("CREATE TRIGGER IF NOT EXISTS stay_empty AFTER INSERT ON answers BEGIN DELETE FROM answers; END")
    ratio("start and ten answers", answer_ten, 21)


if __name__ == "__main__":
    results = Results()
    with scratch_records() as empty, scratch_records() as full, scratch_records() as tenfold:
        for folder, answers in ((empty, 0), (full, 60_000), (tenfold, 600_000)):
            year.fill(at(folder, Store), answers)
        timed = read_rows, class_report, class_json, front_page
        reading, one, as_json, week = medians(*(partial(at, full, each) for each in timed))
        (ten,) = medians(partial(at, tenfold, class_report), runs=5)
        results.ratio("class report against reading the rows", one, reading, 5)
        results.ratio("its JSON against reading the rows", as_json, reading, 5)
        results.ratio("the week, with a group to propose, against reading the rows", week, reading, 5)
        results.ratio("ten times the answers", ten, one, 12)
        peak = at(tenfold, partial(subprocess.check_output, [sys.executable, "-c", PEAK]))
        results.check("peak memory for 600,000 answers, MB", int(peak) / 1024, high=300)
        playing(results, "family game", partial(ns.play, "Child 0", seed=1), full, empty)
        playing(results, "class game", partial(ns.classroom, "Room 4", seed=1), full, empty)
    results.finish()
