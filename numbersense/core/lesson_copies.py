"""The user's own copies of the lesson notebooks: keeping them up to date, and finding which is which."""

import hashlib
import json
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from numbersense.core import lesson_files
from numbersense.core.files import replacing
from numbersense.language import Language, at_hand, current, using

# This file lists the fingerprint and the name of every notebook that was ever shipped.
SHIPPED = Path(__file__).with_name("shipped_lessons.txt")
_OPENS_A_LESSON = re.compile(r"^[^#\n]*\bns\.lesson\(\s*(?:number\s*=\s*)?(\d+)", re.MULTILINE)
_SET_ASIDE = re.compile(r"-Copy\d+$")  # how Jupyter names the old notebook when a fresh copy is made
Notebook = Mapping[str, Any]


def fingerprint(path: Path) -> str:
    """A hash of a notebook's text and code. Outputs and metadata are left out, since running a lesson saves them."""
    return hashlib.sha256(json.dumps(lesson_files.cells_in(path)).encode()).hexdigest()[:16]


def bring_up_to_date(folder: Path) -> None:
    """Adds missing notebooks, and replaces or removes outdated ones that nobody has edited."""
    folder.mkdir(parents=True, exist_ok=True)
    latest = {path.name: path for path in lesson_files.notebooks()}
    for name, original in latest.items():
        if not (folder / name).exists():
            _copy(original, folder / name)
    shipped: dict[str, set[str]] = {}
    for mark, name in map(str.split, SHIPPED.read_text(encoding="utf-8").splitlines()):
        shipped.setdefault(name, set()).add(mark)
    for name, marks in shipped.items():
        # A notebook that cannot be read counts as edited. One that cannot be written still works as it is.
        with suppress(OSError, ValueError, LookupError, TypeError):
            if (own := fingerprint(folder / name)) in marks:
                if name not in latest:
                    (folder / name).unlink()
                elif own != fingerprint(latest[name]):
                    _copy(latest[name], folder / name)


def _copy(original: Path, to: Path) -> None:
    """Copies the whole file or nothing, because half a file would be taken for an edited one."""
    with replacing(to) as draft:
        shutil.copyfile(original, draft)


def playing(folder: Path, number: int) -> Path | None:
    """The notebook in the folder that plays this lesson, whatever it is called. If several do, the one last run."""
    shipped_name = lesson_files.lessons()[number - 1].name

    def claim(path: Path) -> tuple[bool, float, bool]:
        return not _SET_ASIDE.search(path.stem), _run_at(path), path.name == shipped_name

    return max(
        (path for path in sorted(folder.glob("[!.]*.ipynb")) if _lesson_number_of(path) == number),
        key=claim,
        default=None,
    )


def add(folder: Path, number: int) -> Path:
    """Makes a new copy of the lesson, with a numbered name if its own is taken."""
    original = lesson_files.lessons()[number - 1]
    names = (f"{original.stem}-{n}.ipynb" if n > 1 else original.name for n in count(1))
    free = next(folder / name for name in names if not (folder / name).exists())
    _copy(original, free)
    return free


def _lesson_number_of(path: Path) -> int | None:
    """The lesson that a notebook opens. Text cells count too, since a stray key can turn code into text."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        notebook = json.loads(path.read_bytes())
        if not notebook["metadata"]["numbersense"].get("editable"):
            calls = (_OPENS_A_LESSON.search("".join(cell["source"])) for cell in notebook["cells"])
            return next((int(call[1]) for call in calls if call), None)
    return None


def _run_at(path: Path) -> float:
    """When a notebook was last run, or 0 if never. A lesson saves itself, with its outputs, each time it starts."""
    with suppress(OSError):
        if b"jupyter.widget-view" in path.read_bytes():
            return path.stat().st_mtime
    return 0


def to_carry_on(folder: Path, lesson: int | None) -> Path | None:
    """The notebook in which to carry on an unfinished game.

    A game that is not a lesson may have been started from the start page, or from an early release's notebook.
    """
    if lesson:
        with suppress(OSError):
            return playing(folder, lesson) or add(folder, lesson)
    own = (folder / path.name for path in (lesson_files.notebooks()[0], *lesson_files.lessons()))
    return max((path for path in own if _run_at(path) and not _lesson_number_of(path)), key=_run_at, default=None)


def language_of(folder: Path) -> Language | None:
    """The language of the folder's first unedited notebook."""
    for place, english in enumerate(sorted(lesson_files.FOLDER.glob("*.ipynb"))):
        with suppress(OSError, ValueError, LookupError, TypeError):
            own = fingerprint(folder / english.name)
            for language in at_hand().values():
                with using(language):
                    if own == fingerprint(lesson_files.notebooks()[place]):
                        return language
    return None


def follow_the_language(folder: Path) -> None:
    """Swaps the unedited notebooks for those of the current language."""
    if language_of(folder) not in (None, current()):
        with suppress(OSError):  # the lessons still work in the language that they have
            bring_up_to_date(folder)


def original_of(name: str, copy: Notebook) -> Path | None:
    """The shipped notebook that a user's copy came from, whatever the copy is called now.

    Among those on the same skill, it is the one whose unique lines the copy has most of. Failing that, the file's name
    decides, and then the skill.
    """
    owners, skill = _owners_of_lines(), _skill(copy)
    shared = Counter(next(iter(owners[line])) for line in _lines(copy) if len(owners[line]) == 1)

    def likeness(path: Path) -> tuple[int, bool, bool]:
        same_skill = _skill(json.loads(path.read_bytes())) == skill
        return shared[path.name] if same_skill else 0, name.startswith(path.stem), bool(skill) and same_skill

    best = max(lesson_files.notebooks(), key=likeness)
    return best if any(likeness(best)) else None


def _owners_of_lines() -> defaultdict[str, set[str]]:
    """The names of the notebooks that have each line, in any language."""
    owners = defaultdict(set)
    for language in at_hand().values():
        with using(language):
            for path in lesson_files.notebooks():
                for line in _lines(json.loads(path.read_bytes())):
                    owners[line].add(path.name)
    return owners


def _lines(notebook: Notebook) -> set[str]:
    """A notebook's text, and the call that opens its lesson. Other calls have moved between lessons."""
    return {
        line
        for cell in notebook["cells"]
        for line in "".join(cell["source"]).splitlines()
        if cell["cell_type"] == lesson_files.CellKind.MARKDOWN or line.startswith("ns.lesson(")
    }


def _skill(notebook: Notebook) -> object:
    return next(iter(notebook["metadata"].get("numbersense", {}).get("skills", [])), None)
