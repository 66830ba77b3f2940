"""An edit, and who made it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Values

# No layers, so they can only be marked as wrong. The boundary is the one at the marked word.
BOUNDARIES = ("token boundary", "sentence boundary")
EVERYWHERE = range(1 << 62)  # The positions of all words.


class NewEdit(NamedTuple):
    """What somebody asks of one word."""

    position: int  # The word's place in the corpus, from 0.
    layer: str
    value: str | int | None  # None marks the value as doubtful, or a boundary as wrong.
    # The edited values that its author saw here, and overrules. By default, those of the author's own edits.
    replaces: Sequence[str] | None = None


@dataclass(frozen=True, eq=False)
class EditBatch:
    """What one person did at once. It is undone as a whole."""

    by: str
    made: str
    why: str  # Such as the rule. Empty for a free edit.
    note: str
    corpus: str
    version: str
    number: int | None = None  # None for a judgement, which is undone in its sample.
    size: int = 1
    undone: bool = False
    case: Case | None = None  # That of a judgement.

    @staticmethod
    def restore(row: Mapping[Any, Any]) -> "EditBatch":
        same = {name: row[name] for name in ("made", "why", "note", "corpus", "version", "size")}
        return EditBatch(by=row["author"], number=row["id"], undone=bool(row["undone"]), **same)

    @property
    def name(self) -> str:
        """For a message."""
        return self.why if self.number is None else f"edit {self.number}"

    def to_dict(self) -> dict[str, Any]:
        names = ("number", "by", "made", "why", "note", "corpus", "version", "size", "undone")
        return {name: getattr(self, name) for name in names}


class Edit(NamedTuple):
    position: int
    layer: str
    old: Values
    new: Values  # One value, or the whole of a set. Empty for a mark.
    batch: EditBatch
    replaces: Values = ()
    obstacle: str = ""  # Why it cannot be applied as it is.

    def to_dict(self) -> dict[str, Any]:
        return self.batch.to_dict() | {"old": list(self.old), "new": list(self.new)}
