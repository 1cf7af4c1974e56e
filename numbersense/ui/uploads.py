"""A file on its way in from the browser. It comes in pieces, because Jupyter drops a message over 10 MB."""

import base64
import shutil
import tempfile
import weakref
from pathlib import Path


class Upload:
    """The file is kept in a private temporary folder, which is deleted when this object is collected."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="numbersense-"), "upload")
        weakref.finalize(self, shutil.rmtree, self.path.parent, ignore_errors=True)
        self.path.touch()

    def add(self, piece: str) -> None:
        with self.path.open("ab") as file:
            file.write(base64.b64decode(piece))
