"""Collects bytecode for the next visit, which would otherwise spend most of its start in compiling.

This runs in the browser, because only Pyodide's own version of Python can make its bytecode.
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

# With this header (PEP 552), Python never checks the source's timestamp, which is different at every visit.
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


class Bytecode:
    def __init__(self, standard_library: str, app: str) -> None:
        self._zip, self._app = standard_library, Path(app)
        self._library = io.BytesIO(Path(standard_library).read_bytes())

    def compile_standard_modules(self) -> Iterator[None]:
        """Compiles those that are in use. It yields after each, so that a tap need not wait for them all."""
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
        """A tar file of all the app's bytecode, or nothing if no import has added to it since the last one."""
        files = {path: path.read_bytes() for path in self._app.glob("**/__pycache__/*.pyc")}
        if all(data.startswith(_UNCHECKED) for data in files.values()):
            return b""
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
            for path, data in files.items():
                path.write_bytes(_UNCHECKED + data[len(_UNCHECKED) :])
                archive.add(path)
        return packed.getvalue()
