"""Writes the site. All but its page, its service worker and the licences are named by their content."""

import hashlib
import re
from pathlib import Path

from numbersense.core.checks import InputError
from numbersense.hosts import bundle
from numbersense.hosts.site import libraries
from numbersense.hosts.site.building import icons, licences, packs, pages, pyodide, wheels
from numbersense.language import Text, msg

FILES = "files"
_OURS = re.compile(r"[a-z0-9-]+\.[0-9a-f]{10}\.[a-z]+", re.IGNORECASE)
_A_HOSTS_OWN = ("CNAME", "Thumbs.db", "desktop.ini")


class _Files:
    def __init__(self) -> None:
        self.data: dict[str, bytes] = {}
        self.listing: dict[str, tuple[str, int]] = {}  # by what each is called in the scripts: its name and size

    def add(self, called: str, ending: str, data: bytes) -> str:
        name = f"{called}.{hashlib.sha256(data).hexdigest()[:10]}.{ending}"
        self.data[name], self.listing[called] = data, (name, len(data))
        return name

    def add_pack(self, called: str, files: packs.Files) -> None:
        # With .gz, some hosts would have the browser unpack it, and others not.
        self.add(called, "pack", packs.packed(files))


def write(folder: Path, pyodide_folder: Path | None = None) -> list[Text]:
    """Replaces an earlier site, and leaves what else is in its folder. Returns what this one lacks."""
    _refuse_if_in_other_use(folder)
    files, lacks, from_wheels = _Files(), list[Text](), packs.Files()
    runtime = pyodide.files(pyodide_folder)
    files.add("standard-library", "zip", runtime.pop(pyodide.STANDARD_LIBRARY))
    files.add_pack("pyodide", runtime)
    by_pack = {"app": packs.app()} | packs.pure_libraries() | packs.voices()
    for called, wheel in wheels.BY_PACK.items():
        if contents := wheels.files(wheel, pyodide_folder):
            by_pack[called] |= {f"{libraries.FOLDER}/{name}": data for name, data in contents.items()}
            from_wheels |= contents
        else:
            lacks.append(msg(f"site-command.without-{wheel.name}", wheel=wheel.requirement))
    for called, contents in by_pack.items():
        files.add_pack(called, contents)
    page, service = _add_the_page(files)
    top = {"licences.txt": licences.text(from_wheels).encode("utf-8-sig"), "index.html": page, "sw.js": service}
    _replace(folder, files.data, top)
    return lacks


def _add_the_page(files: _Files) -> tuple[bytes, bytes]:
    """Returns the page, and the service worker."""
    made_from = "".join(files.listing[called][0] for called in ("pyodide", "standard-library", "app"))
    facts = {"version": hashlib.sha256(made_from.encode()).hexdigest()[:10], "libraries": list(libraries.PACKS)}
    worker = files.add("worker", "js", pages.script("worker.js", facts | {"files": files.listing}))
    pictures = {side: files.add(f"icon-{side}", "png", icons.png(side)) for side in (192, 512)}
    names = {
        "script": files.add("page", "js", pages.script("page.js", {"worker": worker, "words": pages.words()})),
        "styles": files.add("styles", "css", bundle.styles().encode()),
        "manifest": files.add("manifest", "json", pages.manifest(pictures)),
        "icon": pictures[192],
    }
    page = pages.index({what: f"{FILES}/{name}" for what, name in names.items()})
    return page.encode(), pages.script("service.js", facts | {"files": files.listing, "page": page})


def _refuse_if_in_other_use(folder: Path) -> None:
    if not folder.exists() or any((folder / FILES).glob("app.*.pack")):
        return
    if any(not path.name.startswith(".") and path.name not in _A_HOSTS_OWN for path in folder.iterdir()):
        raise InputError(msg("site-command.not-empty", folder=str(folder)))


def _replace(folder: Path, named_by_content: dict[str, bytes], top: dict[str, bytes]) -> None:
    """In an order that leaves a working site at each step, since it may be being served."""
    (folder / FILES).mkdir(parents=True, exist_ok=True)
    for name, data in [*sorted((f"{FILES}/{name}", data) for name, data in named_by_content.items()), *top.items()]:
        draft = folder / ".draft"
        draft.write_bytes(data)
        draft.replace(folder / name)
    for path in (folder / FILES).iterdir():
        if _OURS.fullmatch(path.name) and path.name not in named_by_content:
            path.unlink()
