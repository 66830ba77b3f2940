"""A list of suspects, and which of them repeat each other."""

from base64 import b32encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.frames import frame
from corpusqa.core.tables import Displayable
from corpusqa.suspects.search.candidates import ClassCounts
from corpusqa.suspects.search.feedback import Reranker
from corpusqa.suspects.search.patterns import Pattern
from corpusqa.suspects.search.suspect import Suspect

if TYPE_CHECKING:
    from pandas import DataFrame


COLUMNS = ["rank", "group", "layer", "file", "line", "sentence", "word", "length", "left", "form", "right"]
COLUMNS += ["given", "suggested", "score", "reason"]
_CODE_LETTERS = 6


class SuspectGroup(list[Suspect]):
    """Like suspects, the most doubtful first."""

    @property
    def code(self) -> str:
        """It follows from the words and their changes, so it never names a group other than the one that was read."""
        changes = sorted((suspect.position, suspect.layer, suspect.place.form, suspect.change) for suspect in self)
        return b32encode(blake2b(repr(changes).encode(), digest_size=5).digest()).decode().lower()[:_CODE_LETTERS]

    @property
    def is_of_one_form(self) -> bool:
        return len({suspect.inconsistency for suspect in self}) == 1

    def to_dict(self) -> dict[str, Any]:
        """The form and the values are its first suspect's."""
        own = {"code": self.code, "change": self[0].pattern.change, "ranks": [suspect.rank for suspect in self]}
        return self[0].inconsistency._asdict() | own


@dataclass(frozen=True)
class Suspects(Displayable):
    corpus: str
    version: str
    layers: list[str]
    suspects: list[Suspect]  # The most doubtful first.
    counts: ClassCounts
    notes: list[str]
    counts_only: list[str]  # The layers for which no classifier could be fitted.
    output: str | None = None
    sample: str | None = None  # The queue in which they wait to be judged.

    def __repr__(self) -> str:
        return f"<Suspects of {self.corpus}: {len(self.suspects):,} in {', '.join(self.layers)}>"

    @cached_property
    def groups(self) -> list[SuspectGroup]:
        """Those with the same change in the same layer, in the order of their first."""
        found: dict[Pattern, SuspectGroup] = {}
        for suspect in self.suspects:
            found.setdefault(suspect.pattern, SuspectGroup()).append(suspect)
        return list(found.values())

    def in_groups(self, codes: Iterable[str]) -> list[Suspect]:
        by_code = {group.code: group for group in self.groups}
        wanted = dict.fromkeys(code.strip().lower() for typed in codes for code in typed.split(","))
        if lacking := [code for code in wanted if code not in by_code]:
            raise CorpusqaError(
                f"This list of suspects has no group {lacking[0]}.",
                "Give the code that stands after a group's heading, with the same corpus and options that listed it.",
            )
        return [suspect for code in wanted for suspect in by_code[code]]

    def rows(self) -> list[dict[str, Any]]:
        numbers = {suspect.rank: number for number, group in enumerate(self.groups, start=1) for suspect in group}
        return [suspect.to_dict() | {"group": numbers[suspect.rank]} for suspect in self.suspects]

    @property
    def table(self) -> "DataFrame":
        return frame(self.rows(), COLUMNS, "rank")

    def reranker(self) -> Reranker:
        return Reranker(self.suspects)

    def to_dict(self) -> dict[str, Any]:
        groups = [group.to_dict() for group in self.groups]
        plain = ("corpus", "version", "layers", "counts_only", "notes", "output", "sample")
        return {name: getattr(self, name) for name in plain} | {"suspects": self.rows(), "groups": groups}
