"""The names of the loaded corpora, and what was used last."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from corpusqa.formats.options import ReadOptions
from corpusqa.store.database import check_format, now, schema

_COLUMNS = "name, version, paths, options, stamp, loaded, sentences, words"


@dataclass(frozen=True)
class Entry:
    name: str
    version: str
    paths: list[str]
    options: ReadOptions
    stamp: str
    loaded: str
    sentences: int
    words: int


class Catalog:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "catalog.sqlite"

    def file(self, version: str) -> Path:
        return self.path.with_name(f"{version}.sqlite")

    def _run(self, statement: str, *parameters: object) -> list[Any]:
        if statement.startswith("SELECT") and not self.path.exists():
            return []
        with closing(sqlite3.connect(self.path, timeout=60, isolation_level=None)) as db:
            found = db.execute("PRAGMA user_version").fetchone()[0]
            check_format(self.path, found)
            if not found:
                db.executescript(schema("catalog"))
            return db.execute(statement, parameters).fetchall()

    def entries(self) -> list[Entry]:
        """The newest first."""
        rows = self._run(f"SELECT {_COLUMNS} FROM corpus ORDER BY id DESC")
        return [
            Entry(name, version, json.loads(paths), ReadOptions(**json.loads(options)), stamp, loaded, sentences, words)
            for name, version, paths, options, stamp, loaded, sentences, words in rows
        ]

    def add(
        self, name: str, version: str, paths: list[str], options: ReadOptions, stamp: str, sizes: tuple[int, int]
    ) -> Entry:
        entry = Entry(name, version, paths, options, stamp, now(), *sizes)
        row = (name, version, json.dumps(paths), json.dumps(asdict(options)), stamp, entry.loaded, *sizes)
        self._run(f"INSERT OR REPLACE INTO corpus ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)
        return entry

    def forget(self, version: str) -> None:
        self._run("DELETE FROM corpus WHERE version = ?", version)
        self._run("DELETE FROM last_used WHERE name NOT IN (SELECT name FROM corpus)")

    def last_used(self, kind: str) -> tuple[str, str] | None:
        return next(iter(self._run("SELECT name, version FROM last_used WHERE kind = ?", kind)), None)

    def use(self, kind: str, name: str, version: str) -> None:
        if self.last_used(kind) != (name, version):
            self._run("INSERT OR REPLACE INTO last_used VALUES (?, ?, ?)", kind, name, version)
