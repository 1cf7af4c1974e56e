"""The state of sharing with tablets, in a file through which any window or kernel can see it or stop it.

The file is kept beside the records and not in them, so that no backup holds the code or turns sharing on.
"""

import json
import os
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from numbersense.core.files import replacing
from numbersense.records import children, classes
from numbersense.records.children import Child
from numbersense.records.store import Db, Store
from numbersense.records.trouble import explained

HOURS = 12
SILENCE_SECONDS = 5  # a listener that has not touched the file for this long has gone
CODE_SIGNS, CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10  # no two of these characters look alike


class Share(NamedTuple):
    class_id: int | None  # None means the family: the children who are in no class
    code: str
    key: str  # seals the tablets' passes, and never leaves this computer
    expires: float
    host: str = ""
    port: int = 0
    listener: str = ""  # the id of the current listener; any other one stops

    @property
    def origin(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def address(self) -> str:
        """The code is in the fragment, which a browser never sends over the network."""
        return f"{self.origin}/#{self.code}"


class Activity(NamedTuple):
    """What a child on a tablet is doing."""

    child_id: str
    doing: str
    skill: str = ""  # the skill of their open question
    stuck: str = ""  # why they seem to be stuck, or ""


def new(class_id: int | None) -> Share:
    code = "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))
    return Share(class_id, code, secrets.token_urlsafe(32), time.time() + HOURS * 3600)


def audience(db: Db, class_id: int | None) -> list[Child]:
    if class_id is None:
        return [child for child in children.everyone(db) if not child.class_name]
    return children.in_class(db, class_id)


def is_gone(db: Db, class_id: int | None) -> bool:
    return class_id is not None and not classes.with_id(db, class_id)


def last(store: Store) -> Share | None:
    """The share that has neither been stopped nor expired, whether or not anything is listening."""
    with suppress(OSError, ValueError, TypeError):
        share = Share(**json.loads(_file(store).read_bytes()))
        # A clock that has been put back must not make a code last longer.
        return share if 0 < share.expires - time.time() <= (HOURS + 1) * 3600 else None
    return None


def live(store: Store) -> Share | None:
    with suppress(OSError):
        return last(store) if abs(time.time() - _file(store).stat().st_mtime) < SILENCE_SECONDS else None
    return None


def save(store: Store, share: Share) -> None:
    with explained(store.path):
        store.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _activities_file(store).unlink(missing_ok=True)
        _write(_file(store), share._asdict())


def note_listening(store: Store, is_listening: bool = True) -> None:
    """Sets the file's time as a heartbeat. It writes no data, so it works on a full disk."""
    with suppress(OSError):
        os.utime(_file(store), (time.time() * is_listening,) * 2)


def stop(store: Store) -> None:
    """Stops sharing, and makes the code invalid."""
    with explained(store.path):
        _file(store).unlink(missing_ok=True)
        _activities_file(store).unlink(missing_ok=True)


def tell(store: Store, activities: Iterable[Activity]) -> None:
    with suppress(OSError):
        _write(_activities_file(store), list(activities))


def activities(store: Store) -> list[Activity]:
    """What each tablet is doing. The child id is "" for a tablet on which nobody has signed in."""
    with suppress(OSError, ValueError, TypeError):
        return [Activity(*each) for each in json.loads(_activities_file(store).read_bytes())] if live(store) else []
    return []


def _file(store: Store) -> Path:
    return store.path.with_name("sharing.json")


def _activities_file(store: Store) -> Path:
    return store.path.with_name("tablets.json")


def _write(path: Path, content: object) -> None:
    with replacing(path, private=True) as draft:
        draft.write_text(json.dumps(content), encoding="utf-8")
