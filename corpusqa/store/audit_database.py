"""The database of samples, judgements and teams. Each change is on disk before its call returns."""

import json
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from unicodedata import category, normalize

from sqlalchemy import URL, Connection, RowMapping, column, create_engine, event, func, insert, select, table
from sqlalchemy.sql.expression import TableClause

from corpusqa.errors import CorpusqaError
from corpusqa.store.database import check_format, schema, sql


def _table(name: str, columns: str) -> TableClause:
    return table(name, *map(column, columns.split()))


_JUDGED = "id sample number judge final made verdict shown accepted cause note"
SAMPLE = _table("sample", "id name corpus version question seed strata drawn family origin")
CASE = _table("sample_case", "sample number position stratum content")
JUDGEMENT = _table("judgement", f"{_JUDGED} undoes key")
HISTORY = _table("renamed_judgement", f"{_JUDGED} undoes key")
CURRENT = _table("renamed_current", _JUDGED)
RENAMING = _table("renaming", "old new")
GOLD = _table("gold", "sample corpus version")
PERSON = _table("person", "folded name")
TEAM = _table("team", "sample plan")
ASSIGNMENT = _table("assignment", "sample judge number")
LINK = _table("link", "digest judge final made revoked")
SETTING = _table("setting", "id name value made")


class AuditDatabase:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)), connect_args={"timeout": 60}, max_overflow=-1
        )
        event.listen(self.engine, "connect", _prepare_for(path))
        weakref.finalize(self, self.engine.dispose)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the write lock first, so that what is read inside still holds at the commit."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def rows(self, query: Any) -> Sequence[RowMapping]:
        if not self.path.exists():
            return []
        with self.engine.connect() as connection:
            return connection.execute(query).mappings().all()

    def name(self, typed: str) -> str:
        """A person's name as it was first written, or as it was changed to."""
        rows = self.rows(_name_of(typed))
        return rows[0]["name"] if rows else tidy_name(typed)


def _name_of(typed: str) -> Any:
    renamed = select(RENAMING.c.new).filter_by(old=PERSON.c.name).scalar_subquery()
    return select(func.coalesce(renamed, PERSON.c.name).label("name")).where(PERSON.c.folded == fold_name(typed))


def enrol(connection: Connection, typed: str) -> str:
    """Like `AuditDatabase.name`, and keeps the spelling if the name is new."""
    name: str | None = connection.scalar(_name_of(typed))
    if name is None:
        connection.execute(insert(PERSON).values(folded=fold_name(typed), name=(name := tidy_name(typed))))
    return name


def tidy_name(typed: str) -> str:
    name = " ".join("".join(char for char in normalize("NFC", typed) if char not in "\u200b\ufeff").split())
    if not name:
        raise CorpusqaError("A judgement needs the name of who made it.", "Give one with --by.")
    if any(category(char) in ("Cc", "Cs") for char in name):
        raise CorpusqaError(f"The name {name!a} holds a character that cannot be shown.", "Type it again.")
    return name


def fold_name(typed: str) -> str:
    """Equal for all spellings of one person's name."""
    return normalize("NFC", tidy_name(typed).casefold())


def utc(made: str) -> str:
    """A time as the database writes it, so that times compare as text. One with no zone is taken as UTC."""
    if not made:
        return ""
    try:
        time = datetime.fromisoformat(made.strip())
        return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC).isoformat(timespec="seconds")
    except (ValueError, OverflowError):
        raise CorpusqaError(f"'{made}' is not a time.", "Write it as 2026-03-01T14:30:00+00:00.") from None


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _prepare_for(path: Path) -> Any:
    def prepare(db: sqlite3.Connection, _: object) -> None:
        db.isolation_level = None
        found = db.execute("PRAGMA user_version").fetchone()[0]
        check_format(path, found)
        db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        if not found:
            db.executescript(f"PRAGMA journal_mode = WAL; {schema('judgements')}")
        db.executescript(sql("renamed"))

    return prepare
