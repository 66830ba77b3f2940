"""What one review has written, in a form that can be written again into another copy of the audit."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, func, insert, select

from corpusqa.core.errors import AuditUnavailableError
from corpusqa.store.audit.database import CASE, CURRENT, JUDGEMENT, LINK, SAMPLE, SETTING, enrol
from corpusqa.store.audit.edit_rows import BatchRows

Row = Mapping[Any, Any]


class SampleKey(NamedTuple):
    """Tells a sample from one that has its id in another audit."""

    id: int
    name: str
    version: str
    seed: int
    question: str


class CasePlace(NamedTuple):
    """A case, and the word that it is about."""

    sample: SampleKey
    number: int
    position: int


def confirm(connection: Connection, samples: Sequence[SampleKey], places: Sequence[CasePlace] = ()) -> None:
    """Refuse to go on in an audit that has other samples, or other words under these numbers."""
    for sample in {*samples, *(place.sample for place in places)}:
        if not connection.scalar(select(exists().where(*(SAMPLE.c[k] == v for k, v in sample._asdict().items())))):
            raise _replaced(f"does not have the sample {sample.name}")
        own = {(place.number, place.position) for place in places if place.sample == sample}
        if not own:
            continue
        cases = select(CASE.c.number, CASE.c.position).filter_by(sample=sample.id)
        stored = connection.execute(cases.where(CASE.c.number.between(min(own)[0], max(own)[0])))
        if lacking := own - {(number, position) for number, position in stored}:
            raise _replaced(f"does not have case {min(lacking)[0]} of the sample {sample.name}")


def _replaced(how: str) -> AuditUnavailableError:
    return AuditUnavailableError(
        f"The audit has been replaced by one that {how}.", "Put the earlier one back, or start again in this one."
    )


class Receipts:
    def __init__(self, samples: Sequence[SampleKey]) -> None:
        self.samples = list(samples)  # A server adds each sample that is opened.
        self.judgements: list[tuple[CasePlace, Row]] = []  # With the undoings, in order. Each row has a key.
        self.edits: list[BatchRows] = []
        self.links: list[Row] = []
        self.settings: dict[str, Row] = {}  # The last of each name, such as who was invited to a sample.

    def copy(self) -> "Receipts":
        other = Receipts(self.samples)
        other.judgements, other.links = list(self.judgements), list(self.links)
        other.settings, other.edits = dict(self.settings), list(self.edits)
        return other

    def are_stored(self, connection: Connection) -> bool:
        """Any copy that has the last of them has the earlier ones, since each write is preceded by this look."""
        confirm(connection, self.samples)
        if self.judgements and not _has(connection, self.judgements[-1][1]):
            return False
        if self.edits and not self.edits[-1].is_in(connection):
            return False
        if self.settings and _lacks_setting(connection, next(reversed(self.settings.values()))):
            return False
        return not self.links or bool(connection.scalar(select(LINK.c.made).filter_by(digest=self.links[-1]["digest"])))

    def redo(self, connection: Connection) -> None:
        """Write those that are missing, but none over a later word of the same judge."""
        confirm(connection, self.samples, [place for place, _ in self.judgements])
        for link in self.links:
            judge = enrol(connection, link["judge"])
            connection.execute(insert(LINK).prefix_with("OR IGNORE").values({**link, "judge": judge}))
        for batch in self.edits:
            batch.write(connection)
        for setting in self.settings.values():
            if _lacks_setting(connection, setting):
                connection.execute(insert(SETTING).values(setting))
        self.judgements = [(place, row) for place, row in self.judgements if _redo(connection, row)]


def _lacks_setting(connection: Connection, setting: Row) -> bool:
    """A later one of that name will do."""
    same_or_later = (SETTING.c.made > setting["made"]) | (
        (SETTING.c.made == setting["made"]) & (SETTING.c.value == setting["value"])
    )
    return not connection.scalar(select(SETTING.c.id).filter_by(name=setting["name"]).where(same_or_later))


def _has(connection: Connection, row: Row) -> bool:
    return bool(connection.scalar(select(JUDGEMENT.c.id).filter_by(key=row["key"], sample=row["sample"])))


def _redo(connection: Connection, row: Row) -> bool:
    """Whether the row is there afterwards."""
    if _has(connection, row):
        return True
    judge = enrol(connection, row["judge"])
    slot = {name: row[name] for name in ("sample", "number", "final")}
    latest = connection.scalar(select(func.max(JUDGEMENT.c.made)).filter_by(judge=judge, **slot))
    if latest and latest > row["made"]:
        return False
    undoes = None
    if row["verdict"] == "undone":
        said = {name: row[name] for name in ("accepted", "cause", "note")}
        undoes = connection.scalar(select(CURRENT.c.id).filter_by(stored_as=judge, **slot, **said))
        if undoes is None:
            return False
    connection.execute(insert(JUDGEMENT).values({**row, "judge": judge, "undoes": undoes}))
    return True
