"""The tables of samples, judgements and teams. Each change is on disk before its call returns."""

import json
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from unicodedata import category, normalize

from sqlalchemy import Connection, NullPool, RowMapping, column, create_engine, insert, select, table
from sqlalchemy.sql.expression import TableClause

from corpusqa.core.errors import CorpusqaError
from corpusqa.store.audit.judgements_file import JudgementsFile


def _table(name: str, columns: str) -> TableClause:
    return table(name, *map(column, columns.split()))


_JUDGED = "id sample number judge final made verdict shown accepted cause note seconds key"
SAMPLE = _table("sample", "id name corpus version question seed strata drawn family origin")
CASE = _table("sample_case", "sample number position stratum content")
SENTENCE = _table("sample_sentence", "family start content")
JUDGEMENT = _table("judgement", f"{_JUDGED} undoes replaces set_aside")
HISTORY = _table("renamed_judgement", f"{_JUDGED} undoes replaces set_aside stored_as")
CURRENT = _table("current_judgement", f"{_JUDGED} stored_as")
RENAMING = _table("renaming", "old new")
GOLD = _table("gold", "sample corpus version")
PERSON = _table("person", "folded name")
TEAM = _table("team", "sample plan")
ASSIGNMENT = _table("assignment", "sample judge number")
LINK = _table("link", "digest judge final lead made revoked")
EDIT_BATCH = _table("edit_batch", "id key corpus version author made why note size undoes")
EDIT_HISTORY = _table("renamed_edit_batch", "id key corpus version author made why note size undone")
SETTING = _table("setting", "id name value made")


class AuditDatabase:
    def __init__(self, file: JudgementsFile) -> None:
        self.file = file
        self._engine = create_engine("sqlite://", creator=file.connect, poolclass=NullPool)
        self.turn = threading.RLock()  # SQLite would make the server's threads wait by sleeping, and not in turn.
        self._writing: Connection | None = None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the write lock first, so that what is read inside still holds at the commit."""
        with self.turn:
            self.file.create()
            with self.file.watching(), self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                self._writing = connection
                try:
                    yield connection
                finally:
                    self._writing = None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.turn:
            if self._writing:  # A second connection would wait for this thread's own transaction.
                yield self._writing
                return
            with self.file.watching(), self._engine.connect() as connection:
                yield connection

    def rows(self, query: Any) -> Sequence[RowMapping]:
        if not self.file.exists():
            return []
        with self.reading() as connection:
            return connection.execute(query).mappings().all()

    def name(self, typed: str) -> str:
        """A person's name as it was first written, or as it was changed to."""
        stored = _stored_name(typed, self.rows(select(PERSON)))
        return self.renamings()[stored] if stored else tidy_name(typed)

    def renamings(self) -> "Renamings":
        return Renamings((row["old"], row["new"]) for row in self.rows(select(RENAMING)))


class Renamings(dict[str, str]):
    """From a name as it is stored to the name that is shown."""

    def __missing__(self, name: str) -> str:
        return name


def as_stored(row: Mapping[Any, Any]) -> dict[str, Any]:
    """A judgement under the name that it was stored with, which is the one that its copies get."""
    return {name: value for name, value in row.items() if name != "stored_as"} | {"judge": row["stored_as"]}


def key_of(row: Mapping[Any, Any]) -> str:
    """What names a stored judgement. One that was imported has no key of its own."""
    return str(row["key"] or f"#{row['id']}")


def enrol(connection: Connection, typed: str) -> str:
    """The name to store: as it was first written. A new one's spelling is kept."""
    name = _stored_name(typed, connection.execute(select(PERSON)).mappings().all())
    if name is None:
        name = tidy_name(typed)
        connection.execute(insert(PERSON).values(folded=_caseless(name), name=name))
    return name


def _stored_name(typed: str, people: Sequence[RowMapping]) -> str | None:
    """The stored key comes first, so that two people whom an audit has kept apart stay apart."""
    key = _caseless(typed)
    found = [row for row in people if row["folded"] == key] or [row for row in people if same_name(typed, row["name"])]
    return str(found[0]["name"]) if found else None


def tidy_name(typed: str) -> str:
    name = " ".join("".join(char for char in normalize("NFC", typed) if char not in "\u200b\ufeff").split())
    if not name:
        raise CorpusqaError("A judgement needs the name of who made it.", "Give one with --by.")
    if any(category(char) in ("Cc", "Cs") for char in name):
        raise CorpusqaError(f"The name {name!a} holds a character that cannot be shown.", "Type it again.")
    return name


def _caseless(typed: str) -> str:
    return normalize("NFC", tidy_name(typed).casefold())


def fold_name(typed: str) -> str:
    """Equal for all spellings of one person's name, in Turkish capitals too."""
    return _caseless(typed).replace("i\u0307", "i").replace("ı", "i")


def same_name(one: str, other: str) -> bool:
    """I may be the capital of i or of ı. But Sıla and Sila are two names."""
    if fold_name(one) != fold_name(other):
        return False
    letters = (re.findall("[iıIİ]", tidy_name(name)) for name in (one, other))
    return all("I" in pair or pair.count("ı") != 1 for pair in zip(*letters, strict=False))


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
