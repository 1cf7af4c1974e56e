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
    """All the shipped notebooks. Where the current language has a translation, that is given instead."""
    translated = language.current().folder / "lessons"
    paths = sorted(FOLDER.glob("*.ipynb"))
    return [translated / path.name if (translated / path.name).exists() else path for path in paths]


def lessons() -> list[Path]:
    """The course's notebooks by number, which is not the order of teaching, without the start page."""
    return [path for path in notebooks() if path.name[:2].isdigit() and int(path.name[:2])]


def cells_of(lesson: int) -> list[Cell]:
    return cells_in(lessons()[lesson - 1])


def cells_in(path: Path) -> list[Cell]:
    return [Cell(CellKind(c["cell_type"]), "".join(c["source"])) for c in json.loads(path.read_bytes())["cells"]]
