"""What the benchmarks share. Each prints figures beside their targets, and exits non-zero on a miss."""

import os
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


class Results:
    def __init__(self):
        self.missed = 0

    def check(self, what, value, low=None, high=None, detail=""):
        met = (low is None or value >= low) and (high is None or value <= high)
        self.missed += not met
        target = " and ".join(f"{sign} {bound}" for sign, bound in ((">=", low), ("<=", high)) if bound is not None)
        print(f"{'ok  ' if met else 'MISS'} {what}: {value:.3f} (target {target}) {detail}", flush=True)

    def ratio(self, what, ours, theirs, high):
        self.check(what, ours / theirs, high=high, detail=f"{ours:.2f} ms against {theirs:.2f} ms")

    def finish(self):
        raise SystemExit(bool(self.missed))


def medians(*actions, runs=9):
    """Milliseconds for each action. They take turns, so that a busy moment hits them all."""
    times = [[] for _ in actions]
    for _ in range(runs):
        for action, taken in zip(actions, times, strict=True):
            start = time.perf_counter()
            action()
            taken.append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken) for taken in times]


@contextmanager
def scratch_records():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBERSENSE_HOME"] = folder
        yield Path(folder)
