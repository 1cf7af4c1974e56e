"""The two compiled libraries whose makers publish a build for Pyodide. A site can do without them."""

import hashlib
import io
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from numbersense.hosts.site.building import pyodide


class Wheel(NamedTuple):
    name: str
    version: str
    sha256: str

    @property
    def requirement(self) -> str:
        return f"{self.name}=={self.version}"


BY_PACK = {
    "printing": Wheel("uharfbuzz", "0.57.0", "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541"),
    "spreadsheets": Wheel(
        "python-calamine", "0.12.0", "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603"
    ),
}


def files(wheel: Wheel, folder: Path | None) -> dict[str, bytes]:
    """The wheel's files, from the folder or else through pip. There are none if neither has the right hash."""
    if not (data := (folder and _among(folder, wheel)) or _from_pip(wheel)):
        return {}
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _among(folder: Path, wheel: Wheel) -> bytes:
    found = (path.read_bytes() for path in folder.glob(f"{wheel.name.replace('-', '_')}-*.whl"))
    return next((data for data in found if hashlib.sha256(data).hexdigest() == wheel.sha256), b"")


def _from_pip(wheel: Wheel) -> bytes:
    target = ["--python-version", pyodide.PYTHON, "--platform", f"pyemscripten_{pyodide.ABI}_wasm32"]
    options = ["--no-deps", "--only-binary=:all:", "--retries=1", "--no-input", "--disable-pip-version-check"]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", *options, *target, wheel.requirement]
        subprocess.run(command, cwd=folder, capture_output=True, check=False)
        return _among(Path(folder), wheel)
