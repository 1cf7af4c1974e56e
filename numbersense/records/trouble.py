"""Turns file and SQLite errors into messages that tell the adult why the records cannot be used."""

import errno
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from numbersense.core.checks import ExplainedError
from numbersense.language import Message, Text, msg

_LOCKED, _FULL, _FORBIDDEN, _FAILING = "records.locked", "records.full", "records.forbidden", "records.failing"
_GARBLED = msg("records.cause-garbled")
_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
}
_IN_A_BROWSER = {"records.damaged": "site.damaged", "records.newer": "site.newer"}
_SYSTEM_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS, errno.EEXIST, errno.ENOTDIR, errno.ENOENT), _FORBIDDEN),
}


class RecordsError(ExplainedError):
    def __init__(self, key: str, file: Path | Message, **values: Text) -> None:
        in_full, in_short = (str(file), file.name) if isinstance(file, Path) else (file, file)
        super().__init__(msg(key, file=in_full, **values))
        self.key = key
        # On the site there is no terminal to type a command in, and the file's folder means nothing.
        self.in_a_browser = msg(_IN_A_BROWSER.get(key, key), file=in_short, **values)


class DamagedRecords(RecordsError):
    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__("records.damaged", path, cause=cause)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RecordsError(_SYSTEM_CAUSES.get(error.errno or 0, _FAILING), path) from error
    except json.JSONDecodeError as error:
        raise DamagedRecords(path, _GARBLED) from error
    except sqlite3.OperationalError as error:
        # Python's error for text that is not UTF-8 has no code. It quotes that text, so it is not shown.
        code = getattr(error, "sqlite_errorcode", None)
        if code in (None, sqlite3.SQLITE_ERROR):
            raise DamagedRecords(path, str(error) if code else _GARBLED) from error
        raise RecordsError(_SQLITE_CAUSES.get((code or 0) & 0xFF, _FAILING), path) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise  # a fault in a query, not in the file
        raise DamagedRecords(path, str(error)) from error
