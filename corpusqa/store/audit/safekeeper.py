"""Keeps what a review has saved safe from whatever happens to the audit's folder meanwhile.

A sync tool or git may put an older copy in its place: what that lacks is written again. If the audit is damaged or
gone, a whole copy of the judgements is left beside it, to which each review that is running adds what it has saved.
"""

import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from corpusqa.core.errors import AuditUnavailableError, CorpusqaError
from corpusqa.core.files import replacing
from corpusqa.store.audit.judgements import JudgementStore
from corpusqa.store.audit.judgements_file import NAME, JudgementsFile
from corpusqa.store.audit.receipts import Receipts, SampleKey
from corpusqa.store.database import check_whole, connect

_SECONDS_BETWEEN_LOOKS = 1
_REST = 10  # Copying holds up the judges, so each copy is followed by a rest that is so many times as long.
_PATIENCE = 100  # Tenths of a second, for another review to fill the file that it has made.
_COUNTED = ("judgement", "edit_batch", "sample_case", "setting")
_SIZES = "SELECT " + ", ".join(f"(SELECT count(*) FROM {table})" for table in _COUNTED)
_FAILURES = (CorpusqaError, DBAPIError, sqlite3.Error, OSError)


class Safekeeper:
    def __init__(self, store: JudgementStore, samples: Sequence[SampleKey], warn: Callable[[str], None]) -> None:
        self._store, self._warn = store, warn
        self._receipts = Receipts(samples)
        self._copy = _private_database()
        self._copied: tuple[int, ...] = ()  # The sizes of the audit at that time, without this review's judgements.
        self._resting_until = 0.0
        self._rescue_number = 1  # The first that was free while all was well, so all running reviews agree on it.
        self._rescued = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Raises at the end if what was saved is not in the audit, and cannot be put there."""
        self._store.receipts = self._receipts
        self._look()
        stop = threading.Event()
        watcher = threading.Thread(target=self._watch, args=[stop], daemon=True)
        watcher.start()
        try:
            yield
        finally:
            stop.set()
            watcher.join()
            self._finish()

    def _finish(self) -> None:
        try:
            self._look()
        except AuditUnavailableError:
            self._rescue()
            raise
        finally:
            self._store.receipts = None
            self._copy.close()

    def _watch(self, stop: threading.Event) -> None:
        failed_before = False
        while not stop.wait(_SECONDS_BETWEEN_LOOKS):
            try:
                self._look()
                failed_before = False
            except AuditUnavailableError as error:
                if failed_before and not self._rescued:  # Once may be the moment between two steps of a sync tool.
                    self._warn(str(error))
                    self._rescue()
                failed_before = True
            except _FAILURES:
                continue  # Such as a full disk, of which the next judgement will tell.

    def _look(self) -> None:
        self._store.catch_up()
        if time.monotonic() >= self._resting_until:
            self._copy_if_others_wrote()
        self._rescued = False
        folder = self._store.file.audit.parent
        self._rescue_number = next(number for number in count(1) if not self._rescue_path(folder, number).exists())

    def _copy_if_others_wrote(self) -> None:
        file, started = self._store.file, time.monotonic()
        with self._store.turn, file.watching(), closing(file.connect()) as db:
            judgements, edits, *others = db.execute(_SIZES).fetchone()
            sizes = (judgements - len(self._receipts.judgements), edits - len(self._receipts.edits), *others)
            if sizes == self._copied:
                return
            copy = _private_database()
            db.backup(copy)
        with file.watching():
            check_whole(copy)  # A damaged copy must not take the place of a sound one.
        self._copy.close()
        self._copy, self._copied = copy, sizes
        self._resting_until = time.monotonic() + (time.monotonic() - started) * _REST

    def _rescue_path(self, folder: Path, number: int) -> Path:
        return folder / f"{self._store.file.audit.name}-rescued-{number}.sqlite"

    def _rescue(self) -> None:
        if self._rescued or not self._copied:
            return
        folder = self._store.file.audit.parent
        with suppress(*_FAILURES):  # The cause is told in any case.
            if not folder.is_dir():
                folder = Path(tempfile.mkdtemp(prefix="corpusqa-"))
            paths = (self._rescue_path(folder, number) for number in count(self._rescue_number))
            path = next(filter(self._saves_in, paths))
            self._rescued = True
            self._warn(
                f"The audit's judgements, with all that this review has saved, are in {path}. Unless the audit has "
                f"only been moved, stop all reviews, and then copy that file into it as {NAME}."
            )

    def _saves_in(self, path: Path) -> bool:
        """False if the file is another review's, and cannot take this one's judgements."""
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return self._joins(path)
        with replacing(path) as draft:
            with closing(connect(draft, create=True)) as db:
                self._copy.backup(db)
            self._write_receipts(draft)
        return True

    def _joins(self, path: Path) -> bool:
        with suppress(*_FAILURES):
            for _ in range(_PATIENCE):
                if path.stat().st_size:
                    self._write_receipts(path)
                    return True
                time.sleep(0.1)
        return False

    def _write_receipts(self, path: Path) -> None:
        with JudgementStore(JudgementsFile(self._store.file.catalog, path)).writing() as connection:
            self._receipts.copy().redo(connection)


def _private_database() -> sqlite3.Connection:
    """A temporary file that only this process has."""
    return sqlite3.connect("", check_same_thread=False)
