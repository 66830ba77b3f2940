"""Keeps what a review has saved safe from whatever happens to the audit's folder meanwhile.

A sync tool or git may put an older copy in its place: what that lacks is written again. If the audit is damaged or
gone, a whole copy of the judgements is left beside it.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from corpusqa.core.errors import AuditUnavailableError, CorpusqaError
from corpusqa.core.files import replacing
from corpusqa.store.database import connect
from corpusqa.store.judgements import JudgementStore
from corpusqa.store.judgements_file import NAME, JudgementsFile
from corpusqa.store.receipts import Receipts, SampleKey

_SECONDS_BETWEEN_LOOKS = 1


class Safekeeper:
    def __init__(self, store: JudgementStore, samples: Sequence[SampleKey], warn: Callable[[str], None]) -> None:
        self._store, self._samples, self._warn = store, samples, warn
        self._receipts = Receipts(samples)
        self._copy = sqlite3.connect("", check_same_thread=False)  # A temporary file that only this process has.
        self._cases_copied = 0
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
            except (CorpusqaError, DBAPIError, sqlite3.Error, OSError):
                continue  # Such as a full disk, of which the next judgement will tell.

    def _look(self) -> None:
        self._store.catch_up()
        self._rescued = False
        cases = self._store.size(self._samples[0].id)
        if cases > self._cases_copied:  # At the start, and after a top-up.
            with self._store.file.watching(), closing(self._store.file.connect()) as db:
                db.backup(self._copy)
            self._cases_copied = cases

    def _rescue(self) -> None:
        audit = self._store.file.audit
        if self._rescued or not audit.parent.is_dir():
            return
        path = audit.with_name(f"{audit.name}-rescued-{time.strftime('%Y%m%d-%H%M%S')}.sqlite")
        with suppress(CorpusqaError, DBAPIError, sqlite3.Error, OSError):  # The cause is told in any case.
            self._write_copy(path)
            self._rescued = True
            self._warn(
                f"The audit's judgements as this review found them, with all that it has saved, are in {path}. "
                f"Unless the audit has only been moved, copy that file into it as {NAME}."
            )

    def _write_copy(self, path: Path) -> None:
        with replacing(path) as draft:
            with closing(connect(draft, create=True)) as db:
                self._copy.backup(db)
            rescued = JudgementStore(JudgementsFile(self._store.file.catalog, draft))
            with rescued.writing() as connection:
                self._receipts.copy().redo(connection)
