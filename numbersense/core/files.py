"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Gives an empty draft, which becomes `path` if the block succeeds. Only its owner can read a private file."""
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    draft.touch(mode=0o600 if private else 0o666, exist_ok=False)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
