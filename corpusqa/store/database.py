"""What the SQLite files of an audit share: schemas, and a format version."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path

import corpusqa_sql

from corpusqa.core.errors import CorpusqaError

FORMAT = 1


def sql(name: str) -> str:
    return (Path(corpusqa_sql.__file__).parent / f"{name}.sql").read_text(encoding="utf-8")


def schema(name: str) -> str:
    """A script that makes the tables and stamps the format, all or nothing."""
    return f"BEGIN IMMEDIATE; {sql(name)} PRAGMA user_version = {FORMAT}; COMMIT;"


def read_only(path: Path) -> sqlite3.Connection:
    """For a file that is never written again."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1&mode=ro", uri=True, check_same_thread=False)


def check_format(path: Path, found: int) -> None:
    if found > FORMAT:
        raise CorpusqaError(
            f"{path} was written by a newer corpusqa (format {found}; this one reads up to {FORMAT}).",
            "Upgrade corpusqa. The file has not been changed.",
        )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
