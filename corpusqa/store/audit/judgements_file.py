"""The file of samples and judgements: the one part of an audit that cannot be made again."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from corpusqa.core.errors import AuditUnavailableError, DamagedError
from corpusqa.core.files import replacing
from corpusqa.store.audit.migrations import JUDGEMENTS, build, open_current
from corpusqa.store.catalog import Catalog
from corpusqa.store.database import check_whole, connect, is_damage, transaction

NAME = "judgements.sqlite"
_NEEDED = """
SELECT version FROM sample UNION SELECT version FROM gold UNION SELECT version FROM renamed_edit_batch WHERE NOT undone
UNION SELECT json_extract(question, '$.against[1]') AS other FROM sample WHERE other NOT NULL
UNION SELECT json_extract(question, '$.second[1]') AS other FROM sample WHERE other NOT NULL
"""


class JudgementsFile:
    """It is opened anew for each use, so that what is saved is saved in the file that is at its path now."""

    def __init__(self, catalog: Catalog, path: Path | None = None) -> None:
        """`path` is for a copy."""
        self.catalog, self.audit = catalog, catalog.audit
        self.path = path or self.audit / NAME
        self._seen = False

    def exists(self) -> bool:
        """False only if nothing was ever stored. A file that has gone is never taken for an empty one."""
        if self.path.exists():
            self._seen = True
            return True
        if self._seen and not self.audit.exists():
            raise AuditUnavailableError(
                f"The audit is no longer at {self.audit}: it has been moved, renamed or deleted.",
                "Put it back, or start again with --audit and its new place.",
            )
        # Another command may have made it, and then told the catalog, since the first look.
        if (self._seen or self.catalog.expects(NAME)) and not self.path.exists():
            raise DamagedError(f"{self.path} is missing, though this audit had samples or judgements.", self._remedy())
        return self.path.exists()

    def create(self) -> None:
        """It appears whole, so an empty file is always a damaged one."""
        if self.exists():
            return
        with self.catalog.making(NAME):
            if self.path.exists():
                return
            with replacing(self.path) as draft, closing(connect(draft, create=True)) as db, transaction(db):
                build(db, JUDGEMENTS, self.audit)

    def connect(self) -> sqlite3.Connection:
        return open_current(self.path, JUDGEMENTS, self.audit)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Says so if the file turns out to be damaged, or is taken away while it is in use."""
        before = self._identity()
        try:
            yield
        except Exception as error:
            cause = getattr(error, "orig", error)  # SQLAlchemy wraps it.
            if isinstance(cause, sqlite3.DatabaseError | OSError):
                self._refuse_if_replaced(before)
            if is_damage(cause):
                raise DamagedError(f"{self.path} is damaged ({cause}).", self._remedy()) from error
            raise
        self._refuse_if_replaced(before)

    @contextmanager
    def checked(self) -> Iterator[sqlite3.Connection]:
        """A connection, once every page has been found sound."""
        with self.watching(), closing(self.connect()) as db:
            check_whole(db)
            yield db

    def needed_versions(self) -> set[str]:
        """Those of the corpora that a sample was drawn from or is scored against, or in which edits stand."""
        if not self.exists():
            return set()
        with self.checked() as db:
            return {version for (version,) in db.execute(_NEEDED)}

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_dev, status.st_ino

    def _refuse_if_replaced(self, before: tuple[int, int] | None) -> None:
        if self._identity() != before:
            self.exists()
            raise AuditUnavailableError(f"{self.path} was replaced while it was in use.", "Try again.")

    def _remedy(self) -> str:
        beside = self.audit.parent.glob
        copies = [
            *(path for path in beside(f"{self.audit.name}-rescued-*.sqlite") if path.stat().st_size),
            *beside(f"{self.audit.name}-backup-*/{NAME}"),
            *self.audit.glob("backups/judgements-*.sqlite"),
        ]
        remedy = "Keep what is left of it, and put a copy from a backup or from your sync tool's history in its place."
        if copies:
            remedy += f" The newest copy here is {max(copies, key=lambda path: path.stat().st_mtime)}."
        return remedy + " To begin anew instead, name another folder with --audit."
