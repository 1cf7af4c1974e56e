"""Slow work in a process of its own, where it cannot hold up a game in this one.

`concurrent.futures` will not do. Its spawned workers run the caller's script again unless it has a `__main__` guard,
and forking is unsafe in a kernel, which has threads, and impossible on Windows.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numbersense import language
from numbersense.core.checks import ExplainedError, InputError
from numbersense.language import Text, msg
from numbersense.language.catalogue import in_folder

_STOPPED = msg("input.job-stopped")


class Job:
    def __init__(self, work: Callable[[], object]) -> None:
        """`work` and its result must be picklable. They pass through a folder that only this user can read."""
        self._folder = tempfile.TemporaryDirectory(prefix="numbersense-", ignore_cleanup_errors=True)
        languages = [each and str(each.folder) for each in (language.asked_for(), language.for_setting(""))]
        Path(self._folder.name, "work").write_bytes(pickle.dumps((work, languages)))
        paths = [str(Path(path).absolute()) for path in sys.path if path]
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=self._folder.name,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            stdin=subprocess.DEVNULL,
        )

    @property
    def is_done(self) -> bool:
        return self._process.poll() is not None

    def result(self) -> Any:
        with self._folder as folder:
            if self._process.wait():
                raise InputError(_STOPPED)
            result, refusal = pickle.loads(Path(folder, "result").read_bytes())
        if refusal:
            raise InputError(refusal)
        return result


class JobInPlace:
    """For the site, which has no processes. It works when asked for its result, once the page says it is busy."""

    is_done = True

    def __init__(self, work: Callable[[], object]) -> None:
        self.result = work


def start(work: Callable[[], object], in_place: bool = False) -> Job | JobInPlace:
    try:
        return JobInPlace(work) if in_place else Job(work)
    except OSError:
        raise InputError(_STOPPED) from None


def _run() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    outcome: tuple[object, Text]
    work, folders = pickle.loads(Path("work").read_bytes())
    asked_for, adults = (folder and in_folder(folder) for folder in folders)
    try:
        with language.speaking(asked_for), language.preferring(adults):
            outcome = work(), ""
    except ExplainedError as error:
        outcome = None, error.message
    except OSError:
        outcome = None, _STOPPED
    Path("result").write_bytes(pickle.dumps(outcome))


if __name__ == "__main__":
    _run()
