"""Google Colab deletes its machine after each session, so the records need a place that lasts."""

import os
import sys
from functools import cache
from pathlib import Path

from numbersense.language import msg
from numbersense.records.store import HOME_VARIABLE, Store

DRIVE = Path("/content/drive")


def records() -> Store:
    """The records for a notebook's call. In Colab it first asks for Drive, which works only while a cell runs."""
    if "google.colab" in sys.modules and not os.environ.get(HOME_VARIABLE):
        _ask_for_drive()
        if not os.environ.get(HOME_VARIABLE):
            print(msg("colab.refused"))
    return Store()


@cache
def _ask_for_drive() -> None:
    from google.colab import drive

    from numbersense.records import backup

    print(msg("colab.ask"))
    try:
        drive.mount(str(DRIVE))
    except Exception:  # Colab raises a different type for each way of refusing
        return
    on_the_machine = Store().path
    os.environ[HOME_VARIABLE] = str(DRIVE / "My Drive" / "numbersense")
    if on_the_machine.exists() and not Store().path.exists():
        backup.restore(Store(), on_the_machine)
    print(msg("colab.kept"))
