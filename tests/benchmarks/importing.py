"""How long importing takes in a new interpreter, against anywidget."""

import compileall
import os
import subprocess
import sys
import tempfile
from functools import partial

import numbersense
from tests.benchmarks.measure import Results, medians

FIRST_SCENE = "from numbersense import play; play()._navigator.receive({'act': 'hello'})"

if __name__ == "__main__":
    compileall.compile_dir(numbersense.__path__[0], quiet=1)  # as pip does on installing, and has done for anywidget
    lines = ("import anywidget", "import numbersense", "from numbersense import play", FIRST_SCENE)
    os.environ["NUMBERSENSE_HOME"] = os.path.join(tempfile.gettempdir(), "numbersense-never-made")
    bare, package, widgets, first_scene = medians(
        *(partial(subprocess.run, [sys.executable, "-c", line], check=True) for line in lines), runs=25
    )
    results = Results()
    results.ratio(lines[1], package, bare, 1.3)
    results.ratio(lines[2], widgets, bare, 1.3)
    print(f"     with the first scene drawn: {first_scene / bare:.3f}")
    results.finish()
