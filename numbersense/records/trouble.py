"""Why the records cannot be used, in words for the adult."""

import errno
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LOCKED = "another program or window has locked the file", "Close that program, or wait for it to finish."
_FULL = "the disk is full", "Make some room on it."
_FORBIDDEN = "the file or its folder cannot be opened for writing", "Check that the folder is there and is yours."
_FAILING = "the disk would not read or write", "Check that it has room, and that it is still connected."
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
}
_SYSTEM_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS, errno.EEXIST, errno.ENOTDIR, errno.ENOENT), _FORBIDDEN),
}


class RecordsError(Exception):
    """The records cannot be read or written. The message is written for the adult."""


class DamagedRecords(RecordsError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"The records file {path} is damaged ({cause}). It has been kept as it is. To restore a backup, "
            'open Progress, then Records, or run "numbersense restore BACKUP". '
            "To start afresh, move the file to another folder."
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    def unusable(cause: str, fix: str) -> RecordsError:
        return RecordsError(f"The records at {path} cannot be used just now: {cause}. {fix}")

    try:
        yield
    except OSError as error:
        raise unusable(*_SYSTEM_CAUSES.get(error.errno or 0, _FAILING)) from error
    except json.JSONDecodeError as error:
        raise DamagedRecords(path, "some of its text is garbled") from error
    except sqlite3.OperationalError as error:
        # Python's own complaint about text that is not UTF-8 has no code. It quotes that text, so it is not shown.
        code = getattr(error, "sqlite_errorcode", None)
        if code in (None, sqlite3.SQLITE_ERROR):
            raise DamagedRecords(path, str(error) if code else "some of its text is garbled") from error
        raise unusable(*_SQLITE_CAUSES.get((code or 0) & 0xFF, _FAILING)) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise  # a fault in a query, not in the file
        raise DamagedRecords(path, str(error)) from error
