import subprocess
import sys

import nbformat
import pytest

from numbersense.core import lesson_files


@pytest.mark.parametrize("path", lesson_files.notebooks(), ids=lambda path: path.stem)
def test_a_lesson_runs_under_nbval_and_is_stored_clean(path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    nbval = [
        sys.executable,
        "-m",
        "pytest",
        "--nbval-lax",
        "--nbval-current-env",
        "-n0",
        "-p",
        "no:cacheprovider",
        path,
    ]
    run = subprocess.run(nbval, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
