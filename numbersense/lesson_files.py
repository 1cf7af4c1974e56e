"""The lesson notebooks, and the user's own copies of them."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the lessons inside the package; a checkout has them beside it.
LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


def notebooks() -> list[Path]:
    return sorted(LESSONS.glob("*.ipynb"))


def copy_to(folder: Path) -> Path:
    """Adds the lessons that are missing, never over an existing file. Returns the one to open first."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in notebooks():
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)
    return folder / notebooks()[0].name
