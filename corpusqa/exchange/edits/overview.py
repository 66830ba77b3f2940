"""`corpusqa edits`: who has edited what, and which corrections still need a decision."""

from dataclasses import dataclass
from typing import Any

from corpusqa.core.tables import Displayable
from corpusqa.exchange.corrections import Corrections
from corpusqa.exchange.edits.edit import EditBatch


@dataclass(frozen=True)
class EditOverview(Displayable):
    history: list[EditBatch]  # Oldest first.
    corrections: Corrections  # What the edits and the judgements come to.
    made: EditBatch | None = None  # By the command that shows this.
    undone: EditBatch | None = None

    def to_dict(self) -> dict[str, Any]:
        return self.corrections.to_dict() | {
            "edits": [batch.to_dict() for batch in self.history],
            "made": self.made and self.made.number,
            "undone": self.undone and self.undone.number,
        }
