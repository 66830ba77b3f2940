"""Messages for what goes wrong with the disk or a database."""

import errno
import sqlite3

from corpusqa.core.errors import CorpusqaError

_SAFE = "All that was saved before is safe."
_FULL = f"{_SAFE} Free some space, perhaps with `corpusqa tidy`, and run the command again."
_READ_ONLY = f"{_SAFE} Get permission to write there, or name another place with --audit or -o."
_DATABASE = {
    sqlite3.SQLITE_FULL: f"the disk is full.\n{_FULL}",
    sqlite3.SQLITE_IOERR: f"the disk refused a write or a read: it may be full, or over a quota.\n{_FULL}",
    sqlite3.SQLITE_READONLY: f"the audit is read-only.\n{_READ_ONLY}",
    sqlite3.SQLITE_CANTOPEN: f"a database cannot be opened or made: its folder may be read-only.\n{_READ_ONLY}",
    sqlite3.SQLITE_BUSY: f"another command has kept the audit locked.\n{_SAFE} Try again when that one is done.",
}


def explain(error: Exception) -> str | None:
    """None for a fault in corpusqa itself."""
    if isinstance(error, CorpusqaError):
        return str(error)
    if isinstance(error, OSError):
        cause = (f"{error.filename}: " if error.filename else "") + str(error.strerror or error)
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            return f"the disk is full, or over a quota ({cause}).\n{_FULL}"
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            return f"{cause}: it may not be read, or its folder is read-only.\n{_READ_ONLY}"
        return f"{cause}.\nCheck the name, the permissions and the free space."
    if isinstance(inner := getattr(error, "orig", error), sqlite3.DatabaseError):
        usual = f"the audit could not be used: {inner}.\nCheck its permissions and the free space."
        return _DATABASE.get(getattr(inner, "sqlite_errorcode", 0) & 0xFF, usual)
    return None
