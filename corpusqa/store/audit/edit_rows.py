"""The rows of edits, in a form that can be written into any copy of the audit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select

from corpusqa.store.audit.database import EDIT_BATCH, enrol

EditRow = tuple[int, str, str, str, str]  # The position, the layer, the old and the new value, and what it replaces.


class BatchRows(NamedTuple):
    batch: dict[str, Any]  # Without an id, which another copy may have given to another batch.
    edits: Sequence[EditRow]

    def is_in(self, connection: Connection) -> bool:
        return bool(connection.scalar(select(EDIT_BATCH.c.id).filter_by(key=self.batch["key"])))

    def write(self, connection: Connection) -> None:
        """Unless it is there already, or undoes what another has undone."""
        batch = self.batch | {"author": enrol(connection, self.batch["author"]), "size": len(self.edits)}
        written = connection.execute(insert(EDIT_BATCH).prefix_with("OR IGNORE").values(batch))
        if written.rowcount and self.edits:
            # Straight to the driver: a fix may have a million rows.
            statement = f"INSERT INTO edit VALUES ({written.lastrowid}, ?, ?, ?, ?, ?)"
            connection.exec_driver_sql(statement, list(self.edits))
