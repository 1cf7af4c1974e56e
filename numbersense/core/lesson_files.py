"""The lesson notebooks, and the user's own copies of them."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from numbersense import language

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the lessons inside the package; a checkout has them beside it.
FOLDER = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


class CellKind(StrEnum):
    MARKDOWN = "markdown"
    CODE = "code"
    RAW = "raw"


class Cell(NamedTuple):
    kind: CellKind
    source: str


@dataclass(frozen=True)
class Lesson:
    path: Path
    title: str
    skills: tuple[str, ...]
    cells: tuple[Cell, ...]


def notebooks() -> list[Path]:
    return _notebooks_in(_current_folder())


def lessons() -> list[Lesson]:
    """The course, in order: the notebooks that teach a skill."""
    return _lessons_in(_current_folder())


def _current_folder() -> Path:
    translated = language.current().folder / "lessons"
    return translated if translated.is_dir() else FOLDER


def _notebooks_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.ipynb"))


@cache
def _lessons_in(folder: Path) -> list[Lesson]:
    found = []
    for path in _notebooks_in(folder):
        notebook = json.loads(path.read_text(encoding="utf-8"))
        cells = tuple(Cell(CellKind(cell["cell_type"]), "".join(cell["source"])) for cell in notebook["cells"])
        if skills := notebook["metadata"]["numbersense"]["skills"]:
            found.append(Lesson(path, cells[0].source.splitlines()[0].lstrip("# "), tuple(skills), cells))
    return found


def last_run(folder: Path) -> Path | None:
    """Of the user's copies of the lessons. A lesson saves itself, with its outputs, each time it is started."""
    run = []
    for path in (folder / lesson.path.name for lesson in lessons()):
        with suppress(OSError):
            if b"jupyter.widget-view" in path.read_bytes():
                run.append((path.stat().st_mtime, path))
    return max(run)[1] if run else None


def copy_to(folder: Path) -> None:
    """Adds the notebooks that are missing, and never writes over a file."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in notebooks():
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)
