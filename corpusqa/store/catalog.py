"""The names and sources of the loaded corpora, and what was used last. If it is lost, it is made again."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.outputs import relative_to
from corpusqa.formats.io.inputs import STDIN
from corpusqa.formats.options import ReadOptions
from corpusqa.store.audit.migrations import CATALOG, JUDGEMENTS, build, open_current
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.database import EmptyError, connect, is_damage, transaction

_PIPES = ("/dev/stdin", "/dev/fd/", "/proc/self/fd/")  # Not all of /dev: /dev/shm holds ordinary files.
_COLUMNS = "name, version, paths, options, home, stamp, loaded, sentences, words"
_INSERT = f"INSERT OR REPLACE INTO corpus ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Sources:
    """Where a corpus came from, and how it was read. Paths are kept relative to the audit, which may move."""

    audit: Path
    home: str  # Where the audit was at the time.
    relative: list[str]
    stored_options: ReadOptions  # A tagset's file begins with "./".

    @staticmethod
    def of(audit: Path, paths: Sequence[str], options: ReadOptions) -> "Sources":
        relative = [path if path == STDIN else relative_to(audit, path) for path in paths]
        if options.scheme and os.path.isfile(options.scheme):
            options = replace(options, scheme="./" + relative_to(audit, options.scheme))
        return Sources(audit, home=str(audit), relative=relative, stored_options=options)

    @staticmethod
    def restore(audit: Path, row: Sequence[str]) -> "Sources":
        paths, options, home = row
        return Sources(audit, home=home, relative=json.loads(paths), stored_options=ReadOptions(**json.loads(options)))

    def as_row(self) -> tuple[str, str, str]:
        return json.dumps(self.relative), json.dumps(asdict(self.stored_options)), self.home

    def _now(self, relative: str) -> str:
        """Where a file is today. It is taken to have moved with the audit, unless it is found only at its old place.

        A copy of a project does not reach back into the original's folder.
        """
        if relative == STDIN:
            return relative
        here = os.path.normpath(os.path.join(self.audit, relative))
        if self.home == str(self.audit) or os.path.exists(here):
            return here
        there = os.path.normpath(os.path.join(self.home, relative))
        belongs_to_original = os.path.isdir(self.home) and Path(there).is_relative_to(Path(self.home).parent)
        return there if os.path.exists(there) and not belongs_to_original else here

    @cached_property
    def paths(self) -> list[str]:
        """Absolute."""
        return list(map(self._now, self.relative))

    @cached_property
    def options(self) -> ReadOptions:
        scheme = self.stored_options.scheme
        if scheme and scheme.startswith("./"):
            return replace(self.stored_options, scheme=self._now(scheme.removeprefix("./")))
        return self.stored_options

    @property
    def files(self) -> list[str]:
        """All that is read: the corpus's files or folders, and its tagset's file."""
        scheme = self.options.scheme
        return [*self.paths, scheme] if scheme and os.path.isabs(scheme) else self.paths

    @property
    def have_moved(self) -> bool:
        return self.home != str(self.audit) and self.paths != replace(self, audit=Path(self.home)).paths

    @property
    def _are_files(self) -> bool:
        """Not a pipe, and not unknown."""
        return bool(self.paths) and not any(path == STDIN or path.startswith(_PIPES) for path in self.paths)

    @property
    def gone(self) -> list[str]:
        return [path for path in self.paths if not os.path.exists(path)] if self._are_files else []

    @property
    def can_be_read(self) -> bool:
        return self._are_files and all(os.path.isfile(path) or os.path.isdir(path) for path in self.paths)


@dataclass(frozen=True)
class Entry:
    name: str
    version: str
    sources: Sources
    stamp: str  # Changes when a file may have changed.
    loaded: str
    sentences: int
    words: int

    @staticmethod
    def of(file: CorpusFile, name: str, sources: Sources, *, stamp: str, loaded: str) -> "Entry":
        sizes = {"sentences": file.sentences, "words": file.words}
        return Entry(name, file.version, sources, stamp=stamp, loaded=loaded, **sizes)

    @property
    def paths(self) -> list[str]:
        return self.sources.paths

    @property
    def options(self) -> ReadOptions:
        return self.sources.options

    def as_row(self) -> tuple[Any, ...]:
        return self.name, self.version, *self.sources.as_row(), self.stamp, self.loaded, self.sentences, self.words


def names_from(stem: str) -> Iterator[str]:
    """The names to try for a corpus, until one is free."""
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"


class Catalog:
    def __init__(self, audit: Path) -> None:
        self.audit, self.folder = audit, audit / "corpora"
        self.path = self.folder / "catalog.sqlite"

    def file(self, version: str) -> Path:
        return self.folder / f"{version}.sqlite"

    def entries(self) -> list[Entry]:
        """The newest first."""
        rows = self._run(f"SELECT {_COLUMNS} FROM corpus ORDER BY id DESC")
        return [Entry(row[0], row[1], Sources.restore(self.audit, row[2:5]), *row[5:]) for row in rows]

    def add(self, entry: Entry) -> None:
        self._run(_INSERT, *entry.as_row())

    def forget(self, version: str) -> None:
        self._run("DELETE FROM corpus WHERE version = ?", version)
        self._run("DELETE FROM last_used WHERE kind = 'corpus' AND name NOT IN (SELECT name FROM corpus)")

    def last_used(self, kind: str) -> tuple[str, str] | None:
        return next(iter(self._run("SELECT name, version FROM last_used WHERE kind = ?", kind)), None)

    def use(self, kind: str, name: str, version: str) -> None:
        if self.last_used(kind) != (name, version):
            self._run("INSERT OR REPLACE INTO last_used VALUES (?, ?, ?)", kind, name, version)

    def expects(self, file: str) -> bool:
        return bool(self._run("SELECT 1 FROM expected WHERE file = ?", file))

    @contextmanager
    def making(self, file: str) -> Iterator[None]:
        """Lets one command at a time make a file of the audit, which is expected from then on."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self.expects(file)  # Mends the catalog, if need be.
        with closing(self._connect()) as db, transaction(db):
            yield
            db.execute("INSERT OR IGNORE INTO expected VALUES (?)", (file,))

    def copy_to(self, other: "Catalog") -> None:
        self.entries()  # Mends the catalog, if need be.
        with closing(self._connect()) as db, closing(connect(other.path, create=True)) as copy:
            db.backup(copy)

    def _run(self, statement: str, *parameters: object) -> list[Any]:
        if statement.startswith("SELECT") and not self.path.exists() and not self._corpus_files():
            return []
        try:
            with closing(self._connect()) as db:
                return db.execute(statement, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
        with closing(self._made_again(damaged=True)) as db:
            return db.execute(statement, parameters).fetchall()

    def _connect(self) -> sqlite3.Connection:
        try:
            if self.path.exists():
                return open_current(self.path, CATALOG, self.audit)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            # An empty one may be another command's, which is about to fill it.
            return self._made_again(damaged=not isinstance(error, EmptyError))
        return self._made_again(damaged=False)

    def _made_again(self, damaged: bool) -> sqlite3.Connection:
        """From what the corpus files and the samples say of themselves. In a read-only audit, only for the moment."""
        if self.folder.exists() and not os.access(self.folder, os.W_OK):
            db = sqlite3.connect(":memory:", isolation_level=None)
        else:
            if damaged:
                self.path.unlink(missing_ok=True)
            db = connect(self.path, create=True)
        with transaction(db):
            if not db.execute("PRAGMA user_version").fetchone()[0]:
                build(db, CATALOG, self.audit)
                self._recover(db)
        return db

    def _corpus_files(self) -> list[Path]:
        return sorted(self.folder.glob("[0-9a-f]" * 16 + ".sqlite"), key=lambda path: path.stat().st_mtime_ns)

    def _recover(self, db: sqlite3.Connection) -> None:
        sampled = self._sampled_names()
        owners: dict[str, list[str]] = {}  # The paths under each name.
        entries = []
        for path in self._corpus_files():
            with suppress(CorpusqaError), closing(CorpusFile(path)) as file:
                stem = sampled.get(file.version) or file.files[0].relative.partition(".")[0] or "corpus"
                stem, *row = file.loaded_as or (stem, "[]", "{}", "")
                sources = Sources.restore(self.audit, row)
                # Two files of unknown origin must not pass for versions of one corpus, of which `tidy` keeps one.
                owner = sources.paths or ([] if file.version in sampled else [file.version])
                name = next(name for name in names_from(stem) if owners.setdefault(name, owner) == owner)
                loaded = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat(timespec="seconds")
                entries.append(Entry.of(file, name, sources, stamp="", loaded=loaded))
        db.executemany(_INSERT, map(Entry.as_row, entries))
        # The default is the corpus last sampled, or else last profiled. Being loaded is not enough.
        profiled = [entry for entry in entries if (self.audit / "reports" / f"{entry.name}.profile.html").exists()]
        drawn_from = [entry for entry in entries if entry.version in list(sampled)[-1:]]
        if used := profiled + drawn_from:
            db.execute("INSERT INTO last_used VALUES ('corpus', ?, ?)", (used[-1].name, used[-1].version))

    def _sampled_names(self) -> dict[str, str]:
        """By version, the one last sampled coming last. Trouble with the judgements is told where they are needed."""
        query = "SELECT version, corpus FROM sample GROUP BY version ORDER BY max(id)"
        try:
            with closing(open_current(self.audit / "judgements.sqlite", JUDGEMENTS, self.audit)) as db:
                return dict(db.execute(query))
        except (sqlite3.DatabaseError, CorpusqaError, OSError):
            return {}
