"""What the SQLite files of an audit share: how they are opened, and how damage shows."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path, PurePath
from urllib.parse import quote

import corpusqa_sql

from corpusqa.core.errors import CorpusqaError

_PATIENCE = 60  # Seconds to wait for another command's transaction.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class UnsoundError(sqlite3.DatabaseError):
    """Damage that SQLite itself lets pass."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class EmptyError(UnsoundError):
    pass


def sql(name: str) -> str:
    return (Path(corpusqa_sql.__file__).parent / f"{name}.sql").read_text(encoding="utf-8")


def run_script(db: sqlite3.Connection, name: str) -> None:
    """Within the present transaction, which `executescript` would commit."""
    statement = ""
    for line in sql(name).splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""


def uri(absolute: PurePath, query: str) -> str:
    """`Path.as_uri` puts the server of a Windows share in the authority, which SQLite wants empty."""
    path = absolute.as_posix()
    if not path.startswith("/"):
        path = "/" + path
    return f"file://{quote(os.fsencode(path))}?{query}"


def read_only(path: Path) -> sqlite3.Connection:
    """For a file that is never written again."""
    return sqlite3.connect(uri(path.absolute(), "immutable=1&mode=ro"), uri=True, check_same_thread=False)


def connect(path: Path, create: bool = False) -> sqlite3.Connection:
    """For a file that changes. The journal is SQLite's default one: a write-ahead log is unsafe on a network drive."""
    address = uri(path.absolute(), "mode=rwc" if create else "mode=rw")
    db = sqlite3.connect(address, uri=True, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
    try:
        # A commit is the removal of the journal, and EXTRA syncs that too. On macOS, fsync alone stops at the drive.
        db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock first, so that what is read inside still holds at the commit."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def format_of(db: sqlite3.Connection, path: Path, newest: int) -> int:
    """Refuses a newer format, and a file that is empty or cut short."""
    [(found, page_size)] = db.execute("SELECT * FROM pragma_user_version, pragma_page_size")
    if found > newest:
        raise CorpusqaError(
            f"{path} was written by a newer corpusqa (format {found}; this one reads up to {newest}).",
            "Upgrade corpusqa. The file has not been changed.",
        )
    if found < 1:
        raise EmptyError("it is empty")
    if path.stat().st_size % page_size:
        raise UnsoundError("it is cut short")
    return int(found)


def check_whole(db: sqlite3.Connection) -> None:
    """Reads every page."""
    verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if verdict != "ok":
        raise UnsoundError(verdict.splitlines()[-1])


def is_damage(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
