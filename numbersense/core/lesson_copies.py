"""The user's own copies of the lesson notebooks."""

import hashlib
import json
import shutil
from contextlib import suppress
from pathlib import Path

from numbersense.core import lesson_files
from numbersense.language import Language, at_hand, current, using

# Every notebook that was ever shipped: its fingerprint, and its file's name.
SHIPPED = Path(__file__).with_name("shipped_lessons.txt")


def fingerprint(path: Path) -> str:
    """Of its text and code. Running a lesson saves outputs and metadata into it, and those are no edits."""
    return hashlib.sha256(json.dumps(lesson_files.cells_in(path)).encode()).hexdigest()[:16]


def bring_up_to_date(folder: Path) -> None:
    """Adds what is missing, and replaces or retires what nobody has edited. Any other file is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    latest = {path.name: path for path in lesson_files.notebooks()}
    for name, original in latest.items():
        if not (folder / name).exists():
            _copy(original, folder / name)
    shipped: dict[str, set[str]] = {}
    for mark, name in map(str.split, SHIPPED.read_text(encoding="utf-8").splitlines()):
        shipped.setdefault(name, set()).add(mark)
    for name, marks in shipped.items():
        # One that cannot be read counts as edited, and one that cannot be written still works as it is.
        with suppress(OSError, ValueError, LookupError, TypeError):
            if (own := fingerprint(folder / name)) in marks:
                if name not in latest:
                    (folder / name).unlink()
                elif own != fingerprint(latest[name]):
                    _copy(latest[name], folder / name)


def _copy(original: Path, to: Path) -> None:
    """Whole or not at all, since half a file would pass for an edited one."""
    draft = to.with_name(f".{to.name}.new")
    try:
        shutil.copyfile(original, draft)
        draft.replace(to)
    finally:
        draft.unlink(missing_ok=True)


def last_run(folder: Path) -> Path | None:
    """A lesson saves itself, with its outputs, each time it is started."""
    run = []
    for path in (folder / lesson.name for lesson in lesson_files.lessons()):
        with suppress(OSError):
            if b"jupyter.widget-view" in path.read_bytes():
                run.append((path.stat().st_mtime, path))
    return max(run)[1] if run else None


def language_of(folder: Path) -> Language | None:
    """That of its first unedited notebook."""
    for place, english in enumerate(sorted(lesson_files.FOLDER.glob("*.ipynb"))):
        with suppress(OSError, ValueError, LookupError, TypeError):
            own = fingerprint(folder / english.name)
            for language in at_hand().values():
                with using(language):
                    if own == fingerprint(lesson_files.notebooks()[place]):
                        return language
    return None


def follow_the_language(folder: Path) -> None:
    if language_of(folder) not in (None, current()):
        with suppress(OSError):  # the lessons still work in the language that they have
            bring_up_to_date(folder)
