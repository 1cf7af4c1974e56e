"""How long importing takes in a new interpreter, against anywidget."""

import subprocess
import sys
from functools import partial

from tests.benchmarks.measure import Results, medians

if __name__ == "__main__":
    lines = ("import anywidget", "import numbersense", "from numbersense import play")
    bare, package, widgets = medians(
        *(partial(subprocess.run, [sys.executable, "-c", line], check=True) for line in lines)
    )
    results = Results()
    results.ratio(lines[1], package, bare, 1.3)
    results.ratio(lines[2], widgets, bare, 1.3)
    results.finish()
