"""Pyodide's files, from npm or from a folder."""

import hashlib
import io
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from numbersense.core.checks import InputError
from numbersense.language import msg

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"  # of npm's archive
PYTHON, ABI = "3.14", "2026_0"
LOCK, STANDARD_LIBRARY = "pyodide-lock.json", "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", STANDARD_LIBRARY, LOCK)
_UNUSED_MODULES = re.compile(r"(_pyrepl|doctest|imaplib|mailbox|pdb|pickletools|pydoc|wsgiref)(/|\.py)")


def files(folder: Path | None) -> dict[str, bytes]:
    found = _in_folder(folder) if folder else _from_npm()
    found[STANDARD_LIBRARY] = _without_unused_modules(found[STANDARD_LIBRARY])
    # The lock file's packages are dropped: they are on another host, and the site uses none.
    return found | {LOCK: json.dumps({"info": json.loads(found[LOCK])["info"], "packages": {}}).encode()}


def _without_unused_modules(library: bytes) -> bytes:
    """Every first visit fetches the library, and a page has no use for a debugger, a prompt or a mailbox."""
    smaller = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(library)) as whole, zipfile.ZipFile(smaller, "w") as kept:
        for entry in whole.infolist():
            if not _UNUSED_MODULES.match(entry.filename):
                kept.writestr(entry, whole.read(entry))
    return smaller.getvalue()


def _in_folder(folder: Path) -> dict[str, bytes]:
    """This also looks in the subfolders to which npm's archive and a release's archive unpack."""
    places = [folder / inside for inside in ("", "package", "pyodide", "node_modules/pyodide")]
    place = next((place for place in places if (place / LOCK).is_file()), folder)
    if (place / LOCK).is_file() and not _is_of_our_series(place / LOCK):
        raise InputError(msg("site-command.other-pyodide", folder=str(folder), version=VERSION))
    if missing := [name for name in FILES if not (place / name).is_file()]:
        raise InputError(msg("site-command.not-pyodide", folder=str(folder), file=missing[0], version=VERSION))
    return {name: (place / name).read_bytes() for name in FILES}


def _is_of_our_series(lock: Path) -> bool:
    with suppress(ValueError, LookupError, TypeError):
        return bool(json.loads(lock.read_bytes())["info"]["abi_version"] == ABI)
    return False


def _from_npm() -> dict[str, bytes]:
    if not (npm := shutil.which("npm")):
        raise InputError(msg("site-command.no-npm", version=VERSION))
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--prefer-offline", "--loglevel=error"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode or not (packed := next(Path(folder).glob("*.tgz"), None)):
            cause = done.stderr.strip().partition("\n")[0] or str(done.returncode)
            raise InputError(msg("site-command.npm-failed", version=VERSION, cause=cause))
        if hashlib.sha256(packed.read_bytes()).hexdigest() != SHA256:
            raise InputError(msg("site-command.wrong-hash", version=VERSION))
        with tarfile.open(packed) as archive:
            return {name: file.read() for name in FILES if (file := archive.extractfile(f"package/{name}"))}
