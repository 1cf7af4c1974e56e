"""The lesson notebooks, and the user's own copies of them."""

import json
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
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


def copy_to(folder: Path) -> None:
    """Adds the notebooks that are missing, and never writes over a file."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in notebooks():
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)
