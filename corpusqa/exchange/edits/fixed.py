"""What a fix has changed, or would change."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from corpusqa.core.tables import Displayable
from corpusqa.exchange.corrections import Corrections
from corpusqa.exchange.edits.edit import EditBatch
from corpusqa.exchange.edits.settling import Correction
from corpusqa.rules.rule import Rule

if TYPE_CHECKING:
    from pandas import DataFrame

_CONTEXT = 5


class FixedRule(NamedTuple):
    rule: Rule
    hits: int
    changed: int  # Words.
    edit: EditBatch | None  # What was stored, if anything.

    def to_dict(self) -> dict[str, Any]:
        said = {"name": self.rule.name or None, "query": self.rule.query, "set": list(self.rule.fix)}
        return said | {"hits": self.hits, "changed": self.changed, "edit": self.edit and self.edit.number}


class ValueChange(NamedTuple):
    """All the changes from one value to another. Those of heads are counted together, and have no values."""

    layer: str
    old: str
    new: str
    words: int


@dataclass(frozen=True)
class Fixed(Displayable):
    """`changed` counts the words. `to_dict()` lists the first `limit` changes, and `table` has every one."""

    corrections: Corrections
    rules: list[FixedRule]
    skipped: list[Correction]  # The hits for which the fix gives no single value.
    notes: list[str]
    others: int  # The audit's other corrections of this corpus, which the output does not have.
    limit: int

    def __repr__(self) -> str:
        return f"<Fixed: {self.changed:,} words{'' if self.path else ' would change'}>"

    @property
    def path(self) -> Path | None:
        return self.corrections.path

    @cached_property
    def changed(self) -> int:
        return len({item.position for item in self.corrections.ready})

    @property
    def left_out(self) -> list[Correction]:
        return sorted([*self.corrections.left_out, *self.skipped], key=lambda item: item.position)

    @property
    def table(self) -> "DataFrame":
        return Corrections(self.corrections.corpus, self.corrections.ready + self.left_out).table

    @cached_property
    def values(self) -> list[ValueChange]:
        """The commonest first."""
        ready = self.corrections.ready
        counts = Counter(
            ("head", "", "") if own.layer == "head" else (own.layer, own.before, own.after) for own in ready
        )
        return [ValueChange(*change, words=words) for change, words in counts.most_common()]

    @cached_property
    def changes(self) -> list[dict[str, Any]]:
        """The first `limit`, each in its context."""
        shown = []
        for item in self.corrections.ready[: self.limit]:
            chunk, at, word = self.corrections.corpus.file.locate(item.position)
            sentence = chunk.sentence(at)
            left, token, right = sentence.around(word, _CONTEXT)
            heads = {str(number): f"{number} ({form})" for number, form in enumerate(["root", *sentence.forms])}
            old, new = (heads.get(own, own) if item.layer == "head" else own for own in (item.before, item.after))
            context = {"left": left, "token": token, "right": right, "change": f"{old or '_'} → {new}"}
            shown.append(item.place._asdict() | {"layer": item.layer, "old": item.before, "new": item.after} | context)
        return shown

    def to_dict(self) -> dict[str, Any]:
        return {
            "corpus": self.corrections.corpus.name,
            "output": self.path and str(self.path),
            "changed": self.changed,
            "hits": sum(rule.hits for rule in self.rules),
            "rules": [rule.to_dict() for rule in self.rules],
            "values": [change._asdict() for change in self.values[: self.limit]],
            "changes": self.changes,
            "left_out": [
                item.place._asdict() | {"layer": item.layer, "obstacle": item.obstacle} for item in self.left_out
            ],
            "other_corrections": self.others,
            "warnings": self.corrections.warnings,
            "notes": self.notes,
        }
