"""How long importing takes in a new interpreter, against anywidget."""

import compileall
import subprocess
import sys
from functools import partial

import numbersense
from tests.benchmarks.measure import Results, medians

if __name__ == "__main__":
    compileall.compile_dir(numbersense.__path__[0], quiet=1)  # as pip does on installing, and has done for anywidget
    lines = ("import anywidget", "import numbersense", "from numbersense import play")
    bare, package, widgets = medians(
        *(partial(subprocess.run, [sys.executable, "-c", line], check=True) for line in lines), runs=25
    )
    results = Results()
    results.ratio(lines[1], package, bare, 1.3)
    results.ratio(lines[2], widgets, bare, 1.3)
    results.finish()
