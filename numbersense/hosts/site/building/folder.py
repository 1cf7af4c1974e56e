"""Writes the site. All but its page, its service worker and the licences are named by their content."""

import hashlib
import re
from pathlib import Path

from numbersense.core.checks import InputError
from numbersense.core.files import replacing
from numbersense.hosts import bundle
from numbersense.hosts.site import libraries
from numbersense.hosts.site.building import licences, packs, pages, pyodide, wheels
from numbersense.language import Text, msg

FILES = "files"
_HASHED_NAME = re.compile(r"[a-z0-9-]+\.[0-9a-f]{10}\.[a-z]+", re.IGNORECASE)
_HARMLESS_FILES = ("CNAME", "Thumbs.db", "desktop.ini")


class _Files:
    def __init__(self) -> None:
        self.data: dict[str, bytes] = {}
        self.listing: dict[str, tuple[str, int]] = {}  # Each file's name and size, by its key.

    def add(self, key: str, ending: str, data: bytes) -> str:
        name = f"{key}.{hashlib.sha256(data).hexdigest()[:10]}.{ending}"
        self.data[name], self.listing[key] = data, (name, len(data))
        return name

    def add_pack(self, key: str, files: packs.Files) -> None:
        # If its name ended in .gz, some hosts would have the browser decompress it, and others would not.
        self.add(key, "pack", packs.packed(files))


def write(folder: Path, pyodide_folder: Path | None = None) -> list[Text]:
    """Replaces an earlier site, and leaves the folder's other files. Returns a note on each feature that it lacks."""
    _refuse_if_in_other_use(folder)
    files, lacks, from_wheels = _Files(), list[Text](), packs.Files()
    runtime = pyodide.files(pyodide_folder)
    files.add("standard-library", "zip", runtime.pop(pyodide.STANDARD_LIBRARY))
    files.add_pack("pyodide", runtime)
    by_pack = {"app": packs.app()} | packs.pure_libraries() | packs.voices()
    for key, wheel in wheels.BY_PACK.items():
        if contents := wheels.files(wheel, pyodide_folder):
            by_pack[key] |= {f"{libraries.FOLDER}/{name}": data for name, data in contents.items()}
            from_wheels |= contents
        else:
            lacks.append(msg(f"site-command.without-{wheel.name}", wheel=wheel.requirement))
    for key, contents in by_pack.items():
        files.add_pack(key, contents)
    page, service = _add_the_page(files)
    top = {"licences.txt": licences.text(from_wheels).encode("utf-8-sig"), "index.html": page, "sw.js": service}
    _replace(folder, files.data, top)
    return lacks


def _add_the_page(files: _Files) -> tuple[bytes, bytes]:
    """Returns the page, and the service worker."""
    made_from = "".join(files.listing[key][0] for key in ("pyodide", "standard-library", "app"))
    facts = {"version": hashlib.sha256(made_from.encode()).hexdigest()[:10], "libraries": list(libraries.PACKS)}
    worker = files.add("worker", "js", pages.script("worker.js", facts | {"files": files.listing}))
    pictures = {side: files.add(f"icon-{side}", "png", pages.icon(side)) for side in (192, 512)}
    names = {
        "script": files.add("page", "js", pages.script("page.js", {"worker": worker, "words": pages.words()})),
        "styles": files.add("styles", "css", bundle.styles().encode()),
        "manifest": files.add("manifest", "json", pages.manifest(pictures)),
        "icon": pictures[192],
    }
    page = pages.index({what: f"{FILES}/{name}" for what, name in names.items()})
    return page.encode(), pages.script("service-worker.js", facts | {"files": files.listing, "page": page})


def _refuse_if_in_other_use(folder: Path) -> None:
    if not folder.exists() or any((folder / FILES).glob("app.*.pack")):
        return
    if any(not path.name.startswith(".") and path.name not in _HARMLESS_FILES for path in folder.iterdir()):
        raise InputError(msg("site-command.not-empty", folder=str(folder)))


def _replace(folder: Path, named_by_content: dict[str, bytes], top: dict[str, bytes]) -> None:
    """The order leaves a working site at each step, since a host may be serving the folder."""
    (folder / FILES).mkdir(parents=True, exist_ok=True)
    for name, data in [*sorted((f"{FILES}/{name}", data) for name, data in named_by_content.items()), *top.items()]:
        with replacing(folder / name) as draft:
            draft.write_bytes(data)
    for path in (folder / FILES).iterdir():
        if _HASHED_NAME.fullmatch(path.name) and path.name not in named_by_content:
            path.unlink()
