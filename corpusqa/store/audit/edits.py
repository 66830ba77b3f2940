"""Stores edits, as a history that only grows."""

import json
import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, func, select

from corpusqa.store.audit.database import EDIT_BATCH, EDIT_HISTORY, JUDGEMENT, enrol
from corpusqa.store.audit.edit_rows import BatchRows, EditRow
from corpusqa.store.audit.judgements import JudgementStore
from corpusqa.store.database import now

_EDITS = """
SELECT batch, position, layer, old, new, replaces FROM edit
WHERE batch IN (SELECT value FROM json_each(?)) AND position >= ? AND position < ?
"""


class EditStore:
    def __init__(self, database: JudgementStore) -> None:
        self.database = database

    def batches(self, **equal: object) -> Sequence[RowMapping]:
        """Oldest first, the undone ones too."""
        return self.database.rows(select(EDIT_HISTORY).filter_by(**equal).order_by(EDIT_HISTORY.c.id))

    def edits(self, batches: Sequence[int], positions: range) -> list[Any]:
        """Each has its batch's id, and then the fields of an `EditRow`."""
        if not batches:
            return []
        with self.database.reading() as connection:
            return list(connection.exec_driver_sql(_EDITS, (json.dumps(batches), positions.start, positions.stop)))

    def last_judgement(self) -> int:
        """An id that changes whenever anybody judges."""
        rows = self.database.rows(select(func.max(JUDGEMENT.c.id).label("id")))
        return (rows[0]["id"] or 0) if rows else 0

    def add(self, edits: Sequence[EditRow], *, by: str, key: str | None, **fields: str) -> RowMapping:
        """`fields` are the corpus, its version, the reason and the note. Returns the batch."""
        self.database.catch_up()
        with self.database.turn:
            with self.database.writing() as connection:
                rows = BatchRows(_signed(connection, by, key) | fields, edits)
                rows.write(connection)
            self._keep_receipt(rows)
            return self.batches(key=rows.batch["key"])[0]

    def undo(self, *, by: str, key: str | None, corpus: str, number: int | None) -> RowMapping | None:
        """Take back the batch `number`, or else this author's last one in the corpus. Returns it, if there is one."""
        if not self.database.file.exists():
            return None
        self.database.catch_up()
        with self.database.turn:
            with self.database.writing() as connection:
                signature = _signed(connection, by, key)
                if repeated := connection.scalar(select(EDIT_BATCH.c.undoes).filter_by(key=signature["key"])):
                    return self.batches(key=repeated)[0]
                which = {"author": self.database.name(by), "corpus": corpus} if number is None else {"id": number}
                standing = self.batches(undone=False, **which)
                if not standing:
                    connection.rollback()
                    return None
                last = standing[-1]
                fields = {"corpus": last["corpus"], "version": last["version"], "why": "", "note": ""}
                rows = BatchRows(signature | fields | {"undoes": last["key"]}, edits=[])
                rows.write(connection)
            self._keep_receipt(rows)
            return self.batches(id=last["id"])[0]

    def _keep_receipt(self, rows: BatchRows) -> None:
        if self.database.receipts:
            self.database.receipts.edits.append(rows)


def _signed(connection: Connection, by: str, key: str | None) -> dict[str, Any]:
    author = enrol(connection, by)
    return {"author": author, "made": now(), "key": f"{author}\t{key or secrets.token_hex(16)}"}
