"""A family's copies of the lessons: bringing them up to date, and finding the one that is in use."""

import shutil
from pathlib import Path

import nbformat
import pytest

import numbersense as ns
from numbersense.cli import main
from numbersense.core import lesson_copies, lesson_files
from numbersense.hosts.server import launch
from numbersense.language import shipped, using
from tests.helpers import RELEASED_LESSONS, play_out


def test_every_notebook_is_listed_as_shipped():
    """Or a later release would take it for an edited one. Add the lines that are missing, and remove none."""
    lines = {
        f"{lesson_copies.fingerprint(path)} {path.name}" for path in (*lesson_files.notebooks(), *RELEASED_LESSONS)
    }
    assert lines - set(lesson_copies.SHIPPED.read_text(encoding="utf-8").splitlines()) == set()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def resave(path, change):
    notebook = nbformat.read(path, as_version=4)
    change(notebook)
    nbformat.write(notebook, path)


def as_if_run(notebook):
    notebook.metadata["language_info"] = {"name": "python", "version": "3.11.7"}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [nbformat.v4.new_output("stream", text="Number Sense:")], 1


def test_older_lessons_are_brought_up_to_date_even_if_they_were_run(tmp_path):
    folder = shutil.copytree(RELEASED_LESSONS[0].parent, tmp_path / "ours")
    for path in sorted(folder.iterdir())[::2]:
        resave(path, as_if_run)
    lesson_copies.bring_up_to_date(folder)
    assert contents(folder) == {path.name: path.read_bytes() for path in lesson_files.notebooks()}


def test_an_edited_lesson_is_never_touched_and_nor_is_one_that_is_up_to_date(tmp_path):
    folder = shutil.copytree(RELEASED_LESSONS[0].parent, tmp_path / "ours")
    old = sorted(folder.iterdir())
    resave(old[1], lambda notebook: notebook.cells[0].update(source=notebook.cells[0].source + " "))
    resave(old[2], lambda notebook: notebook.cells.append(nbformat.v4.new_markdown_cell("Mia loved it")))
    resave(old[4], lambda notebook: notebook.cells.pop())  # this one has no successor of its name
    old[5].write_text("my notes")
    old[6].write_text("[]")
    old[7].write_bytes(b"\xff\xfe{")
    mine = shutil.copy(old[3], folder / "my copy.ipynb")
    current = shutil.copy(lesson_files.lessons()[-1], folder)
    resave(current, as_if_run)
    kept = {path.name: path.read_bytes() for path in (*old[1:3], *old[4:8], mine, Path(current))}
    lesson_copies.bring_up_to_date(folder)
    assert contents(folder) == {path.name: path.read_bytes() for path in lesson_files.notebooks()} | kept


def original_of(name, notebook):
    original = lesson_copies.original_of(name, notebook)
    return original and original.name


@pytest.mark.parametrize("tag", shipped())
def test_a_renamed_copy_is_known_in_any_language_even_without_its_code(tag):
    with using(shipped()[tag]):
        paths = lesson_files.notebooks()
    for path in paths:
        copy = nbformat.read(path, as_version=4)
        copy.cells = [cell for cell in copy.cells if cell.cell_type == "markdown"]
        assert original_of("ours.ipynb", copy) == path.name


def test_a_copy_is_known_by_its_call_alone_and_a_slip_in_that_or_its_name_misleads_nobody():
    copy = nbformat.read(lesson_files.lessons()[11], as_version=4)
    call = copy.cells[1]
    assert original_of("ours.ipynb", {**copy, "cells": [call]}) == "12-make-a-ten.ipynb"
    call.source = call.source.replace("(12)", "(10)")
    assert original_of("03-adding-up again.ipynb", copy) == "12-make-a-ten.ipynb"
    assert original_of("ours.ipynb", nbformat.v4.new_notebook(metadata={"numbersense": {"skills": []}})) is None


def test_a_renamed_copy_from_an_early_release_gives_the_lesson_that_now_teaches_its_idea():
    found = [original_of("ours.ipynb", nbformat.read(path, as_version=4))[:2] for path in RELEASED_LESSONS]
    assert found == ["00", "01", "02", "03", "18", "20", "06", "07", "08", "fo"]


def test_a_lessons_notebook_is_the_copy_that_plays_it_and_was_run_last(tmp_path):
    lesson_copies.bring_up_to_date(tmp_path)
    usual = tmp_path / "12-make-a-ten.ipynb"
    ours, set_aside = (shutil.copy(usual, tmp_path / name) for name in ("Mia.ipynb", "12-make-a-ten-Copy1.ipynb"))
    (tmp_path / "broken.ipynb").write_text("[]")
    assert lesson_copies.playing(tmp_path, 12) == usual
    for path in (ours, set_aside):
        resave(path, show_a_widget)
    assert lesson_copies.playing(tmp_path, 12) == ours
    assert lesson_copies.playing(tmp_path, 1).name == "01-heart-battle.ipynb"


def show_a_widget(notebook):
    view = {"application/vnd.jupyter.widget-view+json": {"model_id": "gone"}}
    notebook.cells[1].outputs = [nbformat.v4.new_output("display_data", view)]


def test_a_missing_lesson_is_added_beside_an_older_notebook_of_its_name(tmp_path):
    older = Path(shutil.copy(RELEASED_LESSONS[2], tmp_path))
    assert lesson_copies.playing(tmp_path, 2) is None
    assert lesson_copies.add(tmp_path, 2) == lesson_copies.playing(tmp_path, 2) != older
    assert older.read_bytes() == RELEASED_LESSONS[2].read_bytes()


def test_lab_opens_the_notebook_of_the_game_that_is_waiting(tmp_path, monkeypatch):
    folder, opened = tmp_path / "ours", []
    monkeypatch.setattr(launch, "lab", lambda page, *_: opened.append(page.name))

    def first_page():
        main(["lab", "--folder", str(folder)])
        return opened.pop()

    resave(folder / first_page(), show_a_widget)
    play_out(ns.lesson(12, "Mia", seed=1), most=1)  # as in the app, so its notebook has never run
    assert first_page() == "12-make-a-ten.ipynb"
    resave((folder / "12-make-a-ten.ipynb").rename(folder / "Mia.ipynb"), show_a_widget)
    assert first_page() == "Mia.ipynb"
    play_out(ns.today("Mia", seed=1), most=1)
    assert first_page() == "00-start-here.ipynb"

    early = Path(shutil.copy(RELEASED_LESSONS[2], folder))
    resave(early, lambda notebook: notebook.cells.insert(1, nbformat.v4.new_code_cell("# Mia loved it")))
    resave(early, show_a_widget)
    play_out(ns.play("Mia", seed=1), most=1)
    assert first_page() == early.name
