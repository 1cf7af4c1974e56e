import re
import subprocess
import sys
from collections import Counter

import nbformat
import pytest

import numbersense as ns
from numbersense.core import lesson_files
from numbersense.language import shipped, speaking
from numbersense.tutor.course import LESSONS
from tests.helpers import RELEASED_LESSONS, Viewer


@pytest.mark.parametrize("path", lesson_files.notebooks(), ids=lambda path: path.stem)
def test_a_notebook_is_stored_clean_and_its_cells_run(path, caplog):
    notebook, names = nbformat.read(path, as_version=4), {}
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert not caplog.records


@pytest.mark.sweep
def test_the_notebooks_run_in_a_real_kernel():
    # Clearing `addopts` lets nbval load. Other runs leave it out, because it is slow to import.
    options = ["-o", "addopts=", "-p", "no:cacheprovider", "--nbval-lax", "--nbval-current-env"]
    command = [sys.executable, "-m", "pytest", *options, *lesson_files.notebooks()]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize("path", RELEASED_LESSONS, ids=lambda path: path.stem)
def test_a_released_lesson_still_runs(path, caplog):
    for kind, source in lesson_files.cells_in(path):
        if kind == "code":
            assert Viewer(eval(source.splitlines()[-1], {"ns": ns})).text
    assert not caplog.records


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_notebook_is_about_its_lesson_and_its_notes_open_in_the_app(lesson, open_records, caplog):
    notebook = nbformat.read(lesson_files.lessons()[lesson.number - 1], as_version=4)
    assert notebook.cells[0].source.startswith(f"# {lesson.title}\n")
    assert notebook.cells[1].source.endswith(f"ns.lesson({lesson.number})")
    assert notebook.metadata.numbersense.skills == [lesson.skill]
    viewer = Viewer(ns.lesson(lesson.number, "Mia"))
    viewer.tap("notes")
    assert all(
        part in viewer.text for part in ("What to say", "What to look for", "On paper", "Common Core", "England")
    )
    assert "import" not in viewer.text.split()
    assert viewer.tap("open")["screen"].startswith("3/")
    assert not caplog.records


def test_no_two_lessons_share_a_sentence_of_their_own():
    """Headings, the note on starting and the curriculum's line are all that they have in common."""
    lines = Counter(
        line
        for number in LESSONS
        for kind, source in lesson_files.cells_of(number)[:-1]
        for line in source.splitlines()
        if kind == "markdown" and line and line[0] not in "#>"
    )
    assert lines.most_common(1)[0][1] == 1


@pytest.mark.parametrize("tag", shipped())
def test_the_start_page_lists_the_lessons_in_the_courses_order(tag):
    with speaking(shipped()[tag]):
        text = "".join(source for _, source in lesson_files.cells_in(lesson_files.notebooks()[0]))
        expected = [(str(own.title), own.number) for own in LESSONS.values()]
    assert [(title, int(number)) for title, number in re.findall(r"- \[(.+)\]\((\d\d)-", text)] == expected


def test_every_link_leads_to_a_notebook():
    names = {path.name for path in lesson_files.notebooks()}
    texts = (source for path in lesson_files.notebooks() for _, source in lesson_files.cells_in(path))
    assert {link for text in texts for link in re.findall(r"\]\((.+?\.ipynb)\)", text)} == names
