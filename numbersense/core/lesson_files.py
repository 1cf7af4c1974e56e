"""The lesson notebooks, as they are shipped."""

import json
from enum import StrEnum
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


def notebooks() -> list[Path]:
    return sorted(_current_folder().glob("*.ipynb"))


def lessons() -> list[Path]:
    """The course's own, in order."""
    return [path for path in notebooks() if path.name[:2].isdigit() and int(path.name[:2])]


def cells_of(lesson: int) -> list[Cell]:
    name = f"{lesson:02}-*.ipynb"
    return cells_in(next(_current_folder().glob(name), None) or next(FOLDER.glob(name)))


def cells_in(path: Path) -> list[Cell]:
    return [Cell(CellKind(c["cell_type"]), "".join(c["source"])) for c in json.loads(path.read_bytes())["cells"]]


def _current_folder() -> Path:
    translated = language.current().folder / "lessons"
    return translated if translated.is_dir() else FOLDER
