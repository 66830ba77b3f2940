"""Question, case and judgement."""

import json
from base64 import b32encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Any, NamedTuple

from corpusqa.anchors import Anchor
from corpusqa.model import Sentence, Token
from corpusqa.store.metadata import Only, describe

DESIGNS = ("risk", "random", "types")
VERDICTS = ("right", "wrong", "doubtful", "skipped")
STANDARD_CAUSES = (
    "error in the source text",
    "tokenisation or multiword",
    "encoded at another level",
    "choice of the annotation scheme",
)
AMBIGUOUS, UNAMBIGUOUS, PROPER, PUNCTUATION = "ambiguous", "unambiguous", "proper_noun", "punctuation"


@dataclass(frozen=True)
class Question:
    """Which layer of which words is judged, and how they are drawn."""

    layer: str = "pos"
    design: str = "risk"
    ambiguous: bool = False
    forms: list[str] = field(default_factory=list)
    only: Only = field(default_factory=dict)
    layers: list[str] = field(default_factory=list)  # Where several were drawn together. The first sets the strata.

    @property
    def as_drawn(self) -> "Question":
        return replace(self, layer=self.layers[0]) if self.layers else self

    @property
    def over_types(self) -> bool:
        return self.design == "types"

    @property
    def population(self) -> str:
        """In plain words."""
        words = "ambiguous lower-case forms" if self.over_types else "ambiguous words" if self.ambiguous else "words"
        if self.as_drawn.layer != self.layer and (self.over_types or self.ambiguous):
            words += f" (ambiguous in {self.layers[0]})"
        if self.forms:
            words += (
                " written " + ", ".join(self.forms[:5]) + f" and {len(self.forms) - 5} more" * (len(self.forms) > 5)
            )
        words += f" that have {' and '.join(self.layers)}" * bool(self.layers)
        return words + (f" with {describe(self.only)}" if self.only else "")


class Stratum(NamedTuple):
    name: str
    size: int
    form: str | None = None  # Set where all its words have one form.


@dataclass(frozen=True)
class Case:
    """One word to judge, with all that is needed to show it and to find it again."""

    sample: str
    number: int
    position: int
    stratum: int
    weight: float  # One over its probability of being drawn.
    anchor: Anchor
    context: Sentence
    word: int  # From 1.
    line: int
    kind: str
    offered: tuple[str, ...]
    rivals: tuple[str, ...]  # The other values that the corpus gives this form, commonest first.
    analysis: dict[str, str]  # The word's other layers.
    metadata: dict[str, str]
    id: str = ""  # Opaque, and the same in any audit that holds the same sample.

    @property
    def sentence(self) -> str:
        return self.context.id

    @property
    def form(self) -> str:
        return self.context.forms[self.word - 1]

    def head_word(self, head: str) -> str:
        """What a value of the layer `head` points to, for people."""
        return dict(enumerate(["the root", *self.context.forms])).get(int(head), "no word")

    @staticmethod
    def restore(
        sample: str, number: int, position: int, stratum: int, weight: float, content: dict[str, Any]
    ) -> "Case":
        context = content["context"]
        typed: dict[str, Any] = {
            "anchor": Anchor(*content["anchor"]),
            "context": Sentence(**context | {"tokens": [Token(*token) for token in context["tokens"]]}),
            "offered": tuple(content["offered"]),
            "rivals": tuple(content["rivals"]),
        }
        return Case(sample, number, position, stratum, weight, **content | typed)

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
            "kind": self.kind,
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

    @staticmethod
    def restore(row: Mapping[Any, Any]) -> "Judgement":
        said = (row["verdict"], tuple(json.loads(row["accepted"])), row["cause"], row["note"])
        return Judgement(row["number"], row["judge"], *said, row["made"], row["shown"] == "null", bool(row["final"]))

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "accepted": list(self.accepted)}


class Disagreement(NamedTuple):
    case: Case
    judgements: list[Judgement]
    adjudication: Judgement | None = None  # None while it is open.

    def to_dict(self) -> dict[str, Any]:
        return self.case.to_dict() | {
            "judgements": [each.to_dict() for each in self.judgements],
            "adjudication": self.adjudication and self.adjudication.to_dict(),
        }


def case_id(fingerprint: str, position: int) -> str:
    """Letters and digits that no spreadsheet takes for a number, a date or a formula."""
    return "k" + b32encode(blake2b(f"{fingerprint} {position}".encode(), digest_size=10).digest()).decode().lower()[:12]
