"""The lesson notebooks, and the user's own copies of them."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the lessons inside the package; a checkout has them beside it.
FOLDER = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


@dataclass(frozen=True)
class Lesson:
    path: Path
    title: str
    skills: tuple[str, ...]
    cells: tuple[tuple[str, str], ...]  # each one's type and source


def notebooks() -> list[Path]:
    return sorted(FOLDER.glob("*.ipynb"))


@cache
def lessons() -> list[Lesson]:
    """The course, in order: the notebooks that teach a skill."""
    found = []
    for path in notebooks():
        notebook = json.loads(path.read_text(encoding="utf-8"))
        cells = tuple((cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"])
        if skills := notebook["metadata"]["numbersense"]["skills"]:
            found.append(Lesson(path, cells[0][1].splitlines()[0].lstrip("# "), tuple(skills), cells))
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
