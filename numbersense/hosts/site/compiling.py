"""Bytecode for the next visit, which otherwise spends most of its start in compiling.

It is made here because only this Python can make it, and building the site needs no Node.
"""

import io
import marshal
import sys
import tarfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: it is never compared with its source


class Compiled:
    def __init__(self, standard_library: str, app: str) -> None:
        self._zip, self._app = standard_library, Path(app)
        self._library = io.BytesIO(Path(standard_library).read_bytes())
        unpacked_at = Path(__file__).stat().st_mtime  # the same for all that came out of a pack
        self._kept = [path for path in self._bytecode() if path.stat().st_mtime == unpacked_at]

    def _bytecode(self) -> list[Path]:
        return sorted(self._app.glob("**/__pycache__/*.pyc"))

    def steps(self) -> Iterator[None]:
        """Compiles the standard modules that are in use, pausing after each so that a tap can come between."""
        files = [
            str(vars(module).get("__file__")) for module in list(sys.modules.values()) if type(module) is ModuleType
        ]
        names = {file.removeprefix(f"{self._zip}/") for file in files if file.startswith(self._zip)}
        with ZipFile(self._library, "a") as library:
            for name in sorted(names):
                if name.endswith(".py") and f"{name}c" not in library.NameToInfo:
                    code = compile(library.read(name), f"{self._zip}/{name}", "exec", dont_inherit=True)
                    library.writestr(f"{name}c", _UNCHECKED + marshal.dumps(code))
                    yield

    def standard_library(self) -> bytes:
        return self._library.getvalue()

    def app(self) -> bytes:
        """A tar file of what importing has compiled. Empty if that is no more than the last time."""
        if (bytecode := self._bytecode()) == self._kept:
            return b""
        self._kept, packed = bytecode, io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
            for path in bytecode:
                archive.add(path)
        return packed.getvalue()
