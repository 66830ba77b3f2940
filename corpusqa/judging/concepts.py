"""Cases, and what people say of them."""

import json
from base64 import b32encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

from corpusqa.core.anchors import Anchor
from corpusqa.core.model import Sentence
from corpusqa.store.audit.database import key_of

FEATURE = "morph."  # Before a feature's name, it makes a layer.
VERDICTS = ("right", "wrong", "doubtful", "skipped")
# The answers to a choice between two annotations, each with the places of the offered values that it accepts.
CHOICES = {"first": (0,), "second": (1,), "both": (0, 1), "neither": ()}
SOURCE_ERROR, OTHER_LEVEL = "error in the source text", "encoded at another level"
STANDARD_CAUSES = (SOURCE_ERROR, "tokenisation or multiword", OTHER_LEVEL, "choice of the annotation scheme")
AMBIGUOUS, UNAMBIGUOUS, PROPER, PUNCTUATION = "ambiguous", "unambiguous", "proper_noun", "punctuation"


@dataclass(frozen=True, kw_only=True)
class Case:
    """One word to judge, with all that is needed to show it and to find it again."""

    position: int
    stratum: int
    anchor: Anchor
    context: Sentence
    metadata: dict[str, str]
    word: int  # From 1.
    line: int
    offered: tuple[str, ...]
    rivals: tuple[str, ...] = ()  # The other values that the corpus gives this form, commonest first.
    group: str = ""  # Such as ambiguous. Empty where the layer is not about the word's own form.
    analysis: dict[str, str] = field(default_factory=dict)  # The word's other layers.
    labels: Sequence[str] = ()  # Those that an added arc or span may have.
    doubt: dict[str, Any] | None = None  # Why it is a suspect. In a queue of suspects, no other case is asked.
    # Of a whole sentence, each judged word from `word` on: its line, and by layer its group and then its rivals.
    words: Sequence[dict[str, Any]] = ()
    # In a choice between two annotations, which offered value is `ours`, and the `sentences` that the context is of.
    choice: dict[str, Any] | None = None

    # Set once it is stored.
    sample: str = ""
    number: int = 0
    weight: float = 0  # One over its probability of being drawn.
    id: str = ""  # Opaque, and the same in any audit that holds the same sample.

    @property
    def sentence(self) -> str:
        return self.context.id

    @property
    def form(self) -> str:
        return self.context.forms[self.word - 1]

    @property
    def own_value(self) -> str:
        """In a choice, that of the sample's own corpus. No judge may be told."""
        assert self.choice
        return str(self.choice["ours"])

    @property
    def other_value(self) -> str:
        return next(value for value in self.offered if value != self.own_value)

    def without_text(self) -> "Case":
        """Only its place in the sample."""
        return Case(
            number=self.number,
            position=self.position,
            stratum=self.stratum,
            weight=self.weight,
            anchor=Anchor(text="", start=0, end=0, part=0, document=""),
            context=Sentence(id="", file="", document="", forms=[], tokens=[]),
            word=0,
            line=0,
            group=self.group,
            offered=(),
            metadata={},
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "number": self.number,
            "sentence": self.sentence,
            "word": self.word,
            "form": self.form,
            "offered": list(self.offered),
            "weight": self.weight,
            "stratum": self.stratum,
            "kind": self.group,
            "file": self.context.file,
            "line": self.line,
            "text": self.context.text,
        }


@dataclass(frozen=True)
class Judgement:
    """`final` marks an adjudication, and `blind` a judgement made without sight of the corpus's value."""

    case: int
    by: str
    verdict: str
    accepted: tuple[str, ...] = ()
    cause: str = ""
    note: str = ""
    made: str = ""
    blind: bool = False
    final: bool = False
    # All that its judge has spent on the case, without pauses. None where that was not timed, as in a sheet.
    seconds: float | None = field(default=None, compare=False)
    key: str = field(default="", compare=False, repr=False)  # Once it is stored: how a later one names it.

    @staticmethod
    def restore(row: Mapping[Any, Any]) -> "Judgement":
        return Judgement(
            case=row["number"],
            by=row["judge"],
            verdict=row["verdict"],
            accepted=tuple(json.loads(row["accepted"])),
            cause=row["cause"],
            note=row["note"],
            made=row["made"],
            blind=row["shown"] == "null",
            final=bool(row["final"]),
            seconds=row["seconds"],
            key=key_of(row),
        )

    def to_dict(self) -> dict[str, Any]:
        said = {name: value for name, value in vars(self).items() if name != "key"}
        return said | {"accepted": list(self.accepted)}


class Disagreement(NamedTuple):
    case: Case
    judgements: list[Judgement]
    adjudication: Judgement | None = None  # None while it is open.

    def to_dict(self) -> dict[str, Any]:
        return self.case.to_dict() | {
            "judgements": [judgement.to_dict() for judgement in self.judgements],
            "adjudication": self.adjudication and self.adjudication.to_dict(),
        }


def case_id(fingerprint: str, position: int) -> str:
    """Letters and digits that no spreadsheet takes for a number, a date or a formula."""
    return "k" + b32encode(blake2b(f"{fingerprint} {position}".encode(), digest_size=10).digest()).decode().lower()[:12]
