"""The database of samples and judgements. Each change is on disk before its call returns."""

import json
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, RowMapping, column, create_engine, event, func, insert, select, table
from sqlalchemy.sql.expression import TableClause

from corpusqa.errors import CorpusqaError
from corpusqa.store.database import check_format, now, schema


def _table(name: str, columns: str) -> TableClause:
    return table(name, *map(column, columns.split()))


_SAMPLE = _table("sample", "id name corpus version question seed strata drawn")
_CASE = _table("sample_case", "sample number position stratum content")
_JUDGEMENT = _table("judgement", "id sample number judge made verdict shown accepted cause note undoes")
_CURRENT = _table("current_judgement", "id sample number judge made verdict shown accepted cause note")
_GOLD = _table("gold", "sample corpus version")
NewCase = tuple[int, int, dict[str, Any]]  # Position, stratum, content.


class JudgementStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 60})
        event.listen(self.engine, "connect", _prepare_for(path))
        weakref.finalize(self, self.engine.dispose)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        """Takes the write lock first, so that what is read inside still holds at the commit."""
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _rows(self, query: Any) -> Sequence[RowMapping]:
        with self.engine.connect() as connection:
            return connection.execute(query).mappings().all()

    def samples(self, **equal: object) -> Sequence[RowMapping]:
        return self._rows(select(_SAMPLE).filter_by(**equal).order_by(_SAMPLE.c.id))

    def add_sample(self, name: str | None, stem: str, fields: dict[str, Any], cases: list[NewCase]) -> str:
        """Store a sample under `name`, or else under the first free `stem`-n."""
        with self._writing() as connection:
            taken = set(connection.scalars(select(_SAMPLE.c.name)))
            if name in taken:
                raise CorpusqaError(f"A sample named '{name}' exists.", "Choose another name, or top that one up.")
            name = name or next(each for n in range(1, len(taken) + 2) if (each := f"{stem}-{n}") not in taken)
            id = connection.execute(insert(_SAMPLE).values(name=name, drawn=now(), **fields)).lastrowid
            _add_cases(connection, id, cases)
        return name

    def add_cases(self, sample: int, cases: list[NewCase]) -> None:
        with self._writing() as connection:
            present = set(connection.scalars(select(_CASE.c.position).filter_by(sample=sample)))
            _add_cases(connection, sample, [case for case in cases if case[0] not in present], len(present))

    def cases(self, sample: int) -> Sequence[RowMapping]:
        return self._rows(select(_CASE).filter_by(sample=sample).order_by(_CASE.c.number))

    def size(self, sample: int) -> int:
        return int(self._rows(select(func.count().label("n")).select_from(_CASE).filter_by(sample=sample))[0]["n"])

    def add_judgement(self, **fields: object) -> None:
        with self._writing() as connection:
            connection.execute(insert(_JUDGEMENT).values(made=now(), **fields))

    def judgements(self, sample: int) -> Sequence[RowMapping]:
        return self._rows(select(_CURRENT).filter_by(sample=sample).order_by(_CURRENT.c.id))

    def undo(self, sample: int, judge: str) -> int | None:
        """Take back a judge's last judgement, and return its case's number. The history keeps both."""
        with self._writing() as connection:
            latest = select(_CURRENT).filter_by(sample=sample, judge=judge).order_by(_CURRENT.c.id.desc())
            last = connection.execute(latest).mappings().first()
            if last is None:
                return None
            undoing = {**last, "id": None, "made": now(), "verdict": "undone", "undoes": last["id"]}
            connection.execute(insert(_JUDGEMENT).values(undoing))
            return int(last["number"])

    def gold(self, sample: int) -> tuple[str, str] | None:
        rows = self._rows(select(_GOLD).filter_by(sample=sample))
        return (rows[0]["corpus"], rows[0]["version"]) if rows else None

    def set_gold(self, sample: int, corpus: str, version: str) -> None:
        if self.gold(sample) != (corpus, version):
            with self._writing() as connection:
                connection.execute(
                    insert(_GOLD).prefix_with("OR REPLACE").values(sample=sample, corpus=corpus, version=version)
                )


def _prepare_for(path: Path) -> Any:
    def prepare(db: sqlite3.Connection, _: object) -> None:
        db.isolation_level = None
        found = db.execute("PRAGMA user_version").fetchone()[0]
        check_format(path, found)
        db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        if not found:
            db.executescript(f"PRAGMA journal_mode = WAL; {schema('judgements')}")

    return prepare


def _add_cases(connection: Connection, sample: int, cases: list[NewCase], present: int = 0) -> None:
    rows = [
        {"sample": sample, "number": number, "position": position, "stratum": stratum, "content": _json(content)}
        for number, (position, stratum, content) in enumerate(cases, start=present + 1)
    ]
    if rows:
        connection.execute(insert(_CASE), rows)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
